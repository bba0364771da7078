import type { Network } from './network.ts';

/** The splits as NEXUS, for SplitsTree and phangorn. Each row lists the side without language 1. */
export function writeSplits({ names, splits, fit }: Network): string {
  const numbers = (first: number, last: number): string =>
    Array.from({ length: last - first + 1 }, (_, at) => first + at + 1).join(' ');
  const quoted = (name: string): string => `'${name.replace(/\s/g, ' ').replaceAll("'", "''")}'`;
  return [
    '#NEXUS',
    '',
    'BEGIN TAXA;',
    `DIMENSIONS NTAX=${names.length};`,
    'TAXLABELS',
    ...names.map((name, at) => `[${at + 1}] ${quoted(name)}`),
    ';',
    'END;',
    '',
    'BEGIN SPLITS;',
    `DIMENSIONS NTAX=${names.length} NSPLITS=${splits.length};`,
    'FORMAT labels=no weights=yes confidences=no intervals=no;',
    `PROPERTIES fit=${(100 * fit).toFixed(2)} cyclic;`,
    `CYCLE ${numbers(0, names.length - 1)};`,
    'MATRIX',
    ...splits.map(
      ({ first, last, weight }, at) =>
        `[${at + 1}, size=${last - first + 1}]\t${Number(weight.toPrecision(7))}\t${numbers(first, last)},`,
    ),
    ';',
    'END;',
    '',
  ].join('\n');
}
