// The result in words. Each claim is graded by its number less twice that number's error.
import type { Estimate } from '../statistics/bridge.ts';
import { counted, listed } from '../wording.ts';
import type { PriorScale } from './batches.ts';
import { bestOf, contributionsOf, leadOf, rivalsOn, scoreOf, type Lead } from './comparison.ts';
import { STATISTICS, type Variances } from './description.ts';
import { bayesFactors, type BayesFactors } from './evidence.ts';
import { modelName, stateName } from './models.ts';
import { fails } from './simulate.ts';
import type { ModelResult, TraitStudy } from './study.ts';

export interface Conclusion {
  readonly features: 'dependent' | 'independent' | 'undecided';
  readonly rates: 'universal' | 'lineage' | 'undecided';
  /** The answers to the two questions, and then what limits them. */
  readonly findings: readonly string[];
  readonly cautions: readonly string[];
}

/** Kass and Raftery's (1995) grades, as natural logarithms of the Bayes factor. */
const [POSITIVE, STRONG, VERY_STRONG] = [1, 3, 5];

/** The size that a log Bayes factor has at least. */
const assured = ({ value, error }: Estimate): number => Math.abs(value) - 2 * error;

/** 1 or -1 where the evidence is strong, and else 0. */
export function sideOf(factor: Estimate): number {
  return assured(factor) >= STRONG ? Math.sign(factor.value) : 0;
}

export function withError({ value, error }: Estimate): string {
  return `${value.toFixed(2)} ± ${error.toFixed(2)}`.replace(/^-(?=0\.00)/, '').replace('-', '−');
}

export function conclude(study: TraitStudy, scales?: readonly PriorScale[]): Conclusion {
  const { models, features, description } = study;
  const pair = `${features[0].name} and ${features[1].name}`;
  const dependence = answer(study, 'dependence', scales, [
    `${pair} evolve together`,
    `${pair} evolve independently`,
  ]);
  // Isolates have nothing to tell of rates of change.
  const isComparable = description.families > 1;
  const universality = isComparable
    ? answer(study, 'universality', scales, [
        'all lineages share their rates',
        'each lineage has its own rates',
      ])
    : {
        side: 0,
        finding: 'With one family, the data cannot show whether families change alike.',
        cautions: [],
      };
  const best = bestOf(models, 'logMarginalLikelihood');
  const failed = (Object.keys(STATISTICS) as (keyof Variances)[]).filter((key) =>
    fails(best.checks.posterior[key]),
  );
  return {
    features: (['independent', 'undecided', 'dependent'] as const)[dependence.side + 1],
    rates: (['lineage', 'undecided', 'universal'] as const)[universality.side + 1],
    findings: [
      dependence.finding + (dependence.side > 0 ? direction(study, best) : ''),
      universality.finding,
      prediction(models),
    ],
    cautions: [
      ...dependence.cautions,
      ...universality.cautions,
      failed.length > 0 &&
        `Even the best model (${modelName(best).toLowerCase()}) fails its posterior predictive check: ${listed(failed.map((key) => STATISTICS[key].toLowerCase()))}. It misses something in the data.`,
      study.repeated > 0 &&
        `${counted(study.repeated, 'language has', 'languages have')} the Glottocode of another. Copies of one observation look like stability, and are easy to predict.`,
      !scales && 'The scale of the prior has not been varied.',
      'The models know only descent. Contact between languages, or a third feature, can also make features go together.',
    ].filter((caution) => caution !== false),
  };
}

function answer(
  study: TraitStudy,
  question: keyof BayesFactors,
  scales: readonly PriorScale[] | undefined,
  [pro, contra]: readonly [string, string],
): { side: number; finding: string; cautions: string[] } {
  const { models, lineages } = study;
  const factor = study[question];
  const sign = factor.value < 0 ? -1 : 1;
  const claim = sign > 0 ? pro : contra;
  const size = assured(factor);
  const number = `log Bayes factor ${withError({ ...factor, value: Math.abs(factor.value) })}`;
  if (size < STRONG) {
    const leaning =
      size < POSITIVE
        ? `neither side is ahead (${number})`
        : `the evidence leans to the view that ${claim} (${number}), but is not strong`;
    return { side: 0, finding: `The data do not settle whether ${pro}: ${leaning}.`, cautions: [] };
  }

  const rivals = rivalsOn(models, question === 'dependence' ? 'features' : 'rates');
  const lead = leadOf(rivals[sign > 0 ? 0 : 1], rivals[sign > 0 ? 1 : 0], 'elpdLineages');
  if (lead.value < 0) {
    const finding = `The Bayes factor says that ${claim} (${number}), but cross-validation over lineages points the other way (${shown(lead)}). The question stays open.`;
    return { side: 0, finding, cautions: [] };
  }
  const agreement = isClear(lead) ? 'agrees' : 'points the same way, but within its uncertainty';
  const checked =
    lineages.length > 1 ? ` Cross-validation over lineages ${agreement} (${shown(lead)}).` : '';

  const isDecisive = (at: number): boolean => {
    const without = models.map((model) => ({
      ...scoreOf(model, 'logMarginalLikelihood'),
      value: model.logMarginalLikelihood - model.pointwise.lineages[at].value,
    }));
    return sideOf(bayesFactors(without)[question]) !== sign;
  };
  const decisive = contributionsOf(study)
    .filter((_, at) => isDecisive(at))
    .sort((one, other) => sign * (other[question].value - one[question].value))
    .map(({ lineage }) => lineage);
  const upset =
    scales?.filter((each) => sideOf(each[question]) !== sign).map(({ scale }) => scale) ?? [];
  const robust =
    scales && upset.length === 0
      ? ' It stays strong with the prior median from a tenth to ten times its value.'
      : '';
  return {
    side: sign,
    finding: `There is ${size < VERY_STRONG ? 'strong' : 'very strong'} evidence that ${claim} (${number}).${robust}${checked}`,
    cautions: [
      lineages.length > 1 &&
        decisive.length > 0 &&
        `The evidence that ${claim} is no longer strong without ${decisive.length > 1 ? 'any one of ' : ''}${listed(decisive, 5)}.`,
      upset.length > 0 &&
        `The finding that ${claim} depends on the prior: it does not hold with the prior median times ${listed(upset)}.`,
    ].filter((caution) => caution !== false),
  };
}

function direction({ features }: TraitStudy, best: ModelResult): string {
  const [low, high] = best.posteriors[0].oddsRatio.interval;
  if (best.rates === 'lineage' || (low <= 1 && high >= 1)) return '';
  const [one, other] = (low > 1 ? [0, 3] : [1, 2]).map((state) => stateName(features, state));
  return ` In the long run, change favours the combinations “${one}” and “${other}”.`;
}

function prediction(models: readonly ModelResult[]): string {
  const best = bestOf(models, 'elpdLanguages');
  const close = models.filter(
    (model) => model !== best && !isClear(leadOf(best, model, 'elpdLanguages')),
  );
  const name = (model: ModelResult): string => `“${modelName(model).toLowerCase()}”`;
  const rest =
    close.length > 0 ? `, but it cannot be told apart from ${listed(close.map(name))}` : '';
  return `To predict one language from all others, the model ${name(best)} does best${rest}.`;
}

function isClear({ value, error, standardError = Infinity }: Lead): boolean {
  return value > 2 * Math.hypot(error, standardError);
}

function shown(lead: Lead): string {
  const spread =
    lead.standardError === undefined ? '' : `, standard error ${lead.standardError.toFixed(1)}`;
  return `a lead of ${withError(lead)}${spread}`;
}
