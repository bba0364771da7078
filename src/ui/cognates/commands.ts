import { tell } from '../shell/store.ts';
import * as deciding from './deciding.ts';
import * as moving from './moving.ts';
import { changeSpot, useReview, type Scene } from './review-state.ts';

export type Mode = 'reviewing' | 'aligning' | 'previewing';

/** One thing that the reviewer can do. The keys, the toolbar and the list of keys all come from these. */
export interface Command {
  /** As `KeyboardEvent.key` has them, letters in capitals, with `Shift+` before a named key. */
  readonly keys: readonly string[];
  readonly does: string;
  /** Its text on the toolbar, if it is there. */
  readonly button?: string;
  readonly run: (scene: Scene, key: string) => unknown;
}

const DIGITS = [...'123456789'];

const direction = (key: string): number => (/Up|Left|Home/.test(key) ? -1 : 1);

const opens = (dialog: 'search' | 'link' | 'keys') => (): void => useReview.setState({ dialog });

const EVERYWHERE: Command[] = [
  {
    keys: ['ArrowUp', 'ArrowDown'],
    does: 'Previous, next word',
    run: (scene, key) => moving.stepWord(scene, direction(key)),
  },
  {
    keys: ['Shift+ArrowUp', 'Shift+ArrowDown'],
    does: 'Extend the selection',
    run: (scene, key) => moving.extendSelection(scene, direction(key)),
  },
  {
    keys: [' '],
    does: 'Select the word, or let go of it',
    run: (scene) => moving.toggleSelected(scene, scene.cursor.key),
  },
  { keys: ['S'], does: 'Select the whole set', run: (scene) => moving.selectSet(scene) },
  {
    keys: ['Home', 'End'],
    does: 'First, last word',
    run: (scene, key) => moving.stepWord(scene, direction(key) * scene.words.length),
  },
  {
    keys: ['PageUp', 'PageDown'],
    does: 'Previous, next concept',
    run: ({ view }, key) => moving.goToConcept(direction(key) < 0 ? view.previous : view.next),
  },
  { keys: ['Q'], does: 'Next word of the queue', run: moving.goToNextQueued },
  { keys: ['/'], does: 'Search forms and concepts', run: opens('search') },
  { keys: ['?'], does: 'List the keys', run: opens('keys') },
];

const REVIEWING: Command[] = [
  {
    keys: ['ArrowLeft', 'ArrowRight'],
    does: 'Previous, next set',
    run: (scene, key) => moving.stepSet(scene, direction(key)),
  },
  {
    keys: DIGITS,
    does: 'Move the selection into the set with that key',
    run: (scene, key) => deciding.takeNumber(scene, Number(key)),
  },
  {
    keys: ['0'],
    does: 'Move it into the set last moved into',
    run: (scene) => deciding.takeNumber(scene, 0),
  },
  {
    keys: ['N'],
    does: 'Split the selection off as a new set',
    button: 'New set',
    run: (scene) => deciding.moveTo(scene, undefined),
  },
  {
    keys: ['M'],
    does: 'Merge the selected words’ sets; with one set, then choose another',
    button: 'Merge',
    run: deciding.mergeChosen,
  },
  {
    keys: ['X'],
    does: 'Move the selection into any set, of any concept',
    button: 'Link…',
    run: opens('link'),
  },
  { keys: ['L'], does: 'Mark as a loan, or unmark', button: 'Loan', run: deciding.toggleLoan },
  {
    keys: ['D'],
    does: 'Mark as doubtful, or unmark',
    button: 'Doubtful',
    run: deciding.toggleDoubt,
  },
  {
    keys: ['U'],
    does: 'Leave unjudged',
    button: 'Unjudge',
    run: (scene) => deciding.moveTo(scene, ''),
  },
  {
    keys: ['C'],
    does: 'Comment on the word',
    run: (scene) => deciding.openEditor(scene, 'comment'),
  },
  {
    keys: ['E', 'F2'],
    does: 'Edit the form, segments, concept or comment',
    button: 'Edit',
    run: (scene) => deciding.openEditor(scene, 'form'),
  },
  {
    keys: ['A'],
    does: 'Edit the alignment',
    button: 'Align',
    run: (scene) => beginAligning(scene, 0),
  },
  {
    keys: ['T'],
    does: 'Take the other column’s set for the selection',
    run: (scene) => deciding.settle(scene, 'take'),
  },
  {
    keys: ['K'],
    does: 'Keep the selection where it is, as confirmed',
    run: (scene) => deciding.settle(scene, 'keep'),
  },
  {
    keys: ['Enter'],
    does: 'Confirm the concept and go to the next unreviewed one',
    run: deciding.confirmConcept,
  },
  {
    keys: ['Escape'],
    does: 'Let go of the selection',
    run() {
      changeSpot({ selection: [] });
      useReview.setState({ merging: false });
    },
  },
];

