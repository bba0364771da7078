import type { ReactNode } from 'react';
import {
  CHANGES,
  RATE_OF_CHANGE,
  STATES,
  type FeaturePair,
  type Model,
} from '../../core/traits/models.ts';
import type { Posterior } from '../../core/traits/posterior.ts';
import { Canvas, LETTER } from '../charts/parts.tsx';
import { seriesColour } from '../components/series.ts';

interface TransitionDiagramProps {
  readonly pair: FeaturePair;
  readonly features: Model['features'];
  /** Without it, each arrow has the letter of its rate. */
  readonly posterior?: Posterior;
  readonly width: number;
}

const [HEIGHT, BOX_HEIGHT] = [240, 58];

/** The four states, and an arrow for each change. */
export function TransitionDiagram({
  pair,
  features,
  posterior,
  width: room,
}: TransitionDiagramProps): ReactNode {
  const width = Math.min(room, 520);
  const boxWidth = width * 0.36;
  const centre = (state: number): [number, number] => [
    state & 1 ? width - boxWidth / 2 - 2 : boxWidth / 2 + 2,
    state >> 1 ? HEIGHT - BOX_HEIGHT / 2 - 2 : BOX_HEIGHT / 2 + 2,
  ];
  const letters = Math.floor(boxWidth / LETTER) - 1;
  const clipped = (text: string): string =>
    text.length > letters ? `${text.slice(0, letters - 1)}…` : text;
  const fastest = Math.max(...(posterior?.rates.map(({ median }) => median) ?? []));
  return (
    <Canvas
      label={`Changes between the four states, with ${features} features`}
      width={width}
      height={HEIGHT}
    >
      {STATES.map((state) => (
        <g key={state} transform={`translate(${centre(state).join()})`} textAnchor="middle">
          <rect
            x={-boxWidth / 2}
            y={-BOX_HEIGHT / 2}
            width={boxWidth}
            height={BOX_HEIGHT}
            rx={6}
            stroke={seriesColour(state)}
            strokeWidth={1.5}
            fill={seriesColour(state)}
            fillOpacity={0.1}
          />
          <text y={posterior ? -11 : -3}>{clipped(pair[0].labels[state >> 1])}</text>
          <text y={posterior ? 3 : 11}>{clipped(pair[1].labels[state & 1])}</text>
          {posterior && (
            <text y={19} fontWeight={600}>
              {(100 * posterior.stationary[state].median).toFixed(0)}%
            </text>
          )}
        </g>
      ))}
      {CHANGES.map(([from, to], change) => {
        const [[x, y], [toX, toY]] = [centre(from), centre(to)];
        const [across, down] = [Math.sign(toX - x), Math.sign(toY - y)];
        const half = Math.hypot(toX - x, toY - y) / 2 - (across ? boxWidth : BOX_HEIGHT) / 2 - 6;
        const rate = RATE_OF_CHANGE[features][change];
        const median = posterior?.rates[rate].median;
        const thickness = median === undefined ? 1.5 : 0.5 + (6 * median) / fastest;
        return (
          <g key={change} transform={`translate(${(x + toX) / 2},${(y + toY) / 2})`}>
            <g transform={`rotate(${(Math.atan2(down, across) * 180) / Math.PI}) translate(0,-9)`}>
              <path d={`M${-half},0H${half - 9}`} stroke="var(--ink)" strokeWidth={thickness} />
              <path d={`M${half},0l-10,${3 + thickness / 1.5}V${-3 - thickness / 1.5}z`} />
            </g>
            <text
              x={17 * down}
              y={4 - 22 * across}
              textAnchor={(['end', 'middle', 'start'] as const)[down + 1]}
            >
              {median?.toPrecision(2) ?? 'abcdefgh'[rate]}
            </text>
          </g>
        );
      })}
    </Canvas>
  );
}
