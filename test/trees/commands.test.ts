import { expect, test } from 'vitest';
import { leafNames } from '../../src/core/trees/flat.ts';
import { RELEASE } from '../glottolog/release.ts';
import { etymon, scratch } from '../support/cli.ts';
import { splitsOf, treeOf } from './support.ts';

const MATRIX = `\tAmba\tBoro\tCela\tqad\tO'Far Away
Amba\t0\t2\t5\t5\t9
Boro\t2\t0\t5\t5\t9
Cela\t5\t5\t0\t2\t8
qad\t5\t5\t2\t0\t8
O'Far Away\t9\t9\t8\t8\t0
`;
const folder = (files = {}) => scratch({ ...RELEASE, 'matrix.tsv': MATRIX, ...files });

test('tree takes a matrix, an outgroup and a family', () => {
  const path = folder();
  const { stdout, status } = etymon(
    'tree',
    path('matrix.tsv'),
    '--method',
    'nj',
    '--outgroup',
    "O'Far Away",
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/,'O''Far Away':3\);\n$/);
  expect(splitsOf(treeOf(stdout))).toEqual(["Cela O'Far Away qad", 'Cela qad']);
  const upper = etymon('tree', path('matrix.tsv'), '--glottolog', path(), '--family', 'Upper');
  expect(leafNames(treeOf(upper.stdout)).sort()).toEqual(['Amba', 'Boro']);
  expect(upper.stderr).toMatch(/No match in Glottolog for 1 language: O'Far Away/);
});

test('tree finds the three branches of the example from its words, with supports', () => {
  const { stdout } = etymon('tree', 'public/example.tsv', '--bootstrap', '20', '--threads', '1');
  expect(splitsOf(treeOf(stdout))).toEqual(
    expect.arrayContaining(['Dutch English German Swedish', 'French Italian Portuguese Spanish']),
  );
  expect(stdout).toMatch(/\)1:/);
});

test('bad usage exits with 2 and bad data with 1', () => {
  const path = folder({ 'tree.nwk': '(a,b);' });
  const outcomes = [
    ['tree', path('matrix.tsv'), '--bootstrap', '5'],
    ['compare', path('tree.nwk')],
    ['tree', path('tree.nwk')],
    ['tree', path('matrix.tsv'), '--glottolog', path('absent')],
  ].map((words) => etymon(...words));
  expect(outcomes.map(({ status }) => status)).toEqual([2, 2, 1, 1]);
  for (const { stderr } of outcomes) expect(stderr).toMatch(/^error: [^\n]+\n$/);
});

test('network writes NEXUS, or JSON with delta scores', () => {
  const path = folder();
  expect(etymon('network', path('matrix.tsv')).stdout).toMatch(/'O''Far Away'[^]*NSPLITS=7;/);
  const { fit, delta, splits } = JSON.parse(etymon('network', path('matrix.tsv'), '--json').stdout);
  expect([fit, delta]).toEqual([1, 0]);
  expect(splits).toContainEqual({ side: ["O'Far Away"], weight: expect.closeTo(6) });
});

test('compare sets a tree against Glottolog or another tree', () => {
  const path = folder({
    'tree.nwk': '((Amba,Cela),(Boro,qad));',
    'same.nwk': '(Amba,Cela,(qad,Boro));',
  });
  const { stdout } = etymon('compare', path('tree.nwk'), '--glottolog', path());
  expect(stdout).toMatch(/distance: 1.0000\n[^]*2 of 2 groups disagree[^]*Upper \(2 languages\)/);
  const other = etymon('compare', path('tree.nwk'), path('same.nwk'), '--json');
  expect(JSON.parse(other.stdout)).toMatchObject({ distance: 0, resolved: 1, disagreements: [] });
});

test('glottolog writes the matches, or their classification', () => {
  const path = folder();
  const words = ['glottolog', path('matrix.tsv'), '--glottolog', path()];
  expect(etymon(...words).stdout).toContain('Boro\tboro1234\tname\tRiverine\tAfrica\t3\t4\t');
  expect(etymon(...words, '--newick').stdout).toBe('((Amba,Boro)Upper,(Cela,qad)Lower)Riverine;\n');
});
