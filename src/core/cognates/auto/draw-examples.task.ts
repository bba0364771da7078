import { defineTask } from '../../run/context.ts';
import type { Evidence } from './evidence.ts';
import { examplesOf, type Examples } from './examples.ts';
import { STAGES, type StageKind } from './stages.ts';

interface Input {
  readonly kind: StageKind;
  readonly drawn: Uint8Array;
  readonly evidence: Evidence;
}

export default defineTask('draw-examples', ({ kind, drawn, evidence }: Input): Examples =>
  examplesOf(drawn, (judge) => STAGES[kind].describe(evidence, judge)),
);
