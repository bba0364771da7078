import { pointer } from 'd3';
import { useMemo, type ReactNode, type Ref } from 'react';
import type { Counts } from '../../../workers/project/data/figures.ts';

interface CountMatrixProps {
  readonly counts: Counts;
  /** The count that gets the full colour. */
  readonly most: number;
  readonly onPoint: (row: string, column: string, count: number) => void;
  readonly ref: Ref<SVGSVGElement>;
}

const SHADES = 12;
const LONGEST_LABEL = 24;
/** Up to this many columns, cells are large enough to show their counts. */
const MOST_NUMBERED = 30;

export function CountMatrix({ counts, most, onPoint, ref }: CountMatrixProps): ReactNode {
  const { rows, columns, values } = counts;
  const isNumbered = columns.length <= MOST_NUMBERED && rows.length <= MOST_NUMBERED;
  const cell = isNumbered ? 32 : 11;
  const [left, top] = [rows, columns].map(
    (labels) => 12 + 6.2 * Math.max(0, ...labels.map((label) => shortened(label).length)),
  );
  const [width, height] = [left + cell * columns.length, top + cell * rows.length + 4];
  const drawing = useMemo(
    () => (
      <g transform={`translate(${left},${top})`} fontSize={isNumbered ? 12 : 10} fill="var(--ink)">
        {outlinesByShade(counts, most).map((outline, shade) => (
          <path
            key={shade}
            d={outline}
            transform={`scale(${cell})`}
            fill="var(--series-1)"
            fillOpacity={(0.6 * shade) / SHADES}
            shapeRendering="crispEdges"
          />
        ))}
        <path d={rulesOf(counts, cell)} stroke="var(--surface)" shapeRendering="crispEdges" />
        {counts.rows.map((label, row) => (
          <text key={label} x={-5} y={cell * (row + 0.5)} dy="0.35em" textAnchor="end">
            {shortened(label)}
          </text>
        ))}
        {counts.columns.map((label, column) => (
          <text key={label} transform="rotate(-90)" x={5} y={cell * (column + 0.5)} dy="0.35em">
            {shortened(label)}
          </text>
        ))}
        {isNumbered &&
          Array.from(counts.values, (count, at) => (
            <text
              key={at}
              x={cell * ((at % counts.columns.length) + 0.5)}
              y={cell * (Math.floor(at / counts.columns.length) + 0.5)}
              dy="0.35em"
              textAnchor="middle"
            >
              {count}
            </text>
          ))}
      </g>
    ),
    [counts, most, left, top, cell, isNumbered],
  );
  return (
    <svg
      ref={ref}
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`Counts for ${rows.length} languages. The CSV file has the figures.`}
      onPointerMove={(event) => {
        const [x, y] = pointer(event, event.currentTarget);
        const [row, column] = [Math.floor((y - top) / cell), Math.floor((x - left) / cell)];
        if (row in rows && column in columns)
          onPoint(rows[row], columns[column], values[row * columns.length + column]);
      }}
    >
      {drawing}
    </svg>
  );
}

/** One path per shade, in which neighbours of one shade are one rectangle. */
function outlinesByShade({ rows, columns, values }: Counts, most: number): string[] {
  const outlines = Array<string>(SHADES + 1).fill('');
  for (const row of rows.keys()) {
    const shadeAt = (column: number): number =>
      Math.ceil(SHADES * Math.min(1, values[row * columns.length + column] / most));
    for (let start = 0, end = 1; start < columns.length; start = end++) {
      while (end < columns.length && shadeAt(end) === shadeAt(start)) end++;
      if (shadeAt(start) > 0) outlines[shadeAt(start)] += `M${start},${row}H${end}v1H${start}z`;
    }
  }
  return outlines;
}

function rulesOf({ rows, columns }: Counts, cell: number): string {
  const across = rows.map((_, row) => `M0,${row * cell}h${columns.length * cell}`);
  return [
    ...across,
    ...columns.map((_, column) => `M${column * cell},0v${rows.length * cell}`),
  ].join('');
}

function shortened(label: string): string {
  return label.length > LONGEST_LABEL ? `${label.slice(0, LONGEST_LABEL - 1)}…` : label;
}
