// The families whose protolanguage linguists have reconstructed, and the score against their forms.
import { readFileSync } from 'node:fs';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { readWordlist } from '../../src/core/formats/read.ts';
import { editDistance } from '../../src/core/reconstruction/edit-distance.ts';
import { protoformOf, type Reconstruction } from '../../src/core/reconstruction/reconstruction.ts';
import { dataPath } from './outside.ts';

/** The data sets of each family. */
export const FAMILIES = {
  Oceanic: ['oceanic-16', 'oceanic-32', 'oceanic-64', 'oceanic-all'],
  Polynesian: ['polynesian'],
  Romance: ['romance-basic', 'romance'],
  Bai: ['bai'],
  Burmish: ['burmish'],
  Lalo: ['lalo'],
  Purus: ['purus'],
};

export type Gold = Map<string, string[][]>;

export async function loadFamily(name: string) {
  const read = (file: string) => readFileSync(dataPath('reconstruction', name, file));
  const { wordlist } = await readWordlist([{ name: 'wordlist.tsv', bytes: read('wordlist.tsv') }]);
  const gold: Gold = new Map();
  for (const line of read('gold.tsv').toString().trim().split('\n').slice(1)) {
    const [set, tokens] = line.split('\t');
    gold.set(set, [...(gold.get(set) ?? []), scored(tokens.split(' '))]);
  }
  return { wordlist, tree: parseNewick(read('tree.nwk').toString())[0], gold };
}

const scored = (tokens: readonly string[]) =>
  tokens
    .filter((token) => !/^(?:\+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+)$/.test(token))
    .map((token) => token.normalize().replaceAll('ɡ', 'g'));

/** The edit distance to the nearest of a set's right forms, and that over the longer one's length. */
export function distanceToGold(tokens: readonly string[], forms: string[][]) {
  const own = scored(tokens);
  const codes = (word: string[]) => word.map((token) => own.indexOf(token));
  return forms
    .map((form) => {
      const plain = editDistance(codes(own), codes(form));
      return { plain, normalised: plain / Math.max(own.length, form.length) };
    })
    .sort((one, other) => one.plain - other.plain || one.normalised - other.normalised)[0];
}

/** Means over the sets of `gold`. */
export function scoreForms(formOf: (set: string) => readonly string[], gold: Gold) {
  const all = [...gold].map(([set, forms]) => distanceToGold(formOf(set), forms));
  return {
    plain: mean(all.map(({ plain }) => plain)),
    normalised: mean(all.map(({ normalised }) => normalised)),
  };
}

export function score(result: Reconstruction, gold: Gold) {
  const forms = new Map(result.sets.map((set) => [set.label, protoformOf(result, set).tokens]));
  return scoreForms((set) => forms.get(set) ?? [], gold);
}

export const mean = (values: number[]) => values.reduce((sum, each) => sum + each) / values.length;
