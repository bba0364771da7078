import { readdirSync, readFileSync } from 'node:fs';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { readWordlist } from '../../src/core/formats/read.ts';
import { randomStream, type Random } from '../../src/core/statistics/random.ts';
import { CHANGES, RATE_OF_CHANGE, type Model } from '../../src/core/traits/models.ts';
import { treeSamples } from '../../src/core/traits/samples.ts';
import type { Tree } from '../../src/core/trees/tree.ts';
import { dataPath } from '../support/outside.ts';

export const samplesOf = (newick: string, file = 'trees.nwk') =>
  treeSamples(parseNewick(newick), file);

export const tableOf = async (csv: string) =>
  (
    await readWordlist([{ name: 'features.csv', bytes: Buffer.from(csv) }], {
      tableHolds: 'features',
    })
  ).wordlist;

/** WALS word orders, with 100 trees for each of 94 families. */
export async function wordOrder() {
  const text = (...path: string[]) => readFileSync(dataPath('typology', ...path), 'utf8');
  const files = readdirSync(dataPath('typology/trees'));
  return {
    table: await tableOf(text('word-order.csv')),
    samples: files.flatMap((file) => samplesOf(text('trees', file), file)),
  };
}

/** For VO and NRc, in the order of `MODELS`: by importance sampling over all trees, and R's loo. */
export const WORD_ORDER = {
  logMarginalLikelihood: [-351.11, -381.111, -378.51, -386.31],
  elpdLineages: [-346.98, -378.5, -378.51, -386.31],
  elpdLanguages: [-176.5, -179.9, -191.1, -192.4],
};

/** The eight rates of the changes, from a model's own. */
export const allRates = (rates: readonly number[]) =>
  RATE_OF_CHANGE[rates.length === 8 ? 'dependent' : 'independent'].map((at) => rates[at]);

/** The states of the tips, change by change. It shares no code with the product's simulation. */
export function evolveOn(tree: Tree, rates: readonly number[], random: Random) {
  const run = (start: number, length: number) => {
    for (let state = start, left = length; ;) {
      const waits = [0, 1].map((way) => -Math.log(1 - random()) / rates[2 * state + way]);
      if ((left -= Math.min(...waits)) < 0) return state;
      state = CHANGES[2 * state + Number(waits[1] < waits[0])][1];
    }
  };
  const states = new Map<string, number>();
  const visit = (node: Tree, state: number) => {
    if (node.children.length === 0) states.set(node.name!, state);
    for (const child of node.children) visit(child, run(state, child.length!));
  };
  visit(tree, run(0, 10 / Math.min(...rates)));
  return states;
}

/** A table with the features A and B, and its trees as Newick: `families` of `size` languages. */
export function invented(
  families: number,
  size: number,
  ratesOf: (family: number) => readonly number[],
  seed = 1,
  unit = 1,
) {
  const random = randomStream(seed);
  const rows = ['language,family,A,B'];
  const trees = Array.from({ length: families }, (_, family) => {
    const clades = Array.from({ length: size }, (__, at) => `L${family}x${at}`);
    const grown = () =>
      `${clades.splice(Math.floor(random() * clades.length), 1)[0]}:${(0.02 + 0.3 * random()) * unit}`;
    while (clades.length > 1) clades.push(`(${grown()},${grown()})`);
    const rates = allRates(ratesOf(family)).map((rate) => rate / unit);
    for (const [name, state] of evolveOn(parseNewick(`${clades[0]};`)[0], rates, random)) {
      rows.push(`${name},F${family},${state >> 1},${state & 1}`);
    }
    return `${clades[0]};\n`;
  });
  return { csv: `${rows.join('\n')}\n`, newick: trees.join('') };
}

/** Rates that lead to 00 and 11. */
export const DEPENDENT = [0.3, 0.3, 4, 4, 4, 4, 0.3, 0.3];

export const drawRates = ({ features }: Model, normal: () => number) =>
  Array.from({ length: features === 'dependent' ? 8 : 4 }, () => Math.exp(normal()));
