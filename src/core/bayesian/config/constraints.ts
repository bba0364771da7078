// The clades that the classification, the user's trees and the calibrations require.
import { DataError, withPlace, type Place } from '../../errors.ts';
import { asText } from '../../formats/encoding.ts';
import { parseNewick } from '../../formats/newick.ts';
import { flatten, isLeaf, leafNames, type FlatTree } from '../../trees/flat.ts';
import { keepLeaves } from '../../trees/reshape.ts';
import { counted, listed } from '../../wording.ts';
import type { Calibration, TipDate } from '../model/analysis.ts';
import { distributionText, plausibleRange } from '../model/distribution.ts';
import type { Requirement } from '../model/starting-tree.ts';
import { parseDistribution } from './distributions.ts';
import type { Scope } from './scope.ts';
import { nameFinder } from './sources.ts';

export type Named = Requirement & { readonly name: string };

/** Tips that differ in age by less than this share of the root's differ only by rounding. */
const ROUNDING = 1e-3;

/** The groups of the classification between two depths, both included. */
export function classifiedGroups(scope: Scope, place?: Place, from = 0, to = Infinity): Named[] {
  const { languages, taxonomy, reader } = scope;
  taxonomy.require(languages, 'This option', place);
  const groups = new Map<string, Named & { languages: number[] }>();
  languages.forEach((language, at) => {
    let path = '';
    taxonomy.standingOf(language).ancestors.forEach((name, depth) => {
      path += `\t${name}`;
      if (depth < from || depth > to) return;
      const group = groups.get(path) ?? { name, title: `the group ${name}`, place, languages: [] };
      groups.set(path, group);
      group.languages.push(at);
    });
  });
  const unplaced = languages.filter((name) => taxonomy.standingOf(name).ancestors.length === 0);
  if (unplaced.length > 0) {
    const message = `Not classified, and so outside every group: ${listed(unplaced)}.`;
    reader.context.warn(withPlace(message, place));
  }
  return [...groups.values()];
}

export async function monophyly(scope: Scope): Promise<Named[]> {
  const { config, languages, taxonomy, reader } = scope;
  const { placeOf, ...options } = config.languages;
  let groups: Named[] = [];
  if (options.monophyly_newick !== undefined) {
    const place = placeOf('monophyly_newick');
    const tree = await treeIn(scope, options.monophyly_newick, place);
    groups = cladesOf(scope, tree, 'monophyly_newick', place);
  } else if (options.monophyly) {
    const { monophyly_start_depth: skipped, monophyly_levels: levels = Infinity } = options;
    let [from, to] = [skipped, options.monophyly_end_depth ?? skipped + levels - 1];
    if (options.monophyly_direction === 'bottom_up' && options.monophyly_end_depth === undefined) {
      const depths = languages.map((name) => taxonomy.standingOf(name).ancestors.length);
      to = depths.reduce((a, b) => Math.max(a, b)) - 1 - skipped;
      from = to - levels + 1;
    }
    groups = classifiedGroups(scope, placeOf('monophyly'), from, to);
  } else return [];
  // Of groups with the same members, the highest has the best-known name.
  const distinct = new Map<string, Named>();
  for (const group of groups) {
    const { length } = group.languages;
    const key = group.languages.join();
    if (length > 1 && length < languages.length && !distinct.has(key)) distinct.set(key, group);
  }
  if (distinct.size === 0) {
    reader.context.warn('Nothing is constrained, since no group holds only some of the languages.');
  }
  return [...distinct.values()];
}

/** The clades of the starting tree, with their ages if it has branch lengths. */
export async function startingClades(
  scope: Scope,
  dated: readonly TipDate[],
): Promise<Requirement[]> {
  const { starting_tree: value, placeOf } = scope.config.languages;
  const place = placeOf('starting_tree');
  if (value === undefined) return [];
  if (value.toLowerCase() === 'glottolog') return classifiedGroups(scope, place);
  const tree = await treeIn(scope, value, place);
  const clades = cladesOf(scope, tree, 'starting_tree', place);
  const depths = new Float64Array(clades.length);
  for (let node = 1; node < depths.length; node++) {
    if (tree.lengths[node] < 0)
      throw new DataError('The tree has a negative branch length.', place);
    depths[node] = depths[tree.parents[node]] + tree.lengths[node];
  }
  if (depths.some(Number.isNaN) || !depths.some(Boolean)) return clades;
  const ages = new Map(dated.map(({ language, age }) => [language, age]));
  const tips = [...clades.keys()].filter((node) => isLeaf(tree, node));
  const ageOf = (tip: number): TipDate['age'] => ages.get(clades[tip].languages[0]) ?? 0;
  const deepest = tips.reduce((a, b) => (depths[b] > depths[a] ? b : a));
  const youngest = ageOf(deepest);
  const height = depths[deepest] + (typeof youngest === 'number' ? youngest : 0);
  const given = Array.from(depths, (depth) => height - depth);
  const moved = tips.filter((tip) => {
    const [age, before] = [ageOf(tip), given[tip]];
    if (typeof age === 'number') given[tip] = age;
    return Math.abs(given[tip] - before) > ROUNDING * height;
  });
  if (moved.length > 0) {
    const names = listed(moved.map((tip) => tree.names[tip]));
    const message =
      `The starting tree is not ultrametric. As BEAST would, Etymon moved the tips of ${counted(moved.length, 'language')} ` +
      `to ${dated.length > 0 ? 'their dates or ' : ''}age 0, which changes their branches: ${names}. To keep a tip's age, date it in [calibration].`;
    scope.reader.context.warn(withPlace(message, place));
  }
  return clades.map((clade, node) => ({ ...clade, givenAge: given[node] }));
}

