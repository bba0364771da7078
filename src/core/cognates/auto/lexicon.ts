import type { Corpus, Spellings } from '../corpus.ts';
import { informationOf } from './information.ts';
import { soundRecords, wordRecords } from './records.ts';
import { sharesOf } from './survey.ts';
import { transcriptOf, type Transcript } from './transcript.ts';

/** The words of a corpus as `auto` sees them. */
export interface Lexicon extends Omit<Transcript, 'morphemes' | 'tones'> {
  /** How much each sound says about its word, at most 1, and the sum for each word. */
  readonly information: Float32Array;
  readonly weights: Float32Array;
  /** Records for the kernel. */
  readonly sounds: Uint8Array;
  readonly words: Uint8Array;
}

export function lexiconOf(corpus: Corpus, spellings: Spellings): Lexicon {
  const transcript = transcriptOf(corpus, spellings);
  const { starts, symbols, symbolCount, classes, places } = transcript;
  const information = informationOf(corpus, transcript);
  const weights = new Float32Array(corpus.rows.length).map((_, word) => {
    let sum = 0;
    for (let at = starts[word]; at < starts[word + 1]; at++) sum += information[at];
    return sum;
  });
  return {
    starts,
    symbols,
    symbolCount,
    classes,
    places,
    information,
    weights,
    sounds: soundRecords(corpus, transcript, information),
    words: wordRecords(corpus, transcript, weights, sharesOf(corpus)),
  };
}
