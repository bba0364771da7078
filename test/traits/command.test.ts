import { mkdirSync, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { studyTraits } from '../../src/core/traits/study.ts';
import { etymon, scratch } from '../support/cli.ts';
import { DEPENDENT, invented, samplesOf, tableOf } from './support.ts';

const { csv, newick } = invented(4, 20, () => DEPENDENT);

function traits(table: string, ...flags: string[]) {
  const at = scratch({ 'features.csv': table });
  mkdirSync(at('trees'));
  for (const [family, tree] of newick.trim().split('\n').entries())
    writeFileSync(at(`trees/${family}.nwk`), tree);
  return etymon(
    'traits',
    at('features.csv'),
    '--trees',
    at('trees'),
    '--draws=200',
    '--prior-median=1',
    ...flags,
  );
}

test("the JSON has the library's numbers", async () => {
  const { status, stdout, stderr } = traits(csv, '--features', 'A', 'B', '--json', '--seed=7');
  expect([status, stderr]).toEqual([0, '']);
  const { models } = studyTraits(await tableOf(csv), samplesOf(newick), ['A', 'B'], {
    draws: 200,
    priorMedian: 1,
    seed: 7,
  });
  expect(JSON.parse(stdout).models).toMatchObject(
    models.map(({ rates, features, logMarginalLikelihood, elpdLineages, elpdLanguages }) => ({
      rates,
      features,
      logMarginalLikelihood,
      elpdLineages,
      elpdLanguages,
    })),
  );
});

test("the page's command, on the TSV export and one file of trees, gives the same", () => {
  const at = scratch({ 'features.csv': csv });
  etymon('convert', at('features.csv'), '--to', 'tsv', '-o', at('export.tsv'));
  traits(csv, '--trees-only', '-o', at('trees.nwk'));
  const again = etymon(
    'traits',
    at('export.tsv'),
    '--features',
    'A',
    'B',
    '--trees',
    at('trees.nwk'),
    '--draws=200',
    '--prior-median=1',
  );
  expect(again.stdout).toContain('F3');
  expect(again).toEqual(traits(csv, '--features', 'A', 'B'));
});

test('the report concludes, and keeps names as text', () => {
  const { stdout } = traits(
    csv.replace(',A,', ',<b>|A,'),
    '--features',
    '<b>|A',
    'B',
    '--prior-scales',
  );
  expect(stdout).toContain(String.raw`evidence that \<b\>\|A and B evolve together`);
  expect(stdout).toContain('## The scale of the prior');
});

test('a batch gives the same with one thread and with two', () => {
  const wider = csv.replace(/^L.*,(\d),\d$/gm, '$&,$1').replace(',B', ',B,C');
  const [one, two] = ['1', '2'].map(
    (threads) => traits(wider, '--features', 'A', 'B', 'C', '--json', '--threads', threads).stdout,
  );
  expect(
    JSON.parse(one).pairs.map(({ features }: { features: string[] }) => features.join('')),
  ).toEqual(['AB', 'AC', 'BC']);
  expect(two).toBe(one);
});

test('ancestors are written as notes on a tree', () => {
  const [root] = parseNewick(traits(csv, '--features', 'A', 'B', '--ancestors', 'F2').stdout);
  expect(root.annotations).toMatchObject({ state: expect.stringMatching(/^A=\d, B=\d$/) });
});

test('an unknown feature is bad data, and a single one is bad usage', () => {
  expect(traits(csv, '--features', 'A', 'Z')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('feature Z'),
  });
  expect(traits(csv, '--features', 'A').status).toBe(2);
});
