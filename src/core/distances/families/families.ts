import { DataError } from '../../errors.ts';
import { during, runContext, type RunContext } from '../../run/context.ts';
import { parseOptions } from '../../run/options.ts';
import { randomStream } from '../../statistics/random.ts';
import { counted, listed } from '../../wording.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import { pairCount } from '../matrix.ts';
import { scoringOf } from '../settings.ts';
import { codeWords, compacted, pickLists } from '../words/code.ts';
import { pmiScale } from '../words/scales.ts';
import { runJobs } from '../words/triangle.ts';
import { firstPartner, sumOf, type Baseline } from './baseline.ts';
import familyBaseline from './family-baseline.task.ts';
import familyTests, { type Test, type TestOrder } from './family-tests.task.ts';
import { familiesOf, sampleMembers } from './members.ts';
import { familyOptions, type FamilyOptions } from './options.ts';
import { adjustForDiscoveries } from './significance.ts';
import type { Sample } from './tables.ts';

export interface FamilyPair extends Test {
  readonly first: string;
  readonly second: string;
  /** The lowest false discovery rate at which the pair would be found. */
  readonly adjusted: number;
  readonly related: boolean;
}

export interface FamilyPairs {
  readonly families: readonly {
    readonly name: string;
    readonly members: readonly string[];
    /** The members whose words were compared. */
    readonly sampled: readonly string[];
  }[];
  /** All pairs, the most significant first. */
  readonly pairs: readonly FamilyPair[];
}

const MAX_FAMILIES = 2000;
/** A thread holds a table for each family. */
const MAX_TABLE_CELLS = 100_000_000;
/** Ranking all of a pair's scores, and permuting them, costs this many times the aligning. */
const RANKING_COST = 6;

/** Finds the families whose words are more alike than chance allows, by descent or by contact. */
export async function familyPairs(
  wordlist: Wordlist,
  { languages, pmi, ...options }: FamilyOptions = {},
  context: RunContext = runContext(),
): Promise<FamilyPairs> {
  const settings = { ...parseOptions(familyOptions, options), languages, pmi };
  const { rate, seed } = settings;
  const { selection, lists } = codeWords(wordlist, settings);
  const { names, minShared } = selection;
  const { conceptCount } = lists;
  const grouped = familiesOf(names, wordlist.languages, settings.groupBy);
  // In random order, so that a family's partners in the baseline are not its namesakes.
  const lot = randomStream(seed);
  const families = [...grouped]
    .map(([name, members], at) => {
      const sampled = sampleMembers(lists, members, settings.lists, [seed, at]);
      return { name, members, sampled, lot: lot() };
    })
    .filter(({ sampled }) => sampled.length > 0)
    .sort((one, other) => one.lot - other.lot);
  checkSize(families.length, conceptCount);
  const included = new Set(families.flatMap(({ members }) => members));
  const leftOut = names.filter((_, language) => !included.has(language));
  if (leftOut.length > 0) {
    context.warn(
      `Left out for want of a family (${counted(leftOut.length, 'language')}): ${listed(leftOut, 5)}.`,
    );
  }

  const familyStarts = new Int32Array(families.length + 1);
  families.forEach(({ sampled }, at) => (familyStarts[at + 1] = familyStarts[at] + sampled.length));
  const chosen = families.flatMap(({ sampled }) => sampled);
  const sample: Sample = {
    lists: compacted(pickLists(lists, chosen)),
    familyStarts,
    scale: pmiScale(scoringOf(settings)),
    pooling: { measure: 'derc', conceptCount, minShared, keep: false },
  };
  // Enough for a lone pair to be found, as far as time allows.
  const wanted = Math.ceil((10 * pairCount(families.length)) / rate);
  const permutations = settings.permutations ?? Math.min(200_000, Math.max(10_000, wanted));
  const baseline = await sumBaseline(sample, during(context, 0, 0.15));
  const order = { sample, baseline, permutations, seed };
  const tests = await testAll(order, during(context, 0.15, 1));

  const named = tests.flatMap((row, family) =>
    row.map((test, other) => {
      const [first, second] = [families[family].name, families[other].name].sort();
      return { first, second, ...test };
    }),
  );
  const adjusted = adjustForDiscoveries(named.map(({ p }) => p));
  const untested = adjusted.filter(Number.isNaN).length;
  if (untested > 0) {
    context.warn(
      `No test for ${counted(untested, 'pair')} of families whose lists have fewer than ${counted(minShared, 'concept')} in common.`,
    );
  }
  const nameAll = (members: readonly number[]): string[] => members.map((each) => names[each]);
  return {
    families: families
      .map(({ name, members, sampled }) => ({
        name,
        members: nameAll(members),
        sampled: nameAll(sampled),
      }))
      .sort((one, other) => (one.name < other.name ? -1 : 1)),
    pairs: named
      .map((pair, at) => ({ ...pair, adjusted: adjusted[at], related: adjusted[at] <= rate }))
      .sort((one, other) => (one.p || 2) - (other.p || 2) || one.distance - other.distance || 0),
  };
}

function checkSize(families: number, concepts: number): void {
  if (families === 0) {
    throw new DataError(
      'The data gives no language’s family. Add a column FAMILY, or match the languages to Glottolog.',
    );
  }
  if (families < 3) {
    throw new DataError(
      `The data has ${counted(families, 'family', 'families')}, and three are needed: other pairs show how alike any two families are.`,
    );
  }
  if (concepts < 2) throw new DataError('The test permutes concepts, so it needs two or more.');
  if (families > MAX_FAMILIES || families * concepts ** 2 > MAX_TABLE_CELLS) {
    throw new DataError(
      `${counted(families, 'family', 'families')} by ${counted(concepts, 'concept')} are too many to test. Select fewer languages.`,
    );
  }
}

async function sumBaseline(sample: Sample, context: RunContext): Promise<Baseline> {
  const { conceptCount } = sample.lists;
  const jobs = laterFamilies(sample).map((family) => ({
    input: { sample, family },
    work: workOf(sample, family, firstPartner(family)),
  }));
  // Added in a fixed order, since rounding must not depend on which thread ends first.
  const parts: Baseline[] = [];
  await runJobs(familyBaseline, jobs, 'Measuring chance resemblance', context, (part, input) => {
    parts[input.family - 1] = part;
  });
  return sumOf(parts, conceptCount);
}

async function testAll(order: Omit<TestOrder, 'family'>, context: RunContext): Promise<Test[][]> {
  const jobs = laterFamilies(order.sample).map((family) => ({
    input: { ...order, family },
    work: workOf(order.sample, family, 0),
  }));
  const tests: Test[][] = [[]];
  await runJobs(familyTests, jobs, 'Testing pairs of families', context, (row, { family }) => {
    tests[family] = row;
  });
  return tests;
}

/** All but the first, the one with most pairs first. */
function laterFamilies({ familyStarts }: Sample): number[] {
  const count = familyStarts.length - 1;
  return Array.from({ length: count - 1 }, (_, at) => count - 1 - at);
}

function workOf({ lists, familyStarts }: Sample, family: number, firstOther: number): number {
  const [first, from, to] = [firstOther, family, family + 1].map(
    (each) => lists.starts[familyStarts[each] * lists.conceptCount],
  );
  return RANKING_COST * (from - first) * (to - from);
}
