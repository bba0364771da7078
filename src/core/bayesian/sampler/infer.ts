import { runContext, type RunContext } from '../../run/context.ts';
import type { Analysis } from '../model/analysis.ts';
import type { InferOptions } from './options.ts';
import { advance, hasSamples, newRun, progressOf, verdictOf, type Run } from './run.ts';

/**
 * Samples the posterior of an analysis. Unlike cancelling, `finish` ends the run early and keeps
 * the samples so far.
 */
export async function infer(
  analysis: Analysis,
  options: InferOptions = {},
  context: RunContext = runContext(),
  finish?: AbortSignal,
): Promise<Run> {
  let run = newRun(analysis, options);
  while (!run.isDone && !(finish?.aborted && hasSamples(run))) {
    context.progress(...progressOf(run));
    run = await advance(run, context.pool);
    // On one thread, a signal can arrive only here.
    await new Promise((resolve) => setTimeout(resolve));
  }
  const { converged, headline, findings } = verdictOf(run);
  if (!converged) context.warn([headline, ...findings].join(' '));
  return run;
}
