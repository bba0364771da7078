import { listed, markdownText } from '../../wording.ts';
import { addOnsFor } from '../beast/write.ts';
import type { Resolution } from '../config/resolve.ts';
import { distributionText } from '../model/distribution.ts';
import { clockName, columnCount, missingShare, MODEL_NAMES, treePriorName } from './names.ts';

type Row = readonly (string | number)[];

/** What is in the analysis and what was left out, as Markdown. */
export function analysisReport({ analysis, standings, priors, omissions }: Resolution): string {
  const { name, languages, tree, partitions, clocks } = analysis;
  const tally = (groups: readonly string[]): Row[] =>
    Array.from(Map.groupBy(groups, String), ([group, { length }]) => [group, length] as const).sort(
      (a, b) => b[1] - a[1],
    );
  const families = tally(standings.map(({ ancestors }) => ancestors[0] ?? 'Unclassified'));
  const areas = tally(standings.map(({ macroareas }) => macroareas.join('; ') || 'Unknown'));
  const known = (rows: Row[]): number =>
    rows.filter(([group]) => !/^Un(classified|known)$/.test(`${group}`)).length;
  const members = (some: readonly number[]): string => some.map((at) => languages[at]).join(', ');
  return [
    `# ${markdownText(name)}\n`,
    table(
      'Summary',
      ['Part', 'In this analysis'],
      [
        ['Languages', languages.length],
        ['Families', known(families)],
        ['Macroareas', known(areas)],
        ['Tree prior', treePriorName(tree.prior)[0]],
        ['Add-ons', listed(addOnsFor(analysis), Infinity) || 'none'],
      ],
    ),
    table('Families', ['Family', 'Languages'], families),
    table('Macroareas', ['Macroarea', 'Languages'], areas),
    table(
      'Calibrations',
      ['Node', 'Age', 'Languages'],
      [
        ...tree.calibrations.map((each) => [
          each.originate ? `originate(${each.name})` : each.name,
          distributionText(each.age),
          members(each.languages),
        ]),
        ...tree.tipDates.map(({ language, age }) => [
          languages[language],
          distributionText(age),
          members([language]),
        ]),
      ],
    ),
    table(
      'Constraints',
      ['Group', 'Languages'],
      tree.constraints.map((each) => [each.name, members(each.languages)]),
    ),
    table(
      'Data',
      ['Name', 'Model', 'Features', 'Characters', 'Languages', 'Missing', 'Clock'],
      partitions.map((each) => [
        each.name,
        MODEL_NAMES[each.model][0],
        each.features.length,
        columnCount(each),
        languages.filter((_, at) =>
          each.blocks.some(({ columns }) => columns.some((column) => column[at] >= 0)),
        ).length,
        `${(100 * missingShare(each, languages.length)).toFixed(1)}%`,
        each.clock,
      ]),
    ),
    table(
      'Clocks',
      ['Name', 'Kind', 'Rate'],
      clocks.map((each) => [
        each.name,
        clockName(each)[0],
        each.rate.prior ? 'estimated' : each.rate.start[0],
      ]),
    ),
    table(
      'Priors',
      ['Key', 'Of', 'Prior', 'Within'],
      priors.map(({ key, title, value, lower, upper }) => [
        key,
        title,
        distributionText(value),
        `${lower} to ${upper}`,
      ]),
    ),
    table(
      'Left out',
      ['What', 'Why', 'Which'],
      omissions.map(({ what, reason, names }) => [what, reason, names.join(', ')]),
    ),
  ].join('');
}

function table(title: string, headings: Row, rows: readonly Row[]): string {
  if (rows.length === 0) return '';
  const lines = [headings, headings.map(() => '---'), ...rows].map(
    (row) => `| ${row.map(markdownText).join(' | ')} |\n`,
  );
  return `\n## ${title}\n\n${lines.join('')}`;
}
