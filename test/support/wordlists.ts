import { tableFromRows } from '../../src/core/wordlist/table.ts';
import { createWordlist, type Roles } from '../../src/core/wordlist/wordlist.ts';

const ROLES = {
  form: 'IPA',
  segments: 'TOKENS',
  cognates: 'COGID',
  partial: 'COGIDS',
  alignment: 'ALIGNMENT',
  comment: 'NOTE',
};

/** A wordlist from lines of cells between `|`, the first being the header. Rows get IDs from 1. */
export function wordlistOf(text: string) {
  const [header, ...rows] = text
    .trim()
    .split('\n')
    .map((line) => line.split('|').map((cell) => cell.trim()));
  const present = Object.entries(ROLES).filter(([, column]) => header.includes(column));
  const roles = { id: 'ID', language: 'DOCULECT', concept: 'CONCEPT' };
  return createWordlist({
    name: 'test',
    forms: tableFromRows(
      ['ID', ...header],
      rows.map((row, index) => [String(index + 1), ...row]),
    ),
    roles: { ...roles, ...Object.fromEntries(present) } as Roles,
  });
}
