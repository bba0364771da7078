import type { ReactNode } from 'react';
import type { Arc } from '../../../workers/project/protoforms.ts';
import { counted } from '../../core/wording.ts';
import { line, xy, type Point } from '../trees/view/scene.ts';
import { layOutChart } from './chart-layout.ts';

interface IpaChartProps {
  readonly width: number;
  readonly sounds: readonly string[];
  /** The strongest first. */
  readonly arcs: readonly Arc[];
  readonly chosen: string;
  readonly onChoose: (name: string) => void;
}

/** Arcs stop this far short of their letters. */
const CLEARANCE = 10;

export function arcName({ from, to }: Arc): string {
  return [from, to].map((token) => (token === '-' ? '∅' : token)).join(' > ');
}

export function IpaChart({ width, sounds, arcs, chosen, onChoose }: IpaChartProps): ReactNode {
  const { height, points, headings, lines } = layOutChart(sounds, width);
  const changing = new Set(arcs.flatMap(({ from, to }) => [from, to]));
  return (
    <svg
      width={width}
      height={height}
      viewBox={`0 0 ${width} ${height}`}
      role="img"
      aria-label={`${counted(arcs.length, 'sound change')} on the IPA chart`}
      dominantBaseline="central"
    >
      <path d={lines.map((ends) => line(...ends)).join('')} stroke="var(--line)" fill="none" />
      {headings.map(({ text, at: [x, y], anchor }) => (
        <text key={text} x={x} y={y} textAnchor={anchor} fontSize={11} fill="var(--ink-muted)">
          {text}
        </text>
      ))}
      {arcs.toReversed().map((arc) => {
        const strength = Math.sqrt(arc.weight / arcs[0].weight);
        const thickness = 0.8 + 4.2 * strength;
        const isChosen = arcName(arc) === chosen;
        const colour = `var(${isChosen ? '--series-2' : '--series-1'})`;
        const [from, to] = [arc.from, arc.to].map((token) => points.get(token) as Point);
        const { shaft, head } = arrow(from, to, 5 + 1.5 * thickness);
        return (
          <g
            key={arcName(arc)}
            opacity={isChosen ? 1 : 0.3 + 0.55 * strength}
            onClick={() => onChoose(arcName(arc))}
          >
            <title>{arcName(arc)}</title>
            <path d={shaft} stroke={colour} strokeWidth={thickness} fill="none" />
            <path d={head} fill={colour} />
          </g>
        );
      })}
      <g
        fontFamily="var(--font-ipa)"
        fontSize={17}
        textAnchor="middle"
        stroke="var(--surface)"
        strokeWidth={3}
        paintOrder="stroke"
      >
        {Array.from(points, ([token, [x, y]]) => (
          <text
            key={token}
            x={x}
            y={y}
            fill={changing.has(token) ? 'var(--ink)' : 'var(--ink-muted)'}
          >
            {token === '-' ? '∅' : token}
          </text>
        ))}
      </g>
    </svg>
  );
}

/** Bent to its left, so that a change and its reverse do not overlap. */
function arrow(from: Point, to: Point, headLength: number): { shaft: string; head: string } {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const bend = Math.min(45, 20 + 0.1 * Math.hypot(dx, dy)) / Math.hypot(dx, dy);
  const control: Point = [from[0] + dx / 2 + dy * bend, from[1] + dy / 2 - dx * bend];
  const towardsControl = ([x, y]: Point, along: number, aside = 0): string => {
    const angle = Math.atan2(control[1] - y, control[0] - x);
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    return xy([x + along * cos - aside * sin, y + along * sin + aside * cos]);
  };
  const [neck, wing] = [CLEARANCE + headLength, headLength / 2];
  return {
    shaft: `M${towardsControl(from, CLEARANCE)}Q${xy(control)} ${towardsControl(to, neck)}`,
    head: `M${towardsControl(to, CLEARANCE)}L${towardsControl(to, neck, wing)}L${towardsControl(to, neck, -wing)}z`,
  };
}
