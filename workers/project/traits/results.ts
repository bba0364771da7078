// Fitting trait models, and what the page shows of a fit.
import { UsageError } from '../../../src/core/errors.ts';
import type { Provenance } from '../../../src/core/project/result.ts';
import { asCommand, parseOptions } from '../../../src/core/run/options.ts';
import { kernelDensity, type Bins } from '../../../src/core/statistics/density.ts';
import { ancestorsOf } from '../../../src/core/traits/ancestor-tree.ts';
import type { AncestorOptions, Ancestors } from '../../../src/core/traits/ancestors.ts';
import type { FeaturePairs } from '../../../src/core/traits/batches.ts';
import { conclude, type Conclusion } from '../../../src/core/traits/conclusion.ts';
import {
  traitOptions,
  type TraitOptions,
  type TraitSettings,
} from '../../../src/core/traits/options.ts';
import { logsOf } from '../../../src/core/traits/posterior.ts';
import { writeTraitReport } from '../../../src/core/traits/report.ts';
import pairsTask from '../../../src/core/traits/trait-pairs.task.ts';
import scalesTask from '../../../src/core/traits/trait-scales.task.ts';
import studyTask from '../../../src/core/traits/trait-study.task.ts';
import { provenanceOf, type Current, type Session } from '../session.ts';
import {
  BATCH,
  featuresBasis,
  prepared,
  requireTrees,
  resultOn,
  STUDY,
  type KeptStudy,
} from './kept.ts';

interface Traced {
  readonly provenance: Provenance & { readonly stale: boolean };
}

/** The study's draws stay in the worker. */
export interface ShownStudy extends KeptStudy, Traced {
  readonly conclusion: Conclusion;
}

export async function fit(
  session: Session,
  keys: readonly [string, string],
  asked: TraitOptions,
): Promise<void> {
  const { samples, stamp } = requireTrees(session);
  const how = howMade(session, keys, asked);
  const job = { table: session.wordlist, samples, features: keys, options: how.options };
  const study = await session.run('Fitting trait models', studyTask, job, () => {});
  session.keep(STUDY, { keys, study, stamp }, { ...how, warnings: study.warnings });
}

/** Adds the fits under other priors to the study, unless another has replaced it meanwhile. */
export async function varyPrior(session: Session): Promise<void> {
  const kept = freshStudy(session);
  const { keys, study } = kept.value;
  const job = {
    table: session.wordlist,
    samples: requireTrees(session).samples,
    features: keys,
    options: study.settings,
  };
  const scales = await session.run('Varying the prior', scalesTask, job);
  if (session.result(STUDY)?.value.study !== study) return;
  const command = `${howMade(session, keys, study.settings).command} --prior-scales`;
  session.keep(STUDY, { ...kept.value, scales }, { ...kept, command });
}

export function shownStudy(session: Session): ShownStudy | undefined {
  const kept = resultOn(session, STUDY);
  if (!kept) return undefined;
  const { study, scales } = kept.value;
  return {
    ...kept.value,
    study: { ...study, draws: [] },
    conclusion: conclude(study, scales),
    provenance: provenanceOf(kept),
  };
}

/** The posterior density of the logarithm of each rate. */
export function densities(session: Session, model: number, posterior: number): Bins[] {
  const { models, draws } = requireStudy(session).value.study;
  const { features, posteriors } = models[model];
  return posteriors[posterior].rates.map((_, rate) =>
    kernelDensity(logsOf(draws[model][posterior], features, rate)),
  );
}

export function ancestors(
  session: Session,
  lineage: number,
  model: number,
  options: AncestorOptions,
): Ancestors {
  const { keys, study } = freshStudy(session).value;
  return ancestorsOf(
    study,
    prepared(session, keys, study.settings).lineages,
    lineage,
    model,
    options,
  );
}

export function markdown(session: Session): string {
  const { study, scales } = requireStudy(session).value;
  return writeTraitReport(study, scales);
}

export async function comparePairs(
  session: Session,
  features: readonly string[],
  asked: TraitOptions,
): Promise<void> {
  const { samples, stamp } = requireTrees(session);
  const how = howMade(session, features, asked);
  const job = { table: session.wordlist, samples, features, options: how.options };
  const batch = await session.run('Comparing all pairs', pairsTask, job, () => {});
  session.keep(BATCH, { ...batch, stamp }, { ...how, warnings: batch.warnings });
}

export function shownPairs(session: Session): (FeaturePairs & Traced) | undefined {
  const kept = resultOn(session, BATCH);
  return kept && { ...kept.value, provenance: provenanceOf(kept) };
}

function howMade(
  session: Session,
  features: readonly string[],
  asked: TraitOptions,
): { basis: string; options: TraitSettings; command: string } {
  const options = parseOptions(traitOptions, asked);
  const words = [
    'traits',
    `${session.wordlist.name}.tsv`,
    '--features',
    ...features,
    '--trees',
    'trees.nwk',
  ];
  return {
    basis: featuresBasis(session.wordlist),
    options,
    command: asCommand(words, traitOptions, options),
  };
}

function requireStudy(session: Session): Current<KeptStudy> {
  const kept = resultOn(session, STUDY);
  if (!kept) throw new UsageError('Fit the models first.');
  return kept;
}

function freshStudy(session: Session): Current<KeptStudy> {
  const kept = requireStudy(session);
  if (kept.stale) throw new UsageError('The data or the trees have changed. Fit the models again.');
  return kept;
}
