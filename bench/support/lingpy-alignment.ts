import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { wordOf, type Rows } from '../../test/support/expert-alignments.ts';
import { measure, PYTHON, SCRATCH } from './measure.ts';

/** LingPy's alignments of the experts' words. `cpu` is for aligning alone, `process` for all of it. */
export function lingpyAlignments(method: 'refined' | 'pairwise', experts: readonly Rows[]) {
  if (!PYTHON) return undefined;
  const file = join(SCRATCH, 'words.json');
  writeFileSync(file, JSON.stringify(experts.map((rows) => rows.map(wordOf))));
  const run = measure(PYTHON, 'bench/support/lingpy-alignment.py', method, file);
  return { ...(JSON.parse(run.stdout) as { cpu: number; alignments: Rows[] }), process: run.cpu };
}
