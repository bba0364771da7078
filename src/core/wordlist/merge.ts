import * as z from 'zod';
import { DataError } from '../errors.ts';
import { parseOptions } from '../run/options.ts';
import { counted, listed } from '../wording.ts';
import { joinFacts, withFacts } from './facts.ts';
import { groupCells } from './grouping.ts';
import { isCompanionColumn, judgementsOf } from './judgements.ts';
import { withSeparateIds, withSeparateSets, withSeparateSources } from './merge-apart.ts';
import { FACT_TABLES, foldName, withNames, type Named } from './names.ts';
import { appendRows, findColumn, type Table } from './table.ts';
import { cellsIn, conceptsOf, factsOf, type Role, type Wordlist } from './wordlist.ts';

export const mergeOptions = z.strictObject({
  sameCognates: z.boolean().default(false).meta({
    title: 'Same cognate numbers',
    description: 'The lists share one numbering of cognate sets, so equal numbers mean one set',
  }),
});

export type MergeOptions = z.input<typeof mergeOptions>;

export interface Merged {
  readonly wordlist: Wordlist;
  /** What was matched, renamed or renumbered, in sentences. */
  readonly notes: readonly string[];
}

/**
 * Adds the forms of a second list, leaving those of the first as they are. Concepts are matched by
 * name or Concepticon ID, and languages by name. Clashing IDs and keys get new ones.
 */
export function mergeWordlists(base: Wordlist, other: Wordlist, options?: MergeOptions): Merged {
  const { sameCognates } = parseOptions(mergeOptions, options);
  if (base.kind !== other.kind) {
    throw new DataError('A wordlist and a table of features cannot be merged.');
  }
  const notes: string[] = [];
  let added = withColumnsOf(base, other);
  added = withNamesOf(base, added, 'language', notes);
  added = withNamesOf(base, added, 'concept', notes);
  added = withSeparateIds(base, added, notes);
  if (sameCognates) checkSharedSets(base, added);
  else added = withSeparateSets(base, added, notes);
  added = withSeparateSources(base, added, notes);
  const wordlist: Wordlist = {
    ...base,
    forms: appendRows(base.forms, added.forms),
    roles: { ...added.roles, ...Object.fromEntries(rolesOf(base)) },
    languages: joinFacts(appendRows(base.languages, added.languages)),
    concepts: joinFacts(appendRows(base.concepts, added.concepts)),
    cognateSets: appendRows(base.cognateSets, added.cognateSets),
    bibliography: [base.bibliography, added.bibliography].filter((text) => text.trim()).join('\n'),
    highestSet: Math.max(base.highestSet, added.highestSet),
    trees: [...base.trees, ...added.trees],
  };
  return { wordlist, notes };
}

/** Numbers that were given apart, as to codes that restart, would join unrelated words. */
function checkSharedSets(base: Wordlist, added: Wordlist): void {
  const [ours, theirs] = [judgementsOf(base), judgementsOf(added)];
  const [concepts, addedConcepts] = [conceptsOf(base), cellsIn(added, 'concept')];
  const agreements = theirs.labels.flatMap((label, set) => {
    const concept = concepts.codeOf(addedConcepts[theirs.rowsOf(set)[0]]);
    const rows = ours.rowsOf(ours.setOf(label));
    return concept < 0 || rows.length === 0
      ? []
      : rows.some((row) => concepts.codes[row] === concept);
  });
  const clashes = agreements.filter((agrees) => !agrees).length;
  if (clashes < 3 || clashes * 5 < agreements.length) return;
  throw new DataError(
    `The lists do not share their cognate numbers: ${clashes} of the ${agreements.length} that both use stand under different concepts.`,
  );
}

