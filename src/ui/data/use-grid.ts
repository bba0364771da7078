import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { Page, View } from '../../../workers/project/data/views.ts';
import { project } from '../shell/project.ts';
import { attempt } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { useRowWindow, type RowWindow } from './use-window.ts';

export interface Cursor {
  /** Among the rows in view. */
  readonly position: number;
  readonly column: number;
}

/** A cell being typed. It names its row, so that it reaches that row whatever happens to the view. */
export interface Draft {
  readonly key: string;
  readonly column: string;
  readonly before: string;
  readonly text: string;
}

export interface GridState {
  readonly page?: Page;
  /** The rows shown are still those of an earlier search or order. */
  readonly isBehind: boolean;
  readonly rows: RowWindow;
  readonly cursor: Cursor;
  readonly selection: { readonly first: number; readonly last: number };
  readonly draft?: Draft;
  /** What a cell shows: an edit is shown while it is on its way. */
  readonly textAt: (cell: Cursor) => string | undefined;
  /** Keeps any draft first. `edit` opens the cell that is reached. */
  readonly moveTo: (cell: Partial<Cursor>, how?: { extend?: boolean; edit?: boolean }) => void;
  /** Opens the cell under the cursor, or changes its draft. */
  readonly type: (text?: string) => void;
  /** With `only`, it does nothing if another cell has been opened since. */
  readonly commit: (only?: Draft) => void;
  readonly cancel: () => void;
  readonly addRow: () => void;
  readonly deleteRows: () => void;
}

/** Rows are asked for in blocks, with one to spare on each side. */
const BLOCK = 50;

export function useGrid(view: View): GridState {
  const [count, setCount] = useState(0);
  const rows = useRowWindow(count);
  const from = Math.max(0, Math.floor(rows.first / BLOCK) - 1) * BLOCK;
  const { data: page } = useQuery(project.data.page, view, from, from + 3 * BLOCK + rows.visible);
  if (page && page.matches !== count) setCount(page.matches);

  const [place, setPlace] = useState({ position: 0, anchor: 0, column: 0 });
  const within = (position: number): number => Math.max(0, Math.min(position, count - 1));
  const cursor = {
    position: within(place.position),
    column: Math.min(place.column, (page?.columns.length ?? 1) - 1),
  };
  const anchor = within(place.anchor);
  const selection = {
    first: Math.min(cursor.position, anchor),
    last: Math.max(cursor.position, anchor),
  };

  const [draft, showDraft] = useState<Draft>();
  const [sent, setSent] = useState<readonly (Draft & { page?: Page })[]>([]);
  // Closing the field blurs it, and that must not commit a second time.
  const open = useRef<Draft>(undefined);
  const setDraft = (next?: Draft): void => showDraft((open.current = next));

  const draftAt = ({ position, column }: Cursor): Draft | undefined => {
    const row = page?.rows[position - page.from];
    if (!page || !row) return undefined;
    const { name } = page.columns[column];
    const pending = sent.findLast(
      (each) => each.page === page && each.key === row.key && each.column === name,
    );
    const text = pending?.text ?? row.cells[column];
    return { key: row.key, column: name, before: text, text };
  };
  const editableAt = (cell: Cursor): Draft | undefined =>
    page?.columns[cell.column]?.readOnly ? undefined : draftAt(cell);
  const commit = (only?: Draft): void => {
    const typed = open.current;
    if (only && only !== typed) return;
    setDraft(undefined);
    if (!typed || typed.text === typed.before) return;
    setSent([...sent.filter((each) => each.page === page), { ...typed, page }]);
    void attempt(
      project.data.setCell(view.sheet, typed.key, typed.column, typed.text).then(() => true),
    ).then((kept) => kept ?? setSent([]));
  };
  const moveTo: GridState['moveTo'] = (cell, { extend, edit } = {}) => {
    commit();
    const position = within(cell.position ?? cursor.position);
    const column = Math.max(
      0,
      Math.min(cell.column ?? cursor.column, (page?.columns.length ?? 1) - 1),
    );
    setPlace({ position, column, anchor: extend ? anchor : position });
    rows.reveal(position);
    if (edit && (position !== cursor.position || column !== cursor.column || !draft))
      setDraft(editableAt({ position, column }));
  };

  const leave = useEffectEvent(commit);
  useEffect(() => () => leave(), []);
  const follow = useEffectEvent(() => rows.reveal(cursor.position));
  useEffect(() => follow(), [count]);

  const isBehind = page?.view !== JSON.stringify(view);
  return {
    page,
    isBehind,
    rows,
    cursor,
    selection,
    draft,
    textAt: (cell) => draftAt(cell)?.text,
    moveTo,
    type(text) {
      const cell = open.current ?? editableAt(cursor);
      setDraft(cell && { ...cell, text: text ?? cell.text });
      rows.reveal(cursor.position);
    },
    commit,
    cancel: () => setDraft(undefined),
    addRow() {
      if (isBehind) return;
      commit();
      const position = count > 0 ? cursor.position + 1 : 0;
      void attempt(project.data.addRow(view, position - 1));
      setPlace({ position, anchor: position, column: cursor.column });
      rows.focus();
    },
    deleteRows() {
      if (isBehind) return;
      commit();
      void attempt(project.data.deleteRows(view, selection.first, selection.last));
      setPlace({ position: selection.first, anchor: selection.first, column: cursor.column });
      rows.focus();
    },
  };
}
