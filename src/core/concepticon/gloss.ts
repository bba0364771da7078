/** A gloss taken apart: `to fly, soar (of birds)` is a verb with two senses and a remark. */
export interface Gloss {
  /** Without brackets, articles and marks of word class. */
  readonly senses: readonly string[];
  readonly remark: string;
  readonly wordClass?: WordClass;
}

export type WordClass = 'noun' | 'verb' | 'adjective';

const CLASS_MARKS: readonly (readonly [WordClass, RegExp])[] = [
  ['verb', /^(?:to|v|vb|verb)$/],
  ['noun', /^(?:n|nn|noun|sb|subst)$/],
  ['adjective', /^(?:adj|adjective)$/],
];
const BRACKETS = /[([{]([^()[\]{}]*)[)\]}]?/g;
const SHORT_FORMS: Readonly<Record<string, string>> = {
  singular: 'sg',
  sing: 'sg',
  plural: 'pl',
  inclusive: 'incl',
  exclusive: 'excl',
  transitive: 'tr',
  trans: 'tr',
  intransitive: 'intr',
  intrans: 'intr',
};

export function parseGloss(text: string): Gloss {
  let wordClass: WordClass | undefined;
  const takeClass = (mark: string): boolean => {
    const found = CLASS_MARKS.find(([, pattern]) => pattern.test(mark));
    wordClass ??= found?.[0];
    return found !== undefined;
  };
  const remarks: string[] = [];
  const main = text
    .normalize('NFC')
    .toLowerCase()
    .replace(/^\s*\d+[._):]\s*(?=\p{L})/u, '')
    .replace(BRACKETS, (_, inner: string) => {
      const remark = wordsOf(inner).filter((word) => !/^(?:an?|the|of|as|\d)$/.test(word));
      if (!takeClass(remark.join(' '))) remarks.push(...remark);
      return ' ';
    });
  const parts = main.split(/[,;/=]| or /).map(wordsOf);
  const senses = parts.map((words, index) => {
    if (index > 0 && words.length === 1 && takeClass(words[0])) return '';
    if (words.length > 1 && words.at(-1) !== 'to' && takeClass(words.at(-1) ?? '')) words.pop();
    if (words.length > 1 && /^(?:to|the|an?)$/.test(words[0])) {
      takeClass(words.shift() === 'to' ? 'verb' : 'noun');
    }
    if (words.length > 1 && /^(?:sg|pl|incl|excl|tr|intr)$/.test(words.at(-1) ?? '')) {
      remarks.push(words.pop() ?? '');
    }
    return words.join(' ');
  });
  return { senses: senses.filter(Boolean), remark: remarks.join(' '), wordClass };
}

function wordsOf(text: string): string[] {
  const words = text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.map((word) => (Object.hasOwn(SHORT_FORMS, word) ? SHORT_FORMS[word] : word));
}
