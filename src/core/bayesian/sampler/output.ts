// A run's samples as BEAST's two files, and as the logs that the summaries take.
import { writeNewick } from '../../formats/newick.ts';
import { fromLinks, unflatten, type FlatTree } from '../../trees/flat.ts';
import { VERSION } from '../../version.ts';
import type { Analysis } from '../model/analysis.ts';
import { addSample, addTree, emptyTraceLog, emptyTreeLog, type Log } from '../results/logs.ts';
import type { Sample } from './chain.ts';

export interface Samples {
  readonly analysis: Analysis;
  readonly columns: readonly string[];
  readonly chains: readonly { readonly samples: readonly Sample[] }[];
  readonly settings: { readonly seed: number };
  readonly every: number;
}

/** A trace and a list of trees for each chain. */
export function logsOf({ analysis, columns, chains }: Samples): Log[] {
  return chains.flatMap(({ samples }, at) => {
    const stem = `${analysis.name}, chain ${at + 1}`;
    const trace = emptyTraceLog(`${stem}.log`, columns);
    const trees = emptyTreeLog(`${stem}.nex`, analysis.labels);
    for (const sample of samples) {
      addSample(trace, sample.sweep, sample.row);
      addTree(trees, treeOf(sample, analysis.labels));
    }
    return [trace, trees];
  });
}

/** The lines of the `.log`. The chains follow one another, as LogCombiner would put them. */
export function* traceLines(run: Samples): Generator<string> {
  const lengths = run.chains.map(({ samples }) => samples.length).join(' + ');
  yield `# Sampled by Etymon ${VERSION} with seed ${run.settings.seed}: ${lengths} samples, chain by chain, without the warm-up.\n`;
  yield `Sample\t${run.columns.join('\t')}\n`;
  for (const [state, { row }] of numbered(run)) yield `${state}\t${row.join('\t')}\n`;
}

/** The lines of the `.nex`. */
export function* treeLines(run: Samples): Generator<string> {
  const { labels, logs } = run.analysis;
  const numbers = labels.map((_, at) => String(at + 1));
  yield `#NEXUS\n\nBegin taxa;\n\tDimensions ntax=${labels.length};\n\t\tTaxlabels\n`;
  yield `${labels.map((label) => `\t\t\t${label}\n`).join('')}\t\t\t;\nEnd;\nBegin trees;\n\tTranslate\n`;
  yield `${labels.map((label, at) => `\t\t${at + 1} ${label}`).join(',\n')}\n;\n`;
  for (const [state, sample] of numbered(run)) {
    const tree = treeOf(sample, numbers, logs.decimals, sample.rates);
    yield `tree STATE_${state} = ${writeNewick(unflatten(tree))}\n`;
  }
  yield 'End;\n';
}

function numbered({ chains, every }: Samples): [number, Sample][] {
  return chains.flatMap(({ samples }) => samples).map((sample, at) => [at * every, sample]);
}

function treeOf(
  { parents, ages }: Sample,
  names: readonly string[],
  decimals = -1,
  rates?: Float64Array,
): FlatTree {
  const exact = ages.map((age, node) => ages[parents[node]] - age);
  const lengths = decimals < 0 ? exact : exact.map((length) => Number(length.toFixed(decimals)));
  const annotations = rates && Array.from(rates, (rate) => ({ rate: String(rate) }));
  return fromLinks({ parents, names, lengths, annotations }, parents.length - 1);
}
