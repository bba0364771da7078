import * as z from 'zod';
import { DataError } from '../errors.ts';
import { parseOptions } from '../run/options.ts';
import { judgementsOf, UNJUDGED, type Judgements } from '../wordlist/judgements.ts';
import { cellsIn, conceptsOf, languagesOf, type Wordlist } from '../wordlist/wordlist.ts';
import { bCubed, meanScores, overlapsOf, scoresOf, setSizes, type Scores } from './bcubed.ts';

export const evaluationOptions = z.strictObject({
  gold: z.string('name the column to trust').meta({
    title: 'Reference',
    description: 'The cognate column that is taken to be right',
    column: true,
  }),
  test: z.string('name the column to score').meta({
    title: 'Compared column',
    description: 'The cognate column to score against it',
    column: true,
  }),
});

export type EvaluationOptions = z.input<typeof evaluationOptions>;

export interface Evaluation {
  /** How many forms both columns judge. Only these are compared. */
  readonly forms: number;
  readonly leftOut: number;
  readonly bCubed: {
    readonly perConcept: Scores;
    /** As papers report it: only a language's first word in a set counts. */
    readonly wholeList: Scores;
    /** Over morphemes. It is there if both columns give several sets for some word. */
    readonly partial?: Scores;
  };
  /** Pairs of words with one concept and different languages. Both columns agree on `identical`. */
  readonly pairs: Scores & { readonly count: number; readonly identical: number };
  /** Sets that are exactly the same in both columns, concept by concept. */
  readonly sets: Scores;
  /** The concepts that the columns divide differently, worst first. */
  readonly disagreements: readonly Disagreement[];
}

export interface Disagreement extends Scores {
  readonly concept: string;
  /** The forms whose set has other members in one column than in the other. */
  readonly forms: readonly {
    readonly id: string;
    readonly language: string;
    readonly gold: string;
    readonly test: string;
  }[];
}

/** Scores one cognate column against another. A loan's `-5` is a set apart from `5`. */
export function evaluate(wordlist: Wordlist, options: EvaluationOptions): Evaluation {
  const columns = parseOptions(evaluationOptions, options);
  const gold = judgementsOf(wordlist, columns.gold);
  const test = judgementsOf(wordlist, columns.test);
  const [concepts, languages] = [conceptsOf(wordlist), languagesOf(wordlist)];
  const byConcept = concepts.labels
    .map((concept, code) => ({
      concept,
      rows: [...concepts.rowsOf(code)].filter(
        (row) => gold.main[row] !== UNJUDGED && test.main[row] !== UNJUDGED,
      ),
    }))
    .filter(({ rows }) => rows.length > 0)
    .map(({ concept, rows }) => {
      const overlaps = overlapsOf(pick(gold.main, rows), pick(test.main, rows));
      const differs = (_: number, item: number): boolean =>
        overlaps.both[item] < Math.max(overlaps.gold[item], overlaps.test[item]);
      return { concept, rows, overlaps, differs, scores: bCubed(overlaps) };
    });
  const rows = byConcept.flatMap((concept) => concept.rows).sort((one, other) => one - other);
  if (rows.length === 0) {
    throw new DataError(`No form is judged in both ${columns.gold} and ${columns.test}.`);
  }

  const sets = { gold: 0, test: 0, same: 0 };
  for (const { overlaps, differs } of byConcept) {
    overlaps.both.forEach((shared, item) => {
      sets.gold += 1 / overlaps.gold[item];
      sets.test += 1 / overlaps.test[item];
      if (!differs(shared, item)) sets.same += 1 / shared;
    });
  }
  const [same, goldSets, testSets] = [sets.same, sets.gold, sets.test].map(Math.round);
  const ids = cellsIn(wordlist, 'id');
  const partial = partialBCubed(rows, gold, test);
  return {
    forms: rows.length,
    leftOut: wordlist.forms.size - rows.length,
    bCubed: {
      perConcept: meanScores(byConcept.map(({ scores }) => scores)),
      wholeList: scoresOf(
        recallByLanguage(rows, languages.codes, test.main, gold.main),
        recallByLanguage(rows, languages.codes, gold.main, test.main),
      ),
      ...(partial && { partial }),
    },
    pairs: pairScores(rows, concepts.codes, languages.codes, gold.main, test.main),
    sets: scoresOf(same / testSets, same / goldSets),
    disagreements: byConcept
      .map(({ concept, rows: judged, differs, scores }) => ({
        concept,
        ...scores,
        forms: judged.filter(differs).map((row) => ({
          id: ids[row],
          language: languages.labels[languages.codes[row]],
          gold: gold.labels[gold.main[row]],
          test: test.labels[test.main[row]],
        })),
      }))
      .filter(({ forms }) => forms.length > 0)
      .sort((one, other) => one.f - other.f),
  };
}

function pick(codes: Int32Array, rows: readonly number[]): number[] {
  return rows.map((row) => codes[row]);
}

/** One number for each combination of the rows' codes. */
function combined(rows: readonly number[], ...columns: Int32Array[]): number[] {
  const numbers = new Map<string, number>();
  return rows.map((row) => {
    const key = columns.map((codes) => codes[row]).join();
    return numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  });
}

function recallByLanguage(
  rows: readonly number[],
  languages: Int32Array,
  walked: Int32Array,
  other: Int32Array,
): number {
  const keys = combined(rows, walked, languages);
  let seen = 0;
  const firsts = rows.filter((_, item) => keys[item] === seen && ++seen);
  return bCubed(overlapsOf(pick(walked, firsts), pick(other, firsts))).recall;
}

function pairScores(
  rows: readonly number[],
  concepts: Int32Array,
  languages: Int32Array,
  gold: Int32Array,
  test: Int32Array,
): Evaluation['pairs'] {
  const agreeingIn = (...columns: Int32Array[]): number =>
    setSizes(combined(rows, concepts, ...columns)).reduce((sum, size) => sum + (size - 1) / 2, 0);
  const [count, inGold, inTest, inBoth] = [[], [gold], [test], [gold, test]].map(
    (columns) => agreeingIn(...columns) - agreeingIn(languages, ...columns),
  );
  const share = (part: number, whole: number): number => (whole > 0 ? part / whole : 1);
  return {
    count,
    identical: share(count - inGold - inTest + 2 * inBoth, count),
    ...scoresOf(share(inBoth, inTest), share(inBoth, inGold)),
  };
}

/** A morpheme that only the gold column judges counts as a set of its own in the other. */
function partialBCubed(rows: number[], gold: Judgements, test: Judgements): Scores | undefined {
  const isPartial = ({ setsOf }: Judgements): boolean => rows.some((row) => setsOf(row).length > 1);
  if (!isPartial(gold) || !isPartial(test)) return undefined;
  const goldSets: number[] = [];
  const testSets: number[] = [];
  for (const row of rows) {
    gold.setsOf(row).forEach((set, morpheme) => {
      if (set === UNJUDGED) return;
      const other = test.setsOf(row)[morpheme] ?? UNJUDGED;
      goldSets.push(set);
      testSets.push(other === UNJUDGED ? -goldSets.length : other);
    });
  }
  return bCubed(overlapsOf(goldSets, testSets));
}
