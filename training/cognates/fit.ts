// Fits the stages one after another. Each stage learns from beliefs that the stage before reached
// without having seen the family, as it will be for a user's list.
import type { Model } from '../../src/core/cognates/auto/distances.ts';
import { drawPairs, examplesOf } from '../../src/core/cognates/auto/examples.ts';
import { fitNetwork, type Schedule } from '../../src/core/cognates/auto/learning.ts';
import { judgeBy, type Judge, type Network } from '../../src/core/cognates/auto/network.ts';
import {
  evidenceFor,
  firstKnowledge,
  STAGES,
  type StageKind,
} from '../../src/core/cognates/auto/stages.ts';
import { randomStream } from '../../src/core/statistics/random.ts';
import { fitClassScores } from './class-scores.ts';
import { FOLDS, type Sample } from './samples.ts';

/** Each stage averages `members` networks. */
const PLAN: readonly (Schedule & { readonly kind: StageKind; readonly members: number })[] = [
  { kind: 'surface', members: 1, steps: 600, rate: 0.01, decay: 1e-4 },
  { kind: 'correspondences', members: 2, steps: 3000, rate: 0.01, decay: 2e-3 },
  { kind: 'neighbours', members: 3, steps: 4000, rate: 0.01, decay: 3e-4 },
];

const DRAWS = 5000;

export interface Fitted {
  /** Fitted on all samples. */
  readonly model: Model;
  /** For each sample, the beliefs of the model that has not seen its family. */
  readonly beliefs: readonly Uint8Array[];
}

export function fitModels(samples: readonly Sample[]): Fitted {
  // The last "fold" holds no sample, so its model learns from all.
  const folds = [...FOLDS.keys(), FOLDS.length];
  const models = folds.map((fold) => ({
    classScores: fitClassScores(
      samples.filter((sample) => sample.fold !== fold && sample.kind === 'whole'),
    ),
    stages: [] as Model['stages'][number][],
  }));
  let known = samples.map(({ corpus, lexicon, fold }) =>
    firstKnowledge(corpus, lexicon, models[fold].classScores),
  );
  PLAN.forEach(({ kind, members, ...schedule }, step) => {
    const { take, put, describe, shares } = STAGES[kind];
    const stages = known.map((knowledge) => {
      // A sample is small enough to be one share.
      const share = { from: 0, to: shares(knowledge.corpus).at(-1)!.to };
      const evidence = evidenceFor(kind, knowledge)(share);
      return { share, run: (judge: Judge) => describe(evidence, judge) };
    });
    const examples = samples.map(({ corpus, sets }, at) => {
      const drawn = drawPairs(corpus, known[at].beliefs, sets, DRAWS, randomStream(2, step, at));
      return examplesOf(take(corpus, drawn, stages[at].share), stages[at].run);
    });
    for (const fold of folds) {
      const others = examples.filter((_, at) => samples[at].fold !== fold);
      const networks = Array.from({ length: members }, (_, member) =>
        fitNetwork(others, schedule, randomStream(3, step, fold, member)),
      );
      models[fold].stages.push({ kind, network: averaged(networks) });
    }
    known = known.map((knowledge, at) => {
      const [found, beliefs] = [0, 1].map(() => new Uint8Array(knowledge.beliefs.length));
      stages[at].run(judgeBy(models[samples[at].fold].stages[step].network, found));
      put(knowledge.corpus, beliefs, stages[at].share, found);
      return { ...knowledge, beliefs };
    });
  });
  return {
    model: models[FOLDS.length],
    beliefs: known.map(({ beliefs }) => beliefs),
  };
}

/** One wide network that gives the mean log odds of several, which were fitted to the same lists. */
function averaged(networks: readonly Network[]): Network {
  const [{ least, most, bias }] = networks;
  const share = (value: number): number => Number((value / networks.length).toFixed(4)) + 0;
  return {
    least,
    most,
    input: least.flatMap((_, row) =>
      networks.flatMap(({ input }) => input.slice(row * bias.length, (row + 1) * bias.length)),
    ),
    bias: networks.flatMap((network) => network.bias),
    output: networks.flatMap(({ output }) => output.map(share)),
    offset: share(networks.reduce((sum, { offset }) => sum + offset, 0)),
  };
}