export function calibrationsOf(scope: Scope): {
  calibrations: Calibration[];
  tipDates: TipDate[];
  requirements: Requirement[];
} {
  const { config, languages, group, groupId, reader } = scope;
  const calibrations: Calibration[] = [];
  const tipDates: TipDate[] = [];
  const findLanguage = nameFinder(languages);
  const taken = new Map<string, string>();
  const requirements = config.calibrations.map(({ key, value, place }): Requirement => {
    const refuse = (message: string): never => {
      throw new DataError(message, place);
    };
    const [, inner] = /^originate\s*\((.*)\)$/i.exec(key) ?? [];
    const [name, originate] = [inner?.trim() ?? key, inner !== undefined];
    const members = group(name, place);
    const age = parseDistribution(value, place);
    const [first] = members;
    const isTip = members.length === 1 && !originate;
    const node = `${originate} ${members.join()}`;
    if (taken.has(node)) {
      const names = listed(members.map((each) => languages[each]));
      refuse(`${key} and ${taken.get(node)} date the same node, that of ${names}.`);
    }
    taken.set(node, key);
    if (originate && members.length === languages.length) {
      refuse(`${name} holds every language, so it has no parent that originate could date.`);
    }
    if (isTip && findLanguage(name) !== languages[first]) {
      refuse(
        `Of ${name}, only ${languages[first]} is in the analysis. Write originate(${name}) to date its split from the others, or ${languages[first]} to date the language itself.`,
      );
    }
    if (typeof age === 'number') {
      if (!isTip) refuse(`Only a language can have a fixed age. Give ${key} a range.`);
      if (age < 0) refuse('Ages count back from the present, so none is negative.');
    } else if (!['normal', 'logNormal', 'uniform', 'exponential'].includes(age.kind)) {
      refuse('A date is normal, lognormal, uniform or exponential.');
    } else if (plausibleRange(age)[1] <= 0)
      refuse('Ages count back from the present, so none is negative.');
    if (/rlognormal\s*\([^-]*,/i.test(value)) {
      const message = `rlognormal takes the mean, so this is ${distributionText(age)}. BEASTling took that number for the median.`;
      reader.context.warn(withPlace(message, place));
    }
    if (isTip) {
      if (age !== 0) tipDates.push({ language: first, age });
    } else if (typeof age !== 'number') {
      calibrations.push({ name, id: groupId(name), languages: members, originate, age });
    }
    return { title: `the calibration ${key}`, place, languages: members, age, originate };
  });
  return { calibrations, tipDates, requirements };
}

/** The tree in a file or in the value itself, cut down to the languages of the analysis. */
async function treeIn(
  { reader, languages }: Scope,
  value: string,
  place?: Place,
): Promise<FlatTree> {
  const file = reader.file(value);
  if (!file && !value.includes(')'))
    throw new DataError(`${value} is neither a file nor a Newick tree.`, place);
  const text = file ? (await asText(file)).text : value;
  const source = file?.name ?? withPlace('the tree', place).replace(': the', ', in the');
  const { isNexus, readNexusTrees } = await import('../../formats/nexus/read.ts');
  const first = isNexus(text)
    ? readNexusTrees(text, source)[0]?.tree
    : parseNewick(text, source)[0];
  if (!first) throw new DataError(`There is no tree in ${value}.`, place);
  const tree = flatten(first);
  const find = nameFinder(languages);
  const named = {
    ...tree,
    names: tree.names.map((name, node) => (isLeaf(tree, node) && find(name)) || name),
  };
  const counts = new Map(languages.map((name) => [name, 0]));
  for (const name of leafNames(named))
    if (counts.has(name)) counts.set(name, (counts.get(name) ?? 0) + 1);
  for (const [fault, test] of [
    ['lacks', (count: number) => count === 0],
    ['has more than one tip for', (count: number) => count > 1],
  ] as const) {
    const names = languages.filter((name) => test(counts.get(name) ?? 0));
    if (names.length > 0) throw new DataError(`The tree ${fault} ${listed(names)}.`, place);
  }
  return keepLeaves(named, (name) => counts.has(name));
}

/** One for each node, the tips included. */
function cladesOf({ languages }: Scope, tree: FlatTree, option: string, place?: Place): Named[] {
  const numbers = new Map(languages.map((name, at) => [name, at]));
  return tree.names.map((name, node) => ({
    name: name || `clade${node}`,
    title: `a clade of ${option}`,
    place,
    languages: leafNames(tree, node)
      .map((leaf) => numbers.get(leaf) as number)
      .sort((a, b) => a - b),
  }));
}
