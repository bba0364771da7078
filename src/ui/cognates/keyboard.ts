import { isTyping } from '../shell/keys.ts';
import { inTurn } from '../shell/turns.ts';
import { COMMAND_GROUPS, commandsIn, modeOf } from './commands.ts';
import { keepDraft } from './deciding.ts';
import { act, changeSpot, useReview, type Scene } from './review-state.ts';

export const GRID_ID = 'cognate-grid';

const BOUND = new Set(
  Object.values(COMMAND_GROUPS).flatMap((group) => group.flatMap(({ keys }) => keys)),
);

/** How many keys still wait for their turn. */
let typedAhead = 0;

/** The keys work wherever the focus is, but for those that the focused control needs itself. */
export function onKeyDown(event: KeyboardEvent): void {
  const target = event.target as Element;
  const isChord =
    (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState('AltGraph');
  // An editor that has just taken the focus must not get keys before those that are still waiting.
  const overtakes = typedAhead > 0 && target.closest('.word-editor') !== null;
  if (isChord || (isTyping(event) && !overtakes) || target.closest('dialog, select')) return;
  const isCharacter = event.key.length === 1;
  const key = isCharacter
    ? event.key.toUpperCase()
    : `${event.shiftKey ? 'Shift+' : ''}${event.key}`;
  const needed = target.closest('[role=tab], input') ? /^( |Arrow|Home|End)/ : /^( |Enter)$/;
  const isControl = target.closest('button, a, summary, input, [role=tab]') !== null;
  if ((isControl && needed.test(key) && !overtakes) || !(BOUND.has(key) || isCharacter)) return;
  if (BOUND.has(key) || overtakes) event.preventDefault();
  typedAhead++;
  act((scene) => press(scene, key, event.key));
  inTurn(async () => typedAhead--);
}

/** Runs a command for a click. What was being typed is kept, and the keys go on working. */
export function clicked(command: (scene: Scene) => unknown): void {
  act((scene) => scene.spot.draft && keepDraft(scene));
  act(command);
  focusGrid();
}

export function focusGrid(): void {
  document.getElementById(GRID_ID)?.focus({ preventScroll: true });
}

function press(scene: Scene, key: string, typed: string): unknown {
  if (useReview.getState().dialog) return undefined;
  const { draft } = scene.spot;
  if (!draft)
    return commandsIn(modeOf(scene))
      .find(({ keys }) => keys.includes(key))
      ?.run(scene, key);
  // Keys that were typed ahead, before the editor had opened, are meant for it.
  if (key === 'Enter') return keepDraft(scene);
  if (key === 'Escape') return changeSpot({ draft: undefined });
  const text = draft[draft.field];
  const changed =
    key === 'Backspace' ? text.replace(/.$/u, '') : typed.length === 1 ? text + typed : text;
  return changeSpot({ draft: { ...draft, [draft.field]: changed } });
}
