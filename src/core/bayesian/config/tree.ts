import { DataError } from '../../errors.ts';
import { listed } from '../../wording.ts';
import type { BirthDeath, Calibration, Clade, TreeModel, TreePrior } from '../model/analysis.ts';
import type { Group } from '../model/clades.ts';
import type { Distribution } from '../model/distribution.ts';
import { attestedIn } from '../model/features.ts';
import { startingTree } from '../model/starting-tree.ts';
import { calibrationsOf, monophyly, startingClades } from './constraints.ts';
import type { Dataset } from './data.ts';
import { fixed, vague } from './priors.ts';
import type { Scope } from './scope.ts';

const SUFFIX = '.t:beastlingTree';
const ANY_SHARE: Distribution = { kind: 'uniform', lower: 0, upper: 1 };
/** BEAST's exact Yule correction sums over the lineages at each calibrated age. More terms slow a run. */
const MOST_TERMS = 2000;
const COMPARED_FEATURES = 3000;

/** `located` are the clades whose place is sampled, which makes them monophyletic. */
export async function treeModel(
  scope: Scope,
  datasets: readonly Dataset[],
  located: readonly Clade[],
): Promise<TreeModel> {
  const { config, languages, reader, groupId } = scope;
  const { sample_topology, sample_branch_lengths, starting_tree, placeOf } = config.languages;
  const { calibrations, tipDates, requirements } = calibrationsOf(scope);
  const groups = await monophyly(scope);
  const given = await startingClades(scope, tipDates);
  const places = located.map((clade) => ({ ...clade, title: `the sampling point ${clade.name}` }));
  const { tree: start, misfit } = startingTree(
    languages,
    [...groups, ...places, ...given, ...requirements],
    distanceIn(datasets, languages),
  );
  const hasAges = given.some(({ givenAge }) => givenAge !== undefined);
  if (misfit && !sample_branch_lengths) {
    throw new DataError(`The tree's ages are fixed, but ${misfit}.`, placeOf('starting_tree'));
  }
  const { warn } = reader.context;
  if (misfit) warn(`The starting tree was given new ages, since ${misfit}.`);
  if (!sample_branch_lengths && !hasAges) {
    warn('The ages are fixed, but no starting tree gives any, so the nodes were spaced evenly.');
  }
  if (!sample_topology && starting_tree === undefined) {
    warn(
      'The branching is fixed, but there is no starting tree, so it was clustered from the data.',
    );
  }
  const ancient = tipDates.map(({ language }) => languages[language]);
  return {
    prior: treePrior(scope, calibrations, groups, ancient, start.ages[start.ages.length - 1]),
    start,
    samplesTopology: sample_topology && languages.length > 2,
    samplesAges: sample_branch_lengths,
    constraints: groups.map(({ name, languages }, at) => ({
      name,
      id: groupId(`${name} ${at + 1}`),
      languages,
    })),
    calibrations,
    tipDates,
  };
}

/** The share of features in which two languages differ. */
function distanceIn(
  datasets: readonly Dataset[],
  languages: readonly string[],
): (one: number, other: number) => number {
  const all = datasets.flatMap(({ features }) => [...features.values()]);
  const step = Math.ceil(all.length / COMPARED_FEATURES);
  const codes = new Map<string, number>();
  const codeOf = (value?: string): number =>
    value === undefined ? 0 : (codes.get(value) ?? (codes.set(value, codes.size + 1), codes.size));
  const some = all.filter((_, at) => at % step === 0);
  const rows = languages.map((name) =>
    Int32Array.from(some, (cells) => codeOf(attestedIn([cells.get(name)])[0])),
  );
  return (one, other) => {
    let [compared, different] = [1, 0.5];
    for (let at = 0; at < some.length; at++) {
      if (rows[one][at] === 0 || rows[other][at] === 0) continue;
      compared++;
      if (rows[one][at] !== rows[other][at]) different++;
    }
    return different / compared;
  };
}

