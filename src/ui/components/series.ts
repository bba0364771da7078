const SERIES = 8;

/** The colour of the nth category of a figure. They repeat, so colour must not be the only signal. */
export function seriesColour(index: number): string {
  return `var(--series-${(index % SERIES) + 1})`;
}
