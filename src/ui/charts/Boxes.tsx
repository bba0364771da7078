import type { ReactNode } from 'react';
import { axisHeight, BottomAxis, Canvas, LETTER, scaleOver, type ChartProps } from './parts.tsx';

export interface Box {
  readonly name: string;
  readonly quartiles: readonly number[];
  readonly points: readonly (readonly [value: number, name: string])[];
}

interface BoxesProps extends ChartProps {
  readonly boxes: readonly Box[];
  /** An upright line to judge the boxes by. */
  readonly reference: number;
}

const ROW = 26;

/** A row for each category, with its values over a box of their middle half. */
export function Boxes(props: BoxesProps): ReactNode {
  const { boxes, reference, width, xTitle } = props;
  const letters = Math.min(
    Math.max(...boxes.map(({ name }) => name.length)),
    Math.floor(width / 3 / LETTER),
  );
  const left = letters * LETTER + 8;
  const floor = boxes.length * ROW + 4;
  const values = boxes.flatMap(({ points }) => points.map(([value]) => value));
  const x = scaleOver([0, reference, ...values], [left + 12, width - 16]);
  return (
    <Canvas {...props} height={floor + axisHeight(xTitle)}>
      <path d={`M${x(reference)},0V${floor}`} stroke="var(--line-strong)" />
      {boxes.map(({ name, quartiles: [low, middle, high], points }, row) => (
        <g key={row} transform={`translate(0,${(row + 0.5) * ROW})`}>
          <text x={left} y={4} textAnchor="end">
            {name.length > letters ? `${name.slice(0, letters - 1)}…` : name}
          </text>
          <path
            d={`M${x(low)},-9H${x(high)}V9H${x(low)}zM${x(middle)},-9V9`}
            stroke="var(--series-1)"
            fill="var(--series-1)"
            fillOpacity={0.2}
          />
          {points.map(([value, title], at) => (
            <circle key={at} cx={x(value)} cy={((at % 3) - 1) * 3} r={2.2} fillOpacity={0.6}>
              <title>{title}</title>
            </circle>
          ))}
        </g>
      ))}
      <BottomAxis x={x} y={floor} title={xTitle} />
    </Canvas>
  );
}
