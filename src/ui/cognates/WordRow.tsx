import { memo, type MouseEvent, type ReactNode } from 'react';
import type { SetView, WordView } from '../../../workers/project/review/concept-view.ts';
import { percent } from '../../core/wording.ts';
import { PERSON } from '../../core/wordlist/judgements.ts';
import { SoundRow } from '../components/Sound.tsx';
import { beginAligning, modeOf } from './commands.ts';
import { mergeInto, openEditor } from './deciding.ts';
import { dragSource, dropTarget } from './dragging.ts';
import { clicked } from './keyboard.ts';
import { selectSet, selectUpTo, toggleSelected } from './moving.ts';
import { changeSpot, useReview } from './review-state.ts';

/** Below this confidence, a proposal is flagged in its row. */
const UNSURE = 0.7;

export interface Line {
  readonly word: WordView;
  readonly set: SetView;
  readonly widths: string;
  /** The set's place in the concept, from 1. */
  readonly number: number;
  readonly opensSet: boolean;
}

interface WordRowProps {
  readonly line: Line;
  readonly index: number;
  readonly top: number;
  readonly height: number;
  /** The first row in sight names its set, however far above that began. */
  readonly isTopmost: boolean;
  readonly isCursor: boolean;
  readonly isSelected: boolean;
  /** The column being edited, if the word's set is being aligned. */
  readonly aligning?: number;
}

export const WordRow = memo(function WordRow(props: WordRowProps): ReactNode {
  const { line, index, top, height, isTopmost, isCursor, isSelected, aligning } = props;
  const { word, set, widths, opensSet } = line;
  const edited = aligning === undefined ? -1 : Math.min(aligning, word.tokens.length - 1);
  const classOf = (column: number): string =>
    [
      set.ignored[column] && 'ignored',
      column === edited && (isCursor || isSelected ? 'edited' : 'in-column'),
    ]
      .filter(Boolean)
      .join(' ');
  return (
    <div
      role="row"
      id={isCursor ? 'review-cursor' : undefined}
      className={`word-row ${opensSet ? 'opens-set' : ''}`}
      data-set={set.set}
      aria-rowindex={index + 1}
      aria-selected={isSelected}
      style={{ top, height }}
      onClick={(event) => onClick(event, word)}
      onDoubleClick={(event) => onDoubleClick(event, word)}
      {...dragSource({ word: word.key })}
      {...dropTarget(set.set)}
    >
      <span role="gridcell" className="gutter">
        {(opensSet || isTopmost) && <SetLabel set={set} number={line.number} />}
      </span>
      <span role="gridcell" className="language clip" title={word.language}>
        {word.language}
      </span>
      <span role="gridcell" className="form ipa clip" title={word.form}>
        {word.form}
      </span>
      <span role="gridcell" className="alignment">
        <SoundRow tokens={word.tokens} widths={widths} classOf={classOf} />
      </span>
      <span role="gridcell" className="marks">
        <Marks word={word} />
      </span>
    </div>
  );
});

function SetLabel({
  set: { set, words, hasNote, byHand },
  number,
}: {
  set: SetView;
  number: number;
}): ReactNode {
  if (set === '') return <span className="badge warning">unjudged</span>;
  const notes = [hasNote && 'It has a note.', byHand && 'Its alignment is stored.'].filter(Boolean);
  return (
    <span
      className="set-label"
      title={[`Set ${set}. Click to select it; drag it onto another to merge.`, ...notes].join(' ')}
      {...dragSource({ set })}
    >
      {number <= 9 && <kbd>{number}</kbd>}
      <strong className="clip">{set}</strong>
      <span className="hint">
        {words.length > 1 ? `×${words.length}` : 'single'}
        {hasNote && ' ¶'}
      </span>
    </span>
  );
}

function Marks({ word }: { word: WordView }): ReactNode {
  const { by, confidence = 1, suggested, cells } = word;
  return (
    <>
      {word.morpheme && (
        <span className="badge" title="Which morpheme of the word">
          {word.morpheme}
        </span>
      )}
      {word.isGuest && (
        <span className="badge" title="A word of another concept">
          ‘{cells.concept}’
        </span>
      )}
      {word.isSynonym && (
        <span className="badge" title="The language has several words for this concept">
          synonym
        </span>
      )}
      {cells.comment && (
        <span className="badge" title={cells.comment}>
          note
        </span>
      )}
      {word.loan && <span className="badge danger">loan</span>}
      {word.likelyLoan && (
        <span className="badge warning" title="It looks like words of an unrelated family">
          loan?
        </span>
      )}
      {word.doubtful && <span className="badge warning">doubtful</span>}
      {suggested !== undefined && (
        <span
          className="badge suggestion"
          title="Where the other column puts it. T takes that, K keeps this"
        >
          → {suggested || 'new'}
        </span>
      )}
      {confidence < UNSURE && (
        <span className="badge warning" title={`How sure ${by} is`}>
          {percent(confidence)}
        </span>
      )}
      <span className="confirmed" title={by === PERSON ? 'Confirmed' : undefined}>
        {by === PERSON && '✓'}
      </span>
    </>
  );
}

function onClick(event: MouseEvent, { key, set }: WordView): void {
  const column = columnAt(event);
  const onLabel = (event.target as Element).closest('.set-label');
  clicked((scene) => {
    if (useReview.getState().merging && set) return mergeInto(scene, [scene.cursor.set], set);
    if (onLabel) return selectSet(scene, set);
    if (event.shiftKey) return selectUpTo(scene, key);
    if (event.ctrlKey || event.metaKey) {
      const selection = scene.chosen.map((word) => word.key);
      return toggleSelected({ ...scene, spot: { selection } }, key);
    }
    // A click on a sound keeps the selection, so that several rows can be shifted together.
    if (modeOf(scene) === 'aligning' && column >= 0)
      return changeSpot({ cursor: key, aligning: column });
    return changeSpot({ cursor: key, selection: [], aligning: undefined });
  });
}

function onDoubleClick(event: MouseEvent, { key }: WordView): void {
  const column = columnAt(event);
  clicked((scene) => {
    if (scene.cursor.key !== key || modeOf(scene) === 'previewing') return undefined;
    return column >= 0 ? beginAligning(scene, column) : openEditor(scene, 'form');
  });
}

function columnAt({ target }: MouseEvent): number {
  const chip = (target as Element).closest('.sound');
  return chip ? [...(chip.parentElement?.children ?? [])].indexOf(chip) : -1;
}
