import type { ReactNode } from 'react';
import type { Excerpt } from '../../core/formats/inspect.task.ts';
import type { ColumnUse } from '../../core/formats/tables/layout.ts';
import { columnLetter } from '../../core/formats/tables/sheet.ts';
import { columnUse, possibleUses, shapeOf, withUse, type TableProps } from './columns.ts';

const WORDS: Record<ColumnUse, string> = {
  language: 'Language',
  concept: 'Concept',
  form: 'Words',
  segments: 'Segments',
  cognates: 'Cognates',
  other: 'Other',
};
const FEATURES: Partial<Record<ColumnUse, string>> = {
  language: 'Language',
  concept: 'Feature',
  form: 'Values',
  other: 'Other',
};

/** The top of the table, with a menu over each column that says what it is. */
export function Cells(props: TableProps & { readonly excerpt: Excerpt }): ReactNode {
  const { excerpt, layout, options, onChange, hasFeatures } = props;
  const titles = hasFeatures ? FEATURES : WORDS;
  const possible = possibleUses(shapeOf(options, layout)).filter((use) => use in titles);
  const uses = excerpt.rows[0].map((_, column) => columnUse(column, options, layout));
  const kindOf = (row: number): string | undefined => {
    if (row === layout?.headerRow) return 'heading';
    return layout && row < layout.firstRow ? 'muted' : undefined;
  };
  return (
    <div
      className="import-cells fill scroll framed"
      tabIndex={0}
      role="group"
      aria-label="The file"
    >
      <table className="plain">
        <thead>
          <tr>
            <th>
              <span className="visually-hidden">Row</span>
            </th>
            {uses.map((use, column) => (
              <th key={column} data-use={use}>
                <label>
                  {columnLetter(column)}
                  <select
                    aria-label={`Column ${columnLetter(column)}`}
                    value={use}
                    onChange={({ target }) =>
                      onChange(withUse(column, target.value as ColumnUse, options, layout))
                    }
                  >
                    {possible.map((each) => (
                      <option key={each} value={each}>
                        {titles[each]}
                      </option>
                    ))}
                  </select>
                </label>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {excerpt.rows.map((cells, at) => (
            <tr key={at} className={kindOf(excerpt.from + at)}>
              <th className="number">{excerpt.from + at}</th>
              {cells.map((cell, column) => (
                <td key={column} className="clip ipa" data-use={uses[column]}>
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
