// From the values in a feature table to two states.
import { DataError, UsageError } from '../errors.ts';
import { memoize } from '../memoize.ts';
import { listed } from '../wording.ts';
import { foldName } from '../wordlist/names.ts';
import { cellsOf } from '../wordlist/table.ts';
import { cellsIn, conceptsOf, factsOf, languagesOf, type Wordlist } from '../wordlist/wordlist.ts';
import type { BinaryFeature } from './models.ts';

export interface FeatureValue {
  readonly value: string;
  /** What a CLDF dataset calls it, or ''. */
  readonly meaning: string;
  readonly count: number;
}

export interface Feature {
  readonly name: string;
  /** Its ID where it has one, and else its name. */
  readonly key: string;
  readonly values: readonly FeatureValue[];
}

/** The values of the first state and of the second. */
export type Grouping = readonly [readonly string[], readonly string[]];

export interface CodedFeature extends BinaryFeature {
  readonly key: string;
  /** 0, 1 or `MISSING` for each language of the table. */
  readonly codes: Int8Array;
}

export const MISSING = -1;

const BLANK = /^(?:|\?+|[-–—]+|n\/a|#n\/a)$/i;
/** Among these, NA is R's missing value. Beside AN it is a word order. */
const PLAIN_CODE = /^(?:[-+]?[\d.]+|true|false|yes|no|[tfyn]|present|absent)$/i;

/** The features of a table, those without data included. */
export const featuresOf = memoize((table: Wordlist): Feature[] => {
  const { labels, codeOf, rowsOf } = conceptsOf(table);
  const cells = valuesIn(table);
  const meanings = cellsOf(table.forms, 'CODE_NAME');
  const idOf = factsOf(table.concepts, 'ID');
  return [...new Set([...cellsOf(table.concepts, 'NAME'), ...labels])].map((name) => {
    const found = new Map<string, { value: string; meaning: string; count: number }>();
    for (const row of rowsOf(codeOf(name))) {
      const key = cells[row].toLowerCase();
      if (!found.has(key)) found.set(key, { value: cells[row], meaning: meanings[row], count: 0 });
      (found.get(key) as { count: number }).count++;
    }
    let values = [...found.values()].filter(({ value }) => !BLANK.test(value));
    const others = values.filter(({ value, meaning }) => value.toUpperCase() !== 'NA' || meaning);
    if (others.every(({ value }) => PLAIN_CODE.test(value))) values = others;
    values.sort(
      ({ value: one }, { value: other }) =>
        Number(one) - Number(other) || (one.toLowerCase() < other.toLowerCase() ? -1 : 1),
    );
    return { name, key: idOf(name) || name, values };
  });
});

const valuesIn = memoize((table: Wordlist) =>
  cellsIn(table, table.roles.form ? 'form' : 'value').map((cell) => cell.trim()),
);

/** By its ID or its name. */
function findFeature(table: Wordlist, wanted: string): Feature {
  const features = featuresOf(table);
  const found =
    features.find(({ key }) => key === wanted) ??
    features.find(({ name }) => name === wanted) ??
    features.find(({ key, name }) => [key, name].map(foldName).includes(foldName(wanted)));
  if (found) return found;
  const keys = features.map(({ key }) => key);
  throw new DataError(
    `There is no data for a feature ${wanted}. The features are ${listed(keys, 30)}.`,
  );
}

/** A language whose values fall into both states counts as missing. */
export function codeFeature(
  table: Wordlist,
  wanted: string,
  groups: readonly string[] = [],
): CodedFeature {
  const feature = findFeature(table, wanted);
  const given = groups
    .map(parseGrouping)
    .findLast(([name]) => findFeature(table, name) === feature);
  const sides = sidesOf(feature, given?.[1]);
  const stateOf = new Map(
    sides.flatMap((side, state) => side.map(({ value }) => [value.toLowerCase(), state])),
  );
  const { codes: languages, labels } = languagesOf(table);
  const { rowsOf, codeOf } = conceptsOf(table);
  const cells = valuesIn(table);
  const seen = new Int8Array(labels.length);
  for (const row of rowsOf(codeOf(feature.name))) {
    const state = stateOf.get(cells[row].toLowerCase());
    if (state !== undefined) seen[languages[row]] |= 1 << state;
  }
  const label = (side: readonly FeatureValue[]): string => {
    const text = side.map(({ value, meaning }) => meaning || value).join('/');
    // A bare code would not tell the two features apart.
    return side.some(({ value, meaning }) => PLAIN_CODE.test(meaning || value))
      ? `${feature.key}=${text}`
      : text;
  };
  return {
    name: feature.name,
    labels: [label(sides[0]), label(sides[1])],
    key: feature.key,
    codes: seen.map((states) => [MISSING, 0, 1, MISSING][states]),
  };
}

function sidesOf({ name, key, values }: Feature, grouping?: Grouping): FeatureValue[][] {
  const described = values.map(({ value, meaning }) => (meaning ? `${value} (${meaning})` : value));
  if (values.length === 0) throw new DataError(`The feature ${name} has no data.`);
  if (values.length === 1)
    throw new DataError(`The feature ${name} is constant: its only value is ${described[0]}.`);
  if (!grouping) {
    if (values.length === 2) return [[values[0]], [values[1]]];
    const example = writeGrouping(key, [[values[0].value], [values[1].value]]);
    throw new DataError(
      `The feature ${name} has ${values.length} values: ${listed(described, 12)}. Group them into two states, as in --group '${example}'.`,
    );
  }
  const sides = grouping.map((side) =>
    side.map((text) => {
      const found = (['value', 'meaning'] as const)
        .map((field) => values.find((each) => each[field].toLowerCase() === text.toLowerCase()))
        .find(Boolean);
      if (found) return found;
      throw new DataError(
        `The feature ${name} has no value ${text}. Its values are ${listed(described, 12)}.`,
      );
    }),
  );
  const twice = sides[0].find((each) => sides[1].includes(each));
  if (twice) throw new UsageError(`The value ${twice.value} of ${name} is in both states.`);
  if (sides.some((side) => side.length === 0))
    throw new UsageError(`Each of the two states of ${name} needs a value.`);
  return sides;
}

/** As in `81A=1,6/2,3`. A backslash keeps the character after it as it is. */
export function writeGrouping(feature: string, grouping: Grouping): string {
  const escaped = (text: string): string => text.replace(/[\\=,/]/g, '\\$&');
  return `${escaped(feature)}=${grouping.map((side) => side.map(escaped).join(',')).join('/')}`;
}

function parseGrouping(text: string): [feature: string, grouping: Grouping] {
  const parts = /^((?:\\.|[^\\=])+)=((?:\\.|[^\\/])*)\/((?:\\.|[^\\/])*)$/s.exec(text);
  if (!parts) throw new UsageError(`The grouping ${text} must look like FEATURE=1,2/3,4.`);
  const plain = (word: string): string => word.replace(/\\(.)/gs, '$1').trim();
  const side = (list: string): string[] =>
    (list.match(/(?:\\.|[^\\,])+/gs) ?? []).map(plain).filter(Boolean);
  return [plain(parts[1]), [side(parts[2]), side(parts[3])]];
}
