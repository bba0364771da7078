import type { ReactNode } from 'react';
import type { FeaturePairs } from '../../core/traits/batches.ts';
import { sideOf } from '../../core/traits/conclusion.ts';
import { pairFinder } from '../../core/traits/report.ts';
import { cellText } from '../../core/traits/tables.ts';

interface PairMatrixProps {
  readonly batch: FeaturePairs;
  readonly onPick: (features: readonly [string, string]) => void;
}

export function PairMatrix({ batch, onPick }: PairMatrixProps): ReactNode {
  const { features } = batch;
  const pairOf = pairFinder(batch);
  const cell = (row: string, column: string): ReactNode => {
    const pair = pairOf(row, column);
    if (!pair) return null;
    if ('problem' in pair) return <span title={pair.problem}>–</span>;
    const { dependence } = pair;
    const side = ['independent', 'undecided', 'dependent'][sideOf(dependence) + 1];
    const shown = dependence.value.toFixed(1).replace('-', '−');
    return (
      <button
        className={side}
        title={cellText(dependence)}
        aria-label={`${row} and ${column}: ${shown} (${side})`}
        onClick={() => onPick(pair.features)}
      >
        {shown}
      </button>
    );
  };
  return (
    <table className="pair-matrix">
      <thead>
        <tr>
          <td />
          {features.map((key) => (
            <th key={key} scope="col">
              {key}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {features.map((row) => (
          <tr key={row}>
            <th scope="row">{row}</th>
            {features.map((column) => (
              <td key={column}>{cell(row, column)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
