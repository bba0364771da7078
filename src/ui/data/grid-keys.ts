// The keys of the grid, which are EDICTOR's where it has them.
import type { KeyboardEvent } from 'react';
import type { Cursor, GridState } from './use-grid.ts';

/** Whether the key was the grid's. */
export function handleKey(grid: GridState, event: KeyboardEvent): boolean {
  const { key, shiftKey, altKey } = event;
  const control = (event.ctrlKey || event.metaKey) && !altKey;
  if (event.nativeEvent.isComposing) return false;
  const target = targetOf(grid, key, control, shiftKey);
  if (target) {
    grid.moveTo(target, grid.draft ? { edit: true } : { extend: shiftKey });
  } else if (grid.draft) {
    if (key === 'Enter') grid.commit();
    else if (key === 'Escape') grid.cancel();
    else return false;
  } else if (key === 'Enter' || key === 'F2') {
    grid.type();
  } else if (key === 'Insert') {
    grid.addRow();
  } else if ((key === 'Delete' || key === 'Backspace') && control) {
    grid.deleteRows();
  } else if (key === 'Delete' || key === 'Backspace') {
    grid.type('');
    grid.commit();
  } else if (key === 'i' && control) {
    const column = grid.page?.columns.findIndex(({ readOnly }) => !readOnly);
    grid.moveTo({ position: grid.rows.first, column }, { edit: true });
  } else if (key === 'F3') {
    event.currentTarget.querySelectorAll<HTMLElement>('thead input')[grid.cursor.column]?.focus();
  } else if (key === 'Dead' || key === 'Process') {
    // An accent or an input method needs a field to compose in, and the key must reach it.
    grid.type('');
    return false;
  } else if (Array.from(key).length === 1 && !control) {
    grid.type(key);
  } else return false;
  return true;
}

function targetOf(
  { cursor, rows, draft }: GridState,
  key: string,
  control: boolean,
  shift: boolean,
): Partial<Cursor> | undefined {
  const { position, column } = cursor;
  const steps: Record<string, number | undefined> = {
    ArrowUp: -1,
    ArrowDown: 1,
    PageUp: -rows.visible,
    PageDown: rows.visible,
  };
  const step = steps[key];
  if (step) return { position: position + step };
  if (draft && key === 'Tab') return { column: column + (shift ? -1 : 1) };
  // In a field, these keys move the caret.
  if (draft && (!control || shift)) return undefined;
  if (key === 'ArrowLeft') return { column: column - 1 };
  if (key === 'ArrowRight') return { column: column + 1 };
  if (draft || (key !== 'Home' && key !== 'End')) return undefined;
  return { [control ? 'position' : 'column']: key === 'Home' ? 0 : Infinity };
}
