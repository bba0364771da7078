// What the Analysis tab draws.
import { MISSING, type Analysis } from '../../../src/core/bayesian/model/analysis.ts';
import { nest, upwards } from '../../../src/core/bayesian/model/clades.ts';
import {
  centreOf,
  distributionText,
  logKernel,
  plausibleRange,
  type Distribution,
} from '../../../src/core/bayesian/model/distribution.ts';
import { flatTreeOf } from '../../../src/core/bayesian/model/dated-tree.ts';
import { fromLinks, leafNames, type FlatTree } from '../../../src/core/trees/flat.ts';
import { listed } from '../../../src/core/wording.ts';

export interface DatePicture {
  readonly name: string;
  readonly age: string;
  readonly members: string;
  /** Empty for a fixed age. */
  readonly density: readonly (readonly [age: number, density: number])[];
}

export interface MatrixWindow {
  /** In the order of the starting tree, so that related languages are neighbours. */
  readonly languages: readonly string[];
  readonly total: number;
  readonly characters: readonly { readonly feature: string; readonly value?: string }[];
  /** For each state, with the unknown first, an SVG path on a grid of one unit a cell. */
  readonly paths: readonly string[];
  readonly isBinary: boolean;
}

const POINTS = 120;

export function datePictures({ tree, languages }: Analysis): DatePicture[] {
  const tips = tree.tipDates.map(({ language, age }) => ({
    name: languages[language],
    age,
    languages: [],
    originate: false,
  }));
  return [...tree.calibrations, ...tips].map(({ name, age, originate, languages: members }) => ({
    name: originate ? `Origin of ${name}` : name,
    age: distributionText(age),
    members: listed(members.map((at) => languages[at])),
    density: typeof age === 'number' ? [] : densityOf(age),
  }));
}

function densityOf(age: Distribution): DatePicture['density'] {
  const [lower, upper] = plausibleRange(age);
  const top = upper < Infinity ? upper : 2 * lower || 1;
  const margin = age.kind === 'uniform' ? (top - lower) / 5 : 0;
  const from = Math.max(0, lower - margin);
  const step = (top + margin - from) / POINTS;
  const ages = Array.from({ length: POINTS + 1 }, (_, at) => from + at * step);
  const heights = ages.map((each) => Math.exp(logKernel(age, each)));
  const area = heights.reduce((sum, height) => sum + height * step, 0);
  return ages.map((each, at) => [each, heights[at] / area]);
}

/** The least resolved tree with every constrained and dated group. */
export function constraintTree({ tree, languages, geography }: Analysis): FlatTree {
  const dated = tree.calibrations.map((each) => ({
    ...each,
    title: `${each.name.includes(',') ? '' : `${each.name} `}${each.originate ? 'from ' : ''}≈ ${Number(centreOf(each.age).toPrecision(3))}`,
  }));
  const others = [...tree.constraints, ...(geography?.points ?? [])].map((each) => ({
    ...each,
    title: each.name,
  }));
  const nodes = upwards(nest(languages, [...dated, ...others]));
  const parentOf = new Map(
    nodes.flatMap(({ children }, at) => children.map((child) => [child, at])),
  );
  const names = nodes.map((node) =>
    node.children.length === 0 ? languages[node.languages[0]] : (node.groups[0]?.title ?? ''),
  );
  // Sisters stand in the order of the starting tree.
  const order = new Map(leafNames(flatTreeOf(tree.start, languages)).map((name, at) => [name, at]));
  const rank = (node: number): number => order.get(languages[nodes[node].languages[0]]) as number;
  const parents = nodes.map((node) => parentOf.get(node) ?? -1);
  return fromLinks(
    { parents, names },
    nodes.length - 1,
    [...nodes.keys()].sort((a, b) => rank(a) - rank(b)),
  );
}

export function matrixWindow(
  analysis: Analysis,
  partition: number,
  from: number,
  count: number,
): MatrixWindow {
  const blocks = analysis.partitions[partition]?.blocks ?? [];
  const all = blocks.flatMap(({ columns, characters }) =>
    columns.map((column, at) => ({ column, ...characters[at] })),
  );
  // Blocks gather features that share a rate, wherever they stand.
  const byFeature = Map.groupBy(all, ({ feature }) => feature);
  const ordered =
    analysis.partitions[partition]?.features.flatMap(({ name }) => byFeature.get(name) ?? []) ?? [];
  const start = Math.max(0, Math.min(from, ordered.length - count));
  const shown = ordered.slice(start, start + count);
  const languages = leafNames(flatTreeOf(analysis.tree.start, analysis.languages));
  const numbers = new Map(analysis.languages.map((name, at) => [name, at]));
  const paths: string[] = [];
  languages.forEach((name, row) => {
    const at = numbers.get(name) as number;
    shown.forEach(({ column }, place) => {
      const state = column[at] - MISSING;
      paths[state] = `${paths[state] ?? ''}M${place},${row}h1v1h-1z`;
    });
  });
  return {
    languages,
    total: ordered.length,
    characters: shown.map(({ feature, value }) => ({ feature, value })),
    paths: Array.from(paths, (path = '') => path),
    isBinary: blocks.every(({ states }) => states === 2),
  };
}
