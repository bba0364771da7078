// A file of each released format, as the page saved it. These files must never be saved again.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readProjectFile } from '../../src/core/project/project-file.ts';
import { atStep } from '../../src/core/project/project.ts';
import { leafNames } from '../../src/core/trees/flat.ts';
import { cellsIn } from '../../src/core/wordlist/wordlist.ts';

test('a project of format 1 opens with its judgements, history and tree', () => {
  const name = 'test/project/format-1.etymon';
  const project = readProjectFile({ name, bytes: readFileSync(name) });
  const setsAt = (step: number) => cellsIn(atStep(project, step).wordlist, 'cognates').join(' ');
  expect(project.steps[project.cursor - 1].name).toBe('Confirmed ‘dog’');
  expect(setsAt(project.cursor)).toBe('1 -2 2 3 4 4 4 5 6 6 6 7');
  expect(setsAt(project.cursor + 1)).toBe('1 -2 2 3 4 8 4 5 6 6 6 7');
  expect(setsAt(0).trim()).toBe('');
  expect(leafNames(project.results.tree.value)).toEqual(['German', 'Dutch', 'English', 'Polish']);
});
