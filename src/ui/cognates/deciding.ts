import type { WordView } from '../../../workers/project/review/concept-view.ts';
import type { WordDraft } from '../../../workers/project/review/word-edits.ts';
import type { AlignmentEdit } from '../../core/review/alignment-edits.ts';
import { placeOf } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { tell } from '../shell/store.ts';
import { goToConcept, goToNextQueued } from './moving.ts';
import { changeSpot, edited, useReview, type Scene } from './review-state.ts';

/** Into a set; with '' out of all sets; with undefined into a new one. */
export async function moveTo(
  scene: Scene,
  set: string | undefined,
  words = scene.chosen,
): Promise<void> {
  const lastTarget = await decided(scene, project.review.move(scene.settings, keysOf(words), set));
  if (lastTarget) useReview.setState({ lastTarget });
}

/** What a number key does: moves the chosen words or, after M, their whole sets. */
export async function takeNumber(scene: Scene, number: number): Promise<void> {
  const { merging, lastTarget } = useReview.getState();
  useReview.setState({ merging: false });
  const set = number === 0 ? lastTarget : scene.view.sets[number - 1]?.set;
  if (!set)
    return tell(number === 0 ? 'No word has been moved yet.' : `No set has the key ${number}.`);
  await (merging ? mergeInto(scene, setsOf(scene.chosen), set) : moveTo(scene, set));
}

/** Merges the sets of the chosen words into the first of them, or asks for a set if there is one. */
export async function mergeChosen(scene: Scene): Promise<void> {
  const sets = setsOf(scene.chosen);
  if (sets.length > 1) await mergeInto(scene, sets, sets[0]);
  else if (sets.length === 1) useReview.setState({ merging: true });
  else tell('An unjudged word has no set to merge. Move it with a number key.');
}

export async function mergeInto(
  scene: Scene,
  sets: readonly string[],
  target: string,
): Promise<void> {
  useReview.setState({ merging: false, lastTarget: target });
  await decided(scene, project.review.merge(scene.settings, sets, target, scene.view.concept));
}

export function toggleLoan(scene: Scene): Promise<void> {
  const { settings, chosen } = scene;
  return decided(
    scene,
    project.review.markLoan(settings, keysOf(chosen), !chosen.every(({ loan }) => loan)),
  );
}

export function toggleDoubt(scene: Scene): Promise<void> {
  const { settings, chosen } = scene;
  const doubtful = !chosen.every((word) => word.doubtful);
  return decided(scene, project.review.markDoubtful(settings, keysOf(chosen), doubtful));
}

/** Takes the other column's view of the chosen words, or keeps this one's. A list in use moves on. */
export async function settle(scene: Scene, choice: 'take' | 'keep'): Promise<void> {
  const { settings, chosen } = scene;
  await decided(scene, project.review.settle(settings, keysOf(chosen), choice));
  const list = placeOf<string>('review-list');
  if (list === 'queue') await goToNextQueued(scene);
  if (list !== 'differences') return;
  const { words } = await project.review.differences(settings, scene.view.concept);
  if (words.length > 0) goToConcept(words[0].concept, words[0].key);
  else tell('No differences are left.');
}

export async function takeAll(scene: Scene): Promise<void> {
  await decided(scene, project.review.settle(scene.settings, keysOf(scene.words), 'take'));
}

export async function confirmConcept(scene: Scene): Promise<void> {
  const next = await edited(project.review.confirmConcept(scene.settings, scene.view.concept));
  if (placeOf<string>('review-list') === 'queue') await goToNextQueued(scene);
  else if (next === undefined) tell('Every concept is confirmed.');
  else goToConcept(next);
}

export async function applyThreshold(
  { settings, view }: Scene,
  to: 'concept' | 'unreviewed',
): Promise<void> {
  const { threshold } = useReview.getState();
  if (threshold === undefined) return;
  await edited(
    to === 'concept'
      ? project.review.acceptThreshold(settings, view.concept, threshold)
      : project.detection.redetect(view.partial, threshold),
  );
  useReview.setState({ threshold: undefined });
}

export async function editAlignment(
  { settings, cursor, chosen, spot }: Scene,
  edit: AlignmentEdit,
): Promise<void> {
  const keys = keysOf(chosen.filter(({ set }) => set === cursor.set));
  const column = Math.min(spot.aligning ?? 0, cursor.tokens.length - 1);
  const aligning = await edited(
    project.review.editAlignment(settings, keys.length > 0 ? keys : [cursor.key], edit, column),
  );
  changeSpot({ aligning });
}

export async function realign({ settings, cursor }: Scene): Promise<void> {
  await edited(project.review.realign(settings, cursor.key));
}

export function openEditor({ cursor }: Scene, field: keyof WordDraft): void {
  changeSpot({ cursor: cursor.key, aligning: undefined, draft: { ...cursor.cells, field } });
}

export async function keepDraft({ spot: { draft }, cursor, view }: Scene): Promise<void> {
  if (!draft) return;
  await edited(project.review.editWord(cursor.key, draft));
  changeSpot({ draft: undefined });
  const concept = draft.concept.trim();
  if (concept !== cursor.cells.concept && concept !== view.concept)
    goToConcept(concept, cursor.key);
}

/** The cursor stays on its word, wherever the edit puts that. */
async function decided<Value>({ cursor, view }: Scene, edit: Promise<Value>): Promise<Value> {
  changeSpot({ concept: view.concept, cursor: cursor.key, selection: [] });
  return edited(edit);
}

function keysOf(words: readonly WordView[]): string[] {
  return words.map(({ key }) => key);
}

function setsOf(words: readonly WordView[]): string[] {
  return [...new Set(words.map(({ set }) => set))].filter(Boolean);
}
