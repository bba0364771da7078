// What all charts share. They are styled by attributes alone, so that the same SVG serves as a file.
import { format, scaleLinear, scaleLog, type ScaleContinuousNumeric } from 'd3';
import type { ReactNode } from 'react';

export type Scale = ScaleContinuousNumeric<number, number>;

export interface ChartProps {
  /** What the chart shows, for those who cannot see it. */
  readonly label: string;
  readonly width: number;
  /** Under the horizontal axis. */
  readonly xTitle?: string;
}

export interface LegendEntry {
  readonly name?: string;
  readonly colour: string;
  readonly dashed?: boolean;
}

export const LETTER = 6.2;
export const LEGEND_HEIGHT = 18;

export function Canvas(props: ChartProps & { height: number; children: ReactNode }): ReactNode {
  const { label, width, height, children } = props;
  return (
    <svg
      role="img"
      aria-label={label}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      fontSize={11}
      fontFamily="var(--font-text)"
      fill="var(--ink)"
    >
      {children}
    </svg>
  );
}

/** A scale that covers the finite values. */
export function scaleOver(values: readonly number[], range: [number, number], log = false): Scale {
  const usable = values.filter((value) => Number.isFinite(value) && (!log || value > 0));
  const low = usable.reduce((least, value) => Math.min(least, value), usable[0] ?? 1);
  const high = usable.reduce((most, value) => Math.max(most, value), low);
  return (log ? scaleLog() : scaleLinear()).domain([low, high]).range(range);
}

export function axisHeight(title?: string): number {
  return title ? 34 : 20;
}

export function BottomAxis({ x, y, title }: { x: Scale; y: number; title?: string }): ReactNode {
  const [left, right] = x.range();
  return (
    <g transform={`translate(0,${y})`} fill="var(--ink-muted)" textAnchor="middle">
      <path d={`M${left},0H${right}`} stroke="var(--line-strong)" />
      {ticksOf(x, (right - left) / 70).map(([at, text]) => (
        <g key={at} transform={`translate(${at},0)`}>
          <path d="M0,0v4" stroke="var(--line-strong)" />
          <text y={15}>{text}</text>
        </g>
      ))}
      {title && (
        <text x={(left + right) / 2} y={30}>
          {title}
        </text>
      )}
    </g>
  );
}

/** The places and texts of about `count` round values. */
export function ticksOf(scale: Scale, count: number): [at: number, text: string][] {
  const wanted = Math.max(2, Math.round(count));
  let ticks = scale.ticks(wanted);
  if ('base' in scale && ticks.length > wanted + 1) {
    // A logarithmic scale offers every digit of every decade.
    const leading = (digits: string): number[] =>
      ticks.filter((tick) => digits.includes(tick.toExponential(0)[0]));
    ticks = [leading('125'), leading('13')].find((few) => few.length <= wanted + 1) ?? leading('1');
  }
  return ticks.map((tick) => [scale(tick), tickText(tick)]);
}

function tickText(tick: number): string {
  const size = Math.abs(tick);
  if (size >= 1e6 && tick % 1e4 === 0) return format('~s')(tick);
  return format(size > 0 && size < 1e-3 ? '.4~e' : ',.10~r')(tick);
}

/** One line at the top, of the entries that have a name. */
export function Legend({ entries, x }: { entries: readonly LegendEntry[]; x: number }): ReactNode {
  const named = entries.filter(({ name }) => name);
  const starts = named.map((_, at) =>
    named.slice(0, at).reduce((start, { name = '' }) => start + 28 + name.length * LETTER, x),
  );
  return named.map(({ name, colour, dashed }, at) => (
    <g key={at} transform={`translate(${starts[at]},8)`}>
      <path
        d="M0,0h14"
        stroke={colour}
        strokeWidth={2.5}
        strokeDasharray={dashed ? '4 2' : undefined}
      />
      <text x={18} y={4}>
        {name}
      </text>
    </g>
  ));
}

export function legendHeight(entries: readonly LegendEntry[]): number {
  return entries.some(({ name }) => name) ? LEGEND_HEIGHT : 0;
}
