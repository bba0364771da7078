// dERC/PMI beside a native baseline, and on two threads. ETYMON_WORLD=1 adds the 6,480 lists, for
// which the baseline takes a quarter of an hour, and ASJP 20.
import { join } from 'node:path';
import { LISTS, standardSelection } from '../test/distances/support.ts';
import { dataPath, lacksData } from '../test/support/outside.ts';
import { differences, etymonDerc, listing, nativeDerc } from './support/derc.ts';
import { measureEtymon, SCRATCH, target } from './support/measure.ts';

if (!lacksData()) {
  const thousand = standardSelection(1000);
  besideBaseline(thousand, 4);
  const names = ['--languages', listing(thousand)];
  timed('distances', LISTS, '--measure=ldnd', ...names);
  timed('train-pmi', LISTS, ...names);

  const [one, two] = [1, 2].map((threads) => etymonDerc(standardSelection(3000), threads).wall);
  target('two threads against one, on 3,000 lists', one / two, { atLeast: 1.8 });

  if (process.env.ETYMON_WORLD) {
    besideBaseline(standardSelection(), 7);
    timed('families', LISTS, '--languages', listing(standardSelection()));
    timed('distances', dataPath('asjp/asjp20.tab'));
  }
}

function besideBaseline(names: readonly string[], atLeast: number) {
  const ours = etymonDerc(names, 1);
  console.log(
    `${names.length} lists: ${ours.cpu.toFixed(1)} CPU s, ${ours.megabytes.toFixed(0)} MB`,
  );
  const native = nativeDerc(names);
  if (!native) return;
  console.log(`The baseline: ${native.cpu.toFixed(1)} CPU s`);
  target("times the baseline's speed", native.cpu / ours.cpu, { atLeast });
  const { mean, worst } = differences(ours.matrix(), native.stdout);
  target('mean difference', mean, { atMost: 0.0002 });
  target('greatest difference', worst, { atMost: 0.006 });
}

function timed(...command: string[]) {
  const out = ['-o', join(SCRATCH, 'out.tsv'), '--overwrite'];
  const { cpu, megabytes } = measureEtymon(...command, '--threads=1', ...out);
  console.log(`etymon ${command.join(' ')}: ${cpu.toFixed(1)} CPU s, ${megabytes.toFixed(0)} MB`);
}
