// The Benchmark Database for Phonetic Alignments (List and Prokić 2014), and its measures.
import { readdirSync, readFileSync } from 'node:fs';
import { dataPath } from './outside.ts';

export type Rows = readonly (readonly string[])[];

export const wordOf = (row: readonly string[]) => row.filter((token) => token !== '-');

/** `rows` has the first row of each distinct word, and `all` every row with its doculect. */
export function multipleAlignments() {
  const folder = dataPath('alignments', 'multiple');
  return readdirSync(folder)
    .map((file) => {
      const [subset, , ...lines] = readFileSync(`${folder}/${file}`, 'utf8').trim().split('\n');
      const all = lines
        .map((line) => line.split('\t').map((cell) => cell.trim()))
        .map(([name, ...row]) => ({ doculect: name.replace(/\.+$/, ''), row }))
        .filter(({ doculect }) => doculect !== 'LOCAL' && doculect !== 'SWAPS');
      const distinct = new Map<string, string[]>();
      for (const { row } of all) {
        if (!distinct.has(wordOf(row).join(' '))) distinct.set(wordOf(row).join(' '), row);
      }
      const number = Number(/\d+/.exec(file)![0]);
      return { number, subset: subset.trim(), all, rows: [...distinct.values()] };
    })
    .sort((one, other) => one.number - other.number);
}

export function pairwiseAlignments(name: string): Rows[] {
  const text = readFileSync(dataPath('alignments', 'pairwise', `${name}.psa`), 'utf8');
  const rows = text
    .split('\n')
    .filter((line) => line.includes('\t') && !line.startsWith('#'))
    .map((line) =>
      line
        .trim()
        .split('\t')
        .slice(1)
        .map((cell) => cell.trim()),
    );
  return Array.from({ length: rows.length / 2 }, (_, pair) => rows.slice(2 * pair, 2 * pair + 2));
}

/** Each column as the position of each row's segment in its word, 0 for a gap. */
function columnsOf(rows: Rows) {
  const seen = rows.map(() => 0);
  return rows[0]
    .map((_, at) => rows.map((row, index) => (row[at] === '-' ? 0 : ++seen[index])))
    .filter((column) => column.some(Boolean));
}

export function scoreAlignment(expert: Rows, computed: Rows) {
  const [gold, test] = [columnsOf(expert), columnsOf(computed)];
  const found = new Set(test.map(String));
  const shared = gold.filter((column) => found.has(String(column))).length;
  const pairsAmong = (count: number) => (count * (count - 1)) / 2;
  let pairs = 0;
  let kept = 0;
  for (const column of gold) {
    pairs += pairsAmong(column.filter(Boolean).length);
    for (const other of test) {
      kept += pairsAmong(column.filter((at, row) => at > 0 && at === other[row]).length);
    }
  }
  return {
    column: (2 * shared) / (gold.length + test.length),
    sumOfPairs: pairs > 0 ? kept / pairs : 1,
    perfect: Number(shared === gold.length && shared === test.length),
  };
}

/** The mean of each measure over alignments. */
export function meanScores(experts: readonly Rows[], computed: readonly Rows[]) {
  const scores = experts.map((expert, index) => scoreAlignment(expert, computed[index]));
  const mean = (key: keyof (typeof scores)[0]) =>
    scores.reduce((sum, score) => sum + score[key], 0) / scores.length;
  return { column: mean('column'), sumOfPairs: mean('sumOfPairs'), perfect: mean('perfect') };
}
