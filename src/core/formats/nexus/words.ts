import type { Scanner } from '../scanner.ts';

// Hyphens and slashes are punctuation by the standard, but the names in real files have them.
const WORD = /[^\s[\];,=]+|[^;]/y;

/** The next word or punctuation mark of a command, or undefined at its end. */
export function nextWord(scanner: Scanner): string | undefined {
  const next = scanner.skipBlank();
  return next === '' || next === ';' ? undefined : (scanner.quoted() ?? scanner.match(WORD));
}

/** The rest of a command, as the lists of words that commas part. Passes the semicolon. */
export function restInItems(scanner: Scanner): string[][] {
  const items: string[][] = [[]];
  for (;;) {
    if (scanner.take(',')) items.push([]);
    else {
      const word = nextWord(scanner);
      if (word === undefined) break;
      items[items.length - 1].push(word);
    }
  }
  scanner.take(';');
  return items.filter((item) => item.length > 0);
}

/** The rest of a command as `KEY=value` pairs. A key that stands alone has the value `yes`. */
export function restAsSettings(scanner: Scanner): Map<string, string> {
  const words = restInItems(scanner).flat();
  const settings = new Map<string, string>();
  for (let at = 0; at < words.length; at++) {
    settings.set(words[at].toLowerCase(), words[at + 1] === '=' ? (words[(at += 2)] ?? '') : 'yes');
  }
  return settings;
}
