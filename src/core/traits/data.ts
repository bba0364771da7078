// Two features on the trees, ready for the models.
import { DataError, UsageError } from '../errors.ts';
import { counted, listed } from '../wording.ts';
import { factsOf, languagesOf, type Wordlist } from '../wordlist/wordlist.ts';
import { codeFeature, MISSING, type CodedFeature } from './features.ts';
import type { Lineage } from './forest.ts';
import { joinTrees } from './join.ts';
import { STATES, type FeaturePair } from './models.ts';
import type { TraitSettings } from './options.ts';
import { priorFor, scalingNote, type ScaledPrior } from './prior.ts';
import { keepTips, nodeCount, treeCount, withoutBurnin, type TreeSample } from './samples.ts';

export interface TraitData {
  readonly features: FeaturePair;
  /** The largest first. Their tips have the names that the table gives them. */
  readonly lineages: readonly Lineage[];
  readonly prior: ScaledPrior;
  readonly unmatchedTips: readonly string[];
  readonly withoutTree: readonly string[];
  /** How many of the languages have the Glottocode of another. */
  readonly repeated: number;
  readonly warnings: readonly string[];
}

/** What a tip's branch of no length becomes where it must hold a change, as a share of the typical depth. */
const SHORTEST = 1e-3;

export function traitData(
  table: Wordlist,
  whole: readonly TreeSample[],
  names: readonly [string, string],
  settings: TraitSettings,
): TraitData {
  const samples = whole.map((sample) => withoutBurnin(sample, settings.burnin));
  const [first, second] = names.map((name) => codeFeature(table, name, settings.group));
  if (first.name === second.name)
    throw new UsageError(`Choose two features, not ${first.name} twice.`);
  const hasData = (language: number): boolean =>
    language >= 0 && first.codes[language] !== MISSING && second.codes[language] !== MISSING;
  const stateOf = (language: number): number => 2 * first.codes[language] + second.codes[language];
  const { labels } = languagesOf(table);
  if (!labels.some((_, language) => hasData(language))) {
    throw new DataError(`No language has data for both ${first.name} and ${second.name}.`);
  }
  const {
    samples: joined,
    unmatchedTips,
    withoutTree,
  } = joinTrees(table, samples, hasData, settings.isolates);
  const lineages = joined.flatMap(({ sample, languages }): Lineage[] => {
    const known = [...languages.keys()].filter((tip) => hasData(languages[tip]));
    if (known.length === 0) return [];
    const tips = interleaved(known, (tip) => stateOf(languages[tip]));
    const states = Uint8Array.from(tips, (tip) => stateOf(languages[tip]));
    return [{ ...keepTips(sample, tips), tips: tips.map((tip) => labels[languages[tip]]), states }];
  });
  lineages.sort(
    (one, other) => other.tips.length - one.tips.length || (one.tips[0] < other.tips[0] ? -1 : 1),
  );
  if (!(lineages[0]?.tips.length > 1)) {
    const hint =
      unmatchedTips.length > 0
        ? ` These tips name no language of the table: ${listed(unmatchedTips)}.`
        : '';
    throw new DataError(
      `No tree has two languages with both ${first.name} and ${second.name}.${hint}`,
    );
  }
  checkVaries(first, lineages, (state) => state >> 1);
  checkVaries(second, lineages, (state) => state & 1);
  const prior = priorFor(samples, settings);
  const stretched = lineages.filter((lineage) =>
    makeRoomForChanges(lineage, SHORTEST * prior.depth),
  );
  const glottocodes = lineages
    .flatMap(({ tips }) => tips)
    .map(factsOf(table.languages, 'GLOTTOCODE'))
    .filter(Boolean);
  const warnings = [
    unmatchedTips.length > 0 &&
      `Not in the table, and left out (${counted(unmatchedTips.length, 'tip')}): ${listed(unmatchedTips)}.`,
    withoutTree.length > 0 &&
      `In no tree, and left out (${counted(withoutTree.length, 'language')}): ${listed(withoutTree)}.`,
    prior.scaled && scalingNote(prior),
    stretched.length > 0 &&
      `Languages that differ have no length between them in trees of ${listed(stretched.map(({ name }) => name))}. There, tips of no length got a thousandth of the typical depth.`,
  ].filter((warning) => warning !== false);
  return {
    features: [
      { name: first.name, labels: first.labels },
      { name: second.name, labels: second.labels },
    ],
    lineages,
    prior,
    unmatchedTips,
    withoutTree,
    repeated: glottocodes.length - new Set(glottocodes).size,
    warnings,
  };
}

/** Spreads each state evenly. In a large polytomy, a long run of one state would make the others underflow. */
function interleaved(tips: readonly number[], stateOf: (tip: number) => number): number[] {
  return STATES.flatMap((state) =>
    tips
      .filter((tip) => stateOf(tip) === state)
      .map((tip, rank, all) => ({ tip, place: (rank + 0.5) / all.length })),
  )
    .sort((one, other) => one.place - other.place)
    .map(({ tip }) => tip);
}

function checkVaries(
  { name, labels }: CodedFeature,
  lineages: readonly Lineage[],
  valueOf: (state: number) => number,
): void {
  const value = valueOf(lineages[0].states[0]);
  if (lineages.some(({ states }) => states.some((state) => valueOf(state) !== value))) return;
  throw new DataError(
    `The feature ${name} is constant: all languages in the study have ${labels[value]}.`,
  );
}

/** A tree with no length between two states is impossible under any rates. Gives whether there was one. */
function makeRoomForChanges(lineage: Lineage, shortest: number): boolean {
  const { parents, lengths, states } = lineage;
  const [nodes, inner] = [nodeCount(lineage), states.length - 1];
  const reached = new Uint8Array(nodes);
  let found = false;
  for (let start = 0; start < treeCount(lineage) * nodes; start += nodes) {
    reached.fill(0);
    for (let node = nodes - 1; node > 0; node--) {
      if (lengths[start + node] > 0) continue;
      reached[parents[start + node]] |= node < inner ? reached[node] : 1 << states[node - inner];
    }
    if (!reached.some((bits) => bits & (bits - 1))) continue;
    found = true;
    for (let node = inner; node < nodes; node++) lengths[start + node] ||= shortest;
  }
  return found;
}
