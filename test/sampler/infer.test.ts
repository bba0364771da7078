import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { infer, needsBeast, traceLines } from '../../src/core/bayesian/sampler/index.ts';
import { advance, newRun } from '../../src/core/bayesian/sampler/run.ts';
import { runContext } from '../../src/core/run/context.ts';
import { TABLE, treesIn } from '../bayesian/support.ts';
import { etymon, scratch } from '../support/cli.ts';
import { traceOf } from '../support/programs.ts';
import { analysisOf } from './support.ts';

function folderWith(model: string) {
  const path = scratch({ 'table.csv': TABLE });
  return {
    path,
    config: scratch({ 'a.conf': `[model m]\ndata = ${path('table.csv')}\nmodel = ${model}` })(
      'a.conf',
    ),
  };
}

test('etymon infer stops once it has converged, with the same files on any number of threads', () => {
  const { path, config } = folderWith(
    'covarion\nrate_variation = true\n[clock default]\ntype = relaxed',
  );
  const [one, other] = ['1', '3'].map((threads) => {
    const { status, stderr } = etymon(
      'infer',
      config,
      '-o',
      path(threads),
      '--chains',
      '3',
      '--threads',
      threads,
    );
    expect([status, stderr]).toEqual([0, expect.not.stringContaining('warning')]);
    return ['log', 'nex'].map((end) => readFileSync(path(`${threads}.${end}`), 'utf8'));
  });
  expect(one).toEqual(other);
  const [trace, trees] = [traceOf(one[0]), treesIn(one[1])];
  expect(trees).toHaveLength(trace.Sample.length);
  const height = (node): number =>
    node.children[0] ? node.children[0].length + height(node.children[0]) : 0;
  expect(height(trees.at(-1))).toBeCloseTo(trace['Tree.t:beastlingTree.height'].at(-1), 3);
  expect(Number(trees[0].children[0].annotations.rate)).toBeGreaterThan(0);
  const { columns, clades } = JSON.parse(
    etymon('summarize', path('1.log'), path('1.nex'), '--json').stdout,
  );
  expect(columns.posterior.ess).toBeGreaterThan(200);
  expect(clades.length).toBeGreaterThan(4);
  expect(etymon('infer', config, '-o', path('1'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--overwrite'),
  });
});

test('a run cut short by time still gives samples, and says that they are too few', () => {
  const { path, config } = folderWith('mk');
  const { status, stderr } = etymon('infer', config, '-o', path('run'), '--seconds', '0.001');
  expect([status, stderr]).toEqual([0, expect.stringContaining('not converged')]);
  expect(traceOf(readFileSync(path('run.log'), 'utf8')).posterior.length).toBeGreaterThan(3);
});

test('a run that is stored and taken up again is the same run', async () => {
  const analysis = await analysisOf('binaryctmc', 'frequencies = estimate');
  let run = newRun(analysis, { seed: 5 });
  for (let round = 0; !run.isDone; round++)
    run = await advance({ ...structuredClone(run), id: `${round}` }, runContext().pool);
  expect([...traceLines(run)]).toEqual([...traceLines(await infer(analysis, { seed: 5 }))]);
});

test.each([
  ['bsvs', '', 'model = bsvs'],
  ['pseudodollocovarion', '', 'model = pseudodollocovarion'],
  ['mk', 'reconstruct = hand', 'reconstruct'],
  ['mk', '[clock default]\ntype = random', 'a clock of type = random'],
  ['mk', '[languages]\ntree_prior = birthdeath_skyline', 'tree_prior = birthdeath_skyline'],
  ['mk', '[MCMC]\npath_sampling = true', 'path_sampling'],
])('%s with "%s" is refused by name', async (model, rest, option) => {
  const analysis = await analysisOf(model, rest);
  expect(needsBeast(analysis)).toEqual([option]);
  await expect(infer(analysis)).rejects.toThrow(`Only BEAST can run ${option}.`);
});
