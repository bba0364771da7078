import { withColumn } from '../../src/core/wordlist/table.ts';
import { cellsIn } from '../../src/core/wordlist/wordlist.ts';
import { FOUND, fScore, listPath, readList } from '../../test/support/cognate-lists.ts';
import { measure, PYTHON } from './measure.ts';

/** The settings that LingPy's authors recommend. */
export const LINGPY_SETTINGS = {
  turchin: { method: 'turchin', cluster: 'upgma', threshold: 0.5 },
  edit: { method: 'edit', cluster: 'upgma', threshold: 0.75 },
  sca: { method: 'sca', cluster: 'upgma', threshold: 0.45 },
  'lexstat-upgma': { method: 'lexstat', cluster: 'upgma', threshold: 0.6 },
  lexstat: { method: 'lexstat', cluster: 'infomap', threshold: 0.55 },
} as const;

export type Classic = keyof typeof LINGPY_SETTINGS;

/** LingPy 2.6.14's mean F with those settings, for when it is not run. */
export const LINGPY_RECORDED: Record<string, Partial<Record<Classic, number>>> = {
  test: { turchin: 0.7851, edit: 0.8116, sca: 0.8427, 'lexstat-upgma': 0.86, lexstat: 0.8649 },
  'test/large': {
    turchin: 0.6401,
    edit: 0.6147,
    sca: 0.6929,
    'lexstat-upgma': 0.727,
    lexstat: 0.7344,
  },
  list2012: {
    turchin: 0.7872,
    edit: 0.8175,
    sca: 0.8682,
    'lexstat-upgma': 0.8713,
    lexstat: 0.8824,
  },
  partial: { lexstat: 0.891 },
};

/** Runs LingPy as a process of its own, and scores its sets as ours are scored. */
export async function lingpyCognates(list: string, name: Classic, partial = false) {
  const { method, cluster, threshold } = LINGPY_SETTINGS[name];
  const settings = [method, cluster, String(threshold), partial ? 'morphemes' : 'words'];
  const run = measure(PYTHON!, 'bench/support/lingpy-cognates.py', listPath(list), ...settings);
  const lines = run.stdout.trim().split('\n');
  const sets = new Map(lines.map((line) => line.split('\t') as [string, string]));
  const wordlist = await readList(list);
  const cells = cellsIn(wordlist, 'id').map((id) => sets.get(id) ?? '');
  const forms = withColumn(wordlist.forms, FOUND, cells);
  return { ...run, f: fScore({ ...wordlist, forms }, partial) };
}
