// Longer runs of the exported XML in real BEAST.
import { readCldf } from '../src/core/formats/cldf/read.ts';
import { exportWordlist } from '../src/core/formats/export/export.ts';
import { awkward, folderFiles } from '../test/exchange/samples.ts';
import { dataPath, lacksData, lacksProgram } from '../test/support/outside.ts';
import { runBeast } from '../test/support/programs.ts';
import { SCRATCH, target } from './support/measure.ts';

const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;

async function xmlOf(wordlist, chainLength: number) {
  const [{ content }] = await exportWordlist(wordlist, 'beast', { chainLength });
  return content as string;
}

if (!lacksProgram('beast2-mcmc')) {
  // Without data, operators that keep their balance must return the priors.
  const xml = (await xmlOf(awkward, 3_000_000)).replace('<run ', '<run sampleFromPrior="true" ');
  const { trace } = runBeast(SCRATCH, xml, '-java');
  const births = trace['birthRate.t'];
  // BEAST's Yule density is of a tree that has reached seven tips: the wait with k lineages has rate k.
  const height = [2, 3, 4, 5, 6, 7].reduce((sum, lineages) => sum + 1 / lineages, 0);
  const expectations: [string, number[], number][] = [
    ['alpha', trace['covarion.alpha'], 0.5],
    ['switch rate', trace['covarion.switchRate'], 1],
    ['frequency of presence', trace['covarion.frequencies.2'], 0.5],
    ['spread of the clock', trace['clock.spread'], 0.3],
    ['log birth rate', births.map(Math.log), 2],
    ['height by birth rate', trace['Tree.t.height'].map((each, at) => each * births[at]), height],
  ];
  for (const [name, samples, expected] of expectations) {
    target(`prior mean of ${name}, relative error`, Math.abs(mean(samples) / expected - 1), {
      atMost: 0.06,
    });
  }

  if (!lacksData()) {
    const { wordlist } = readCldf(folderFiles(dataPath('cldf/birchallchapacuran')));
    const real = await xmlOf(wordlist, 100_000);
    const levels = [[], ['-java']].map((flags) =>
      mean(runBeast(SCRATCH, real, ...flags).trace.likelihood.slice(3000)),
    );
    console.log(
      `Chapacuran, mean log-likelihood by default and with -java: ${levels.map((each) => each.toFixed(1))}`,
    );
    target('difference between them', Math.abs(levels[0] - levels[1]), { atMost: 3 });
  }
}