/** The defaults are vague about what a tree of the starting tree's `height` would need. */
function treePrior(
  { config, languages, priors, reader }: Scope,
  calibrations: readonly Calibration[],
  constraints: readonly Group[],
  ancient: readonly string[],
  height: number,
): TreePrior {
  const { tree_prior: kind = ancient.length > 0 ? 'skyline' : 'yule', placeOf } = config.languages;
  const place = placeOf('tree_prior');
  if (ancient.length > 0 && (kind === 'yule' || kind === 'birthdeath')) {
    throw new DataError(
      `The tree prior ${kind} is only for languages of one age, but there is a date for ${listed(ancient)}. Use skyline, coalescent, birthdeath_skyline or sampled_ancestors.`,
      place,
    );
  }
  if (ancient.length === 0 && kind === 'sampled_ancestors') {
    throw new DataError('Sampled ancestors need a language with a date in [calibration].', place);
  }
  const count = languages.length;
  const epochs = Math.min(config.languages.epochs, count - 1);
  // A bare lower bound is no density, so there the tree prior must go on weighing the age.
  const bounded = calibrations.filter(({ age }) => age.kind !== 'uniform' || age.upper < Infinity);
  if (calibrations.length > 0 && bounded.length + ancient.length === 0) {
    reader.context.warn(
      'No date has an upper limit, so the ages will follow the priors of the tree and the clock.',
    );
  }
  const isRooted = bounded.some((each) => each.languages.length === count);
  const births = Number((Math.log(count) / height).toPrecision(2));
  const share = (key: string, id: string, start: number | number[]): BirthDeath['turnover'] =>
    priors.parameter({ key, id: id + SUFFIX, start, prior: ANY_SHARE, upper: 1 });
  const isCorrected =
    kind === 'yule' &&
    bounded.length === calibrations.length &&
    canCorrect(calibrations, constraints, count);
  if (bounded.length > 1 && !isCorrected) {
    reader.context.warn(
      'This tree prior also bears on the dated ages. To see what they come to without the data, run with sample_from_prior.',
    );
  }
  const isConditioned = isCorrected || (isRooted && kind !== 'coalescent' && kind !== 'skyline');
  const positive = (key: string, id: string, start: number, size = 1): BirthDeath['birthRate'] => {
    const isNeutral = bounded.length > 0 && !isConditioned && size === 1;
    const prior = isNeutral ? neutral(start, key === 'birth_rate' ? -1 : 1) : vague(start);
    return priors.parameter({ key, id: id + SUFFIX, start: Array(size).fill(start), prior });
  };
  const birthDeath = (size: number): BirthDeath => ({
    birthRate: positive('birth_rate', 'birthRate', births, size),
    turnover: share('turnover', 'deathRate', Array(size).fill(0.5)),
    sampledShare: share('sampled_share', 'sampling', 0.2),
  });
  const size = Number((height / 2).toPrecision(2));
  switch (kind) {
    case 'yule': {
      const otherwise = isRooted ? 'root' : 'tips';
      const conditionedOn = isCorrected ? 'calibrations' : otherwise;
      return { kind, birthRate: positive('birth_rate', 'birthRate', births), conditionedOn };
    }
    case 'birthdeath':
      return { kind: 'birthDeath', ...birthDeath(1), conditionedOn: isRooted ? 'root' : 'tips' };
    case 'coalescent':
      return { kind, populationSize: positive('population_size', 'popSize', size) };
    case 'skyline': {
      const groups = Array.from({ length: epochs }, (_, at) =>
        Math.floor((count - 1 + at) / epochs),
      );
      return {
        kind,
        populationSize: positive('population_size', 'popSize', size),
        sizes: { id: `popSizes${SUFFIX}`, start: groups.map(() => size) },
        groups: { id: `groupSizes${SUFFIX}`, start: groups },
      };
    }
    case 'uniform': {
      if (isRooted) return { kind };
      const rootAge = positive('root_age', 'rootAge', height).prior;
      if (!rootAge)
        throw new DataError('The age of the root cannot be fixed. Calibrate it.', place);
      return { kind, rootAge };
    }
    default:
      return {
        kind: kind === 'sampled_ancestors' ? 'sampledAncestors' : 'birthDeathSkyline',
        ...birthDeath(kind === 'sampled_ancestors' ? 1 : epochs),
        fossilShare:
          ancient.length > 0
            ? share('fossil_share', 'fossilShare', 0.1)
            : fixed(`fossilShare${SUFFIX}`, 0),
      };
  }
}

/**
 * For a time scale, or with `power` -1 a rate. A prior that is vague in the logarithm would weight a
 * dated age t by 1 / t. This one is level around the typical time, and leaves the date's density alone.
 */
function neutral(typical: number, power: 1 | -1): Distribution {
  const spreadOfLog = 4;
  // Given the scale, the logarithm of a node's age has a variance of about 1 besides.
  const meanOfLog = Number((Math.log(typical) + power * (spreadOfLog ** 2 + 1)).toFixed(1));
  return { kind: 'logNormal', meanOfLog, spreadOfLog };
}

/** Whether BEAST can make the Yule prior leave the calibrations' densities as they are. */
function canCorrect(
  calibrations: readonly Calibration[],
  constraints: readonly Group[],
  count: number,
): boolean {
  const { length } = calibrations;
  // The correction knows nothing of constraints, and those outside the one dated clade would undo it.
  const isWithin = ({ languages }: Group): boolean =>
    languages.every((each) => calibrations[0].languages.includes(each));
  if (length < 2) return length === 1 && constraints.every(isWithin);
  if (calibrations.some(({ originate }) => originate)) return false;
  const holds = (outer: Calibration, inner: Calibration): boolean =>
    outer.languages.length > inner.languages.length && outer.languages.includes(inner.languages[0]);
  const [one, other] = calibrations;
  if (length === 2 && (holds(one, other) || holds(other, one))) return true;
  const sizes = [
    count,
    ...calibrations.map(({ languages }) => languages.length).filter((size) => size < count),
  ];
  // A clade's lineages can be shared among the spans between calibrated ages in at most so many ways.
  const ways = (size: number): number =>
    Array.from({ length: length - 1 }).reduce<number>(
      (sum, _, at) => (sum * (size - 1 + at)) / (at + 1),
      1,
    );
  return sizes.reduce((product, size) => product * ways(size), 1) <= MOST_TERMS;
}
