import type { ReactNode } from 'react';
import {
  axisHeight,
  BottomAxis,
  Canvas,
  Legend,
  legendHeight,
  LETTER,
  scaleOver,
  ticksOf,
  type ChartProps,
  type LegendEntry,
} from './parts.tsx';

export interface PointSeries extends LegendEntry {
  /** A point with a name shows it when pointed at. */
  readonly points: readonly (readonly [x: number, y: number, name?: string])[];
}

interface PointsProps extends ChartProps {
  readonly series: readonly PointSeries[];
  readonly yTitle: string;
  /** Both axes run from 0 to 1, with the line on which they agree. */
  readonly ofShares?: boolean;
  readonly height?: number;
}

const CROWD = 300;

/** A scatter plot. */
export function Points(props: PointsProps): ReactNode {
  const { series, yTitle, ofShares, width, height = 240, xTitle } = props;
  const all = series.flatMap(({ points }) => points);
  const along = (axis: 0 | 1): number[] => (ofShares ? [0, 1] : all.map((point) => point[axis]));
  const floor = height - axisHeight(xTitle);
  const top = legendHeight(series) + 8;
  const y = scaleOver(along(1), [floor - 6, top]).nice();
  const ticks = ticksOf(y, floor / 40);
  const left = Math.max(...ticks.map(([, text]) => text.length), 1) * LETTER + 30;
  const x = scaleOver(along(0), [left, width - 20]).nice();
  const isCrowded = all.length > CROWD;
  return (
    <Canvas {...props} height={height}>
      <Legend entries={series} x={left} />
      <g fill="var(--ink-muted)">
        <text transform={`translate(10,${(top + floor) / 2})rotate(-90)`} textAnchor="middle">
          {yTitle}
        </text>
        {ticks.map(([at, text]) => (
          <text key={at} x={left - 8} y={at + 4} textAnchor="end">
            {text}
          </text>
        ))}
      </g>
      <path d={ticks.map(([at]) => `M${left},${at}H${width - 20}`).join('')} stroke="var(--line)" />
      {ofShares && <path d={`M${x(0)},${y(0)}L${x(1)},${y(1)}`} stroke="var(--line-strong)" />}
      {series.map(({ points, colour }, at) => (
        <g key={at} fill={colour} fillOpacity={isCrowded ? 0.35 : 0.7}>
          {points.map(
            ([across, up, name], index) =>
              Number.isFinite(across + up) && (
                <circle
                  key={index}
                  cx={x(across).toFixed(1)}
                  cy={y(up).toFixed(1)}
                  r={isCrowded ? 2 : 3.5}
                >
                  {name && <title>{name}</title>}
                </circle>
              ),
          )}
        </g>
      ))}
      <BottomAxis x={x} y={floor} title={xTitle} />
    </Canvas>
  );
}
