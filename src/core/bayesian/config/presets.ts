// Configs to start from, for data that is open already.
import * as z from 'zod';
import { codingOptions } from '../model/features.ts';

/** What `data` calls the wordlist that is open. */
export const OPEN_DATA = 'project';

export const PRESETS = {
  cognates: {
    title: 'Cognates',
    purpose: 'Binary covarion with a relaxed clock and binned rates. A sound first analysis.',
    kind: 'words',
    clock: 'relaxed',
    model: [
      'model = covarion',
      'remove_constant_features = false',
      'frequencies = estimate',
      'rate_bin_width = 5',
    ],
  },
  stability: {
    title: 'Stability of meanings',
    purpose: 'Binary covarion with a strict clock and a rate for each meaning.',
    kind: 'words',
    clock: 'strict',
    model: ['model = covarion', 'remove_constant_features = false', 'rate_variation = true'],
  },
  quick: {
    title: 'Quick look',
    purpose: 'The simplest model of gain and loss with gamma rates and a strict clock.',
    kind: 'words',
    clock: 'strict',
    model: [
      'model = binaryctmc',
      'remove_constant_features = false',
      'frequencies = estimate',
      'gamma_categories = 4',
    ],
  },
  features: {
    title: 'Structural features',
    purpose: 'The Mk model with a strict clock and a rate for each feature.',
    kind: 'features',
    clock: 'strict',
    model: ['model = mk', 'ascertained = true', 'rate_variation = true'],
  },
} as const;

export type Preset = keyof typeof PRESETS;

export function presetConfig(preset: Preset, name: string): string {
  const { clock, model, kind } = PRESETS[preset];
  return configText(name, 10_000_000, clock, kind === 'words' ? 'cognates' : 'features', model);
}

/** The few choices of `convert --to beast`. */
export const exportOptions = z.strictObject({
  ...codingOptions.shape,
  clock: z
    .enum(['relaxed', 'strict'])
    .default('relaxed')
    .meta({
      title: 'Clock',
      description: 'A relaxed clock lets some lineages replace their words faster than others',
      labels: { relaxed: 'Relaxed (lognormal)', strict: 'Strict' },
    }),
  meaningRates: z.boolean().default(false).meta({
    title: 'A rate for each meaning',
    description: 'Estimates how stable each meaning is, which needs a longer chain',
  }),
  chainLength: z.int().min(1).max(2_000_000_000).default(10_000_000).meta({
    title: 'Chain length',
    description: 'The number of steps. About 10,000 samples are kept, evenly spaced',
  }),
});

export function exportConfig({
  cognates,
  loans,
  clock,
  meaningRates,
  chainLength,
}: z.output<typeof exportOptions>): string {
  return configText('$(filebase)', chainLength, clock, 'cognates', [
    'model = covarion',
    'remove_constant_features = false',
    'frequencies = estimate',
    ...(cognates === undefined ? [] : [`value_column = ${cognates}`]),
    `loans = ${loans}`,
    `rate_variation = ${meaningRates}`,
  ]);
}

function configText(
  name: string,
  length: number,
  clock: string,
  model: string,
  lines: readonly string[],
): string {
  return `[admin]
basename = ${name}
log_params = true
log_dp = 8

[MCMC]
chainlength = ${length}

[model ${model}]
data = ${OPEN_DATA}
${lines.join('\n')}

[clock default]
type = ${clock}
`;
}
