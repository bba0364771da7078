import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { dataPath } from '../../test/support/outside.ts';
import { measureEtymon, SCRATCH } from './measure.ts';

const STANDARD_SELECTION = dataPath('asjp', 'standard-selection.txt');

/** The file of dERC distances of the standard selection. ETYMON_WORLD_MATRIX keeps it between runs. */
export function worldMatrixFile() {
  const file = process.env.ETYMON_WORLD_MATRIX ?? join(SCRATCH, 'world.tsv');
  if (!existsSync(file)) {
    const pmi = ['--pmi', dataPath('asjp', 'pmi-jaeger-2015.tsv')];
    const languages = ['--languages', STANDARD_SELECTION];
    measureEtymon(
      'distances',
      dataPath('asjp', 'listss18.txt'),
      '--measure=derc',
      ...pmi,
      ...languages,
      '-o',
      file,
    );
  }
  return file;
}
