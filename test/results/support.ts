import * as fc from 'fast-check';
import { readLog } from '../../src/core/bayesian/results/read.ts';
import { summarizeRuns } from '../../src/core/bayesian/results/summarize.ts';
import { runContext } from '../../src/core/run/context.ts';
import { randomBelow, randomStream } from '../../src/core/statistics/random.ts';
import { leafNames } from '../../src/core/trees/flat.ts';

export async function read(text: string | Uint8Array, name = 'run', keep = {}) {
  const warnings: string[] = [];
  const context = runContext({ onWarning: (each) => warnings.push(each) });
  return { log: await readLog(new File([text], name), keep, context), warnings };
}

export async function summarized(files: Record<string, string>, options = {}, knowledge = {}) {
  const logs = [];
  for (const [name, text] of Object.entries(files)) logs.push((await read(text, name)).log);
  const warnings: string[] = [];
  const context = runContext({ onWarning: (each) => warnings.push(each) });
  return { ...summarizeRuns(logs, options, knowledge, context), warnings };
}

/** Each node of a flat tree, by the sorted names of its leaves. */
export const nodesOf = (tree) =>
  new Map(Array.from(tree.parents, (_, node) => [leafNames(tree, node).toSorted().join(), node]));

export const supportsOf = ({ clades }) =>
  Object.fromEntries(clades.map(({ tips, support }) => [tips.join(), support]));

/** Random trees over A, B, C and so on, some with polytomies, as Newick. */
export const treeTexts = fc
  .record({
    tips: fc.integer({ min: 2, max: 7 }),
    count: fc.integer({ min: 1, max: 25 }),
    seed: fc.nat(),
  })
  .map(({ tips, count, seed }) => {
    const random = randomStream(seed);
    return Array.from({ length: count }, () => {
      const free = Array.from('ABCDEFG').slice(0, tips);
      while (free.length > 1) {
        const taken = Array.from(
          { length: free.length > 2 && random() < 0.2 ? 3 : 2 },
          () =>
            `${free.splice(randomBelow(random, free.length), 1)}:${(1 + randomBelow(random, 64)) / 16}`,
        );
        free.push(`(${taken.join()})`);
      }
      return `[&R] ${free[0]};`;
    });
  });

/** A log whose columns are functions of the line's number and of a normal deviate. */
export function traceText(
  lines: number,
  columns: Record<string, (line, normal) => number>,
  seed = 1,
) {
  const random = randomStream(seed);
  const normal = () => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const rows = Array.from({ length: lines }, (_, line) => [
    line * 100,
    ...Object.values(columns).map((value) => value(line, normal())),
  ]);
  return [['Sample', ...Object.keys(columns)], ...rows]
    .map((row) => `${row.join('\t')}\n`)
    .join('');
}
