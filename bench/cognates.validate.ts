// Agreement with experts' cognate sets, beside LingPy's. Arguments choose among the methods and the
// parts, as in `node bench/cognates.validate.ts auto test confirmed`.
import { evaluate } from '../src/core/cognates/evaluate.ts';
import type { CognateOptions } from '../src/core/cognates/options.ts';
import { cellsOf, withColumn } from '../src/core/wordlist/table.ts';
import { conceptsOf, type Wordlist } from '../src/core/wordlist/wordlist.ts';
import { detected, FOUND, fScore, listsIn, mean, readList } from '../test/support/cognate-lists.ts';
import { lacksData } from '../test/support/outside.ts';
import { chosen } from './support/chosen.ts';
import {
  LINGPY_RECORDED,
  LINGPY_SETTINGS,
  lingpyCognates,
  type Classic,
} from './support/lingpy-cognates.ts';
import { lookAlikes } from './support/look-alikes.ts';
import { PYTHON, target } from './support/measure.ts';

type Method = Classic | 'auto';

const AUTO_TARGETS: Record<string, number> = { test: 0.89, 'test/large': 0.77, partial: 0.91 };

const [methods, parts] = chosen(
  [...(Object.keys(LINGPY_SETTINGS) as Classic[]), 'auto' as const],
  ['test', 'test/large', 'partial', 'list2012', 'KSL', 'confirmed'],
);

if (!lacksData()) {
  for (const part of parts) {
    console.log(`\n## ${part}`);
    if (part === 'KSL') await unrelatedLanguages();
    else if (part === 'confirmed') await confirmedGain();
    else await compareOn(part);
  }
}

function defaults(method: Method): CognateOptions {
  return method === 'auto' ? {} : { ...LINGPY_SETTINGS[method], threshold: undefined };
}

async function compareOn(folder: string) {
  const partial = folder === 'partial';
  const names = listsIn(folder);
  const lists = await each(names, readList);
  const run = (options: CognateOptions) =>
    each(lists, (list) => detected(list, { ...options, partial }));
  const scored = (label: string, results: Wordlist[]) =>
    printScores(label, ...results.map((result) => fScore(result, partial)));
  printRow('B-cubed F', 'mean', ...names.map((name) => name.slice(folder.length + 1).slice(0, 8)));
  for (const method of methods) {
    const results = await run(defaults(method));
    const ours = scored(method, results);
    if (folder === 'list2012') printTalkScores(results);
    if (method === 'auto') {
      if (folder in AUTO_TARGETS)
        target(`auto on ${folder}`, ours, { atLeast: AUTO_TARGETS[folder] });
      continue;
    }
    const recorded = LINGPY_RECORDED[folder][method];
    if (recorded === undefined) continue;
    const settings = LINGPY_SETTINGS[method];
    const usual = scored(`  at ${settings.threshold}`, await run(settings));
    // On the large lists LingPy takes minutes for each, so the benchmark alone runs it there.
    const peer =
      PYTHON && folder !== 'test/large'
        ? printScores(
            '  LingPy',
            ...(await each(names, async (name) => (await lingpyCognates(name, method, partial)).f)),
          )
        : printScores('  LingPy, recorded', recorded);
    if (folder !== 'test') continue;
    const atLeast = method === 'lexstat' ? 0.865 : Number((peer - 0.01).toFixed(4));
    target(`${method} on test, the worse of the two`, Math.min(ours, usual), { atLeast });
  }
}

/** The measures of List (2012). */
function printTalkScores(results: Wordlist[]) {
  const all = results.map((result) => evaluate(result, { gold: 'COGID', test: FOUND }));
  printScores('  identical pairs', ...all.map(({ pairs }) => pairs.identical));
  for (const key of ['precision', 'recall', 'f'] as const) {
    printScores(`  sets, ${key}`, ...all.map(({ sets }) => sets[key]));
  }
}

async function unrelatedLanguages() {
  const list = await readList('list2012/KSL');
  const { borrowings, chance } = lookAlikes(list);
  console.log(`${borrowings.length} borrowed pairs, ${chance.length} chance resemblances`);
  printRow('Taken for cognates', 'borrowed', 'chance', 'F');
  for (const method of methods) {
    const result = await detected(list, defaults(method));
    const sets = cellsOf(result.forms, FOUND);
    const joined = [borrowings, chance].map((pairs) =>
      mean(pairs.map(([one, other]) => Number(sets[one] === sets[other]))),
    );
    const f = fScore(result);
    printRow(method, ...joined.map((share) => `${Math.round(100 * share)}%`), f.toFixed(3));
    if (method === 'auto') target('auto on KSL', f, { atLeast: 0.93 });
  }
}

/** Every fourth concept is confirmed, and the others are scored. */
async function confirmedGain() {
  const names = [...listsIn('test'), ...listsIn('test/large')];
  const scores = await each(names, async (name) => {
    const list = await readList(name);
    const { codes } = conceptsOf(list);
    const gold = cellsOf(list.forms, 'COGID');
    const only = (confirmed: boolean) =>
      gold.map((cell, row) => ((codes[row] % 4 === 0) === confirmed ? cell : ''));
    const forms = withColumn(withColumn(list.forms, 'SURE', only(true)), 'COGID', only(false));
    return each([undefined, 'SURE'], async (confirmed) =>
      fScore(await detected({ ...list, forms }, { confirmed })),
    );
  });
  printRow(
    'auto, F on the rest',
    'mean',
    ...names.map((name) => name.split('/').at(-1)!.slice(0, 8)),
  );
  const without = printScores('nothing confirmed', ...scores.map(([f]) => f));
  const helped = printScores('a quarter confirmed', ...scores.map(([, f]) => f));
  target('gain from confirmed judgements', helped - without, { atLeast: 0.0001 });
}

function each<Item, Result>(items: Item[], work: (item: Item) => Promise<Result>) {
  return Array.fromAsync(items, work);
}

/** Prints the mean and, if there are several, the scores. Gives the mean. */
function printScores(label: string, ...scores: number[]) {
  const shown = scores.length > 1 ? scores.map((score) => score.toFixed(3)) : [];
  printRow(label, mean(scores).toFixed(4), ...shown);
  return mean(scores);
}

function printRow(label: string, ...cells: string[]) {
  console.log(label.padEnd(20) + cells.map((cell) => cell.padStart(9)).join(''));
}
