import type { ReactNode } from 'react';
import type { Bins } from '../../core/statistics/density.ts';
import {
  axisHeight,
  BottomAxis,
  Canvas,
  Legend,
  legendHeight,
  scaleOver,
  type ChartProps,
  type LegendEntry,
} from './parts.tsx';

export interface Distribution extends LegendEntry {
  readonly bins: Bins;
  /** A histogram's steps, and not a density's curve. */
  readonly stepped?: boolean;
}

interface DistributionsProps extends ChartProps {
  /** A dashed one is not filled, which suits a prior. */
  readonly series: readonly Distribution[];
  /** Upright lines, as for an observed value. */
  readonly marks?: readonly (LegendEntry & { readonly at: number })[];
  /** The bins and marks are natural logarithms, and the axis shows the values themselves. */
  readonly ofLogarithms?: boolean;
  readonly height?: number;
}

/** Densities and histograms over one axis. */
export function Distributions(props: DistributionsProps): ReactNode {
  const { series, marks = [], ofLogarithms, width, height = 150, xTitle } = props;
  const entries = [...series, ...marks];
  const floor = height - axisHeight(xTitle);
  const shown = (value: number): number => (ofLogarithms ? Math.exp(value) : value);
  const ends = [
    ...series.flatMap(({ bins }) => [bins.from, bins.to]),
    ...marks.map(({ at }) => at),
  ];
  const x = scaleOver(ends.map(shown), [16, width - 16], ofLogarithms);
  const y = scaleOver(
    [0, ...series.flatMap(({ bins }) => bins.heights)],
    [floor, legendHeight(entries) + 4],
  );
  const outline = ({ bins: { from, to, heights }, stepped }: Distribution): string => {
    const edge = (bin: number): string =>
      x(shown(from + ((to - from) * bin) / heights.length)).toFixed(1);
    const steps = heights.map((each, bin) =>
      stepped
        ? `V${y(each).toFixed(1)}H${edge(bin + 1)}`
        : `L${edge(bin + 0.5)},${y(each).toFixed(1)}`,
    );
    return `M${edge(0)},${floor}${steps.join('')}L${edge(heights.length)},${floor}`;
  };
  return (
    <Canvas {...props} height={height}>
      <Legend entries={entries} x={16} />
      {series.map((each, at) => (
        <path
          key={at}
          d={outline(each)}
          stroke={each.colour}
          strokeDasharray={each.dashed ? '4 2' : undefined}
          fill={each.dashed ? 'none' : each.colour}
          fillOpacity={0.25}
        />
      ))}
      {marks.map(({ at, colour, dashed }, index) => (
        <path
          key={index}
          d={`M${x(shown(at))},${floor}V${y.range()[1]}`}
          stroke={colour}
          strokeWidth={2}
          strokeDasharray={dashed ? '4 2' : undefined}
        />
      ))}
      <BottomAxis x={x} y={floor} title={xTitle} />
    </Canvas>
  );
}
