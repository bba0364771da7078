// The four models against one another.
import type { Estimate } from '../statistics/bridge.ts';
import { largest, variance } from '../statistics/summary.ts';
import { difference, isUniversal } from './evidence.ts';
import type { ModelResult, TraitStudy } from './study.ts';

export type Criterion = 'logMarginalLikelihood' | 'elpdLineages' | 'elpdLanguages';

export interface Lead extends Estimate {
  /** The standard error over lineages or languages: how far another sample of them might differ. */
  readonly standardError?: number;
}

export function scoreOf(model: ModelResult, criterion: Criterion): Estimate {
  return { value: model[criterion], error: model[`${criterion}Error`] };
}

export function bestOf(models: readonly ModelResult[], criterion: Criterion): ModelResult {
  const scores = models.map((model) => model[criterion]);
  return models[scores.indexOf(largest(scores))];
}

/** The model whose rates can be told in one table. */
export function bestUniversal(models: readonly ModelResult[]): ModelResult {
  return bestOf(models.filter(isUniversal), 'logMarginalLikelihood');
}

/** How far one model is ahead of another. */
export function leadOf(one: ModelResult, other: ModelResult, criterion: Criterion): Lead {
  if (one === other) return { value: 0, error: 0 };
  const lead = difference(scoreOf(one, criterion), scoreOf(other, criterion));
  if (criterion === 'logMarginalLikelihood') return lead;
  const leads = pointLeads(one, other, criterion === 'elpdLineages' ? 'lineages' : 'languages').map(
    ({ value }) => value,
  );
  return leads.length > 1
    ? { ...lead, standardError: Math.sqrt(leads.length * variance(leads)) }
    : lead;
}

export interface Contribution {
  readonly lineage: string;
  readonly languages: number;
  /** What the log Bayes factor for dependent features would lose without the lineage. */
  readonly dependence: Estimate;
  /** Likewise for universal rates. */
  readonly universality: Estimate;
}

/** Each question is put with the other settled as in the best model. */
export function contributionsOf({ models, lineages }: TraitStudy): Contribution[] {
  const [dependence, universality] = (['features', 'rates'] as const).map((question) =>
    pointLeads(...rivalsOn(models, question), 'lineages'),
  );
  return lineages.map(({ name, languages }, at) => ({
    lineage: name,
    languages: languages.length,
    dependence: dependence[at],
    universality: universality[at],
  }));
}

/** The best model and the one that differs from it in one question: the dependent or universal one first. */
export function rivalsOn(
  models: readonly ModelResult[],
  question: 'features' | 'rates',
): [ModelResult, ModelResult] {
  const settled = question === 'features' ? 'rates' : 'features';
  const best = bestOf(models, 'logMarginalLikelihood');
  return models.filter((model) => model[settled] === best[settled]) as [ModelResult, ModelResult];
}

function pointLeads(
  one: ModelResult,
  other: ModelResult,
  unit: 'lineages' | 'languages',
): Estimate[] {
  return one.pointwise[unit].map((point, at) => difference(point, other.pointwise[unit][at]));
}
