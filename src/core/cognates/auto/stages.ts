import { pairCount } from '../../distances/matrix.ts';
import { membersOf, type Corpus } from '../corpus.ts';
import { conceptShares, itemsOf, languageShares, pairRange, type Share } from '../shares.ts';
import { withJudgements } from './confirmed.ts';
import { describeCorrespondences } from './correspondences.ts';
import type { Evidence } from './evidence.ts';
import type { Lexicon } from './lexicon.ts';
import { describeNeighbours } from './neighbours.ts';
import type { Judge } from './network.ts';
import { adaptedScores, countMatches, generalScores, type SoundScores } from './sound-scores.ts';
import { describeSurface } from './surface.ts';
import { surveyOf } from './survey.ts';

export type StageKind = 'surface' | 'correspondences' | 'neighbours';

/** An order in which to go through the pairs, share by share. */
interface Order {
  shares(corpus: Corpus): Share[];
  /** A share's values, out of those for the whole corpus, and the way back. */
  take(corpus: Corpus, values: Uint8Array, share: Share): Uint8Array;
  put(corpus: Corpus, values: Uint8Array, share: Share, taken: Uint8Array): void;
}

interface Stage extends Order {
  describe(evidence: Evidence, judge: Judge): void;
}

const BY_LANGUAGE: Order = {
  shares: languageShares,
  take: (corpus, values, share) => values.slice(...pairRange(corpus, share)),
  put: (corpus, values, share, taken) => values.set(taken, pairRange(corpus, share)[0]),
};

const BY_CONCEPT: Order = {
  shares: conceptShares,
  take(corpus, values, share) {
    const sizes = itemsOf(share).map((concept) => pairCount(membersOf(corpus, concept).length));
    const taken = new Uint8Array(sizes.reduce((sum, size) => sum + size, 0));
    eachRow(corpus, share, (from, to, length) => {
      for (let at = 0; at < length; at++) taken[to + at] = values[from + at];
    });
    return taken;
  },
  put: (corpus, values, share, taken) =>
    eachRow(corpus, share, (to, from, length) => {
      for (let at = 0; at < length; at++) values[to + at] = taken[from + at];
    }),
};

export const STAGES: Readonly<Record<StageKind, Stage>> = {
  surface: { ...BY_LANGUAGE, describe: describeSurface },
  correspondences: { ...BY_LANGUAGE, describe: describeCorrespondences },
  neighbours: { ...BY_CONCEPT, describe: describeNeighbours },
};

/** What is known of a corpus between two stages. */
export interface Knowledge {
  readonly corpus: Corpus;
  readonly lexicon: Lexicon;
  readonly general: SoundScores;
  readonly beliefs: Uint8Array;
}

export function firstKnowledge(
  corpus: Corpus,
  lexicon: Lexicon,
  classScores: readonly number[],
): Knowledge {
  const beliefs = new Uint8Array(corpus.pairStarts[corpus.rows.length]);
  return {
    corpus,
    lexicon,
    general: generalScores(lexicon, classScores),
    beliefs,
  };
}

/** Draws what holds for the whole list from the beliefs so far, and gives each share's evidence. */
export function evidenceFor(kind: StageKind, knowledge: Knowledge): (share: Share) => Evidence {
  const { corpus, lexicon, general, beliefs } = knowledge;
  const informed = withJudgements(corpus, beliefs);
  const survey = surveyOf(corpus, informed);
  const adapted =
    kind === 'correspondences'
      ? adaptedScores(general, countMatches(corpus, lexicon, general, informed))
      : { scores: general, gapRates: new Float32Array() };
  const { take } = STAGES[kind];
  return (share) => ({
    corpus,
    lexicon,
    share,
    general,
    adapted,
    survey,
    beliefs: take(corpus, beliefs, share),
  });
}

function eachRow(
  corpus: Corpus,
  share: Share,
  visit: (inCorpus: number, inShare: number, length: number) => void,
): void {
  let at = 0;
  for (const concept of itemsOf(share)) {
    membersOf(corpus, concept).forEach((word, rank) => {
      visit(corpus.pairStarts[word], at, rank);
      at += rank;
    });
  }
}