/** Names the columns so that those with one role meet, and those with different roles do not. */
function withColumnsOf(base: Wordlist, added: Wordlist): Wordlist {
  const names = new Map<string, string>();
  const taken = new Set(rolesOf(base).map(([, name]) => name.toUpperCase()));
  const take = (name: string, wanted: string): void => {
    names.set(name.toUpperCase(), wanted);
    taken.add(wanted.toUpperCase());
  };
  const freeName = (name: string, mayShare: boolean): string => {
    let free = name;
    const clashes = (): boolean =>
      taken.has(free.toUpperCase()) ||
      (!(mayShare && free === name) && findColumn(base.forms, free) !== undefined);
    for (let number = 2; clashes(); number++) free = `${name}_${number}`;
    return free;
  };
  for (const [role, name] of rolesOf(added)) take(name, base.roles[role] ?? freeName(name, false));
  for (const { name } of added.forms.columns) {
    if (names.has(name.toUpperCase())) continue;
    const [owner = '', companion] = isCompanionColumn(name)
      ? name.split(/(?=_(?:RUNNER_UP|[A-Z]+)$)/i)
      : [];
    const renamedOwner = names.get(owner.toUpperCase());
    take(name, freeName(renamedOwner ? renamedOwner + companion : name, true));
  }
  const renamed = (name: string): string => names.get(name.toUpperCase()) ?? name;
  const forms: Table = {
    size: added.forms.size,
    columns: added.forms.columns.map(({ name, cells }) => ({ name: renamed(name), cells })),
  };
  const cognateSets: Table = {
    size: added.cognateSets.size,
    columns: added.cognateSets.columns.map(({ name, cells }) => ({
      name,
      cells: name === 'COLUMN' ? cells.map(renamed) : cells,
    })),
  };
  const roles = Object.fromEntries(rolesOf(added).map(([role, name]) => [role, renamed(name)]));
  return { ...added, forms, cognateSets, roles: { ...added.roles, ...roles } };
}

/** Gives the added languages or concepts the names of their matches. */
function withNamesOf(base: Wordlist, added: Wordlist, named: Named, notes: string[]): Wordlist {
  const facts = FACT_TABLES[named];
  const identifier = named === 'concept' ? 'CONCEPTICON_ID' : 'GLOTTOCODE';
  const [ours, theirs] = [base, added].map((list) => groupCells(cellsIn(list, named)).labels);
  const [ourId, theirId] = [base, added].map((list) => factsOf(list[facts], identifier));
  const matches = new Map<string, string>();
  const matched = new Set<string>();
  const matchBy = (ourKey: (name: string) => string, theirKey = ourKey): void => {
    const open = ours.filter((name) => !matched.has(name));
    const waiting = theirs.filter((name) => !matches.has(name));
    const [left, right] = [groupCells(open.map(ourKey)), groupCells(waiting.map(theirKey))];
    for (const [code, key] of right.labels.entries()) {
      const [here, there] = [left.rowsOf(left.codeOf(key)), right.rowsOf(code)];
      if (key === '' || here.length !== 1 || there.length !== 1) continue;
      const [our, their] = [open[here[0]], waiting[there[0]]];
      if (ourId(our) && theirId(their) && ourId(our) !== theirId(their)) continue;
      matches.set(their, our);
      matched.add(our);
    }
  };
  matchBy((name) => name);
  // Dialects share a glottocode, so it can tell languages apart but cannot join them.
  if (named === 'concept') matchBy(ourId, theirId);
  matchBy(foldName);

  const names = new Map([...matches].filter(([their, our]) => their !== our));
  const inUse = new Set([...ours, ...theirs]);
  const ourNames = new Set(ours);
  for (const name of theirs) {
    if (name === '' || matches.has(name) || !ourNames.has(name)) continue;
    let free = `${name} (${theirId(name)})`;
    while (inUse.has(free)) free += '′';
    names.set(name, free);
  }
  const shared = `${counted(matches.size, named)} in common`;
  // The two counts lead the notes.
  notes.splice(named === 'language' ? 0 : 1, 0, `${shared}, ${theirs.length - matches.size} new.`);
  const changes = [...names].map(([old, name]) => `“${old}” as “${name}”`);
  if (names.size > 0) notes.push(`Read ${listed(changes)}.`);
  const oldNames = [...names.keys()].map((old) => [old, old] as const);
  const remembering = { ...added, [facts]: withFacts(added[facts], 'OTHER_NAME', oldNames) };
  return withNames(remembering, named, names);
}

function rolesOf({ roles }: Wordlist): [Role, string][] {
  return Object.entries(roles).filter(([, name]) => name !== undefined) as [Role, string][];
}
