import { zoomIdentity } from 'd3';
import { expect, test } from 'vitest';
import { matrixFrom } from '../../src/core/distances/matrix.ts';
import { mainBranches } from '../../src/core/glottolog/branches.ts';
import { rootAbove } from '../../src/core/trees/reshape.ts';
import { buildNetwork } from '../../src/core/trees/network/network.ts';
import { ageIntervals } from '../../src/ui/trees/view/ages.ts';
import { colourTree, uniformClades } from '../../src/ui/trees/view/colouring.ts';
import { networkScene } from '../../src/ui/trees/view/draw-network.ts';
import { drawTree, projectionOf } from '../../src/ui/trees/view/draw-tree.ts';
import { layOutTree } from '../../src/ui/trees/view/layout.ts';
import { widthOf } from '../../src/ui/trees/view/scene.ts';
import { describeNode } from '../../src/ui/trees/view/walking.ts';
import { ladder, treeOf } from './support.ts';

const DATED = treeOf(
  '((a:1000,b:1000)[&height=1000,height_95%_HPD={800,1300},posterior=0.5]:2000,c:2500)[&height=3000,height_95%_HPD={2600,4000}];',
);

function labelsOf(tree = DATED, zoom = zoomIdentity) {
  const drawing = {
    layout: layOutTree(tree, new Set()),
    colouring: colourTree(tree, undefined),
    shape: 'rectangular',
    supports: 'numbers',
  } as const;
  const projection = projectionOf(drawing, { width: 800, height: 600 }, zoom);
  return { labels: drawTree(drawing, projection).labels, projection, ...drawing };
}

test('a dated tree has each node above its age on the axis, and room for the oldest interval', () => {
  const { labels, projection, layout } = labelsOf();
  const tick = (age: number) => labels.find(({ text }) => text === String(age))!.at[0];
  const nodeAt = (node: number) => projection.at(layout.depths[node] * projection.scale, 0)[0];
  expect(nodeAt(0)).toBeCloseTo(tick(3000));
  expect(nodeAt(1)).toBeCloseTo(tick(1000));
  expect(tick(4000)).toBeCloseTo(projection.at(0, 0)[0]);
  expect(describeNode(layout, 1, '')).toContain('age 1000 · 95% from 800 to 1300');
  expect(describeNode(layout, 4, '')).toContain('age 500');
});

test('a tree whose root has moved is no longer dated', () => {
  expect(ageIntervals(rootAbove(DATED, 2))).toBeUndefined();
});

test('of 10,000 leaves, a few names are drawn, and after zooming in, those in sight', () => {
  const tree = ladder(10_000);
  const names = (scale: number) =>
    labelsOf(tree, zoomIdentity.translate(0, -300 * scale).scale(scale)).labels.filter(({ text }) =>
      text.startsWith('L'),
    ).length;
  expect(names(1)).toBeGreaterThan(10);
  expect(names(1)).toBeLessThan(45);
  expect(names(300)).toBeGreaterThan(30);
  expect(names(300)).toBeLessThan(45);
});

test('groups collapse at the largest clades of one value', () => {
  const tree = treeOf('(((a,b),c),(d,e));');
  const values = new Map(Object.entries({ a: 'x', b: 'x', c: 'x', d: 'x', e: 'y' }));
  expect(uniformClades(tree, colourTree(tree, values))).toEqual([1]);
});

test('main branches part a group that holds most of the languages', () => {
  const paths = [
    'IE Anatolian',
    'IE Core Celtic',
    'IE Core Slavic E',
    'IE Core Slavic W',
    'Basque',
  ];
  expect(mainBranches([...paths.map((path) => path.split(' ')), []])).toEqual([
    'Anatolian',
    'Celtic',
    'Slavic',
    'Slavic',
    'Basque',
    '',
  ]);
});

test('the crowded names of a network stay inside the drawing', async () => {
  const names = Array.from({ length: 40 }, (_, at) => `A dialect, number ${at}`);
  const network = await buildNetwork(
    matrixFrom(names, (one, other) => (one % 4 === other % 4 ? 0.01 : 1)),
  );
  const size = { width: 700, height: 700 };
  const { labels } = networkScene({ network, colourOf: () => undefined }, size, zoomIdentity);
  const ends = labels.flatMap(({ text, at: [x, y], size: height, angle = 0 }) => {
    const [length, radians] = [height * widthOf(text), (angle * Math.PI) / 180];
    return [x + length * Math.cos(radians), y + length * Math.sin(radians)];
  });
  expect(labels.map(({ text }) => text)).toEqual(expect.arrayContaining(names));
  expect(ends.filter((end) => end < 0 || end > 700)).toEqual([]);
});
