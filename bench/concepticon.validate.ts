// How the links proposed for the glosses of four published datasets compare with their own links.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { readConcepticon } from '../src/core/concepticon/catalogue.ts';
import { linkConcepts } from '../src/core/concepticon/link.ts';
import { dataPath, lacksData } from '../test/support/outside.ts';
import { wordlistOf } from '../test/support/wordlists.ts';
import { target } from './support/measure.ts';

if (lacksData()) process.exit();

const concepticon = readConcepticon(
  ['concepticon.tsv', 'map-en.tsv'].map((name) => ({
    name,
    bytes: readFileSync(dataPath('concepticon', name)),
  })),
);

const total = { glosses: 0, sure: 0, sureRight: 0, firstRight: 0, offered: 0 };
for (const dataset of ['birchallchapacuran', 'utoaztecan', 'liusinitic', 'iecor']) {
  const text = readFileSync(dataPath('cldf', dataset, 'parameters.csv'), 'utf8');
  const { data } = Papa.parse<Record<string, string>>(text, { header: true });
  const published = new Map(
    data.filter((row) => row.Concepticon_ID).map((row) => [row.Name, row.Concepticon_ID]),
  );
  // Concepticon has counted these lists too, so each list's own vote is taken out.
  const usages = concepticon.usages
    .map((usage) => ({
      ...usage,
      lists: usage.lists - Number(published.get(usage.gloss) === usage.id),
    }))
    .filter(({ lists }) => lists > 0);
  const rows = [...published.keys()].map((gloss) => `A | ${gloss}`);
  const wordlist = wordlistOf(['DOCULECT | CONCEPT', ...rows].join('\n'));
  const tally = { glosses: 0, sure: 0, sureRight: 0, firstRight: 0, offered: 0 };
  for (const { concept, status, candidates } of linkConcepts(wordlist, {
    ...concepticon,
    usages,
  })) {
    const rank = candidates.findIndex(({ id }) => id === published.get(concept));
    for (const counts of [tally, total]) {
      counts.glosses++;
      counts.sure += Number(status === 'sure');
      counts.sureRight += Number(status === 'sure' && rank === 0);
      counts.firstRight += Number(rank === 0);
      counts.offered += Number(rank >= 0);
    }
  }
  console.log(dataset.padEnd(20), JSON.stringify(tally));
}
target('share of glosses linked as sure', total.sure / total.glosses, { atLeast: 0.75 });
target('share of sure links as published', total.sureRight / total.sure, { atLeast: 0.97 });
target('published link ranked first', total.firstRight / total.glosses, { atLeast: 0.9 });
target('published link among the candidates', total.offered / total.glosses, { atLeast: 0.97 });
