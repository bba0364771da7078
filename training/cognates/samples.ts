// The training lists, and the smaller and mixed lists that are drawn from them.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { lexiconOf, type Lexicon } from '../../src/core/cognates/auto/lexicon.ts';
import { withJudgements } from '../../src/core/cognates/auto/confirmed.ts';
import { corpusOf, type Corpus } from '../../src/core/cognates/corpus.ts';
import { randomStream } from '../../src/core/statistics/random.ts';
import { judgementsOf, UNJUDGED } from '../../src/core/wordlist/judgements.ts';
import { tableFromRows } from '../../src/core/wordlist/table.ts';
import { createWordlist } from '../../src/core/wordlist/wordlist.ts';
import { dataPath } from '../../test/support/outside.ts';
import { compounded, keep, matchingCompounds, mixed, unmarked, type Form } from './variations.ts';

/**
 * The folds of cross-validation. A family lies in one fold, except that Sinitic, Bai and the wider
 * Sino-Tibetan list are apart: else no fold could learn from compounds and be scored on others.
 */
export const FOLDS = [
  ['austronesian', 'polynesian', 'bai', 'chapacuran'],
  ['chinese', 'utoaztecan', 'obugrian', 'arawakan'],
  ['sinotibetan', 'tupian', 'japanese', 'quechuan'],
  ['indoeuropean', 'mixtecan', 'aslian', 'ainu'],
];

export interface Sample {
  readonly name: string;
  readonly kind: 'whole' | 'part' | 'mixed' | 'compounds';
  readonly fold: number;
  readonly corpus: Corpus;
  readonly lexicon: Lexicon;
  /** The experts' set for each word, and their certain belief about each pair. */
  readonly sets: Int32Array;
  readonly truth: Uint8Array;
}

/** These lists join two compounds only if all their parts are cognate. */
const STRICT = new Set(['bai', 'chinese']);
const MOST_LANGUAGES = 40;

function formsOf(file: string): Form[] {
  const text = readFileSync(dataPath('cognates', `${file}.tsv`), 'utf8');
  const { data } = Papa.parse<Record<string, string>>(text, {
    header: true,
    delimiter: '\t',
    fastMode: true,
    skipEmptyLines: true,
  });
  return data.map((row) => ({
    language: row.DOCULECT,
    concept: row.CONCEPT,
    tokens: row.TOKENS,
    set: row.COGID,
  }));
}

function areRelated(...names: string[]): boolean {
  return names.every((name) => name === 'austronesian' || name === 'polynesian');
}

export function trainingSamples(): Sample[] {
  return FOLDS.flatMap((names, fold) => {
    const lists = names.map((name) => formsOf(`train/${name}`));
    return lists.flatMap((forms, list) => {
      const random = randomStream(1, fold, list);
      const some = (languages: number, from = forms): Form[] =>
        keep(from, 'language', languages, random);
      const strangers = (languages: number): Form[][] =>
        lists
          .filter((_, other) => other !== list && !areRelated(names[list], names[other]))
          .map((other) => some(languages, other));
      const drawn: [Sample['kind'], Form[]][] = [
        ['whole', some(MOST_LANGUAGES)],
        ['part', keep(some(14), 'concept', 100, random)],
        ['part', unmarked(some(7))],
        ['part', keep(some(6), 'concept', 50, random)],
        ['part', some(3)],
        ['mixed', mixed([some(3), ...strangers(1)])],
        ['mixed', mixed([some(6), strangers(4)[list % 2]])],
        ['mixed', keep(mixed([some(8), ...strangers(6)]), 'concept', 60, random)],
        ['compounds', compounded(some(10), random)],
      ];
      for (const size of STRICT.has(names[list]) ? [15, 9, 7, 5] : []) {
        drawn.push(['compounds', matchingCompounds(some(size))]);
      }
      return drawn.map(([kind, chosen]) => sampleOf(names[list], kind, fold, chosen));
    });
  });
}

function sampleOf(name: string, kind: Sample['kind'], fold: number, forms: Form[]): Sample {
  const wordlist = createWordlist({
    name,
    forms: tableFromRows(
      ['ID', 'DOCULECT', 'CONCEPT', 'TOKENS', 'COGID'],
      forms.map(({ language, concept, tokens, set }, row) => [
        String(row + 1),
        language,
        concept,
        tokens,
        set,
      ]),
    ),
    roles: {
      id: 'ID',
      language: 'DOCULECT',
      concept: 'CONCEPT',
      segments: 'TOKENS',
      cognates: 'COGID',
    },
  });
  const { corpus, spellings } = corpusOf(wordlist, {
    partial: kind === 'compounds',
    confirmed: judgementsOf(wordlist),
  });
  const sets = corpus.confirmed.slice();
  corpus.confirmed.fill(UNJUDGED);
  const truth = withJudgements(
    { ...corpus, confirmed: sets },
    new Uint8Array(corpus.pairStarts[sets.length]),
  );
  return {
    name,
    kind,
    fold,
    corpus,
    lexicon: lexiconOf(corpus, spellings),
    sets,
    truth,
  };
}
