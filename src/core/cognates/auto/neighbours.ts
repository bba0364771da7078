import neighbourhoods from '../../../kernels/built/neighbourhoods.ts';
import { instantiate, layOut } from '../../../kernels/kernel.ts';
import { pairCount } from '../../distances/matrix.ts';
import { averageLinkage } from '../clustering/linkage.ts';
import { membersOf } from '../corpus.ts';
import { itemsOf } from '../shares.ts';
import { LOG_ODDS, PROBABILITY } from './beliefs.ts';
import type { Evidence } from './evidence.ts';
import type { Judge } from './network.ts';

interface Exports extends Record<'width' | 'wordBytes' | 'joinBytes', WebAssembly.Global> {
  useMemory(...pointers: number[]): void;
  setWord(word: number, language: number): void;
  link(words: number, beliefs: number, distances: number): void;
  join(step: number, kept: number, joined: number): void;
  describe(word: number, features: number): void;
}

const LEAST_BATCH = 96;

/** Describes each pair by the other words of its concept, which may vouch for it or against it. */
export function describeNeighbours(evidence: Evidence, judge: Judge): void {
  const { corpus, share, survey } = evidence;
  const concepts = itemsOf(share).map((concept) => membersOf(corpus, concept));
  const most = concepts.reduce((size, words) => Math.max(size, words.length), 0);
  const kernel = instantiate<Exports>(neighbourhoods);
  const width: number = kernel.width.value;
  const memory = layOut(kernel.memory, {
    probabilities: [Float32Array, PROBABILITY.length],
    logOdds: [Float32Array, LOG_ODDS.length],
    closeness: [Float32Array, survey.closeness.length],
    words: [Uint8Array, most * kernel.wordBytes.value],
    links: [Float32Array, 4 * most * most],
    joins: [Uint8Array, most * kernel.joinBytes.value],
    joinOf: [Uint16Array, pairCount(most)],
    rows: [Float32Array, 8 * most],
    beliefs: [Uint8Array, evidence.beliefs.length],
    distances: [Float32Array, pairCount(most)],
    features: [Float32Array, (LEAST_BATCH + most) * width],
  });
  const { probabilities, logOdds, closeness, beliefs, distances, features } = memory;
  probabilities.set(PROBABILITY);
  logOdds.set(LOG_ODDS);
  closeness.set(survey.closeness);
  beliefs.set(evidence.beliefs);
  kernel.useMemory(
    ...[
      probabilities,
      logOdds,
      closeness,
      memory.words,
      memory.links,
      memory.joins,
      memory.joinOf,
      memory.rows,
    ].map((array) => array.byteOffset),
  );
  const batch = { width, features, pairs: new Int32Array(LEAST_BATCH + most) };
  let pair = 0;
  let rows = 0;
  for (const words of concepts) {
    if (words.length < 2) continue;
    for (let rank = 0; rank < words.length; rank++) {
      kernel.setWord(rank, corpus.languages[words[rank]]);
    }
    kernel.link(words.length, beliefs.byteOffset + pair, distances.byteOffset);
    averageLinkage(words.length, distances).forEach(({ kept, joined }, step) =>
      kernel.join(step, kept, joined),
    );
    for (let rank = 0; rank < words.length; rank++) {
      kernel.describe(rank, features.byteOffset + 4 * width * rows);
      for (let other = 0; other < rank; other++) batch.pairs[rows++] = pair++;
      if (rows < LEAST_BATCH) continue;
      judge(batch, rows);
      rows = 0;
    }
  }
  judge(batch, rows);
}
