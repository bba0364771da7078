import { runContext, type RunContext } from '../../run/context.ts';
import { languagesOf, type Wordlist } from '../../wordlist/wordlist.ts';
import { columnToAlign } from '../align-cognates.ts';
import { sitesOf } from './sites.ts';

/**
 * For each form, from 0 to 1, how far its sounds lack parallels; NaN if it has no cognate. A sound
 * that differs from the commonest in the rest of its column counts 1/n, where n is how often its
 * language has that sound against that commonest one. The time is linear in the size of the list.
 */
export function irregularityOf(
  wordlist: Wordlist,
  cognates?: string,
  context: RunContext = runContext(),
): Float32Array {
  const languages = languagesOf(wordlist).codes;
  const columns = new Float32Array(wordlist.forms.size);
  const rowsByChange = new Map<string, number[]>();
  for (const { rows, sounds } of sitesOf(wordlist, columnToAlign(wordlist, cognates), context)) {
    const counts = new Map<string, number>();
    for (const sound of sounds) counts.set(sound, (counts.get(sound) ?? 0) + 1);
    const [top, next] = [...counts].sort((one, other) => other[1] - one[1]);
    rows.forEach((row, index) => {
      columns[row]++;
      const own = sounds[index];
      const usual = own === top[0] && next?.[1] === top[1] ? next[0] : top[0];
      if (own === usual) return;
      const change = `${languages[row]} ${usual} ${own}`;
      if (!rowsByChange.get(change)?.push(row)) rowsByChange.set(change, [row]);
    });
  }
  const sums = new Float32Array(columns.length);
  for (const rows of rowsByChange.values()) for (const row of rows) sums[row] += 1 / rows.length;
  return sums.map((sum, row) => sum / columns[row]);
}
