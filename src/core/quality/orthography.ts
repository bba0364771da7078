// Drafting an orthography profile from a wordlist, and segmenting a wordlist by one.
import { DataError } from '../errors.ts';
import { applyToForm, GRAPHEME, UNMATCHED, type Profile } from '../formats/profile.ts';
import { segmentIpa } from '../phonetics/segment.ts';
import { soundOf } from '../phonetics/sound.ts';
import { parseOptions } from '../run/options.ts';
import { counted, listed } from '../wording.ts';
import { groupCells } from '../wordlist/grouping.ts';
import type { Problem } from '../wordlist/problem.ts';
import {
  appendRows,
  cellsOf,
  EMPTY_TABLE,
  freeColumnName,
  tableFromRows,
  withCells,
} from '../wordlist/table.ts';
import { cellsIn, languagesOf, requireColumn, type Wordlist } from '../wordlist/wordlist.ts';
import { rowsWhere, withCodePoints } from './check.ts';
import { profileOptions, type ProfileOptions } from './profile-options.ts';
import { withAlignmentsInStep } from './resegment.ts';

const EXAMPLES = 3;
const GRAPHEME_LENGTHS = [1, 2, 3, 4, 5, 6];

/**
 * Lists the graphemes of the forms, commonest first, each with the sound it would be in IPA.
 * Given a profile to start from, it adds those that this cannot read.
 */
export function draftProfile(
  wordlist: Wordlist,
  options?: ProfileOptions,
  start?: Profile,
): Profile {
  const { spellings, rows } = spellingsOf(wordlist, { ...options, replace: true });
  const { labels, rowsOf } = groupCells(rows.map((row) => spellings[row].normalize('NFC')));
  const extended = (profile: Profile, cut: typeof graphemesIn): Profile => {
    const graphemes = new Map<string, { sounds: string; count: number; examples: string[] }>();
    for (const [code, form] of labels.entries()) {
      for (const [grapheme, sound] of cut(form)) {
        let entry = graphemes.get(grapheme);
        if (!entry)
          graphemes.set(
            grapheme,
            (entry = { sounds: sound ?? soundsOf(grapheme), count: 0, examples: [] }),
          );
        entry.count += rowsOf(code).length;
        if (entry.examples.length < EXAMPLES && !entry.examples.includes(form))
          entry.examples.push(form);
      }
    }
    const lines = [...graphemes]
      .filter(([grapheme]) => applyToForm(profile, grapheme).unmatched.length > 0)
      .sort(([, one], [, other]) => other.count - one.count)
      .map(([grapheme, { sounds, count, examples }]) => [
        grapheme,
        sounds,
        String(count),
        examples.join(', '),
      ]);
    const added = tableFromRows([GRAPHEME, profile.output, 'Frequency', 'Examples'], lines);
    return { ...profile, table: appendRows(profile.table, added) };
  };
  const draft = extended(start ?? { table: EMPTY_TABLE, output: 'IPA' }, graphemesIn);
  // The longest match can cut into the next grapheme, and leave a rest that none covers.
  return extended(draft, (form) => applyToForm(draft, form).unmatched.map((sign) => [sign]));
}

