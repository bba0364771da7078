// Protoforms in the columns of their reflexes.
import { GAP, type Alphabet } from './alphabet.ts';
import type { Columns } from './grid.ts';

export interface Placed {
  /** One for each column, or the gap. */
  readonly sounds: Uint16Array;
  /** The sounds that have left no trace: before each column, and after the last. */
  readonly lost: readonly (readonly number[])[];
}

type Aligned = Pick<Columns, 'rows' | 'width'>;

/** The share of each modelled sound in a column, the commonest first. Gaps are left out. */
export function sharesIn(
  { rows }: Aligned,
  column: number,
  { modelled }: Alphabet,
): [sound: number, share: number][] {
  const shares = new Map<number, number>();
  for (const row of rows) {
    const sound = modelled[row[column]];
    if (sound !== GAP) shares.set(sound, (shares.get(sound) ?? 0) + 1 / rows.length);
  }
  return [...shares].sort((one, other) => other[1] - one[1] || one[0] - other[0]);
}

/** Gives each sound the column that it most resembles, keeping their order. */
export function placeWord(word: readonly number[], aligned: Aligned, alphabet: Alphabet): Placed {
  const { size, costs, modelled } = alphabet;
  const { width } = aligned;
  const totals = [new Float64Array(word.length + 1)];
  for (let column = 0; column < width; column++) {
    const shares = sharesIn(aligned, column, alphabet);
    const [before, line] = [totals[column], new Float64Array(word.length + 1)];
    word.forEach((own, at) => {
      let [mean, best] = [0, 0];
      for (const [sound, share] of shares) {
        const likeness = Math.exp(-costs[modelled[own] * size + sound] / 3) - 0.1;
        mean += share * likeness;
        best = Math.max(best, likeness);
      }
      line[at + 1] = Math.max(line[at], before[at + 1], before[at] + mean + 0.3 * best);
    });
    totals.push(line);
  }
  const sounds = new Uint16Array(width);
  const lost = totals.map((): number[] => []);
  for (let column = width, at = word.length; at > 0;) {
    if (totals[column][at] === totals[column][at - 1]) lost[column].unshift(word[--at]);
    else if (totals[column][at] === totals[column - 1][at]) column--;
    else sounds[--column] = word[--at];
  }
  return { sounds, lost };
}

/** A row of the columns with room made for the lost sounds, which `fill` stands for. */
export function widened<Cell>(
  row: ArrayLike<Cell>,
  { lost }: Placed,
  fill: (sound: number) => Cell,
): Cell[] {
  const cells: Cell[] = [];
  lost.forEach((sounds, column) => {
    for (const sound of sounds) cells.push(fill(sound));
    if (column < row.length) cells.push(row[column]);
  });
  return cells;
}
