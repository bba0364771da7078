import { during, type RunContext } from '../../run/context.ts';
import { storedDistance } from '../clustering/cluster.ts';
import { membersOf, triangleOf, type Corpus, type Spellings } from '../corpus.ts';
import { runShares } from '../shares.ts';
import { PROBABILITY } from './beliefs.ts';
import { extendSets, weightOfJudgements, withJudgements } from './confirmed.ts';
import judgePairs from './judge-pairs.task.ts';
import { lexiconOf } from './lexicon.ts';
import shipped from './model.json' with { type: 'json' };
import type { Network } from './network.ts';
import { evidenceFor, firstKnowledge, STAGES, type StageKind } from './stages.ts';
import { tunedNetwork } from './tuning.ts';

/** What `training/cognates/train.ts` writes. */
export interface Model {
  /** A square table over `CLASSES`. */
  readonly classScores: readonly number[];
  readonly stages: readonly { readonly kind: StageKind; readonly network: Network }[];
}

const PROGRESS: Readonly<Record<StageKind, string>> = {
  surface: 'Comparing words',
  correspondences: 'Learning sound correspondences',
  neighbours: 'Weighing each concept’s words together',
};

/** Each concept's triangle of stored distances: 1 less the probability that two words are cognate. */
export async function autoDistances(
  corpus: Corpus,
  spellings: Spellings,
  context: RunContext,
): Promise<Uint8Array[]> {
  const { classScores, stages } = shipped as Model;
  let knowledge = firstKnowledge(corpus, lexiconOf(corpus, spellings), classScores);
  const hasJudgements = weightOfJudgements(corpus) > 0;
  for (const [step, { kind, network: general }] of stages.entries()) {
    const part = (from: number, to: number): RunContext =>
      during(context, (step + from) / stages.length, (step + to) / stages.length);
    const evidenceOf = evidenceFor(kind, knowledge);
    const learns = hasJudgements && kind !== 'surface';
    const network = learns
      ? await tunedNetwork(kind, general, knowledge, evidenceOf, part(0, 0.5))
      : general;
    const beliefs = new Uint8Array(knowledge.beliefs.length);
    await runShares(
      judgePairs,
      STAGES[kind].shares(corpus),
      (share) => ({ kind, network, evidence: evidenceOf(share) }),
      (found, share) => STAGES[kind].put(corpus, beliefs, share, found),
      part(learns ? 0.5 : 0, 1),
      PROGRESS[kind],
    );
    knowledge = { ...knowledge, beliefs };
  }
  return trianglesOf(corpus, withJudgements(corpus, knowledge.beliefs));
}

export function trianglesOf(corpus: Corpus, beliefs: Uint8Array): Uint8Array[] {
  const stored = Uint8Array.from(PROBABILITY, (probability) => storedDistance(1 - probability));
  return Array.from({ length: corpus.conceptStarts.length - 1 }, (_, concept) => {
    const triangle = triangleOf(corpus, beliefs, concept);
    extendSets(
      triangle,
      membersOf(corpus, concept).map((word) => corpus.confirmed[word]),
    );
    for (let pair = 0; pair < triangle.length; pair++) triangle[pair] = stored[triangle[pair]];
    return triangle;
  });
}
