import { create } from 'zustand';
import type {
  ConceptRequest,
  ConceptView,
  WordView,
} from '../../../workers/project/review/concept-view.ts';
import type { WordDraft } from '../../../workers/project/review/word-edits.ts';
import { travels } from '../shell/history.ts';
import { placeOf, setPlace } from '../shell/place.ts';
import { project } from '../shell/project.ts';
import { useWorkbench } from '../shell/store.ts';
import { inTurn } from '../shell/turns.ts';

/** Where the reviewer is. It outlasts a reload. */
export interface Spot {
  readonly concept?: string;
  /** The key of a word. */
  readonly cursor?: string;
  readonly selection?: readonly string[];
  /** The column under the cursor, while an alignment is being edited. */
  readonly aligning?: number;
  /** What has been typed into the word's editor and not yet kept. */
  readonly draft?: WordDraft & { readonly field: keyof WordDraft };
}

export type Settings = Pick<ConceptRequest, 'partial' | 'against' | 'order'>;

export const DEFAULT_SETTINGS: Settings = { partial: false, order: 'tree' };

interface Review {
  readonly view?: ConceptView;
  /** The threshold being previewed. */
  readonly threshold?: number;
  /** M was pressed, and the number of the set to merge into is awaited. */
  readonly merging?: boolean;
  /** The set that words were last moved into. */
  readonly lastTarget?: string;
  readonly dialog?: 'search' | 'link' | 'keys' | 'detect' | 'emptied';
}

export const useReview = create<Review>(() => ({}));

/** All that a command acts on. */
export interface Scene {
  readonly view: ConceptView;
  readonly spot: Spot;
  readonly settings: Settings;
  /** In the order shown. */
  readonly words: readonly WordView[];
  readonly cursor: WordView;
  /** The selected words, else the one under the cursor. */
  readonly chosen: readonly WordView[];
}

export function sceneOf(view: ConceptView, spot: Spot, settings: Settings): Scene {
  const words = view.sets.flatMap((set) => set.words);
  const cursor = words.find(({ key }) => key === spot.cursor) ?? words[0];
  const selection = new Set(spot.selection);
  const selected = words.filter(({ key }) => selection.has(key));
  return { view, spot, settings, words, cursor, chosen: selected.length > 0 ? selected : [cursor] };
}

export function currentSpot(): Spot {
  return placeOf<Spot>('review') ?? {};
}

export function changeSpot(change: Spot): void {
  setPlace('review', { ...currentSpot(), ...change });
}

let shownFor = '';

/**
 * Runs a command on the screen as all earlier commands have left it. Keys can therefore be typed
 * ahead of the worker's answers, and none acts on a stale view.
 */
export function act(command: (scene: Scene) => unknown = () => undefined): void {
  inTurn(async () => {
    if (!isShown()) await fetchView();
    const { view } = useReview.getState();
    if (view) await command(sceneOf(view, currentSpot(), currentSettings()));
    if (!isShown()) await fetchView();
  });
}

/** Awaits an edit, and makes sure that the view is fetched anew even if the worker's news is late. */
export async function edited<Value>(edit: Promise<Value>): Promise<Value> {
  const value = await edit;
  shownFor = '';
  return value;
}

export function forgetView(): void {
  useReview.setState({}, true);
}

function currentSettings(): Settings {
  return placeOf<Settings>('review-settings') ?? DEFAULT_SETTINGS;
}

function wanted(): Omit<ConceptRequest, 'setOrder'> {
  const { threshold } = useReview.getState();
  return { ...currentSettings(), concept: currentSpot().concept, threshold };
}

function isShown(): boolean {
  const { view } = useReview.getState();
  const isRecent = view !== undefined && view.revision >= useWorkbench.getState().revision;
  return isRecent && shownFor === JSON.stringify([wanted(), travels]);
}

async function fetchView(): Promise<void> {
  const request = wanted();
  const { view: old } = useReview.getState();
  // While the reviewer stays, sets keep their places, and so their number keys.
  const previews = (request.threshold ?? old?.previewed) !== undefined;
  const stays = old && old.concept === (request.concept ?? old.concept) && !previews;
  const setOrder = stays ? old.sets.map(({ set }) => set) : [];
  const view = await project.review.conceptView({ ...request, setOrder });
  shownFor = JSON.stringify([request, travels]);
  useReview.setState({ view });
}
