import { CLASSES, VOWEL_CLASSES } from '../../src/core/cognates/auto/alphabet.ts';
import { countMatches, generalScores } from '../../src/core/cognates/auto/sound-scores.ts';
import type { Sample } from './samples.ts';

const SIZE = CLASSES.length;
const ROUNDS = 3;

/**
 * The log ratio of how often two classes are aligned in the experts' cognates to how often chance
 * would align them in the same lists. It starts from identity, and realigns a few times.
 */
export function fitClassScores(samples: readonly Sample[]): number[] {
  const start = Array.from({ length: SIZE * SIZE }, (_, cell) => {
    const [one, other] = [Math.floor(cell / SIZE), cell % SIZE];
    const vowels = Number(one < VOWEL_CLASSES) + Number(other < VOWEL_CLASSES);
    return one === other ? 2.5 : [-1, -3.5, 0][vowels];
  });
  let scores = start;
  for (let round = 0; round < ROUNDS; round++) {
    const attested = new Float64Array(SIZE * SIZE);
    const expected = new Float64Array(SIZE * SIZE);
    for (const { corpus, lexicon, truth } of samples) {
      const { classes, symbolCount } = lexicon;
      const { counts } = countMatches(corpus, lexicon, generalScores(lexicon, scores), truth);
      const total = counts.reduce((sum, count) => sum + count, 0);
      const shares = new Float64Array(SIZE);
      counts.forEach((count, cell) => {
        const one = classes[Math.floor(cell / symbolCount) % symbolCount];
        attested[one * SIZE + classes[cell % symbolCount]] += count / total;
        shares[one] += count / total;
      });
      expected.forEach(
        (_, cell) => (expected[cell] += shares[Math.floor(cell / SIZE)] * shares[cell % SIZE]),
      );
    }
    const prior = 1e-3;
    scores = start.map((score, cell) => {
      const weight = prior / Math.exp(score / 2);
      const ratio = (attested[cell] + weight * Math.exp(score)) / (expected[cell] + weight);
      // Adding 0 turns -0, which JSON cannot hold, into 0.
      return Number(Math.log(ratio).toFixed(2)) + 0;
    });
  }
  return scores;
}
