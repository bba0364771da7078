import { defineTask } from '../../run/context.ts';
import type { Evidence } from './evidence.ts';
import { judgeAll, type Network } from './network.ts';
import { STAGES, type StageKind } from './stages.ts';

interface Input {
  readonly kind: StageKind;
  readonly network: Network;
  readonly evidence: Evidence;
}

export default defineTask('judge-pairs', ({ kind, network, evidence }: Input): Uint8Array =>
  judgeAll(network, evidence.beliefs.length, (judge) => STAGES[kind].describe(evidence, judge)),
);
