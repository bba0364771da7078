import { pointer } from 'd3';
import { useLayoutEffect, useMemo, useRef, useState } from 'react';
import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import type { HeatMapOutline, Pair, Tile } from '../../../workers/project/distances.ts';
import { distanceColour, MISSING_COLOUR, type Block } from '../../core/distances/picture.ts';
import { counted } from '../../core/wording.ts';
import { FigureDownloads } from '../components/Downloads.tsx';
import { useSize } from '../components/use-size.ts';
import { download } from '../shell/download.ts';
import { project } from '../shell/project.ts';
import { attempt, useWorkbench } from '../shell/store.ts';
import { useQuery } from '../shell/use-query.ts';
import { ZoomButtons } from '../trees/view/controls.tsx';
import { Scene } from '../trees/view/scene.ts';
import { useZoom } from '../trees/view/use-zoom.ts';
import { Drawing } from './Drawing.tsx';
import {
  cellAt,
  cellsScene,
  drawKey,
  figureSide,
  heatMapFigure,
  KEY_WIDTH,
  marginFor,
  namesScene,
  paintTiles,
  viewOf,
  type Cell,
} from './heat-map-drawing.ts';

interface HeatMapProps {
  readonly outline: HeatMapOutline;
  readonly pair?: Pair;
  readonly onPick: (pair: Pair) => void;
  readonly actions?: ReactNode;
}

const LARGEST_CELL = 60;
const OVERVIEW_PIXELS = 512;
const STEPS: Readonly<Record<string, Cell>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The worker draws the cells in view. Until it has, the last picture is stretched to fit. */
export function HeatMap({ outline, pair, onPick, actions }: HeatMapProps): ReactNode {
  const { names } = outline;
  const count = names.length;
  const name = useWorkbench((state) => `${state.project?.name}-distances`);
  const [frame, size] = useSize();
  const margin = useMemo(() => marginFor(names), [names]);
  const side = Math.max(1, Math.floor(Math.min(size.width, size.height) - margin - 8));
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const zoom = useZoom(
    svg,
    { width: side, height: side },
    Math.max(1, (count * LARGEST_CELL) / side),
  );
  const view = viewOf(count, side, zoom.transform);
  const all: Block = { rows: [0, count], columns: [0, count] };
  const { data: overview } = useQuery(project.distances.tile, all, OVERVIEW_PIXELS);
  const { data: detail } = useQuery(project.distances.tile, view.block, side * devicePixelRatio);
  const tiles = [overview, detail].filter((tile): tile is Tile => tile?.key === outline.key);
  const places = pair?.map((language) => names.indexOf(language));
  const chosen = places?.every((place) => place >= 0) ? (places as unknown as Cell) : undefined;
  const [pointed, point] = useState<Pair>();

  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) paintTiles(canvas.current, view, tiles);
    if (svg) cellsScene(outline, view, tiles.at(-1), chosen).paint(svg);
  });
  const pairOf = ([row, column]: Cell): Pair => [names[row], names[column]];
  const pairAt = (event: MouseEvent): Pair => pairOf(cellAt(view, pointer(event, svg), count));
  const reveal = ([row, column]: Cell, scale: number): void => {
    const cell = (side * scale) / count;
    zoom.centre([(column + 0.5) * cell, (row + 0.5) * cell], scale);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (zoom.takesKey(event)) return event.preventDefault();
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    const { rows, columns } = view.block;
    const [row, column] = (chosen ?? [rows[0], columns[0]]).map((place, axis) =>
      Math.max(0, Math.min(count - 1, place + STEPS[event.key][axis])),
    );
    onPick(pairOf([row, column]));
    if (row <= rows[0] || row >= rows[1] - 1 || column <= columns[0] || column >= columns[1] - 1) {
      reveal([row, column], zoom.transform.k);
    }
  };
  const save = async (): Promise<void> =>
    download(`${name}.tsv`, await project.distances.matrixFile());
  const figure = async (): Promise<SVGSVGElement> =>
    heatMapFigure(outline, await project.distances.tile(view.block, figureSide(view.block)));
  const square = { left: margin, top: margin, width: side, height: side };
  return (
    <div className="panel heat-map">
      <div className="row toolbar">
        {actions}
        <ZoomButtons zoom={zoom} />
        {chosen && view.cell < LARGEST_CELL / 4 && (
          <button
            className="quiet"
            onClick={() => reveal(chosen, (count * LARGEST_CELL) / 2 / side)}
          >
            Go to pair
          </button>
        )}
        <span className="push">
          <button
            className="quiet"
            title="Download the matrix"
            onClick={() => void attempt(save())}
          >
            TSV
          </button>
          <FigureDownloads name={name} figure={figure} />
        </span>
      </div>
      <div className="drawing fill" ref={frame}>
        <Drawing scene={namesScene(names, view, margin)} width="100%" height="100%" aria-hidden />
        <canvas ref={canvas} style={square} />
        <svg
          ref={setSvg}
          style={square}
          role="application"
          aria-label={`Distances of ${counted(count, 'language')}. The arrow keys choose a pair.`}
          tabIndex={0}
          onKeyDown={onKeyDown}
          onClick={(event) => onPick(pairAt(event))}
          onPointerMove={(event) => point(pairAt(event))}
          onPointerLeave={() => point(undefined)}
        />
      </div>
      <Status outline={outline} pointed={pointed} />
    </div>
  );
}

function Status({ outline, pointed }: { outline: HeatMapOutline; pointed?: Pair }): ReactNode {
  const { data: distance, current } = useQuery(project.distances.distanceOf, pointed);
  const key = useMemo(() => {
    const scene = new Scene();
    drawKey(scene, [30, 3], outline.range, distanceColour);
    scene.draw({ fill: MISSING_COLOUR }, `M${KEY_WIDTH + 68},3h10v10h-10z`);
    scene.labels.push({ text: 'none', at: [KEY_WIDTH + 82, 8], size: 11 });
    return scene;
  }, [outline.range]);
  const order = outline.isInTreeOrder
    ? 'tree order'
    : 'the data’s order; build a tree to sort them';
  const figure = Number.isNaN(distance) ? 'too few shared concepts' : distance?.toFixed(3);
  return (
    <div className="row toolbar hint">
      <span className="clip fill">
        {pointed
          ? `${pointed.join(' and ')}: ${current ? figure : ''}`
          : `${counted(outline.names.length, 'language')} in ${order}`}
      </span>
      <Drawing
        scene={key}
        width={KEY_WIDTH + 110}
        height={16}
        role="img"
        aria-label="Dark is close, light is far, and pink has no distance"
      />
    </div>
  );
}
