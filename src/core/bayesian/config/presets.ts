// Configs to start from, for data that is open already.
import * as z from 'zod';
import { codingOptions } from '../model/features.ts';
import { parseIni, withOption } from './ini.ts';

/** What `data` calls the wordlist that is open. */
export const OPEN_DATA = 'project';

const SETS = { remove_constant_features: 'false' };

export const PRESETS = {
  cognates: {
    title: 'Cognates',
    purpose: 'Binary covarion with a relaxed clock and binned rates. A sound first analysis.',
    clock: 'relaxed',
    model: { model: 'covarion', ...SETS, frequencies: 'estimate', rate_bin_width: '5' },
  },
  stability: {
    title: 'Stability of meanings',
    purpose: 'Binary covarion with a strict clock and a rate for each meaning.',
    clock: 'strict',
    model: { model: 'covarion', ...SETS, rate_variation: 'true' },
  },
  quick: {
    title: 'Quick look',
    purpose: 'The simplest model of gain and loss, with gamma rates and a strict clock.',
    clock: 'strict',
    model: { model: 'binaryctmc', ...SETS, frequencies: 'estimate', gamma_categories: '4' },
  },
  features: {
    title: 'Structural features',
    purpose: 'The Mk model with a strict clock and a rate for each feature.',
    clock: 'strict',
    model: { model: 'mk', ascertained: 'true', rate_variation: 'true' },
  },
} as const;

export type Preset = keyof typeof PRESETS;

const PRESET_KEYS = new Set(Object.values(PRESETS).flatMap(({ model }) => Object.keys(model)));

export function presetConfig(preset: Preset, name: string): string {
  return withPreset(
    configText(name, 10_000_000, preset === 'features' ? preset : 'cognates'),
    preset,
  );
}

/** Sets the first model and its clock. The data, languages, dates and all else stay. */
export function withPreset(text: string, preset: Preset): string {
  const { model, clock } = PRESETS[preset];
  const headings = presetSections(text);
  let changed = text;
  for (const key of PRESET_KEYS) {
    changed = withOption(changed, headings.model, key, (model as Record<string, string>)[key]);
  }
  return withOption(changed, headings.clock, 'type', clock);
}

/** The preset that a config has, if any. */
export function presetIn(text: string): Preset | undefined {
  return (Object.keys(PRESETS) as Preset[]).find((preset) => withPreset(text, preset) === text);
}

function presetSections(text: string): { model: string; clock: string } {
  const sections = parseIni(text);
  const { name = 'cognates', entries = [] } = sections.find(({ kind }) => kind === 'model') ?? {};
  const own = sections.find((each) => each.kind === 'clock' && each.name === name)?.name;
  const clock = entries.find(({ key }) => key === 'clock')?.value || own || 'default';
  return { model: `model ${name}`, clock: `clock ${clock}` };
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
  const lines = [
    ...(cognates === undefined ? [] : [`value_column = ${cognates}`]),
    'model = covarion',
    'remove_constant_features = false',
    'frequencies = estimate',
    `loans = ${loans}`,
    `rate_variation = ${meaningRates}`,
  ];
  return `${configText('$(filebase)', chainLength, 'cognates')}${lines.join('\n')}\n\n[clock default]\ntype = ${clock}\n`;
}

function configText(name: string, length: number, model: string): string {
  return `[admin]
basename = ${name}
log_params = true
log_dp = 8

[MCMC]
chainlength = ${length}

[model ${model}]
data = ${OPEN_DATA}
`;
}
