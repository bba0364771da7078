// A made-up family whose words have gone through known sound laws.
import { randomStream } from '../../src/core/statistics/random.ts';

export const NEWICK = '(((A,B)AB,C)ABC,(D,E)DE,(F,G)FG)Root;';

const V = '[aeiou]';
const law = (rule: string, pattern: string, to: string) => ({
  rule,
  pattern: new RegExp(pattern, 'gu'),
  to,
});

export const LAWS: Record<string, ReturnType<typeof law>[]> = {
  ABC: [law('*p > f', 'p', 'f')],
  AB: [law('*k > ʔ / V_V', `(?<=${V})k(?=${V})`, 'ʔ')],
  A: [law('*s > h', 's', 'h')],
  C: [law('*n > ∅ / _#', 'n$', '')],
  DE: [law('*t > ʃ / _i', 't(?=i)', 'ʃ')],
  E: [law('*o > u', 'o', 'u')],
  FG: [law('*l > r', 'l', 'r')],
  G: [law('∅ > e / C_#', '(?<=[^aeiou])$', 'e')],
};

const PATHS = { A: 'ABC AB A', B: 'ABC AB', C: 'ABC C', D: 'DE', E: 'DE E', F: 'FG', G: 'FG G' };

/** Each language has lost a tenth of the words. */
export function simulate(count: number, seed = 1) {
  const random = randomStream(seed);
  const pick = (sounds: string) => sounds[Math.floor(random() * sounds.length)];
  const syllable = () => pick('ptkmnsl') + pick('aeiou');
  const roots = Array.from(
    { length: count },
    () => syllable() + syllable() + (random() < 0.4 ? pick('nnmkk') : ''),
  );
  const rows = roots.flatMap((root, set) =>
    Object.entries(PATHS).flatMap(([language, path]) => {
      const laws = path.split(' ').flatMap((branch) => LAWS[branch]);
      const word = laws.reduce((each, { pattern, to }) => each.replace(pattern, to), root);
      return random() < 0.1
        ? []
        : [[language, `meaning ${set + 1}`, [...word].join(' '), String(set + 1)]];
    }),
  );
  const lines = [['DOCULECT', 'CONCEPT', 'TOKENS', 'COGID'], ...rows];
  return { roots, text: lines.map((row) => row.join('\t')).join('\n') };
}