const ALIGNING: Command[] = [
  {
    keys: ['ArrowLeft', 'ArrowRight'],
    does: 'Previous, next column',
    run: ({ spot: { aligning = 0 }, cursor: { tokens } }, key) =>
      changeSpot({ aligning: Math.max(0, Math.min(tokens.length - 1, aligning + direction(key))) }),
  },
  {
    keys: ['-'],
    does: 'Put a gap before the sound, in each selected row',
    button: 'Add gap',
    run: (scene) => deciding.editAlignment(scene, 'insert-gap'),
  },
  {
    keys: ['Backspace', 'Delete'],
    does: 'Remove the gap before or under the cursor',
    button: 'Remove gap',
    run: (scene) => deciding.editAlignment(scene, 'remove-gap'),
  },
  {
    keys: ['I'],
    does: 'Ignore the column, or count it again',
    button: 'Ignore column',
    run: (scene) => deciding.editAlignment(scene, 'toggle-ignored'),
  },
  {
    keys: ['R'],
    does: 'Align the set automatically again',
    button: 'Realign',
    run: deciding.realign,
  },
  {
    keys: ['Escape', 'Enter', 'A'],
    does: 'Leave the alignment',
    button: 'Done',
    run: () => changeSpot({ aligning: undefined }),
  },
];

const PREVIEWING: Command[] = [
  {
    keys: ['Enter'],
    does: 'Take the previewed sets for this concept, as your decision',
    button: 'Use for this concept',
    run: (scene) => deciding.applyThreshold(scene, 'concept'),
  },
  {
    keys: ['Shift+Enter'],
    does: 'Propose sets at this threshold for all concepts that you have not begun',
    button: 'Use for all unreviewed',
    run: (scene) => deciding.applyThreshold(scene, 'unreviewed'),
  },
  {
    keys: ['Escape'],
    does: 'End the preview',
    button: 'Discard',
    run: () => useReview.setState({ threshold: undefined }),
  },
];

export const COMMAND_GROUPS = {
  'Getting about': EVERYWHERE,
  Judging: REVIEWING,
  'In an alignment': ALIGNING,
  'While previewing a threshold': PREVIEWING,
};

export function modeOf({ view, spot, cursor }: Scene): Mode {
  if (view.previewed !== undefined) return 'previewing';
  return spot.aligning !== undefined && cursor.set !== '' ? 'aligning' : 'reviewing';
}

export function commandsIn(mode: Mode): Command[] {
  return [
    ...{ reviewing: REVIEWING, aligning: ALIGNING, previewing: PREVIEWING }[mode],
    ...EVERYWHERE,
  ];
}

export function beginAligning({ view, cursor }: Scene, column: number): void {
  if (cursor.set === '')
    return tell('An unjudged word is aligned with nothing. Put it in a set first.');
  changeSpot({ concept: view.concept, cursor: cursor.key, aligning: column });
}

const KEY_CAPS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  ' ': 'Space',
  Escape: 'Esc',
};

export function keyCaps({ keys }: Pick<Command, 'keys'>): string[] {
  if (keys === DIGITS) return ['1–9'];
  return keys.map((key) => key.replace(/Arrow\w+|Escape| /, (name) => KEY_CAPS[name]));
}
