import { useState, type ReactNode } from 'react';
import type { MatrixWindow } from '../../../workers/project/bayesian/pictures.ts';
import { grouped } from '../../core/wording.ts';
import { Figure } from '../charts/Figure.tsx';
import { Canvas, LETTER } from '../charts/parts.tsx';
import { seriesColour } from '../components/series.ts';
import { project } from '../shell/project.ts';
import { useQuery } from '../shell/use-query.ts';

const WINDOW = 150;
const HEADING = 70;
const LONGEST_NAME = 20;

export function CharacterMatrix({
  datasets,
}: {
  datasets: readonly { name: string }[];
}): ReactNode {
  const [chosen, choose] = useState(0);
  const [from, setFrom] = useState(0);
  const dataset = Math.min(chosen, datasets.length - 1);
  const { data: matrix } = useQuery(project.bayesian.matrix, dataset, from, WINDOW);
  if (!matrix?.total) return null;
  const { total, characters, isBinary } = matrix;
  const first = Math.min(from, total - characters.length);
  const title = `Characters ${grouped(first + 1)}–${grouped(first + characters.length)} of ${grouped(total)}. ${isBinary ? 'Blue is 1' : 'Each state has a colour'}, and grey is unknown.`;
  return (
    <>
      {(datasets.length > 1 || total > WINDOW) && (
        <div className="row">
          {datasets.length > 1 && (
            <select
              aria-label="Dataset"
              value={dataset}
              onChange={({ target }) => choose(Number(target.value))}
            >
              {datasets.map(({ name }, at) => (
                <option key={name} value={at}>
                  {name}
                </option>
              ))}
            </select>
          )}
          {total > WINDOW && (
            <input
              className="fill"
              type="range"
              aria-label="First character shown"
              max={total - WINDOW}
              value={first}
              onChange={({ target }) => setFrom(Number(target.value))}
            />
          )}
        </div>
      )}
      <div className="fill scroll" tabIndex={0}>
        <Figure name="characters" title={title}>
          {(width) => <Cells matrix={matrix} width={width} />}
        </Figure>
      </div>
    </>
  );
}

function Cells({ matrix, width }: { matrix: MatrixWindow; width: number }): ReactNode {
  const { languages, characters, paths, isBinary } = matrix;
  const left =
    LETTER *
      languages.reduce((most, { length }) => Math.max(most, Math.min(length, LONGEST_NAME)), 0) +
    18;
  const across = Math.min(24, (width - left - 8) / characters.length);
  const down = languages.length > 40 ? 12 : 18;
  const bottom = HEADING + down * languages.length;
  const starts = characters.flatMap(({ feature }, at) =>
    feature === characters[at - 1]?.feature ? [] : at,
  );
  const named: number[] = [];
  for (const at of starts) if ((at - (named.at(-1) ?? -Infinity)) * across >= 11) named.push(at);
  // A state's path comes after that of the unknown cells.
  const colourOf = (state: number): string =>
    state === 0
      ? 'var(--line)'
      : isBinary
        ? ['none', seriesColour(0)][state - 1]
        : seriesColour((state - 1) % 7);
  return (
    <Canvas label="The character matrix" width={width} height={bottom + 2}>
      <g
        transform={`translate(${left},${HEADING}) scale(${across},${down})`}
        shapeRendering="crispEdges"
      >
        {paths.map((path, state) => (
          <path key={state} d={path} fill={colourOf(state)} />
        ))}
      </g>
      <path
        d={starts.map((at) => `M${left + at * across},${HEADING}V${bottom}`).join('')}
        stroke="var(--line-strong)"
        strokeWidth={0.5}
      />
      {named.map((at) => (
        <text
          key={at}
          transform={`translate(${left + at * across + 9},${HEADING - 4}) rotate(-90)`}
          fill="var(--ink-muted)"
        >
          {characters[at].feature.slice(0, 11)}
          <title>{characters[at].feature}</title>
        </text>
      ))}
      {languages.map((name, row) => (
        <text key={name} x={left - 6} y={HEADING + (row + 0.5) * down + 4} textAnchor="end">
          {name.length > LONGEST_NAME ? `${name.slice(0, LONGEST_NAME - 1)}…` : name}
        </text>
      ))}
    </Canvas>
  );
}
