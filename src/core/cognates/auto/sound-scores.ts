// How much more often two sounds correspond in cognates than they would meet by chance.
import { createAligner, LONGEST_WORD, setGap, type Aligner } from '../aligner.ts';
import { membersOf, type Corpus } from '../corpus.ts';
import { CLASSES, VOWEL_CLASSES } from './alphabet.ts';
import { PROBABILITY } from './beliefs.ts';
import type { Lexicon } from './lexicon.ts';

/** The aligner's scores are in these parts of a nat. */
export const SCORE_STEPS = 64;
/** Concepts are dealt into folds, each scored by what the others show, so no pair vouches for itself. */
export const FOLDS = 4;
const GAPS = { open: -2, extend: -1.25, edge: -0.75 };
const VOWEL_GAP = 0.8;
const PARTNERS = 3;
const BATCH = 1024;
const PRIOR_COUNT = 6;
const USUAL_GAP_RATE = 0.15;

/** Square tables of log ratios, with a row for each symbol of a lexicon: one, or one for each fold. */
export type SoundScores = Float32Array;

/** What the list's likely cognates show. */
export interface ListScores {
  readonly scores: SoundScores;
  /** How often each symbol has no partner, in each of its three places. */
  readonly gapRates: Float32Array;
}

/** For each fold, how often two symbols are aligned; and as in `gapRates`, a symbol's uses and gaps. */
interface Matches {
  readonly counts: Float32Array;
  readonly uses: Float32Array;
  readonly gaps: Float32Array;
}

/** The scores of a lexicon's symbols, from those of their classes. */
export function generalScores({ classes }: Lexicon, classScores: readonly number[]): SoundScores {
  const size = classes.length;
  const scores = new Float32Array(size * size);
  for (let one = 0; one < size; one++) {
    for (let other = 0; other < size; other++) {
      const unknown = classes[one] === CLASSES.length - 1 && classes[other] === classes[one];
      const general = classScores[classes[one] * CLASSES.length + classes[other]];
      if (one === other) scores[one * size + other] = unknown ? 2 : general + 0.1;
      else
        scores[one * size + other] = unknown
          ? -1
          : general - (classes[one] === classes[other] ? 0.3 : 0);
    }
  }
  return scores;
}

export function alignerOf(
  { concepts }: Corpus,
  lexicon: Lexicon,
  scores: SoundScores,
  capacity: number,
): Aligner {
  const tables = scores.length / lexicon.symbolCount ** 2;
  const tableOf = Uint8Array.from(concepts, (concept) => concept % tables);
  const aligner = createAligner(lexicon, { capacity, tables, tableOf });
  for (let at = 0; at < scores.length; at++)
    aligner.table[at] = Math.round(scores[at] * SCORE_STEPS);
  lexicon.classes.forEach((kind, symbol) => {
    const scale = SCORE_STEPS * (kind < VOWEL_CLASSES ? VOWEL_GAP : 1);
    setGap(aligner.firstGaps, symbol, GAPS.open * scale, GAPS.extend * scale, GAPS.edge * scale);
  });
  aligner.secondGaps.set(aligner.firstGaps);
  return aligner;
}

/** Counts the columns of likely cognates. Each word meets a few others. */
export function countMatches(
  corpus: Corpus,
  lexicon: Lexicon,
  scores: SoundScores,
  beliefs: Uint8Array,
): Matches {
  const { starts, symbols, symbolCount: size, information, places } = lexicon;
  const { first, second, partners, align } = alignerOf(corpus, lexicon, scores, BATCH);
  const counts = new Float32Array(FOLDS * size * size);
  const [uses, gaps] = [new Float32Array(3 * size), new Float32Array(3 * size)];
  const weights = new Float32Array(BATCH);
  let waiting = 0;
  const flush = (): void => {
    align(waiting, 'global', 'partners');
    for (let pair = 0; pair < waiting; pair++) {
      const table = (corpus.concepts[first[pair]] % FOLDS) * size * size;
      const from = starts[first[pair]];
      for (let at = from; at < starts[first[pair] + 1]; at++) {
        const partner = partners[pair * LONGEST_WORD + at - from];
        uses[3 * symbols[at] + places[at]] += weights[pair];
        if (partner < 0) {
          gaps[3 * symbols[at] + places[at]] += weights[pair];
          continue;
        }
        const there = starts[second[pair]] + partner;
        const weight = weights[pair] * Math.min(information[at], information[there]);
        counts[table + symbols[at] * size + symbols[there]] += weight;
        counts[table + symbols[there] * size + symbols[at]] += weight;
      }
    }
    waiting = 0;
  };
  for (let concept = 0; concept + 1 < corpus.conceptStarts.length; concept++) {
    const words = membersOf(corpus, concept);
    const meetings = Math.min(PARTNERS, words.length >> 1);
    for (let meeting = 1; meeting <= meetings; meeting++) {
      const step = Math.ceil((meeting * (words.length >> 1)) / meetings);
      for (let rank = 0; rank < words.length; rank++) {
        const other = (rank + step) % words.length;
        const later = words[Math.max(rank, other)];
        const belief = PROBABILITY[beliefs[corpus.pairStarts[later] + Math.min(rank, other)]];
        if (belief < 0.1) continue;
        first[waiting] = words[rank];
        second[waiting] = words[other];
        // The words of a concept repeat one another, so many of them count for less each.
        weights[waiting++] = belief / meetings / Math.sqrt(words.length);
        if (waiting === BATCH) flush();
      }
    }
  }
  flush();
  return { counts, uses, gaps };
}

/** For each fold, the general scores moved towards what the other folds' `counts` show. */
export function adaptedScores(general: SoundScores, { counts, uses, gaps }: Matches): ListScores {
  const cells = general.length;
  const size = Math.sqrt(cells);
  const ratios = general.map(Math.exp);
  const all = new Float32Array(cells);
  for (let at = 0; at < counts.length; at++) all[at % cells] += counts[at];
  const scores = new Float32Array(counts.length);
  for (let table = 0; table < counts.length; table += cells) {
    const totals = new Float32Array(size);
    let total = 1e-6;
    for (let cell = 0; cell < cells; cell++) {
      const count = (scores[table + cell] = Math.max(0, all[cell] - counts[table + cell]));
      totals[(cell / size) | 0] += count;
      total += count;
    }
    for (let one = 0; one < size; one++) {
      for (let other = 0; other <= one; other++) {
        const cell = one * size + other;
        const expected = (totals[one] * totals[other]) / total;
        const prior = PRIOR_COUNT / Math.sqrt(ratios[cell]);
        const score = Math.log((scores[table + cell] + prior * ratios[cell]) / (expected + prior));
        scores[table + cell] = scores[table + other * size + one] = score;
      }
    }
  }
  const gapRates = gaps.map(
    (lost, at) => (lost + PRIOR_COUNT * USUAL_GAP_RATE) / (uses[at] + PRIOR_COUNT),
  );
  return { scores, gapRates };
}
