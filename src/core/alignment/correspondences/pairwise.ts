// Attested and expected correspondences of two languages, after List (2012).
import * as z from 'zod';
import { UsageError } from '../../errors.ts';
import { soundOf } from '../../phonetics/sound.ts';
import { cognatesOption, parseOptions, seedOption } from '../../run/options.ts';
import { randomBelow, randomStream } from '../../statistics/random.ts';
import { conceptsOf, type Wordlist } from '../../wordlist/wordlist.ts';
import { columnToAlign } from '../align-cognates.ts';
import { alignWords } from '../align-words.ts';
import { GAP, type Word } from '../marks.ts';
import { storedRows } from '../sets.ts';
import { matchesOf, type Match, type Position } from './columns.ts';
import { membersIn, wordPairsOf, type WordPair } from './word-pairs.ts';

export const correspondenceOptions = z.strictObject({
  first: z
    .string()
    .optional()
    .meta({ title: 'First language', description: 'One of two languages to compare' }),
  second: z
    .string()
    .optional()
    .meta({ title: 'Second language', description: 'The other language' }),
  cognates: cognatesOption,
  unit: z
    .enum(['sounds', 'classes'])
    .default('sounds')
    .meta({
      title: 'Count',
      description: 'Classes pool similar sounds, which helps in a short list',
      labels: { sounds: 'Each sound apart', classes: 'SCA sound classes' },
    }),
  positions: z.boolean().default(true).meta({
    title: 'By position',
    description: 'Count initial, medial and final sounds apart',
  }),
  seed: seedOption,
});

export type CorrespondenceOptions = z.input<typeof correspondenceOptions>;

export interface Correspondence {
  /** The sounds on each side: one, or all that occur of a class. A gap is `-`. */
  readonly first: readonly string[];
  readonly second: readonly string[];
  readonly position: Position | 'any';
  /** In how many cognate sets it is found. */
  readonly attested: number;
  /** In how many it would be, were their words paired at random. */
  readonly expected: number;
  /** 2 log₂ of attested over expected, with a half added to each. */
  readonly score: number;
  readonly examples: readonly { readonly pair: WordPair; readonly columns: readonly number[] }[];
}

const RANDOM_PAIRS = 6000;

/** The sound correspondences of two languages in their cognates, the best supported first. */
export function findCorrespondences(
  wordlist: Wordlist,
  options: CorrespondenceOptions,
): Correspondence[] {
  const { first, second, cognates, unit, positions, seed } = parseOptions(
    correspondenceOptions,
    options,
  );
  if (first === undefined || second === undefined || first === second) {
    throw new UsageError('Name two different languages, as first and second.');
  }
  const column = columnToAlign(wordlist, cognates);
  const unitOf = (symbol: string): string =>
    unit === 'sounds' || symbol === GAP ? symbol : soundOf(symbol).sca;
  const keyOf = (match: Match): string =>
    `${unitOf(match.first)} ${unitOf(match.second)} ${positions ? match.position : ''}`;

  const pairs = wordPairsOf(wordlist, column, first, second);
  const found = new Map<string, Map<WordPair, Match[]>>();
  for (const pair of pairs) {
    for (const match of pair.matches) {
      const byPair = found.get(keyOf(match)) ?? new Map<WordPair, Match[]>();
      found.set(keyOf(match), byPair.set(pair, [...(byPair.get(pair) ?? []), match]));
    }
  }
  if (found.size === 0) return [];

  const random = randomPairs(wordlist, column, [first, second], seed);
  const byChance = new Map<string, number>();
  for (const words of random) {
    const [one, other] = alignWords(words);
    for (const key of new Set(matchesOf(one, other).map(keyOf))) {
      byChance.set(key, (byChance.get(key) ?? 0) + 1 / random.length);
    }
  }
  const setCount = (among: Iterable<WordPair>): number =>
    new Set(Array.from(among, ({ set }) => set)).size;
  const sets = setCount(pairs);
  return Array.from(found, ([key, byPair]): Correspondence => {
    const matches = [...byPair.values()].flat();
    const attested = setCount(byPair.keys());
    const expected = sets * (byChance.get(key) ?? 0);
    return {
      first: [...new Set(matches.map((match) => match.first))],
      second: [...new Set(matches.map((match) => match.second))],
      position: positions ? matches[0].position : 'any',
      attested,
      expected,
      score: 2 * Math.log2((attested + 0.5) / (expected + 0.5)),
      examples: Array.from(byPair, ([pair, own]) => ({
        pair,
        columns: own.map((match) => match.column),
      })),
    };
  }).sort((one, other) => other.score - one.score || other.attested - one.attested);
}

/** Pairs of words for different concepts: all of them, or a sample. Either order of languages gets the same. */
function randomPairs(
  wordlist: Wordlist,
  column: string,
  languages: readonly string[],
  seed: number,
): Word[][] {
  const concepts = conceptsOf(wordlist).codes;
  const [left, right] = languages.toSorted().map((language) => {
    const members = membersIn(wordlist, column, language).map(([member]) => member);
    return storedRows(wordlist, members, column)
      .words.map((word, index) => ({ word, concept: concepts[members[index].row] }))
      .filter(({ word }) => word.length > 0);
  });
  const all = left.length * right.length;
  const random = randomStream(seed);
  return Array.from({ length: Math.min(all, RANDOM_PAIRS) }, (_, index) => {
    // One from each equal stretch of all pairs, so that every word of `left` gets its share.
    const stretch = Math.max(1, all / RANDOM_PAIRS);
    const pair = Math.floor(index * stretch) + randomBelow(random, Math.floor(stretch));
    return [left[Math.floor(pair / right.length)], right[pair % right.length]];
  })
    .filter(([one, other]) => one.concept !== other.concept)
    .map(([one, other]) =>
      languages[0] < languages[1] ? [one.word, other.word] : [other.word, one.word],
    );
}
