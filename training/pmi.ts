// Trains the PMI matrix that comes with Etymon, in about a minute: `node training/pmi.ts`.
// The data is version 18 of the ASJP database (Wichmann, Holman and Brown 2018, CC BY 4.0).
import { readFileSync, writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { SYMBOL_COUNT, SYMBOLS } from '../src/core/distances/pmi/matrix.ts';
import { trainPmi } from '../src/core/distances/pmi/train.ts';
import { readAsjp } from '../src/core/formats/asjp.ts';
import { dataPath } from '../test/support/outside.ts';

const TARGET = 'src/core/distances/pmi/shipped.json';

const name = dataPath('asjp/listss18.txt');
const { wordlist } = readAsjp({ name, bytes: readFileSync(name) });
const languages = readFileSync(dataPath('asjp/standard-selection.txt'), 'utf8').trim().split('\n');
const { scores, ...counts } = await trainPmi(wordlist, { languages });

const trained = {
  data: 'Wichmann, Holman and Brown (eds.) 2018, The ASJP Database, version 18. CC BY 4.0.',
  lists: languages.length,
  ...counts,
  symbols: SYMBOLS,
  lowerTriangle: [...SYMBOLS].map((_, row) =>
    scores
      .slice(row * SYMBOL_COUNT, row * SYMBOL_COUNT + row + 1)
      .map((score) => Number(score.toFixed(4))),
  ),
};
writeFileSync(TARGET, await format(JSON.stringify(trained), { parser: 'json', printWidth: 100 }));
console.log(counts);
