// Which column of a long table is what.
import { isCompanionColumn } from '../../wordlist/judgements.ts';
import { cellsOf, findColumn, type Cells, type Table } from '../../wordlist/table.ts';
import type { Role, Roles, Wordlist } from '../../wordlist/wordlist.ts';
import { isState, sampleOf, shareOf } from './cells.ts';
import { columnsHeaded, HEADINGS, keyOf } from './headings.ts';
import { filledIn } from './sheet.ts';

/** A row says something if it has one of these. */
export const ENTRY_ROLES = ['form', 'segments', 'asjp', 'value', 'cognates', 'partial'] as const;

/** A column with less than this share of its fullest rival's cells is passed over. */
const NEARLY_EMPTY = 0.1;

/** Fills in the roles that `given` leaves open, from the headings and from how full columns are. */
export function rolesOf(forms: Table, given: Partial<Roles>, skipped: Cells = []): Partial<Roles> {
  const roles: Partial<Record<Role, string>> = {};
  const taken = new Set([...Object.values(given), ...skipped]);
  const filled = (name?: string): number => sampleOf(cellsOf(forms, name), 2000).length;
  const named = (name: string): number => filledIn(cellsOf(forms, name));
  for (const role of Object.keys(HEADINGS) as Role[]) {
    const free = forms.columns
      .map(({ name }) => name)
      .filter((name) => !taken.has(name) && !isCompanionColumn(name));
    const headed = columnsHeaded(free, HEADINGS[role]).map((column) => free[column]);
    if (role === 'form')
      headed.push(...free.filter((name) => /(?:^|[\W_])IPA(?:$|[\W_])/i.test(name)));
    if ((role === 'cognates' || role === 'partial') && headed.length === 0) {
      const qualified = role === 'cognates' ? /^COGID_(?!SET_)/i : /^COGIDS_(?!SET_)/i;
      headed.push(...free.filter((name) => qualified.test(name) && holdsCodes(forms, name)));
    }
    // To a language or a concept, even ? is a name.
    const count = role === 'language' || role === 'concept' ? named : filled;
    const fills = headed.length > 1 ? headed.map(count) : [0];
    const least = Math.max(...fills) * (role === 'cognates' ? NEARLY_EMPTY : 0.5);
    const name = given[role] ?? headed.find((_, index) => fills[index] >= least);
    if (name === undefined) continue;
    roles[role] = name;
    taken.add(name);
  }
  if (!given.cognates && roles.partial) {
    if (filled(roles.cognates) < filled(roles.partial) * NEARLY_EMPTY) delete roles.cognates;
  }
  // Tables made for BEASTling give the cognate set as Value, beside the words.
  if (!roles.cognates && (roles.form ?? roles.segments) && holdsCodes(forms, roles.value)) {
    roles.cognates = roles.value;
    delete roles.value;
  }
  return roles;
}

export function kindOf(forms: Table, roles: Partial<Roles>): Wordlist['kind'] {
  if (!roles.value || (roles.form ?? roles.segments ?? roles.asjp)) return 'words';
  const namesFeatures = forms.columns.some(({ name }) => /^FEATURE(?:ID)?$/.test(keyOf(name)));
  const hasCodes = findColumn(forms, 'Code_ID') !== undefined || holdsCodes(forms, roles.value);
  return namesFeatures || hasCodes ? 'features' : 'words';
}

function holdsCodes(forms: Table, column: string | undefined): boolean {
  return column !== undefined && shareOf(sampleOf(cellsOf(forms, column)), isState) > 0.9;
}
