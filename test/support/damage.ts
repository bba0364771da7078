import * as fc from 'fast-check';

export const RUNS = { numRuns: Number(process.env.ETYMON_FUZZ_RUNS ?? 1500) };
const PIECES = [
  ...'()[]{}\'",;:=&%#\\/-+?.0 \t\n\r\0é',
  '',
  '',
  '99999999999',
  'null',
  '__proto__',
  'end;',
  '1e999',
];

/** Up to four edits, each of which replaces a short stretch or cuts the text off. */
export const damage = fc
  .array(
    fc.tuple(
      fc.noBias(fc.nat()),
      fc.constantFrom(0, 0, 0, 1, 1, 1, 2, 4, 9, 30, Infinity),
      fc.constantFrom(...PIECES),
    ),
    { minLength: 1, maxLength: 4 },
  )
  .map(
    (edits) => (text: string) =>
      edits.reduce((now, [where, length, piece]) => {
        const at = where % (now.length + 1);
        return now.slice(0, at) + piece + now.slice(at + length);
      }, text),
  );
