import type { ReactNode } from 'react';
import type { Interval } from '../../core/statistics/summary.ts';
import { axisHeight, BottomAxis, Canvas, LETTER, scaleOver, type ChartProps } from './parts.tsx';

export interface IntervalRow {
  readonly name: string;
  readonly value: number;
  readonly interval?: Interval;
  readonly colour?: string;
}

interface IntervalsProps extends ChartProps {
  readonly rows: readonly IntervalRow[];
  /** An upright line to judge the rows by, such as 0. */
  readonly reference?: number;
  readonly logarithmic?: boolean;
}

const ROW = 18;

/** Estimates with their intervals, one to a row. */
export function Intervals(props: IntervalsProps): ReactNode {
  const { rows, reference = NaN, logarithmic, width, xTitle } = props;
  const longest = rows.reduce((most, { name }) => Math.max(most, name.length), 0);
  const letters = Math.min(longest, Math.floor(width / 2 / LETTER));
  const left = letters * LETTER + 4;
  const floor = rows.length * ROW + 4;
  const values = rows.flatMap(({ value, interval = [] }) => [value, ...interval]);
  const x = scaleOver([reference, ...values], [left + 12, width - 16], logarithmic);
  return (
    <Canvas {...props} height={floor + axisHeight(xTitle)}>
      {!Number.isNaN(reference) && (
        <path d={`M${x(reference)},0V${floor}`} stroke="var(--line-strong)" />
      )}
      {rows.map(({ name, value, interval, colour = 'var(--series-1)' }, row) => (
        <g key={row} transform={`translate(0,${(row + 0.5) * ROW})`}>
          <title>{`${name}: ${Number(value.toPrecision(3))}`}</title>
          <text x={left} y={4} textAnchor="end">
            {name.length > letters ? `${name.slice(0, letters - 1)}…` : name}
          </text>
          <path d={`M${left + 6},0H${width - 16}`} stroke="var(--line)" strokeWidth={0.5} />
          {interval && (
            <path d={`M${x(interval[0])},0H${x(interval[1])}`} stroke={colour} strokeWidth={2} />
          )}
          <circle cx={x(value)} r={3.5} fill={colour} />
        </g>
      ))}
      <BottomAxis x={x} y={floor} title={xTitle} />
    </Canvas>
  );
}
