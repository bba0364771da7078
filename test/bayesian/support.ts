import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { resolveConfig } from '../../src/core/bayesian/config/resolve.ts';
import { readNexusTrees } from '../../src/core/formats/nexus/read.ts';
import { readGlottolog } from '../../src/core/glottolog/read.ts';
import { runContext } from '../../src/core/run/context.ts';
import { flatten, leafNames } from '../../src/core/trees/flat.ts';
import { folderFiles } from '../exchange/samples.ts';
import { dataPath } from '../support/outside.ts';

let release;
export const glottolog = () => (release ??= readGlottolog(folderFiles(dataPath('glottolog/4.0'))));

/** Six languages, with synonyms, a gap, a missing value and features of two to four states. */
export const TABLE = `Language_ID,Feature_ID,Value
${Object.entries({
  hand: 'a a+b b c c d',
  eye: 'a a b b ? b',
  sun: 'a b b c a c',
  moon: 'a a a . b+c c',
  two: 'a a a a a a',
})
  .flatMap(([feature, cells]) =>
    cells
      .split(' ')
      .flatMap((cell, at) =>
        cell === '.' ? [] : cell.split('+').map((value) => `${'ABCDEF'[at]},${feature},${value}`),
      ),
  )
  .join('\n')}
`;

/** Resolves texts that may name `files`, `table.csv`, or the files in `folder`. */
export async function resolved(
  texts: string | string[],
  { files = {}, folder = '', options = {}, ...sources } = {},
) {
  const warnings: string[] = [];
  const given = { 'table.csv': TABLE, ...files };
  const read = (path: string) => {
    const own = Object.hasOwn(given, path) ? given[path] : undefined;
    if (own !== undefined) return typeof own === 'string' ? new TextEncoder().encode(own) : own;
    const file = join(folder, path);
    return folder && existsSync(file) && statSync(file).isFile() ? readFileSync(file) : undefined;
  };
  const configs = [texts].flat().map((text, at) => ({ name: `${at + 1}.conf`, text }));
  const context = runContext({ onWarning: (message) => warnings.push(message) });
  return { ...(await resolveConfig(configs, { read, ...sources }, options, context)), warnings };
}

/** A config over `TABLE`, whose model section `rest` goes on with. */
export const config = (model: string, rest = '') =>
  `[model m]\ndata = table.csv\nmodel = ${model}\n${rest}`;

/** A last config that has everything logged, as `run`. */
export const shortRun = (length: number, every = 20) =>
  `[admin]\nbasename = run\nlog_all = true\nlog_every = ${every}\nlog_dp = -1\nscreenlog = false\n[MCMC]\nchainlength = ${length}`;

export const treesIn = (nexus: string) => readNexusTrees(nexus).map(({ tree }) => tree);

/** The clades of a tree, each as its sorted names. */
export function cladesOf(tree) {
  const flat = flatten(tree);
  const clades = Array.from(flat.parents, (_, node) => leafNames(flat, node).toSorted().join());
  return clades.filter((clade) => clade.includes(',')).toSorted();
}

/** One of the paper's two examples, with later configs. */
export function example(name: string, ...later: string[]) {
  const folder = dataPath('beastling', name);
  return resolved([readFileSync(join(folder, `${name}.conf`), 'utf8'), ...later], { folder });
}
