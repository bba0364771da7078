// Checks of how words are typed. They look where a row's sounds come from: at its own segments,
// else at its form. A form beside segments may be in any spelling.
import { LOOK_ALIKES } from '../phonetics/symbols.ts';
import { counted, listed } from '../wording.ts';
import { withCells } from '../wordlist/table.ts';
import { cellsIn, type Role, type Wordlist } from '../wordlist/wordlist.ts';
import { found, rowsWhere, withCodePoints, type Check } from './check.ts';

type Repair = (text: string, role: Role, wordlist: Wordlist) => string;

const ALIKE = [...LOOK_ALIKES.keys()].join('');
/** The left side of `source/sound` is the source's own spelling. */
const LOOK_ALIKE = new RegExp(`[${ALIKE}](?![^\\s/]*/)`, 'g');
const OTHER_SCRIPT = new RegExp(`(?![${ALIKE}βθχλъь])[\\p{sc=Cyrillic}\\p{sc=Greek}]`, 'u');
const FIRST_CAPITAL = /(?<=^|\s)(?![ɁØ])\p{Lu}(?=\p{M}*\p{Ll})/gu;
const STRAY_BOUNDARY = /(?<=(?:^|[+_])[\s()-]*)\+|\+(?=[\s()+-]*$)/g;
const INVISIBLE = /(?![\u200c\u200d])\p{Cf}/gu;

