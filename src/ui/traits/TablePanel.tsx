import type { ReactNode } from 'react';
import { cellText, plainRows, type ResultTable } from '../../core/traits/tables.ts';
import { CsvDownload } from '../components/Downloads.tsx';
import { Panel } from '../components/Panel.tsx';

interface TablePanelProps {
  readonly table: ResultTable;
  /** The table behind this one, too long to show. */
  readonly details?: () => ResultTable;
  readonly className?: string;
  /** Shown above the table. */
  readonly children?: ReactNode;
}

export function TablePanel({ table, details, className, children }: TablePanelProps): ReactNode {
  const { title, note, header, rows } = table;
  const name = title.toLowerCase().replace(/\W+/g, '-');
  const align = header.map((_, at) =>
    rows.every((row) => typeof row[at] === 'string') ? undefined : 'number',
  );
  const actions = <CsvDownload name={name} rows={() => plainRows(table)} />;
  return (
    <Panel title={title} actions={actions} className={className}>
      <p className="hint">{note}</p>
      {children}
      <table className="plain">
        <thead>
          <tr>
            {header.map((heading, at) => (
              <th key={at} className={align[at]}>
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, at) => (
                <td
                  key={at}
                  className={align[at]}
                  colSpan={at === row.length - 1 ? header.length - at : 1}
                >
                  {cellText(cell)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {details && (
        <p className="row hint no-report">
          Each point’s score and Pareto k:
          <CsvDownload name={`${name}-points`} rows={() => plainRows(details())} />
        </p>
      )}
    </Panel>
  );
}
