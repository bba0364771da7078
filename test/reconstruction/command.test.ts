import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readKnownForms } from '../../src/core/reconstruction/index.ts';
import { etymon, scratch } from '../support/cli.ts';
import { NEWICK, simulate } from './simulated.ts';

const { text, roots } = simulate(60);
const KNOWN = `${[...roots[1]].toSpliced(2, 0, '+').join(' ')} ¹`;
const FILES = {
  'list.tsv': text,
  'tree.nwk': NEWICK,
  'known.tsv': `COGID\tTOKENS\n2\t${KNOWN}\n`,
};
const cellsOf = (table: string) => table.split('\n').map((line) => line.split('\t'));

test('writes the roots, and keeps the known forms as they were written', () => {
  const at = scratch(FILES);
  const { status, stdout, stderr } = etymon(
    'reconstruct',
    at('list.tsv'),
    '--tree',
    at('tree.nwk'),
    '--known',
    at('known.tsv'),
  );
  expect([status, stderr]).toEqual([0, '']);
  const [header, first, second] = cellsOf(stdout);
  expect(header.slice(0, 3)).toEqual(['COGID', 'TOKENS', 'CONFIDENCE']);
  expect(first.slice(0, 2)).toEqual(['1', [...roots[0]].join(' ')]);
  expect(second.slice(0, 3)).toEqual(['2', KNOWN, '1']);
});

test('without a tree, says that it built one', () => {
  const { stdout, stderr } = etymon('reconstruct', scratch(FILES)('list.tsv'), '--to', 'histories');
  expect(stderr).toMatch(/built from the words/);
  expect(cellsOf(stdout)[1].slice(0, 3)).toEqual(['1', 'meaning 1', 'Protolanguage']);
});

test('a CLDF dataset has the changes, and brings back the tree and only the fixed forms', () => {
  const at = scratch(FILES);
  const given = [at('list.tsv'), '--tree', at('tree.nwk'), '--known', at('known.tsv')];
  expect(etymon('reconstruct', ...given, '--to', 'cldf').status).toBe(2);
  expect(etymon('reconstruct', ...given, '--to', 'cldf', '-o', at('out')).status).toBe(0);
  expect(readFileSync(at('out/sound-changes.csv'), 'utf8')).toMatch(
    /^\d+,Root,ABC,\*p > f,p,f,,\d+,0,1,/m,
  );
  expect(readFileSync(at('out/cognatesets.csv'), 'utf8')).toContain([...roots[0]].join(' '));
  expect(etymon('reconstruct', at('out')).stdout).toBe(etymon('reconstruct', ...given).stdout);
}, 60_000);

const read = (content: string, name = 'known.csv') =>
  readKnownForms({ name, bytes: new TextEncoder().encode(content) });

test.each([
  '\ufeffCOGID\tTOKENS\r\n7\tR i m a\r\n',
  'My protoforms\n\nTokens;Cogid\n*R i m a;7\n;8\n\n',
  'cognateset_id,note,protoform\n7.0,"a, b",*Rima\n7,,lima',
])('known forms are read from %j', async (content) => {
  expect([...(await read(content))]).toEqual([
    ['7', { tokens: ['R', 'i', 'm', 'a'], ofSubgroup: false }],
  ]);
});

test('a table that is not of known forms is refused, with its place', async () => {
  await expect(read('A,B\n1,2')).rejects.toThrow('known.csv: Known protoforms need the headings');
  await expect(read('COGID,TOKENS\n1,a\n,m a')).rejects.toThrow('known.csv, line 3');
});
