// The training lists, and the smaller and mixed lists that are drawn from them.
import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { lexiconOf, type Lexicon } from '../../src/core/cognates/auto/lexicon.ts';
import { withJudgements } from '../../src/core/cognates/auto/confirmed.ts';
import { corpusOf, type Corpus, type Spellings } from '../../src/core/cognates/corpus.ts';
import { morphemesOf } from '../../src/core/phonetics/morphemes.ts';
import { randomStream, type Random } from '../../src/core/statistics/random.ts';
import { judgementsOf, UNJUDGED } from '../../src/core/wordlist/judgements.ts';
import { tableFromRows } from '../../src/core/wordlist/table.ts';
import { createWordlist } from '../../src/core/wordlist/wordlist.ts';
import { dataPath } from '../../test/support/outside.ts';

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

export interface Form {
  readonly language: string;
  readonly concept: string;
  readonly tokens: string;
  readonly set: string;
}

export interface Sample {
  readonly name: string;
  readonly kind: 'whole' | 'part' | 'mixed' | 'compounds';
  readonly fold: number;
  readonly corpus: Corpus;
  readonly spellings: Spellings;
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
    spellings,
    lexicon: lexiconOf(corpus, spellings),
    sets,
    truth,
  };
}

/** The forms of some languages or concepts, chosen at random. */
function keep(forms: Form[], key: 'language' | 'concept', count: number, random: Random): Form[] {
  const drawn = [...new Set(forms.map((form) => form[key]))].map((name) => ({
    name,
    lot: random(),
  }));
  const kept = new Set(
    drawn
      .sort((one, other) => one.lot - other.lot)
      .slice(0, count)
      .map(({ name }) => name),
  );
  return forms.filter((form) => kept.has(form[key]));
}

/** As a source would have it that does not mark morphemes. */
function unmarked(forms: Form[]): Form[] {
  return forms.map((form) => ({ ...form, tokens: form.tokens.replaceAll(' + ', ' ') }));
}

/** One list of unrelated families. Concepts that share no name are paired in their order. */
function mixed(lists: Form[][]): Form[] {
  const plain = (concept: string): string =>
    concept.toLowerCase().replace(/^\d+_(to|the)?|^(to|the) |\s*\(.*|[^a-z]/g, '');
  const slots = [...new Set(lists[0].map(({ concept }) => concept))];
  return lists.flatMap((forms, list) => {
    const free = new Set(slots);
    const slotOf = new Map<string, string>();
    for (const byName of [true, false]) {
      for (const concept of new Set(forms.map((form) => form.concept))) {
        const slot = [...free].find((name) => !byName || plain(name) === plain(concept));
        if (slot === undefined || slotOf.has(concept)) continue;
        slotOf.set(concept, slot);
        free.delete(slot);
      }
    }
    return forms.flatMap(({ language, concept, tokens, set }) =>
      slotOf.has(concept)
        ? [
            {
              language: `${list} ${language}`,
              concept: slotOf.get(concept) as string,
              tokens,
              set: `s${list}:${set}`,
            },
          ]
        : [],
    );
  });
}

/**
 * A list of compounds with known partial cognates. Each three concepts become one, for which a
 * language joins some of its simple words.
 */
function compounded(forms: Form[], random: Random): Form[] {
  const concepts = [...new Set(forms.map(({ concept }) => concept))];
  const chances = concepts.map((_, at) => (at % 3 === 0 ? 0.9 : random() ** 2));
  const parts = [
    ...new Map(forms.map((form) => [`${form.language}\t${form.concept}`, form])).values(),
  ].filter(
    ({ concept, tokens }) =>
      morphemesOf(tokens.split(' ')).length === 1 && random() < chances[concepts.indexOf(concept)],
  );
  const slotOf = ({ concept }: Form): number => Math.floor(concepts.indexOf(concept) / 3);
  const words = Map.groupBy(parts, (form) => `${form.language}\t${slotOf(form)}`);
  return Array.from(words.values(), (morphemes) => ({
    language: morphemes[0].language,
    concept: String(slotOf(morphemes[0])),
    tokens: morphemes.map(({ tokens }) => tokens).join(' + '),
    set: morphemes.map(({ set }) => set).join(' '),
  }));
}

/**
 * The partial cognates that a strict list implies. Each concept keeps its simple words, or else its
 * largest set of compounds of one length, whose parts must then match in order.
 */
function matchingCompounds(forms: Form[]): Form[] {
  const partsOf = ({ tokens }: Form): string[][] => morphemesOf(tokens.split(' '));
  return [...Map.groupBy(forms, ({ concept }) => concept).values()].flatMap((words) => {
    const kinds = Map.groupBy(words, (form) =>
      partsOf(form).length === 1 ? 'simple' : `${form.set} ${partsOf(form).length}`,
    );
    const [largest] = [...kinds.values()].sort((one, other) => other.length - one.length);
    return largest.map((form) => ({
      ...form,
      set: partsOf(form)
        .map((_, part) => 10 * Number(form.set) + part)
        .join(' '),
    }));
  });
}
