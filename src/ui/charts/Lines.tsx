import { line } from 'd3';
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

export interface Line extends LegendEntry {
  readonly points: readonly (readonly [x: number, y: number])[];
}

interface LinesProps extends ChartProps {
  /** Thin a long trace first. The points of a short line are marked. */
  readonly series: readonly Line[];
  readonly logarithmicX?: boolean;
  readonly height?: number;
}

const MOST_MARKED = 20;

/** Traces, or any values along an axis. */
export function Lines(props: LinesProps): ReactNode {
  const { series, logarithmicX, width, height = 220, xTitle } = props;
  const floor = height - axisHeight(xTitle);
  const along = (axis: 0 | 1): number[] =>
    series.flatMap(({ points }) => points.map((point) => point[axis]));
  const y = scaleOver(along(1), [floor - 4, legendHeight(series) + 8]).nice();
  const ticks = ticksOf(y, floor / 40);
  const left = Math.max(...ticks.map(([, text]) => text.length), 1) * LETTER + 12;
  const x = scaleOver(along(0), [left, width - 20], logarithmicX);
  const path = line<Line['points'][number]>(
    (point) => x(point[0]),
    (point) => y(point[1]),
  )
    .defined((point) => Number.isFinite(point[1]))
    .digits(1);
  return (
    <Canvas {...props} height={height}>
      <Legend entries={series} x={left} />
      {ticks.map(([at, text]) => (
        <g key={at} transform={`translate(0,${at})`}>
          <path d={`M${left},0H${width - 20}`} stroke="var(--line)" />
          <text x={left - 8} y={4} textAnchor="end" fill="var(--ink-muted)">
            {text}
          </text>
        </g>
      ))}
      {series.map(({ points, colour, dashed }, at) => (
        <g key={at} fill={colour}>
          <path
            d={path(points) ?? ''}
            fill="none"
            stroke={colour}
            strokeWidth={points.length > MOST_MARKED ? 1 : 2}
            strokeDasharray={dashed ? '4 2' : undefined}
          />
          {points.length <= MOST_MARKED &&
            points.map((point, index) => (
              <circle key={index} cx={x(point[0])} cy={y(point[1])} r={3} />
            ))}
        </g>
      ))}
      <BottomAxis x={x} y={floor} title={xTitle} />
    </Canvas>
  );
}
