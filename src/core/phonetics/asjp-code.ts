/** A typical IPA value of each ASJP symbol that is not its own IPA letter. */
const IPA: Readonly<Record<string, string>> = {
  E: 'ɛ',
  '3': 'ə',
  '8': 'θ',
  '4': 'n̪',
  c: 'ts',
  S: 'ʃ',
  Z: 'ʒ',
  C: 'tʃ',
  j: 'dʒ',
  T: 'c',
  '5': 'ɲ',
  y: 'j',
  N: 'ŋ',
  G: 'ɢ',
  X: 'χ',
  '7': 'ʔ',
  L: 'ʎ',
  '!': 'ǃ',
};

const AFTER: Readonly<Record<string, string>> = { w: 'ʷ', j: 'ʲ', h: 'ʰ', ʔ: 'ˀ' };
const BEFORE: Readonly<Record<string, string>> = {
  m: 'ᵐ',
  n: 'ⁿ',
  ŋ: 'ᵑ',
  ɲ: 'ᶮ',
  h: 'ʰ',
  ʔ: 'ˀ',
};

/**
 * A word in ASJP code as IPA segments. `~` joins two symbols and `$` three, `*` nasalizes and `"`
 * glottalizes. A symbol without marks has itself as its `asjp` class.
 */
export function segmentAsjp(word: string): string[] {
  const segments: string[] = [];
  for (const sign of word.replaceAll('%', '').trim()) {
    const last = segments.length - 1;
    if (sign === '~' || sign === '$') {
      const joined = segments.splice(sign === '~' ? -2 : -3);
      if (joined.length > 0) segments.push(join(joined));
    } else if (sign === '*' || sign === '"') {
      if (last >= 0)
        segments[last] = (segments[last] + (sign === '*' ? '\u0303' : 'ʼ')).normalize();
    } else if (/\s/.test(sign)) {
      if (segments[last] !== '_') segments.push('_');
    } else segments.push(IPA[sign] ?? sign);
  }
  return segments;
}

function join(symbols: readonly string[]): string {
  const rest = symbols.filter((symbol) => symbol !== '_');
  const after = rest.length > 1 ? (AFTER[rest[rest.length - 1]] ?? '') : '';
  if (after) rest.pop();
  const before = rest.length > 1 ? (BEFORE[rest[0]] ?? '') : '';
  if (before) rest.shift();
  return before + rest.join('') + after || '_';
}
