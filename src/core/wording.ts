/** "1 form", "2,000 forms". */
export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

/** Digits in threes. Intl would do it, but loading its data slows every command's start. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** "a, b, c and 4 more". */
export function listed(items: readonly (string | number)[], most = 8): string {
  if (items.length > most) {
    return `${items.slice(0, most).join(', ')} and ${grouped(items.length - most)} more`;
  }
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;
}

/** "37%". */
export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

/** An option's key as words: `gapOpen` is "gap open", or with a hyphen "gap-open". */
export function keyInWords(key: string, between = ' '): string {
  return key.replace(/[A-Z]/g, (capital) => between + capital.toLowerCase());
}

/** Users' text on one line of Markdown, where it stays text. An underscore within a word is no markup. */
export function markdownText(text: string | number): string {
  return String(text)
    .replace(/\s+/g, ' ')
    .replace(/[\\`*<>[\]|&]|\b_|_\b/g, '\\$&');
}
