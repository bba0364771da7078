import { cross, extent, range } from 'd3';
import type { ReactNode } from 'react';
import type { SoundGroup, SoundView } from '../../../workers/project/distances.ts';
import { percent } from '../../core/wording.ts';
import { FigureDownloads } from '../components/Downloads.tsx';
import { Panel } from '../components/Panel.tsx';
import { useSize } from '../components/use-size.ts';
import { GUIDE, line, Scene, type Pen, type Point, type Size } from '../trees/view/scene.ts';
import { Drawing } from './Drawing.tsx';

interface SoundPlaneProps {
  readonly plane: SoundView['plane'];
  readonly group: SoundGroup;
  readonly onGroup: (group: SoundGroup) => void;
}

const PADDING = 24;
const LABEL_ROOM = 11;
const DOT: Pen = { fill: 'var(--series-1)' };
const FIGURE = { width: 480, height: 480 };

export function SoundPlane({ plane, group, onGroup }: SoundPlaneProps): ReactNode {
  const [frame, size] = useSize();
  const [across, down] = plane.shares.map(percent);
  const actions = (
    <span>
      <FigureDownloads
        name={`pmi-${group}`}
        figure={() => planeScene(plane, FIGURE).figure(FIGURE)}
      />
    </span>
  );
  return (
    <Panel title="In a plane (MDS)" actions={actions}>
      <select
        aria-label="Sounds to plot"
        value={group}
        onChange={({ target }) => onGroup(target.value as SoundGroup)}
      >
        <option value="consonants">Consonants</option>
        <option value="vowels">Vowels</option>
        <option value="all">All sounds</option>
      </select>
      <div className="drawing fill" ref={frame}>
        <Drawing
          scene={planeScene(plane, size)}
          width="100%"
          height="100%"
          role="img"
          aria-label="The sounds, with those that often correspond close together"
        />
      </div>
      <p className="hint">
        {across
          ? `Sounds that often correspond lie close together. The axes hold ${across} and ${down} of the variance.`
          : 'The matrix has too few of these sounds.'}
      </p>
    </Panel>
  );
}

/** Both axes have one scale, or the distances would be untrue. */
function planeScene({ points }: SoundView['plane'], { width, height }: Size): Scene {
  const scene = new Scene();
  const [left = 0, right = 0] = extent(points, ({ x }) => x);
  const [top = 0, bottom = 0] = extent(points, ({ y }) => y);
  const scale = Math.min(
    (width - 2 * PADDING) / (right - left || 1),
    (height - 2 * PADDING) / (bottom - top || 1),
  );
  const originX = width / 2 - (scale * (left + right)) / 2;
  const originY = height / 2 - (scale * (top + bottom)) / 2;
  scene.draw(GUIDE, line([0, originY], [width, originY]) + line([originX, 0], [originX, height]));
  const dots = points.map(({ x, y }): Point => [originX + scale * x, originY + scale * y]);
  const taken = [...dots];
  points.forEach(({ symbol }, at) => {
    const [x, y] = dots[at];
    const place = freePlace(dots[at], taken);
    taken.push(place);
    scene.draw(GUIDE, line(dots[at], [(x + 2 * place[0]) / 3, (y + 2 * place[1]) / 3]));
    scene.draw(DOT, `M${x - 2.5},${y}a2.5,2.5 0 1 0 5,0a2.5,2.5 0 1 0 -5,0`);
    scene.labels.push({ text: symbol, at: place, size: 14, anchor: 'middle' });
  });
  return scene;
}

/** The nearest spot for a dot's label that no other dot or label covers. */
function freePlace([x, y]: Point, taken: readonly Point[]): Point {
  const around = cross([1.05, 1.6, 2.2], range(8), (reach, eighth): Point => [
    x + reach * LABEL_ROOM * Math.cos((eighth * Math.PI) / 4),
    y - reach * LABEL_ROOM * Math.sin((eighth * Math.PI) / 4),
  ]);
  const isFree = ([left, top]: Point): boolean =>
    taken.every((other) => Math.hypot(other[0] - left, other[1] - top) >= LABEL_ROOM);
  return around.find(isFree) ?? around[0];
}
