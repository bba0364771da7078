import { defineTask } from '../../run/context.ts';
import { baselineOf, type Baseline } from './baseline.ts';
import type { Sample } from './tables.ts';

export default defineTask<{ sample: Sample; family: number }, Baseline>(
  'family-baseline',
  ({ sample, family }) => baselineOf(sample, family),
);
