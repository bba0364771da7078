import wordPairs from '../../../kernels/built/word-pairs.ts';
import { instantiate, layOut } from '../../../kernels/kernel.ts';
import { LONGEST_WORD } from '../aligner.ts';
import { listPairs } from '../corpus.ts';
import { pairRange } from '../shares.ts';
import { LOG_ODDS, PROBABILITY } from './beliefs.ts';
import type { Evidence } from './evidence.ts';
import type { Judge } from './network.ts';
import { CODES, VIEWS } from './records.ts';
import { alignerOf, FOLDS } from './sound-scores.ts';
import { languagePair } from './survey.ts';

interface Exports {
  readonly width: WebAssembly.Global;
  useLexicon(...pointers: number[]): void;
  useScores(...values: number[]): void;
  usePairs(...pointers: number[]): void;
  describe(pairs: number, languages: number, features: number): void;
}

/** Describes each pair by the sound correspondences that its two languages show in other concepts. */
export function describeCorrespondences(evidence: Evidence, judge: Judge): void {
  const { corpus, lexicon, share, general, adapted, survey, beliefs } = evidence;
  const { mostPairs, pairStarts, ranks } = corpus;
  const kernel = instantiate<Exports>(wordPairs);
  const width: number = kernel.width.value;
  const memory = layOut(kernel.memory, {
    sounds: [Uint8Array, lexicon.sounds.length],
    starts: [Int32Array, lexicon.starts.length],
    words: [Uint8Array, lexicon.words.length],
    confirmed: [Int32Array, corpus.confirmed.length],
    conceptMeans: [Float32Array, survey.concepts.length],
    counts: [Int32Array, VIEWS * CODES * CODES],
    scores: [Float32Array, 2 * adapted.scores.length],
    gapRates: [Float32Array, adapted.gapRates.length],
    first: [Int32Array, mostPairs],
    second: [Int32Array, mostPairs],
    partners: [Int8Array, mostPairs * LONGEST_WORD],
    earlier: [Float32Array, 2 * mostPairs],
    languages: [Float32Array, 4],
    features: [Float32Array, mostPairs * width],
  });
  const { first, second, partners, earlier, languages, scores, features } = memory;
  memory.sounds.set(lexicon.sounds);
  memory.starts.set(lexicon.starts);
  memory.words.set(lexicon.words);
  memory.confirmed.set(corpus.confirmed);
  memory.conceptMeans.set(survey.concepts);
  memory.gapRates.set(adapted.gapRates);
  for (let cell = 0; cell < adapted.scores.length; cell++) {
    scores[2 * cell] = general[cell % general.length];
    scores[2 * cell + 1] = Math.exp(adapted.scores[cell]);
  }
  const at = (...names: (keyof typeof memory)[]): number[] =>
    names.map((name) => memory[name].byteOffset);
  kernel.useLexicon(...at('sounds', 'starts', 'words', 'confirmed', 'conceptMeans'));
  kernel.useScores(...at('counts', 'scores', 'gapRates'), lexicon.symbolCount, FOLDS);
  kernel.usePairs(...at('first', 'second', 'partners', 'earlier'));

  const aligner = alignerOf(corpus, lexicon, adapted.scores, mostPairs);
  const batch = { width, features, pairs: new Int32Array(mostPairs) };
  const [start] = pairRange(corpus, share);
  const compare = (language: number, other: number): void => {
    const count = listPairs(corpus, language, other, aligner);
    aligner.align(count, 'global', 'partners');
    partners.set(aligner.partners.subarray(0, count * LONGEST_WORD));
    for (let pair = 0; pair < count; pair++) {
      first[pair] = aligner.first[pair];
      second[pair] = aligner.second[pair];
      const index = (batch.pairs[pair] = pairStarts[first[pair]] + ranks[second[pair]] - start);
      earlier[2 * pair] = PROBABILITY[beliefs[index]];
      earlier[2 * pair + 1] = LOG_ODDS[beliefs[index]];
    }
    const cell = languagePair(language, other);
    languages[0] = Number(language === other);
    languages[1] = survey.closeness[cell];
    languages[2] = Math.log(survey.closeness[cell]);
    languages[3] = Math.log(survey.sureCloseness[cell]);
    kernel.describe(count, languages.byteOffset, features.byteOffset);
    judge(batch, count);
  };
  for (let language = share.from; language < share.to; language++) {
    for (let other = 0; other <= language; other++) compare(language, other);
  }
}
