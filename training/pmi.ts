// Trains the PMI matrix that comes with Etymon, in about a minute: `node training/pmi.ts`.
// The data is version 18 of the ASJP database (Wichmann, Holman and Brown 2018, CC BY 4.0).
import { writeFileSync } from 'node:fs';
import { format } from 'prettier';
import { SYMBOL_COUNT, SYMBOLS } from '../src/core/distances/pmi/matrix.ts';
import { trainPmi } from '../src/core/distances/pmi/train.ts';
import { asjp, standardSelection } from '../test/distances/support.ts';

const TARGET = 'src/core/distances/pmi/shipped.json';

const languages = standardSelection();
const { scores, ...counts } = await trainPmi(asjp(), { languages });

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
