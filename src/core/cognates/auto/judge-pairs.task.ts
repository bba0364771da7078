import { defineTask } from '../../run/context.ts';
import type { Evidence } from './evidence.ts';
import { judgeBy, type Network } from './network.ts';
import { STAGES, type StageKind } from './stages.ts';

interface Input {
  readonly kind: StageKind;
  readonly network: Network;
  readonly evidence: Evidence;
}

export default defineTask('judge-pairs', ({ kind, network, evidence }: Input): Uint8Array => {
  const beliefs = new Uint8Array(evidence.beliefs.length);
  STAGES[kind].describe(evidence, judgeBy(network, beliefs));
  return beliefs;
});
