import { useCallback, useRef, useState, type RefCallback } from 'react';
import { useSize } from '../components/use-size.ts';

export const ROW_HEIGHT = 26;
export const HEADER_HEIGHT = 56;
/** Firefox lays out nothing taller than 17 million pixels, so a longer table scrolls to scale. */
const MOST_PIXELS = 10_000_000;

export interface RowWindow {
  /** For the element that scrolls. */
  readonly ref: RefCallback<HTMLDivElement>;
  readonly onScroll: () => void;
  readonly focus: () => void;
  readonly first: number;
  readonly visible: number;
  /** Of the content that makes it scroll. */
  readonly height: number;
  readonly reveal: (position: number) => void;
}

/** Which rows of equal height are in view. Nothing here grows with their number. */
export function useRowWindow(count: number): RowWindow {
  const element = useRef<HTMLDivElement>(null);
  const [sized, { height }] = useSize();
  const [scrolled, setScrolled] = useState(0);
  const visible = Math.max(1, Math.floor((height - HEADER_HEIGHT) / ROW_HEIGHT));
  const hidden = Math.max(0, count - visible);
  const perRow = Math.min(ROW_HEIGHT, MOST_PIXELS / hidden);
  const first = Math.min(hidden, Math.round(scrolled / perRow));
  return {
    ref: useCallback(
      (div: HTMLDivElement) => {
        element.current = div;
        return sized(div);
      },
      [sized],
    ),
    onScroll: () => setScrolled(element.current?.scrollTop ?? 0),
    focus: () => element.current?.focus(),
    first,
    visible,
    height: Math.floor(height) + hidden * perRow,
    reveal(position) {
      const top = Math.max(Math.min(first, position), position - visible + 1);
      if (top === first) return;
      element.current?.scrollTo({ top: top * perRow });
      setScrolled(top * perRow);
    },
  };
}
