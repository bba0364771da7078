import type { ReactNode } from 'react';
import type { ShownCorrespondence } from '../../../workers/project/sounds.ts';
import { SoundRow } from '../components/Sound.tsx';
import { usePlace } from '../shell/place.ts';
import { ChoiceRow } from './ChoiceRow.tsx';

interface CorrespondenceTableProps {
  readonly names: readonly string[];
  readonly rows: readonly ShownCorrespondence[];
  readonly chosen: ShownCorrespondence;
  readonly onChoose: (key: string) => void;
}

type Order = 'first' | 'second' | 'position' | 'attested' | 'expected' | 'score';

/** The score at which a bar is full. */
const FULL_SCORE = 9;

export function keyOf({ first, second, position }: ShownCorrespondence): string {
  return `${first.join(' ')} : ${second.join(' ')}, ${position}`;
}

export function CorrespondenceTable({
  names,
  rows,
  chosen,
  onChoose,
}: CorrespondenceTableProps): ReactNode {
  const [order, setOrder] = usePlace<Order>('sounds-order', 'score');
  const headings: [Order, string][] = [
    ['first', names[0]],
    ['second', names[1]],
    ['position', 'Position'],
    ['attested', 'Attested'],
    ['expected', 'Expected'],
    ['score', 'Score'],
  ];
  const isNumber = (key: Order): boolean => typeof chosen[key] === 'number';
  const sorted = rows.toSorted((one, other) =>
    isNumber(order)
      ? Number(other[order]) - Number(one[order])
      : String(one[order]).localeCompare(String(other[order])),
  );
  return (
    <table className="plain sounds-table">
      <thead>
        <tr>
          {headings.map(([key, title]) => (
            <th
              key={key}
              className={isNumber(key) ? 'number' : undefined}
              aria-sort={key !== order ? undefined : isNumber(key) ? 'descending' : 'ascending'}
            >
              <button className="link" title="Sort by this column" onClick={() => setOrder(key)}>
                {title}
              </button>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {sorted.map((row) => (
          <ChoiceRow key={keyOf(row)} chosen={row === chosen} onChoose={() => onChoose(keyOf(row))}>
            <td>
              <SoundRow tokens={row.first} />
            </td>
            <td>
              <SoundRow tokens={row.second} />
            </td>
            <td>{row.position}</td>
            <td className="number">{row.attested}</td>
            <td className="number">{row.expected.toFixed(2)}</td>
            <td className="number">
              {row.score.toFixed(1)}
              <span className="sounds-bar">
                <span
                  className={row.score < 0 ? 'negative' : undefined}
                  style={{ width: `${Math.min(100, (100 * Math.abs(row.score)) / FULL_SCORE)}%` }}
                />
              </span>
            </td>
          </ChoiceRow>
        ))}
      </tbody>
    </table>
  );
}
