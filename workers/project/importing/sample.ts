import type { WordlistReading } from '../../../src/core/formats/reading.ts';
import { summarize, type Summary } from '../../../src/core/quality/summary.ts';
import type { Cells } from '../../../src/core/wordlist/table.ts';
import { cellsIn, conceptsOf, languagesOf } from '../../../src/core/wordlist/wordlist.ts';

/** Enough of a wordlist to see whether it was read rightly. */
export interface Sample extends Summary {
  readonly format: string;
  readonly hasFeatures: boolean;
  readonly firstLanguages: Cells;
  readonly header: Cells;
  readonly rows: readonly Cells[];
}

const [MOST_ROWS, MOST_LANGUAGES] = [40, 60];

const TITLES = {
  words: {
    language: 'Language',
    concept: 'Concept',
    form: 'Word',
    segments: 'Segments',
    asjp: 'ASJP code',
    value: 'In the source',
    cognates: 'Cognate set',
    partial: 'Partial sets',
    comment: 'Note',
  },
  features: { language: 'Language', concept: 'Feature', form: 'Value', comment: 'Note' },
} as const;

export function sampleOf({ wordlist, format }: WordlistReading): Sample {
  const titles: Partial<(typeof TITLES)['words' | 'features']> = TITLES[wordlist.kind];
  const roles = (Object.keys(titles) as (keyof typeof titles)[]).filter(
    (role) => wordlist.roles[role],
  );
  // Concept by concept, so that words and their sets can be compared.
  const { labels, rowsOf } = conceptsOf(wordlist);
  const rows = labels
    .slice(0, MOST_ROWS)
    .flatMap((_, concept) => [...rowsOf(concept).subarray(0, MOST_ROWS / 2)])
    .slice(0, MOST_ROWS);
  return {
    ...summarize(wordlist),
    format,
    hasFeatures: wordlist.kind === 'features',
    firstLanguages: languagesOf(wordlist).labels.slice(0, MOST_LANGUAGES),
    header: roles.map((role) => titles[role] as string),
    rows: rows.map((row) => roles.map((role) => cellsIn(wordlist, role)[row])),
  };
}
