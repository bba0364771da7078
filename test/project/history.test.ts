import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { readProjectFile, writeProjectFile } from '../../src/core/project/project-file.ts';
import { atStep, newProject, withEdit } from '../../src/core/project/project.ts';
import { cognatesBasis, wordsBasis } from '../../src/core/project/result.ts';
import { selectRows, tableFromRows, withCells } from '../../src/core/wordlist/table.ts';
import { anyEdit, START } from './edits.ts';

const reopened = (project) =>
  readProjectFile({ name: 'p.etymon', bytes: writeProjectFile(project) });

test('every earlier state is reached exactly by undo and redo, also from a project file', async () => {
  await fc.assert(
    fc.property(fc.array(anyEdit, { maxLength: 12 }), (edits) => {
      let project = newProject(START);
      const states = [START];
      for (const edit of edits) {
        project = withEdit(project, edit(project.wordlist), { name: 'edit' });
        states[project.cursor] = project.wordlist;
      }
      project = reopened(project);
      for (const step of [...[...states.keys()].toReversed(), ...states.keys()]) {
        project = atStep(project, step);
        expect(project.wordlist).toEqual(states[step]);
      }
    }),
  );
});

test('an edit that changes nothing is no step', () => {
  const project = newProject(START);
  expect(withEdit(project, structuredClone(START), { name: 'nothing' })).toBe(project);
});

test('a step is as small as its change', () => {
  const rows = Array.from({ length: 10_000 }, (_, row) => [String(row), `word ${row}`]);
  const large = { ...START, forms: tableFromRows(['ID', 'IPA'], rows) };
  const kept = [...rows.keys()].filter((row) => row !== 5 && row !== 9_000);
  for (const forms of [
    selectRows(large.forms, kept),
    withCells(large.forms, 'NOTE', [[7, 'odd']]),
  ]) {
    const { steps } = withEdit(newProject(large), { ...large, forms }, { name: 'edit' });
    expect(JSON.stringify(steps[0]).length).toBeLessThan(500);
  }
});

test('a project file keeps typed arrays and numbers that JSON lacks', () => {
  const value = { lengths: Float64Array.of(1, NaN, 3).subarray(1), missing: NaN, top: Infinity };
  const result = { value, basis: '', options: {}, command: '', version: '1', warnings: [] };
  const project = { ...newProject(START), results: { tree: result } };
  expect(reopened(project)).toEqual(project);
});

test('a damaged or later project file is refused with the cause', () => {
  const whole = writeProjectFile(newProject(START));
  const read = (bytes) => () => readProjectFile({ name: 'p.etymon', bytes });
  expect(read(whole.slice(0, 80))).toThrow(
    'p.etymon: This is not an Etymon project, or it is damaged.',
  );
  expect(read(zipSync({ 'project.json': strToU8('{"format": 99}') }))).toThrow(/later version/);
  const cutShort = { ...START, forms: { ...START.forms, size: 9 } };
  expect(read(writeProjectFile(newProject(cutShort)))).toThrow(/damaged/);
});

test('a basis changes with the data it stands for, and with nothing else', () => {
  const edited = (column) => ({ ...START, forms: withCells(START.forms, column, [[0, '9']]) });
  expect(wordsBasis(edited('IPA'))).not.toBe(wordsBasis(START));
  expect(wordsBasis(edited('COGID'))).toBe(wordsBasis(START));
  expect(cognatesBasis(edited('COGID'))).not.toBe(cognatesBasis(START));
  expect(cognatesBasis(edited('NOTE'))).toBe(cognatesBasis(structuredClone(START)));
});
