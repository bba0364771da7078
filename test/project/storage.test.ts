import 'fake-indexeddb/auto';
import * as fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { atStep, newProject, withEdit } from '../../src/core/project/project.ts';
import { Keeper, newProjectId } from '../../workers/project/keeper.ts';
import { deleteProject, loadProject } from '../../workers/project/storage.ts';
import { anyEdit, START } from './edits.ts';

const keeperOf = (id = newProjectId(), stored?) =>
  new Keeper(id, stored, { postMessage() {} }, { onSaving() {}, onCopied() {} });
const renamed = (project, name) => withEdit(project, { ...project.wordlist, name }, { name });
const storedBy = async (keeper) => (await loadProject(keeper.id))?.project;

test('storage holds the project after any edits, undos and reloads', async () => {
  const action = fc.oneof(anyEdit, fc.integer({ min: -4, max: 2 }), fc.constant('reload'));
  await fc.assert(
    fc.asyncProperty(fc.array(action, { maxLength: 14 }), async (actions) => {
      let project = newProject(START);
      let keeper = keeperOf();
      await keeper.store(project);
      for (const next of actions) {
        if (next === 'reload') {
          const stored = await loadProject(keeper.id);
          [keeper, project] = [keeperOf(keeper.id, stored), stored.project];
        } else if (typeof next === 'number') project = atStep(project, project.cursor + next);
        else project = withEdit(project, next(project.wordlist), { name: 'edit' });
        await keeper.store(project);
        expect(await storedBy(keeper)).toEqual(project);
      }
    }),
    { numRuns: 40 },
  );
});

test('an edit after undoing past the checkpoint is stored rightly', async () => {
  let project = newProject(START);
  const keeper = keeperOf();
  await keeper.store(project);
  for (let step = 0; step < 600; step++) project = renamed(project, `name ${step}`);
  await keeper.store(project);
  expect((await loadProject(keeper.id)).checkpoint).toBe(600);
  project = renamed(atStep(project, 590), 'another way');
  await keeper.store(project);
  expect(await storedBy(keeper)).toEqual(project);
});

test('a failed write changes nothing, and the next one makes up for it', async () => {
  const keeper = keeperOf();
  const first = renamed(renamed(newProject(START), 'one'), 'two');
  await keeper.store(first);
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('', 'QuotaExceededError');
  });
  onTestFinished(() => put.mockRestore());
  const second = renamed(atStep(first, 1), 'three');
  await keeper.store(second);
  expect(keeper.saving).toEqual({ state: 'failed', cause: 'The browser’s storage is full.' });
  expect(await storedBy(keeper)).toEqual(first);

  put.mockRestore();
  const third = renamed(second, 'four');
  await keeper.store(third);
  expect(keeper.saving.state).toBe('saved');
  expect(await storedBy(keeper)).toEqual(third);
});

test('when two tabs edit at once, both versions are kept', async () => {
  const one = keeperOf();
  await one.store(newProject(START));
  const seen = await loadProject(one.id);
  const other = keeperOf(one.id, seen);
  await one.store(renamed(newProject(START), 'first tab'));
  await other.store(renamed(seen.project, 'second tab'));
  expect((await storedBy(one)).wordlist.name).toBe('first tab');
  expect((await storedBy(other)).wordlist.name).toBe('second tab');
});

test('a project that another tab deleted is stored whole again at the next edit', async () => {
  const keeper = keeperOf();
  const project = renamed(newProject(START), 'one');
  await keeper.store(project);
  await deleteProject(keeper.id);
  expect(await storedBy(keeper)).toBeUndefined();
  await keeper.store(renamed(project, 'two'));
  expect(await storedBy(keeper)).toEqual(renamed(project, 'two'));
});
