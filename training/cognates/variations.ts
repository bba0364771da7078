// Lists made from the training lists, for the kinds of input that those do not cover.
import { morphemesOf } from '../../src/core/phonetics/morphemes.ts';
import type { Random } from '../../src/core/statistics/random.ts';

export interface Form {
  readonly language: string;
  readonly concept: string;
  readonly tokens: string;
  readonly set: string;
}

/** The forms of some languages or concepts, chosen at random. */
export function keep(
  forms: Form[],
  key: 'language' | 'concept',
  count: number,
  random: Random,
): Form[] {
  const drawn = [...new Set(forms.map((form) => form[key]))].map((name) => ({
    name,
    lot: random(),
  }));
  const kept = new Set(
    drawn
      .sort((one, other) => one.lot - other.lot)
      .slice(0, count)
      .map(({ name }) => name),
  );
  return forms.filter((form) => kept.has(form[key]));
}

/** As a source would have it that does not mark morphemes. */
export function unmarked(forms: Form[]): Form[] {
  return forms.map((form) => ({ ...form, tokens: form.tokens.replaceAll(' + ', ' ') }));
}

/** One list of unrelated families. Concepts that share no name are paired in their order. */
export function mixed(lists: Form[][]): Form[] {
  const plain = (concept: string): string =>
    concept.toLowerCase().replace(/^\d+_(to|the)?|^(to|the) |\s*\(.*|[^a-z]/g, '');
  const slots = [...new Set(lists[0].map(({ concept }) => concept))];
  return lists.flatMap((forms, list) => {
    const free = new Set(slots);
    const slotOf = new Map<string, string>();
    for (const byName of [true, false]) {
      for (const concept of new Set(forms.map((form) => form.concept))) {
        const slot = [...free].find((name) => !byName || plain(name) === plain(concept));
        if (slot === undefined || slotOf.has(concept)) continue;
        slotOf.set(concept, slot);
        free.delete(slot);
      }
    }
    return forms.flatMap(({ language, concept, tokens, set }) =>
      slotOf.has(concept)
        ? [
            {
              language: `${list} ${language}`,
              concept: slotOf.get(concept) as string,
              tokens,
              set: `s${list}:${set}`,
            },
          ]
        : [],
    );
  });
}

/**
 * A list of compounds with known partial cognates. Each three concepts become one, for which a
 * language joins some of its simple words.
 */
export function compounded(forms: Form[], random: Random): Form[] {
  const concepts = [...new Set(forms.map(({ concept }) => concept))];
  const chances = concepts.map((_, at) => (at % 3 === 0 ? 0.9 : random() ** 2));
  const parts = [
    ...new Map(forms.map((form) => [`${form.language}\t${form.concept}`, form])).values(),
  ].filter(
    ({ concept, tokens }) =>
      morphemesOf(tokens.split(' ')).length === 1 && random() < chances[concepts.indexOf(concept)],
  );
  const slotOf = ({ concept }: Form): number => Math.floor(concepts.indexOf(concept) / 3);
  const words = Map.groupBy(parts, (form) => `${form.language}\t${slotOf(form)}`);
  return Array.from(words.values(), (morphemes) => ({
    language: morphemes[0].language,
    concept: String(slotOf(morphemes[0])),
    tokens: morphemes.map(({ tokens }) => tokens).join(' + '),
    set: morphemes.map(({ set }) => set).join(' '),
  }));
}

/**
 * The partial cognates that a strict list implies. Each concept keeps its simple words, or else its
 * largest set of compounds of one length, whose parts must then match in order.
 */
export function matchingCompounds(forms: Form[]): Form[] {
  const partsOf = ({ tokens }: Form): string[][] => morphemesOf(tokens.split(' '));
  return [...Map.groupBy(forms, ({ concept }) => concept).values()].flatMap((words) => {
    const kinds = Map.groupBy(words, (form) =>
      partsOf(form).length === 1 ? 'simple' : `${form.set} ${partsOf(form).length}`,
    );
    const [largest] = [...kinds.values()].sort((one, other) => other.length - one.length);
    return largest.map((form) => ({
      ...form,
      set: partsOf(form)
        .map((_, part) => 10 * Number(form.set) + part)
        .join(' '),
    }));
  });
}
