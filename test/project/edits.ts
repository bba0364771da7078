import * as fc from 'fast-check';
import {
  appendRows,
  selectRows,
  tableFromRows,
  withCells,
  withoutColumn,
} from '../../src/core/wordlist/table.ts';
import type { Wordlist } from '../../src/core/wordlist/wordlist.ts';
import { wordlistOf } from '../support/wordlists.ts';

export const START = wordlistOf(`
  DOCULECT | CONCEPT | IPA | COGID
  A | hand | hant | 1
  B | hand | hand | 1
  C | hand | mano | 2
  A | foot | fuːs | 3
  B | foot | fut  | 3`);

const text = fc.constantFrom('', 'a', 'hand', '1', 'ʃ');
const column = fc.constantFrom('IPA', 'COGID', 'NOTE', 'Extra');
const onForms = (change) => (wordlist: Wordlist) => ({
  ...wordlist,
  forms: change(wordlist.forms),
});

/** Any change that a table can undergo, as a function of the wordlist. */
export const anyEdit = fc.oneof(
  fc
    .tuple(column, fc.nat(), text)
    .map(([name, row, cell]) =>
      onForms((forms) => (forms.size ? withCells(forms, name, [[row % forms.size, cell]]) : forms)),
    ),
  fc.array(fc.nat(), { maxLength: 7 }).map((rows) =>
    onForms((forms) =>
      forms.size
        ? selectRows(
            forms,
            rows.map((row) => row % forms.size),
          )
        : forms,
    ),
  ),
  fc
    .tuple(column, text)
    .map(([name, cell]) => onForms((forms) => appendRows(forms, tableFromRows([name], [[cell]])))),
  column.map((name) => onForms((forms) => withoutColumn(forms, name))),
  text.map((name) => (wordlist: Wordlist) => ({ ...wordlist, name })),
);