/** Fills in segments by the profile. Those that the list has are kept, unless `replace` is set. */
export function applyProfile(
  wordlist: Wordlist,
  profile: Profile,
  options?: ProfileOptions,
): { wordlist: Wordlist; segmented: number; problems: Problem[] } {
  const { spellings, rows } = spellingsOf(wordlist, options);
  const forms = groupCells(rows.map((row) => spellings[row]));
  const unmatched = new Set<string>();
  const texts = forms.labels.map((form) => {
    const spelling = applyToForm(profile, form);
    for (const character of spelling.unmatched) unmatched.add(character);
    return spelling.segments.join(' ');
  });
  if (rows.length === 0) return { wordlist, segmented: 0, problems: [] };
  const segments = wordlist.roles.segments ?? freeColumnName(wordlist.forms, 'TOKENS');
  const changes = rows.map((row, index) => [row, texts[forms.codes[index]]] as const);
  const table = withCells(wordlist.forms, segments, changes);
  const roles = table === wordlist.forms ? wordlist.roles : { ...wordlist.roles, segments };
  const ids = cellsIn(wordlist, 'id');
  const faulty = changes.filter(([, text]) => text.includes(UNMATCHED)).map(([row]) => ids[row]);
  const message = `The profile lacks ${listed([...unmatched].map(withCodePoints))}, so ${UNMATCHED} stands in ${counted(faulty.length, 'form')}.`;
  return {
    wordlist: withAlignmentsInStep({ ...wordlist, forms: table, roles }, rows),
    segmented: rows.length,
    problems: unmatched.size > 0 ? [{ kind: 'unmatched-grapheme', message, forms: faulty }] : [],
  };
}

/** The column that a profile reads, and the rows that it would segment. */
export function spellingsOf(
  wordlist: Wordlist,
  options?: ProfileOptions,
): { spellings: readonly string[]; rows: number[] } {
  const { from, only: language, replace } = parseOptions(profileOptions, options);
  const column = from
    ? requireColumn(wordlist, from)
    : (wordlist.roles.form ?? wordlist.roles.value);
  if (!column) throw new DataError('There is no column of forms. Name the one with the spelling.');
  const { codes, codeOf, labels } = languagesOf(wordlist);
  const wanted = language === undefined ? undefined : codeOf(language);
  if (wanted === -1) {
    throw new DataError(`There is no language ${language}. The languages are ${listed(labels)}.`);
  }
  const [spellings, own] = [cellsOf(wordlist.forms, column), cellsIn(wordlist, 'segments')];
  const rows = rowsWhere(
    spellings.length,
    (row) =>
      spellings[row].trim() !== '' &&
      (wanted === undefined || codes[row] === wanted) &&
      (replace || own[row].trim() === ''),
  );
  return { spellings, rows };
}

/** The stretches of a form that the IPA segmenter makes its sounds from, each with that sound. */
function graphemesIn(form: string): [grapheme: string, sound?: string][] {
  // In a profile these two also mean the edges of every word, so they can stand for no sound.
  if (/[$^]/.test(form)) {
    return form
      .split(/([$^])/)
      .flatMap((part, at) => (at % 2 === 1 ? [[part, 'NULL']] : graphemesIn(part)));
  }
  const graphemes: [string, string?][] = [];
  const ahead = segmentIpa(form).filter((token) => soundOf(token).kind !== 'boundary');
  if (ahead.join('') === form) return ahead.map((sound) => [sound, sound]);
  const signs = form.match(/.\p{M}*/gsu) ?? [];
  for (let at = 0; at < signs.length;) {
    const stretch = (length: number): string => signs.slice(at, at + length).join('');
    const spells = (length: number): boolean =>
      !/\s/.test(stretch(length)) &&
      !['NULL', '+', '_'].includes(soundsOf(signs[at])) &&
      soundsOf(stretch(length)) === ahead[0];
    const length =
      GRAPHEME_LENGTHS.find((each) => stretch(each) === ahead[0]) ?? GRAPHEME_LENGTHS.find(spells);
    if (length) graphemes.push([stretch(length), ahead.shift()]);
    else if (signs[at].trim() === signs[at]) graphemes.push([signs[at]]);
    else graphemes.push(...Array.from(signs[at].trim(), (mark): [string] => [mark]));
    at += length ?? 1;
  }
  return graphemes;
}

/** What a grapheme is on its own. The segmenter keeps a boundary only between sounds. */
function soundsOf(grapheme: string): string {
  if (/^[-=+_#]$/.test(grapheme)) return segmentIpa(`a${grapheme}a`)[1];
  return segmentIpa(grapheme).join(' ') || 'NULL';
}
