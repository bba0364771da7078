import { useEffect, useId, type ReactNode } from 'react';
import type { Page } from '../../../workers/project/data/views.ts';
import { IpaInput } from '../components/IpaInput.tsx';
import { handleKey } from './grid-keys.ts';
import './grid.css';
import type { Choices } from './Sheet.tsx';
import type { GridState } from './use-grid.ts';
import { HEADER_HEIGHT, ROW_HEIGHT } from './use-window.ts';

interface GridProps {
  readonly grid: GridState;
  readonly label: string;
  readonly choices: Choices;
  readonly choose: (choices: Choices) => void;
}

type GridColumn = Page['columns'][number];

/** An editable table that holds only the rows in view. */
export function Grid({ grid, label, choices, choose }: GridProps): ReactNode {
  const { page, rows, cursor, selection, draft } = grid;
  const { ref, onScroll, focus, first, visible, height } = rows;
  const { columns = [], matches = 0 } = page ?? {};
  const cursorId = useId();
  const positions = Array.from(
    { length: Math.max(0, Math.min(visible, matches - first)) },
    (_, at) => first + at,
  );
  const showsCursor = positions.includes(cursor.position);
  useEffect(() => {
    const cell = document.getElementById(cursorId);
    const scroller = cell?.closest('.grid');
    if (!cell || !scroller) return;
    const least = cell.offsetLeft + cell.offsetWidth - scroller.clientWidth;
    scroller.scrollLeft = Math.min(cell.offsetLeft, Math.max(scroller.scrollLeft, least));
  }, [cursorId, cursor.column]);
  useEffect(() => {
    if (draft && !showsCursor) grid.commit();
  });

  return (
    <div
      ref={ref}
      className="grid scroll fill"
      role="grid"
      tabIndex={0}
      aria-label={label}
      aria-busy={grid.isBehind}
      aria-rowcount={matches + 1}
      aria-activedescendant={showsCursor ? cursorId : undefined}
      onScroll={onScroll}
      onKeyDown={(event) => {
        if ((event.target as Element).closest('thead')) {
          if (event.key === 'Escape' || event.key === 'ArrowDown') focus();
        } else if (handleKey(grid, event)) {
          event.preventDefault();
          // A field that opens takes the focus again.
          if (draft) focus();
        }
      }}
      onCopy={(event) => {
        if (document.activeElement !== event.currentTarget) return;
        event.preventDefault();
        event.clipboardData.setData('text/plain', grid.textAt(cursor) ?? '');
      }}
      onPaste={(event) => {
        if (document.activeElement !== event.currentTarget) return;
        event.preventDefault();
        grid.type(event.clipboardData.getData('text/plain').trim());
      }}
    >
      <div style={{ height }}>
        <table
          role="presentation"
          style={{ width: columns.reduce((sum, column) => sum + widthOf(column), 0) }}
        >
          <thead>
            <tr role="row" aria-rowindex={1} style={{ height: HEADER_HEIGHT }}>
              {columns.map((column, index) => (
                <Heading key={index} column={column} choices={choices} choose={choose} />
              ))}
            </tr>
          </thead>
          <tbody>
            {positions.map((position) => (
              <tr
                key={position}
                role="row"
                aria-rowindex={position + 2}
                aria-selected={position >= selection.first && position <= selection.last}
                style={{ height: ROW_HEIGHT }}
              >
                {columns.map(({ ipa, readOnly }, column) => {
                  const isCursor = position === cursor.position && column === cursor.column;
                  const text = grid.textAt({ position, column });
                  const isOpen = isCursor && draft !== undefined;
                  return (
                    <td
                      key={column}
                      role="gridcell"
                      id={isCursor ? cursorId : undefined}
                      className={[
                        ipa && 'ipa',
                        readOnly && 'muted',
                        isCursor && 'cursor',
                        isOpen && 'open',
                      ]
                        .filter(Boolean)
                        .join(' ')}
                      aria-readonly={readOnly}
                      title={text && text.length > 30 ? text : undefined}
                      onMouseDown={({ shiftKey }) =>
                        isOpen || grid.moveTo({ position, column }, { extend: shiftKey })
                      }
                      onDoubleClick={() => grid.type()}
                    >
                      {isOpen ? <Editor grid={grid} ipa={ipa} /> : text}
                    </td>
                  );
                })}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}

function Heading({
  column,
  choices,
  choose,
}: Pick<GridProps, 'choices' | 'choose'> & { column: GridColumn }): ReactNode {
  const { name } = column;
  const { sort, filters = {} } = choices;
  const descending = sort?.column === name ? sort.descending : undefined;
  const next = descending ? undefined : { column: name, descending: descending === false };
  return (
    <th
      role="columnheader"
      style={{ width: widthOf(column) }}
      aria-sort={descending === undefined ? undefined : descending ? 'descending' : 'ascending'}
    >
      <button
        className="quiet clip"
        title={`Sort by ${name}`}
        onClick={() => choose({ ...choices, sort: next })}
      >
        {name}
      </button>
      <input
        aria-label={`Filter ${name}`}
        placeholder="filter"
        spellCheck={false}
        value={Object.hasOwn(filters, name) ? filters[name] : ''}
        onChange={({ target }) =>
          choose({ ...choices, filters: { ...filters, [name]: target.value } })
        }
      />
    </th>
  );
}

function Editor({ grid, ipa }: { grid: GridState; ipa?: boolean }): ReactNode {
  const field = {
    'aria-label': `Edit ${grid.draft?.column}`,
    autoFocus: true,
    value: grid.draft?.text ?? '',
    onBlur: () => grid.commit(grid.draft),
  };
  return ipa ? (
    <IpaInput {...field} onChange={grid.type} />
  ) : (
    <input {...field} onChange={({ target }) => grid.type(target.value)} />
  );
}

function widthOf({ name, letters }: GridColumn): number {
  // In steps, so that an edit seldom moves the columns.
  return Math.min(320, Math.ceil(Math.max(name.length * 8.5 + 28, letters * 8 + 20, 60) / 20) * 20);
}
