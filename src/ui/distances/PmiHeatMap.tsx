import { interpolateRdBu, pointer, scaleDiverging } from 'd3';
import { useMemo, useState, type PointerEvent, type ReactNode } from 'react';
import type { SoundView } from '../../../workers/project/distances.ts';
import { pmiOf, writePmi } from '../../core/distances/pmi/matrix.ts';
import { describeSound } from '../../core/phonetics/describe.ts';
import { childrenOf, leafNames, shapeOf, type FlatTree } from '../../core/trees/flat.ts';
import { FigureDownloads } from '../components/Downloads.tsx';
import { Panel } from '../components/Panel.tsx';
import { download } from '../shell/download.ts';
import { INK, Scene, type Pen, type Point, type Size } from '../trees/view/scene.ts';
import { Drawing } from './Drawing.tsx';
import { drawKey } from './heat-map-drawing.ts';
import { tokenOf } from './symbols.ts';

const CELL = 14;
/** Where the cells begin, after the clustering and the symbols. */
const [LEFT, TOP] = [110, 18];

/** The sounds in the order of their clustering, which stands at the left. */
export function PmiHeatMap({ view }: { view: SoundView }): ReactNode {
  const { scene, size, symbols } = useMemo(() => heatMapOf(view), [view]);
  const [pointed, point] = useState<string[]>([]);
  const onPointerMove = (event: PointerEvent): void => {
    const [x, y] = pointer(event);
    point([y - TOP, x - LEFT].flatMap((place) => symbols[Math.floor(place / CELL)] ?? []));
  };
  const named = pointed.map((symbol) => `${symbol} (${describeSound(tokenOf(symbol))})`);
  const actions = (
    <span>
      <button
        className="quiet"
        title="Download the matrix"
        onClick={() => download('pmi.tsv', writePmi(view.pmi))}
      >
        TSV
      </button>
      <FigureDownloads name="pmi" figure={() => scene.figure(size)} />
    </span>
  );
  return (
    <Panel title="Scores and clusters" actions={actions}>
      <Drawing
        scene={scene}
        className="fill"
        viewBox={`0 0 ${size.width} ${size.height}`}
        role="img"
        aria-label={`The PMI scores of the sounds, clustered in the order ${symbols.join(' ')}`}
        onPointerMove={onPointerMove}
        onPointerLeave={() => point([])}
      />
      <p className="hint clip">
        {pointed.length === 2
          ? `${pmiOf(view.pmi, pointed[0], pointed[1]).toFixed(2)} for ${named.join(' and ')}`
          : 'Blue pairs correspond more often than by chance, red ones less often.'}
      </p>
    </Panel>
  );
}

function heatMapOf({ pmi, clusters }: SoundView): { scene: Scene; size: Size; symbols: string[] } {
  const scene = new Scene();
  const symbols = leafNames(clusters);
  const [low, high] = [Math.min(...pmi.scores), Math.max(...pmi.scores)];
  const colourOf = scaleDiverging([Math.min(low, -1e-9), 0, Math.max(high, 1e-9)], interpolateRdBu);
  const pens = new Map<string, Pen>();
  symbols.forEach((symbol, row) => {
    symbols.forEach((other, column) => {
      const fill = colourOf(pmiOf(pmi, symbol, other));
      if (!pens.has(fill)) pens.set(fill, { fill, stroke: fill, width: 0.5 });
      const corner = `M${LEFT + column * CELL},${TOP + row * CELL}`;
      scene.draw(pens.get(fill) as Pen, `${corner}h${CELL}v${CELL}h${-CELL}z`);
    });
    const along = (row + 0.5) * CELL;
    const label = { text: symbol, size: 12, anchor: 'middle' } as const;
    scene.labels.push(
      { ...label, at: [LEFT - 9, TOP + along] },
      { ...label, at: [LEFT + along, 8] },
    );
  });
  drawClusters(scene, clusters);
  const side = symbols.length * CELL;
  drawKey(scene, [LEFT + 40, TOP + side + 10], [low, high], (share) =>
    colourOf(low + share * (high - low)),
  );
  return {
    scene,
    symbols,
    size: { width: LEFT + Math.max(side, 200) + 2, height: TOP + side + 24 },
  };
}

function drawClusters(scene: Scene, tree: FlatTree): void {
  const { parents, lengths } = tree;
  const { leaves } = shapeOf(tree);
  const depths = new Float64Array(parents.length);
  for (let node = 1; node < parents.length; node++)
    depths[node] = depths[parents[node]] + lengths[node];
  const scale = (LEFT - 22) / (Math.max(...depths) || 1);
  const placeOf = (node: number): Point => {
    const x = 2 + depths[node] * scale;
    const children = childrenOf(tree, node).map(placeOf);
    if (children.length === 0) return [x, TOP + (leaves.indexOf(node) + 0.5) * CELL];
    const y = (children[0][1] + children[children.length - 1][1]) / 2;
    for (const [childX, childY] of children) scene.draw(INK, `M${x},${y}V${childY}H${childX}`);
    return [x, y];
  };
  placeOf(0);
}
