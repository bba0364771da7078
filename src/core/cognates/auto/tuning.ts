import type { RunContext } from '../../run/context.ts';
import { randomStream } from '../../statistics/random.ts';
import { runShares, type Share } from '../shares.ts';
import { weightOfJudgements } from './confirmed.ts';
import drawExamples from './draw-examples.task.ts';
import type { Evidence } from './evidence.ts';
import { drawPairs, type Examples } from './examples.ts';
import { fitNetwork } from './learning.ts';
import type { Network } from './network.ts';
import { STAGES, type Knowledge, type StageKind } from './stages.ts';

const DRAWS = 8000;
/** The shipped weights are held by a penalty of this over the weight of the judgements. */
const FIRMNESS = 30;

/** A stage's network, trained a little further on the confirmed pairs: to this family and this linguist. */
export async function tunedNetwork(
  kind: StageKind,
  network: Network,
  { corpus, beliefs }: Knowledge,
  evidenceOf: (share: Share) => Evidence,
  context: RunContext,
): Promise<Network> {
  const random = randomStream(1);
  const drawn = drawPairs(corpus, beliefs, corpus.confirmed, DRAWS, random);
  const shares = STAGES[kind].shares(corpus);
  const parts: Examples[] = [];
  await runShares(
    drawExamples,
    shares,
    (share) => ({
      kind,
      drawn: STAGES[kind].take(corpus, drawn, share),
      evidence: evidenceOf(share),
    }),
    (examples, share) => (parts[shares.indexOf(share)] = examples),
    context,
    'Learning from your judgements',
  );
  const examples = {
    features: new Float32Array(parts.reduce((sum, { features }) => sum + features.length, 0)),
    labels: Uint8Array.from(parts.flatMap(({ labels }) => [...labels])),
  };
  let end = 0;
  for (const { features } of parts) {
    examples.features.set(features, end);
    end += features.length;
  }
  const decay = FIRMNESS / weightOfJudgements(corpus);
  return fitNetwork([examples], { steps: 120, rate: 0.01, decay }, random, network);
}
