import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import { columnWidths } from '../components/Sound.tsx';
import { modeOf } from './commands.ts';
import { focusGrid, GRID_ID } from './keyboard.ts';
import type { Scene } from './review-state.ts';
import { WordEditor } from './WordEditor.tsx';
import { WordRow, type Line } from './WordRow.tsx';

const ROW_HEIGHT = 26;
const SET_SPACING = 9;

/** The words of the concept, set by set. Only the rows in sight are drawn. */
export function SetGrid({ scene }: { scene: Scene }): ReactNode {
  const { view, spot, words, cursor } = scene;
  const scroller = useRef<HTMLDivElement>(null);
  const lines = useMemo(
    () =>
      view.sets.flatMap((set, index): Line[] => {
        const widths = columnWidths(set.words.map(({ tokens }) => tokens));
        return set.words.map((word, at) => ({
          word,
          set,
          widths,
          number: index + 1,
          opensSet: at === 0,
        }));
      }),
    [view],
  );
  const keyOf = useMemo(() => (index: number) => lines[index].word.key, [lines]);
  const rows = useVirtualizer({
    count: lines.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => ROW_HEIGHT + (lines[index].opensSet ? SET_SPACING : 0),
    getItemKey: keyOf,
    overscan: 2,
    paddingEnd: spot.draft ? 260 : SET_SPACING,
    scrollPaddingStart: ROW_HEIGHT,
    scrollPaddingEnd: 2 * ROW_HEIGHT,
  });
  const cursorAt = words.indexOf(cursor);
  useLayoutEffect(() => rows.scrollToIndex(cursorAt), [rows, cursorAt, view.concept]);
  useEffect(() => {
    if (!document.activeElement?.closest('.word-editor')) focusGrid();
  }, []);

  const selection = new Set(spot.selection);
  const aligning = modeOf(scene) === 'aligning' ? spot.aligning : undefined;
  const inSight = rows.getVirtualItems();
  const topmost = inSight.find(({ start }) => start >= (rows.scrollOffset ?? 0))?.index;
  const cursorLine = rows.measurementsCache[cursorAt];
  return (
    <div ref={scroller} className="set-grid fill scroll" tabIndex={-1}>
      <div
        id={GRID_ID}
        role="grid"
        tabIndex={0}
        aria-label={`Words for ${view.concept}`}
        aria-multiselectable
        aria-rowcount={lines.length}
        aria-activedescendant={
          inSight.some(({ index }) => index === cursorAt) ? 'review-cursor' : undefined
        }
        style={{ height: rows.getTotalSize() }}
      >
        {inSight.map(({ index, key, start, size }) => (
          <WordRow
            key={key}
            line={lines[index]}
            index={index}
            top={start}
            height={size}
            isTopmost={index === topmost}
            isCursor={index === cursorAt}
            isSelected={selection.has(lines[index].word.key)}
            aligning={lines[index].word.set === cursor.set ? aligning : undefined}
          />
        ))}
      </div>
      {spot.draft && <WordEditor draft={spot.draft} word={cursor} top={cursorLine?.end ?? 0} />}
    </div>
  );
}
