import type { Corpus } from '../corpus.ts';
import type { Share } from '../shares.ts';
import type { Lexicon } from './lexicon.ts';
import type { ListScores, SoundScores } from './sound-scores.ts';
import type { Survey } from './survey.ts';

/** All that a stage may look at. The beliefs are those of its share, in the order that it judges. */
export interface Evidence {
  readonly corpus: Corpus;
  readonly lexicon: Lexicon;
  readonly share: Share;
  readonly general: SoundScores;
  readonly adapted: ListScores;
  readonly survey: Survey;
  /** Those of the stage before. */
  readonly beliefs: Uint8Array;
}
