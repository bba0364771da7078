import { segmentsAt } from '../../wordlist/segments.ts';
import {
  cellsOf,
  findColumn,
  freeColumnName,
  withColumn,
  type Table,
} from '../../wordlist/table.ts';
import type { Role, Wordlist } from '../../wordlist/wordlist.ts';
import { formsWithFacts } from './facts.ts';
import { isWholeNumber, withNewIds } from './ids.ts';
import { rolesOf } from './roles.ts';

/** The headings that both LingPy and EDICTOR know, the usual one first. */
const NEEDED = {
  language: ['DOCULECT', 'LANGUAGE', 'TAXA', 'TAXON'],
  concept: ['CONCEPT', 'GLOSS'],
  feature: ['FEATURE', 'FEATURE_ID'],
} as const;

/** Under these a column is repeated, if no program would know it by the user's heading. */
const USUAL = { form: 'IPA', segments: 'TOKENS', cognates: 'COGID', partial: 'COGIDS' };

/**
 * The forms as a table that LingPy and EDICTOR open, with the user's rows and columns and with what
 * is known of languages, concepts and sets. Segments are added only where a form has none.
 */
export function writeTsv(wordlist: Wordlist): string {
  const { roles } = wordlist;
  let forms = formsWithFacts(wordlist);
  const isWords = wordlist.kind === 'words';
  if (isWords) forms = withSegments(forms, wordlist);
  forms = withHeading(forms, roles.language, NEEDED.language);
  forms = withHeading(forms, roles.concept, isWords ? NEEDED.concept : NEEDED.feature);
  const found = rolesOf(forms, {});
  for (const [role, heading] of Object.entries(isWords ? USUAL : { form: 'VALUE' })) {
    const column = roles[role as Role];
    if (column && !found[role as Role]) forms = withHeading(forms, column, [heading]);
  }
  forms = withHeading(forms, roles.id, ['ID']);
  const unusable = cellsOf(forms, 'ID').flatMap((id, row) => (isWholeNumber(id) ? [] : row));
  forms = withNewIds(forms, 'ID', unusable);
  const id = findColumn(forms, 'ID');
  const others = forms.columns.filter((column) => column !== id);
  const columns = [cellsOf(forms, 'ID'), ...others.map(({ cells }) => cells)];
  const lines = [lineOf(['ID', ...others.map(({ name }) => name)])];
  for (let row = 0; row < forms.size; row++) lines.push(lineOf(columns.map((cells) => cells[row])));
  return `${lines.join('\n')}\n`;
}

function withSegments(forms: Table, wordlist: Wordlist): Table {
  const column = wordlist.roles.segments ?? freeColumnName(forms, 'TOKENS');
  const own = cellsOf(forms, column);
  if (own.every(Boolean)) return forms;
  const cells = own.map((cell, row) => cell || segmentsAt(wordlist, row).join(' '));
  return cells.some(Boolean) ? withColumn(forms, column, cells) : forms;
}

/** Copies a column under the usual heading, unless its own is the first of those known. */
function withHeading(forms: Table, column: string, known: readonly string[]): Table {
  const first = known.map((heading) => findColumn(forms, heading)).find(Boolean);
  if (first?.name === column) return forms;
  const rival = findColumn(forms, known[0]);
  const aside =
    rival && withColumn(forms, freeColumnName(forms, `ORIGINAL_${known[0]}`), rival.cells);
  return withColumn(aside ?? forms, known[0], cellsOf(forms, column));
}

/** The format has no way to hold a tab or a line break in a cell. */
function lineOf(cells: readonly string[]): string {
  return cells
    .map((cell) => (/[\t\r\n]/.test(cell) ? cell.replace(/[\t\r\n]+/g, ' ') : cell))
    .join('\t');
}
