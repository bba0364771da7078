// A last digit in the state grows into another chain. So whatever changes the state uses these,
// which are the same in every engine. A last digit in a density all but never changes a decision.
import binary from '../../../kernels/built/elementary.ts';
import { instantiate } from '../../../kernels/kernel.ts';

export const { exp, log } = instantiate<Record<'exp' | 'log', (value: number) => number>>(binary);
