/** Gives each text back, or else with the first free number after it. Letter case is ignored. */
export function uniqueNames(
  taken: Iterable<string> = [],
  longest = Infinity,
): (wanted: string) => string {
  const lastNumber = new Map(Array.from(taken, (name) => [name.toUpperCase(), 1]));
  return (text) => {
    const wanted = text.slice(0, longest);
    let name = wanted;
    let number = lastNumber.get(wanted.toUpperCase()) ?? 1;
    while (lastNumber.has(name.toUpperCase())) {
      const suffix = `_${++number}`;
      name = wanted.slice(0, longest - suffix.length) + suffix;
    }
    lastNumber.set(name.toUpperCase(), 1).set(wanted.toUpperCase(), number);
    return name;
  };
}

/** Letters of language names that no normalisation takes apart. */
const NEAREST: Readonly<Record<string, string>> = Object.fromEntries(
  'æae ÆAe øo ØO œoe ßss łl ŁL đd ĐD ðd þth ıi ɨi ʉu əe ɛe ɔo ŋng'
    .split(' ')
    .map((pair) => [pair[0], pair.slice(1)]),
);

/** ASCII letters and digits, with single underscores for all else. It may come out empty. */
export function asciiWord(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’ʼ]/gu, '')
    .replace(/[^\0-\x7f]/g, (letter) => NEAREST[letter] ?? letter)
    .replace(/[^A-Za-z0-9]+/g, '_')
    .slice(0, 60)
    .replace(/^_|_$/g, '');
}

/** Words that NEXUS readers or BEAST would take for something other than a name. */
const KEYWORDS = ['all', 'begin', 'end', 'endblock', 'matrix', 'likelihood', 'posterior', 'prior'];

interface LabelOptions {
  readonly fallback?: (name: string) => string;
  readonly taken?: readonly string[];
  readonly longest?: number;
}

/**
 * Unique labels that every phylogenetics program reads. A name with no Latin letter gets its
 * `fallback`, or else `kind` and a number.
 */
export function plainLabels(
  names: readonly string[],
  kind: string,
  { fallback, taken = [], longest = Infinity }: LabelOptions = {},
): string[] {
  const wanted = names.map((name, at) => {
    const word = asciiWord(name) || asciiWord(fallback?.(name) ?? '') || String(at + 1);
    return /^[A-Za-z]/.test(word) ? word : `${kind}_${word}`;
  });
  // A name that is plain already has the first claim to itself.
  const order = [...names.keys()].sort(
    (one, other) => +(wanted[one] !== names[one]) - +(wanted[other] !== names[other]),
  );
  const unique = uniqueNames([...KEYWORDS, ...taken], longest);
  for (const at of order) wanted[at] = unique(wanted[at]);
  return wanted;
}

/** Lines for a comment that say which name each changed label stands for. */
export function renamings(names: readonly string[], labels: readonly string[]): string[] {
  const lines = names.flatMap((name, at) =>
    name === labels[at] ? [] : `  ${labels[at]} = ${name}`,
  );
  return lines.length > 0 ? ['These labels stand for other names:', ...lines] : [];
}