export const WRITING_CHECKS: readonly Check[] = [
  {
    kind: 'spreadsheet-error',
    level: 'warning',
    find(wordlist) {
      const columns = (['language', 'concept', 'form', 'segments'] as const).map((role) =>
        cellsIn(wordlist, role),
      );
      const isError = (text: string): boolean =>
        text[0] === '#' && /^#(?:NAME\?|VALUE!|REF!|N\/A)$/.test(text);
      return found(
        rowsWhere(wordlist.forms.size, (row) => columns.some((cells) => isError(cells[row]))),
        (count) =>
          `A spreadsheet’s error, such as #NAME?, stands in ${counted(count, 'row')}. Text that starts with =, + or - was probably taken for a formula.`,
      );
    },
  },
  repairing({
    kind: 'look-alike',
    level: 'note',
    label: 'Replace by the IPA letters',
    suspect: new RegExp(`[${ALIKE}]`),
    repair: (text) =>
      OTHER_SCRIPT.test(text) || !/\p{sc=Latin}/u.test(text)
        ? text
        : text.replace(LOOK_ALIKE, (sign) => LOOK_ALIKES.get(sign) ?? sign),
    message(forms, texts) {
      const signs = new Set(texts.flatMap((text) => text.match(LOOK_ALIKE) ?? []));
      const pairs = [...signs].map(
        (sign) => `${withCodePoints(sign)} for ${LOOK_ALIKES.get(sign)}`,
      );
      return `Letters that only look like IPA stand in ${forms}: ${listed(pairs)}.`;
    },
  }),
  repairing({
    kind: 'capital',
    level: 'note',
    label: 'Make them small',
    suspect: /\p{Lu}/u,
    repair: (text) => text.replace(FIRST_CAPITAL, (capital) => capital.toLowerCase()),
    only: 'form',
    message: (forms) => `A capital starts a word in ${forms}. It is read as the small letter.`,
  }),
  repairing({
    kind: 'stray-boundary',
    level: 'note',
    label: 'Remove the stray marks',
    suspect: /^\s*\+|[+_]\s*\+|\+\s*$/,
    // A whole word's alignment must keep its width, but one by morphemes has no column for `+`.
    repair: (text, role, { roles }) =>
      singleSpaced(text.replace(STRAY_BOUNDARY, role === 'alignment' && !roles.partial ? '-' : '')),
    message: (forms) => `A + with no morpheme before or after it stands in ${forms}.`,
  }),
  repairing({
    kind: 'invisible-character',
    level: 'note',
    label: 'Remove them',
    suspect: /\p{Cf}/u,
    repair: (text) => text.replace(INVISIBLE, ''),
    message(forms, texts) {
      const signs = new Set(texts.flatMap((text) => text.match(INVISIBLE) ?? []));
      return `Invisible characters stand in ${forms}: ${listed([...signs].map(withCodePoints))}.`;
    },
  }),
  {
    kind: 'mixed-normalization',
    level: 'note',
    find(wordlist) {
      const textOf = wordTexts(wordlist);
      const differing = (form: 'NFC' | 'NFD') => (row: number) =>
        textOf(row) !== textOf(row).normalize(form);
      const decomposed = rowsWhere(wordlist.forms.size, differing('NFC'));
      const isMixed =
        decomposed.length > 0 && cellsIn(wordlist, 'id').some((_, row) => differing('NFD')(row));
      return found(
        isMixed ? decomposed : [],
        (count) =>
          `Accents are separate characters (NFD) in ${counted(count, 'form')}, and part of their letter (NFC) in others. Other programs may count é twice.`,
      );
    },
    fix: { label: 'Compose them (NFC)', apply: rewriting((text) => text.normalize('NFC')) },
  },
  formsMatching(
    'several-words',
    /\p{L}\p{M}*\s*[,;/~]\s*\p{L}/u,
    (forms) => `Synonyms or variants seem to share a cell in ${forms}, and are read as one phrase.`,
  ),
  formsMatching(
    'remark-in-form',
    /\S\s+[([{]/,
    (forms) => `A remark in brackets seems to follow the word in ${forms}, and is read as sounds.`,
  ),
  formsMatching(
    'quotation-mark',
    /^["“]/,
    (forms) => `A quotation mark starts ${forms}. It is not read as a sound.`,
    'note',
  ),
];

/** A check whose rows are those that `repair` would change. `suspect` spares the others. */
function repairing(check: {
  kind: string;
  level: Check['level'];
  label: string;
  suspect: RegExp;
  repair: Repair;
  only?: Role;
  message: (forms: string, texts: string[]) => string;
}): Check {
  const { kind, level, label, suspect, only, message } = check;
  // Emptied segments would give way to the form, which is another word.
  const repair: Repair = (text, role, wordlist) =>
    check.repair(text, role, wordlist).trim() === '' ? text : check.repair(text, role, wordlist);
  return {
    kind,
    level,
    find(wordlist) {
      const [textOf, roleOf] = [wordTexts(wordlist), wordRoles(wordlist)];
      const rows = rowsWhere(wordlist.forms.size, (row) => {
        const text = textOf(row);
        if (!suspect.test(text) || (only && roleOf(row) !== only)) return false;
        return repair(text, roleOf(row), wordlist) !== text;
      });
      return found(rows, (count) => message(counted(count, 'form'), rows.map(textOf)));
    },
    fix: { label, apply: rewriting(repair) },
  };
}

function formsMatching(
  kind: string,
  pattern: RegExp,
  message: (forms: string) => string,
  level: Check['level'] = 'warning',
): Check {
  return {
    kind,
    level,
    find(wordlist) {
      const [forms, roleOf] = [cellsIn(wordlist, 'form'), wordRoles(wordlist)];
      const matches = (row: number): boolean => roleOf(row) === 'form' && pattern.test(forms[row]);
      return found(rowsWhere(forms.length, matches), (count) => message(counted(count, 'form')));
    },
  };
}

/** Repairs the words of the rows, and their alignments with them. */
function rewriting(repair: Repair): NonNullable<Check['fix']>['apply'] {
  return (wordlist, rows) => {
    const roleOf = wordRoles(wordlist);
    let { forms } = wordlist;
    for (const role of ['form', 'segments', 'alignment'] as const) {
      const [name, cells] = [wordlist.roles[role], cellsIn(wordlist, role)];
      const changes = rows
        .filter((row) => role === 'alignment' || role === roleOf(row))
        .map((row) => [row, repair(cells[row], role, wordlist)] as const);
      if (name) forms = withCells(forms, name, changes);
    }
    return { ...wordlist, forms };
  };
}

function wordRoles(wordlist: Wordlist): (row: number) => Role {
  const segments = cellsIn(wordlist, 'segments');
  return (row) => (segments[row] === '' ? 'form' : 'segments');
}

function wordTexts(wordlist: Wordlist): (row: number) => string {
  const [segments, forms] = [cellsIn(wordlist, 'segments'), cellsIn(wordlist, 'form')];
  return (row) => segments[row] || forms[row];
}

function singleSpaced(text: string): string {
  return text.replace(/\s+/g, ' ').trim();
}
