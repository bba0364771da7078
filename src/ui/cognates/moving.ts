import type { WordView } from '../../../workers/project/review/concept-view.ts';
import { setPlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { tell } from '../shell/store.ts';
import { changeSpot, useReview, type Scene } from './review-state.ts';

export function goToConcept(concept: string | undefined, cursor?: string): void {
  if (concept === undefined) return;
  setPlace('review', { concept, cursor });
  useReview.setState({ lastTarget: undefined, merging: false });
}

export function stepWord({ words, cursor }: Scene, by: number): void {
  changeSpot({ cursor: neighbour(words, cursor, by).key });
}

/** Going back over selected words lets go of them again. */
export function extendSelection({ words, cursor, spot }: Scene, by: number): void {
  const next = neighbour(words, cursor, by);
  if (next === cursor) return;
  const selection = new Set(spot.selection);
  if (selection.has(next.key)) selection.delete(cursor.key);
  else selection.add(cursor.key).add(next.key);
  changeSpot({ cursor: next.key, selection: [...selection] });
}

export function toggleSelected({ spot }: Scene, key: string): void {
  const { selection = [] } = spot;
  const toggled = selection.includes(key)
    ? selection.filter((each) => each !== key)
    : [...selection, key];
  changeSpot({ cursor: key, selection: toggled });
}

export function selectUpTo({ words, cursor }: Scene, key: string): void {
  const ends = [words.indexOf(cursor), words.findIndex((word) => word.key === key)];
  const range = words.slice(Math.min(...ends), Math.max(...ends) + 1);
  changeSpot({ cursor: key, selection: range.map((word) => word.key) });
}

export function selectSet({ words, cursor }: Scene, set = cursor.set): void {
  const selection = words.filter((word) => word.set === set).map(({ key }) => key);
  changeSpot({ cursor: cursor.set === set ? cursor.key : selection[0], selection });
}

export function stepSet({ view: { sets }, cursor }: Scene, by: number): void {
  const next = sets[sets.findIndex(({ set }) => set === cursor.set) + by];
  if (next) changeSpot({ cursor: next.words[0].key });
}

/** The first word of the queue, or the one after the cursor if that is in it. */
export async function goToNextQueued({ settings, cursor }: Scene): Promise<void> {
  const { words } = await project.review.queue(settings);
  const next = words[words.findIndex(({ key }) => key === cursor.key) + 1] ?? words[0];
  if (next) goToConcept(next.concept, next.key);
  else tell('The queue is empty.');
}

function neighbour(words: readonly WordView[], word: WordView, by: number): WordView {
  return words[Math.max(0, Math.min(words.length - 1, words.indexOf(word) + by))];
}
