import type { Cells } from '../../wordlist/table.ts';

/** What a LingPy or EDICTOR file holds besides its table. */
export interface Notes {
  /** The rows of `@key:value` lines, `#@key=value` lines and `<block>`s. */
  readonly rows: ReadonlySet<number>;
  readonly settings: ReadonlyMap<string, string>;
}

export function notesIn(rows: readonly Cells[]): Notes {
  const found = new Set<number>();
  const settings = new Map<string, string>();
  const opened = new Map<string, number>();
  for (let row = 0; row < rows.length; row++) {
    const first = rows[row][0] ?? '';
    if (first[0] !== '@' && first[0] !== '#' && first[0] !== '<') continue;
    if (rows[row].slice(1).some(Boolean)) continue;
    const setting = /^(?:#@(\w+)=|@(\w+):)(.*)/s.exec(first);
    if (setting) {
      settings.set(setting[1] ?? setting[2], setting[3].trim());
      found.add(row);
    }
    const [, closes, name] = /^<(\/?)(\w+)(?: [^>]*)?>$/.exec(first) ?? [];
    if (name === undefined) continue;
    if (!closes) opened.set(name, row);
    const start = closes ? opened.get(name) : undefined;
    if (start === undefined) continue;
    for (let inside = start; inside <= row; inside++) found.add(inside);
    opened.clear();
  }
  return { rows: found, settings };
}
