// The steps that long and wide tables share, once each form has a row.
import { listed } from '../../wording.ts';
import { withReplaced } from '../../wordlist/facts.ts';
import { groupCells } from '../../wordlist/grouping.ts';
import type { Problem } from '../../wordlist/problem.ts';
import { cellsOf, freeColumnName, type Table } from '../../wordlist/table.ts';
import { createWordlist, type Roles, type Wordlist } from '../../wordlist/wordlist.ts';
import { checkLimit } from '../limits.ts';
import { withGlobalSets, type CodeSource } from './codes.ts';
import { withFactsFromColumns } from './facts.ts';
import { rowNumbers, rowsWithoutOwnId, withNewIds } from './ids.ts';
import type { ReadOptions } from './options.ts';
import { placeIn, rowProblems, stemOf } from './sheet.ts';

export interface Parts extends CodeSource {
  readonly kind: Wordlist['kind'];
  readonly forms: Table;
  readonly roles: Omit<Roles, 'id'> & Partial<Roles>;
  /** The sheet's row from which each form came. */
  readonly origins: readonly number[];
}

export function assemble(parts: Parts, options: ReadOptions): ReturnType<typeof withGlobalSets> {
  const { sheet, kind, origins } = parts;
  let { forms } = parts;
  checkLimit('forms', forms.size, placeIn(sheet));
  const roles = { ...parts.roles, id: parts.roles.id ?? freeColumnName(forms, 'ID') };
  const problems: Problem[] = [];
  if (parts.roles.id === undefined) {
    forms = {
      ...forms,
      columns: [{ name: roles.id, cells: rowNumbers(forms.size) }, ...forms.columns],
    };
  } else {
    const old = cellsOf(forms, roles.id);
    const rows = rowsWithoutOwnId(old);
    forms = withNewIds(forms, roles.id, rows);
    const ids = cellsOf(forms, roles.id);
    const report = (kind: string, faulty: number[], message: string): void => {
      const lines = faulty.map((row) => origins[row]);
      problems.push(
        ...rowProblems(sheet, lines, { kind, message, forms: faulty.map((row) => ids[row]) }),
      );
    };
    const repeated = rows.filter((row) => old[row] !== '');
    const empty = rows.filter((row) => old[row] === '');
    const [first] = repeated;
    report(
      'repeated-id',
      repeated,
      `The ID ${old[first]} was used before, so this row is now ${ids[first]}. ORIGINAL_ID keeps the old one.`,
    );
    report('missing-id', empty, `This row has no ID, and was given ${ids[empty[0]]}.`);
  }
  for (const column of [roles.language, roles.concept]) {
    const spellings = firstSpellings(groupCells(cellsOf(forms, column)).labels);
    if (spellings.size === 0) continue;
    forms = withReplaced(forms, column, spellings);
    const message = `Names that differ only in how their accents or spaces are encoded were read as one: ${listed([...spellings.values()])}.`;
    problems.push({
      kind: 'name-encoding',
      message,
      forms: [],
      place: { ...placeIn(sheet), column },
    });
  }
  const plain = createWordlist({ name: stemOf(sheet.file), kind, forms, roles });
  const numbered = withGlobalSets(plain, parts, options);
  return {
    ...numbered,
    wordlist: withFactsFromColumns(numbered.wordlist),
    problems: [...problems, ...numbered.problems],
  };
}

/** Maps each name that looks the same as an earlier one to that one. */
function firstSpellings(names: readonly string[]): Map<string, string> {
  const firsts = new Map<string, string>();
  const spellings = new Map<string, string>();
  for (const name of names) {
    const key = name.normalize('NFC').replaceAll('\u00a0', ' ');
    const first = firsts.get(key);
    if (first === undefined) firsts.set(key, name);
    else spellings.set(name, first);
  }
  return spellings;
}
