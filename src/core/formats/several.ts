import { DataError } from '../errors.ts';
import { counted, listed } from '../wording.ts';
import { hasOnlyCodes, withCodesFrom } from '../wordlist/apply-codes.ts';
import { mergeWordlists } from '../wordlist/merge.ts';
import type { Problem } from '../wordlist/problem.ts';
import type { InputFile } from './files.ts';
import type { Reading, WordlistReading } from './reading.ts';

const DATA_FILE =
  /\.(?:[ct]sv|tab|qlc|txt|xls[xmb]?|ods|zip|nex(?:us)?|nwk|newick|tre(?:es?)?|dst)$/i;

/** Files that are no CLDF dataset: their wordlists joined, or else their trees. */
export async function readSeveral(
  files: readonly InputFile[],
  read: (file: InputFile) => Promise<Reading>,
): Promise<Reading> {
  const readings = new Map<string, Reading>();
  const problems: Problem[] = [];
  const faults: DataError[] = [];
  for (const file of files.filter(({ name }) => DATA_FILE.test(name))) {
    try {
      readings.set(file.name, await read(file));
    } catch (error) {
      if (!(error instanceof DataError)) throw error;
      faults.push(error);
      problems.push({
        kind: 'unread-file',
        message: `${error.message} It was left out.`,
        forms: [],
      });
    }
  }
  const all = [...readings.values()];
  const lists = all.filter((each) => each.kind === 'wordlist');
  const words = lists.filter(({ wordlist }) => wordlist.kind === 'words');
  const trees = all.filter((each) => each.kind === 'trees');
  const used: Reading[] = [words, lists, trees].find(({ length }) => length > 0) ?? all.slice(0, 1);
  if (used.length === 0) {
    const names = files.map(({ name }) => name);
    const found = names.length > 0 ? `among ${listed(names)}` : 'here: the folder or zip is empty';
    throw faults[0] ?? new DataError(`There is no wordlist ${found}.`);
  }
  const others = [...readings].flatMap(([name, reading]) => (used.includes(reading) ? [] : name));
  if (others.length > 0) {
    const message = `Data of another kind was left out: ${listed(others)}.`;
    problems.push({ kind: 'unread-file', message, forms: [] });
  }
  const [first] = used;
  if (first.kind === 'wordlist') return joined(used as WordlistReading[], 'file', problems);
  const whole = { ...first, problems: [...used.flatMap((each) => each.problems), ...problems] };
  return whole.kind === 'trees' ? { ...whole, trees: trees.flatMap((each) => each.trees) } : whole;
}

/** One wordlist of those in several files or sheets. Lists of codes alone judge the others' words. */
export function joined(
  readings: readonly WordlistReading[],
  unit: 'file' | 'sheet',
  more: readonly Problem[],
): WordlistReading {
  const withWords = readings.filter(({ wordlist }) => !hasOnlyCodes(wordlist));
  const lists = withWords.length > 0 ? withWords : readings;
  const nameOf = (each: WordlistReading): string => each.layout?.sheet ?? each.wordlist.name;
  const [first, ...others] = lists;
  let { wordlist, format } = first;
  const problems = [...first.problems, ...more];
  for (const other of others) {
    ({ wordlist } = mergeWordlists(wordlist, other.wordlist));
    // Joining may give the forms new IDs.
    problems.push(...other.problems.map((problem) => ({ ...problem, forms: [] })));
  }
  if (others.length > 0) {
    format = counted(lists.length, unit);
    const message = `${format} were joined: ${listed(lists.map(nameOf))}. The cognate sets of each are kept apart.`;
    problems.push({ kind: 'joined-lists', message, forms: [] });
  }
  for (const codes of readings.filter((each) => !lists.includes(each))) {
    const coded = withCodesFrom(wordlist, codes.wordlist);
    const note =
      coded?.note ?? 'Its cognate codes are for other languages or concepts, and were left out.';
    problems.push({ kind: 'separate-codes', message: `${nameOf(codes)}: ${note}`, forms: [] });
    wordlist = coded?.wordlist ?? wordlist;
  }
  return { ...first, wordlist, problems, format };
}
