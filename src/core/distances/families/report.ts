import type { FamilyPair } from './families.ts';

/** The header, and a row for each pair. What was not measured is `NA`. */
export function familyReport(pairs: readonly FamilyPair[]): (string | number)[][] {
  const figure = (value: number, digits: number): string | number =>
    Number.isNaN(value) ? 'NA' : Number(value.toPrecision(digits));
  return [
    ['FAMILY_A', 'FAMILY_B', 'SHARED_CONCEPTS', 'DISTANCE', 'P', 'ADJUSTED_P', 'RELATED'],
    ...pairs.map(({ first, second, shared, distance, p, adjusted, related }) => [
      first,
      second,
      shared,
      figure(distance, 4),
      figure(p, 3),
      figure(adjusted, 3),
      Number.isNaN(p) ? 'NA' : String(related),
    ]),
  ];
}
