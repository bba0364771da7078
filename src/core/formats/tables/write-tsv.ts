import type { Wordlist } from '../../wordlist/wordlist.ts';

/** The forms as a table that LingPy and EDICTOR open. */
export function writeTsv({ forms }: Wordlist): string {
  const lines = [forms.columns.map(({ name }) => name).join('\t')];
  for (let row = 0; row < forms.size; row++) {
    lines.push(forms.columns.map(({ cells }) => cells[row].replace(/[\t\r\n]+/g, ' ')).join('\t'));
  }
  return `${lines.join('\n')}\n`;
}
