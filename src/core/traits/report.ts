// Reports as Markdown, which reads well in a terminal too.
import { VERSION } from '../version.ts';
import { markdownText } from '../wording.ts';
import type { FeaturePairs, PriorScale } from './batches.ts';
import { bestUniversal } from './comparison.ts';
import { conclude } from './conclusion.ts';
import { modelName } from './models.ts';
import type { TraitStudy } from './study.ts';
import {
  cellText,
  checkTable,
  contributionTable,
  countTable,
  evidenceTable,
  looTable,
  pairTable,
  rateTable,
  scaleTable,
  varianceTable,
  type ResultTable,
} from './tables.ts';

export function writeTraitReport(study: TraitStudy, scales?: readonly PriorScale[]): string {
  const { features, description, models, warnings } = study;
  const { findings, cautions } = conclude(study, scales);
  const universal = bestUniversal(models);
  const tables = [
    countTable(features, description),
    varianceTable(description),
    evidenceTable(study),
    looTable(study, 'lineages'),
    looTable(study, 'languages'),
    ...(scales ? [scaleTable(scales)] : []),
    {
      ...rateTable(universal.posteriors[0]),
      title: `Rates: ${modelName(universal).toLowerCase()}`,
    },
    checkTable(study),
    contributionTable(study),
  ];
  return paragraphs([
    `# ${markdownText(`${features[0].name} and ${features[1].name}`)}`,
    ...findings.map(markdownText),
    bullets([...cautions, ...warnings]),
    ...tables.map(markdownTable),
    '## Method',
    methodOf(study),
  ]);
}

export function methodOf({ prior, settings }: TraitStudy): string {
  return `The features change as a continuous-time Markov chain (Pagel and Meade 2006), from a root in its stationary distribution, averaged over each lineage's trees. Each rate has a log-normal prior with median ${prior.median} and spread ${prior.spread}. Marginal likelihoods are by bridge sampling (Meng and Wong 1996), and cross-validation by PSIS (Vehtari, Gelman and Gabry 2017). ± marks Monte Carlo errors. Etymon ${VERSION}, seed ${settings.seed}, ${settings.draws} effective draws.`;
}

export function writePairsReport(batch: FeaturePairs): string {
  const { features } = batch;
  const cellOf = pairFinder(batch);
  const matrix = {
    title: 'Dependent features',
    note: 'The log Bayes factor for dependent against independent features. From 3 on, the evidence is strong.',
    header: ['', ...features],
    rows: features.map((row) => [
      row,
      ...features.map((column) => {
        const pair = cellOf(row, column);
        return pair && 'dependence' in pair ? pair.dependence : undefined;
      }),
    ]),
  };
  return paragraphs([
    markdownTable(matrix),
    markdownTable(pairTable(batch)),
    bullets(batch.warnings),
  ]);
}

/** Finds a pair by its features, in either order. */
export function pairFinder({
  pairs,
}: FeaturePairs): (one: string, other: string) => FeaturePairs['pairs'][number] | undefined {
  const byKey = new Map(pairs.map((pair) => [pair.features.join('\0'), pair]));
  return (one, other) => byKey.get(`${one}\0${other}`) ?? byKey.get(`${other}\0${one}`);
}

function markdownTable({ title, note, header, rows }: ResultTable): string {
  const cells = [header, ...rows].map((row) =>
    header.map((_, at) => markdownText(cellText(row[at]))),
  );
  const widths = header.map((_, at) =>
    cells.reduce((most, row) => Math.max(most, row[at].length), 3),
  );
  const isText = header.map((_, at) => rows.every((row) => typeof row[at] === 'string'));
  const rule = widths.map((width, at) => '-'.repeat(width - 1) + (isText[at] ? '-' : ':'));
  const lines = cells
    .toSpliced(1, 0, rule)
    .map(
      (row) =>
        `| ${row.map((cell, at) => cell[isText[at] ? 'padEnd' : 'padStart'](widths[at])).join(' | ')} |`,
    );
  return `## ${title}\n\n${note}\n\n${lines.join('\n')}`;
}

function bullets(items: readonly string[]): string {
  return items.map((item) => `- ${markdownText(item)}`).join('\n');
}

function paragraphs(parts: readonly string[]): string {
  return `${parts.filter(Boolean).join('\n\n')}\n`;
}
