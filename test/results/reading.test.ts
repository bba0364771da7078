import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  addSample,
  addTree,
  emptyTraceLog,
  emptyTreeLog,
  logReader,
  summarizeRuns,
} from '../../src/core/bayesian/results/index.ts';
import { isSamplerOutput } from '../../src/core/bayesian/results/read.ts';
import { columnOf } from '../../src/core/bayesian/results/rows.ts';
import { TreeSample } from '../../src/core/bayesian/results/sample.ts';
import { DataError } from '../../src/core/errors.ts';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { flatten } from '../../src/core/trees/flat.ts';
import { nodesOf, read, supportsOf, treeTexts } from './support.ts';

const NEXUS = `#NEXUS
[a comment; with a semicolon]
Begin taxa;
  Dimensions ntax=3;
  Taxlabels Ewe 'O''odham; (Papago)' Võro;
End;
Begin trees;
  Translate 1 Ewe, 2 'O''odham; (Papago)', 3 Võro;
tree STATE_0 = ((1[&rate=0.5,hand="0 1",location={1.5,-2}]:1.0,2:1E0)[&rate=2]:2.5e-1,3:1.25):0.0;
tree STATE_1 [&lnP=-3.5] = [&R] ((1:[&location={3,4},other={1,2,3},hand="1;0",rate=1.5]2,3:2):1,2:3);
tree STATE_2 = ( ( (1:1):1 , Võro : 2 ) 'a name' : 1 , 2:3 ) ;
End;
`;
const LOG =
  '# made by BEAST\nSample\tposterior\tflag\t\n0\t-10.5\ttrue\t\n10\t-9.25\tfalse\t\n20\t-8.125\ttrue\t\n';

const lengthsOf = (tree) =>
  Object.fromEntries([...nodesOf(tree)].slice(1).map(([tips, node]) => [tips, tree.lengths[node]]));
const treesOf = (log) => new TreeSample([log], 0).some(Infinity).map(lengthsOf);

function inPieces(text: string, size: number) {
  const reader = logReader('run', text);
  for (let at = 0; at < text.length; at += size) reader.push(text.slice(at, at + size));
  return { remarks: reader.end(), log: reader.log };
}

describe('trees', () => {
  test('are those that the Newick reader finds', async () => {
    await fc.assert(
      fc.property(treeTexts, fc.integer({ min: 1, max: 90 }), (texts, size) => {
        const { log, remarks } = inPieces(texts.join('\n'), size);
        expect(remarks).toEqual([]);
        expect(treesOf(log)).toEqual(texts.map((text) => lengthsOf(flatten(parseNewick(text)[0]))));
      }),
    );
  });

  test('have their names, comments and notes read in pieces of any size', () => {
    const { log } = inPieces(NEXUS, NEXUS.length);
    const odham = "O'odham; (Papago)";
    expect(treesOf(log)).toEqual([
      { [`Ewe,${odham}`]: 0.25, Ewe: 1, [odham]: 1, Võro: 1.25 },
      { 'Ewe,Võro': 1, Ewe: 2, Võro: 2, [odham]: 3 },
      { 'Ewe,Võro': 1, Ewe: 2, Võro: 2, [odham]: 3 },
    ]);
    expect(summarizeRuns([log], { burnin: 0 }).annotatedTree()).toMatch(
      /Ewe\[&height=0,rate=1,[^\]]*hand="0 1",hand.prob=0.5,hand.set=\{"0 1","1;0"\}[^\]]*location1=2.25\d*,location2=0.99/,
    );
    for (const size of [1, 2, 3, 7, 50])
      expect(inPieces(NEXUS, size)).toEqual({ log, remarks: [] });
  });

  test('cut off anywhere give the whole ones, and say so', () => {
    const ends = [...NEXUS.matchAll(/^tree.*;$/gm)].map((found) => found.index + found[0].length);
    for (let cut = ends[0]; cut < ends[2]; cut++) {
      const { log, remarks } = inPieces(NEXUS.slice(0, cut), 1000);
      const whole = ends.filter((end) => end <= cut).length;
      expect(log.rows.count).toBe(whole);
      const said = `The file is cut off in mid-line, as that of a running analysis is. It has ${whole} whole tree${whole > 1 ? 's' : ''}.`;
      expect(remarks).toEqual(cut - ends[whole - 1] > 1 ? [said] : []);
    }
    for (let cut = 6; cut < ends[0]; cut++)
      expect(() => inPieces(NEXUS.slice(0, cut), 1000)).toThrow('no whole tree');
  });

  test.for([
    ['((A:1,B:1):1,D:2);', 'line 3: This tree has D, which the first tree lacks.'],
    ['(A:1,B:1);', 'line 3: This tree lacks C.'],
    ['((A:1,B:1):1,A:2);', 'line 3: This tree has A twice.'],
    ['((A:1,B:x):1,C:2);', 'line 3: Expected a branch length in the tree, but found "x):1,C:2);"'],
    ['((A,B),C);', 'line 3: This tree lacks branch lengths.'],
    ['((A:1,B:1):1,C:2;', 'line 3: Expected a comma or a bracket'],
    [':1,B:1):1,C:2);', 'line 3: This line is part of a tree'],
  ])('refuse %s with its place', ([tree, message]) => {
    const good = '((A:1,B:1):1,C:2);\n';
    for (const size of [5, 1000])
      expect(() => inPieces(`${good}${good}${tree}\n${good}`, size)).toThrow(message);
  });

  test('without roots have the same splits wherever they were hung', async () => {
    const { log } = await read(
      '(A:1,B:2,(C:3,(D:4,E:5):6):7);\n((A:1,B:2):7,C:3,(D:4,E:5):6);\n(D:1,(E:5,(C:3,(B:2,A:1):7):6):3);',
    );
    const splits = { A: 1, B: 2, C: 3, D: 4, E: 5, 'D,E': 6, 'C,D,E': 7 };
    expect(treesOf(log)).toEqual([splits, splits, splits]);
    const { groups, rooted } = summarizeRuns([log], {
      group: ['A,B', 'A,C', 'd,e', 'A', 'B,C,D,E'],
    });
    expect([rooted, groups.map(({ support }) => support)]).toEqual([false, [1, 0, 1, 1, 1]]);
  });
});

describe('a trace', () => {
  const values = ({ rows, columns }) =>
    Object.fromEntries(columns.map((name, at) => [name, [...columnOf(rows, at + 1)]]));
  const WANTED = { posterior: [-10.5, -9.25, -8.125], flag: [1, 0, 1] };

  test.for([
    ['as BEAST writes it', LOG],
    ['with Windows line ends', LOG.replaceAll('\n', '\r\n')],
    ['with old Mac line ends', LOG.replaceAll('\n', '\r')],
    ['saved as CSV under a title', `My run\n\n${LOG.replaceAll('\t', ',')},,,\n`],
    ['as MrBayes writes it', LOG.replace(/#.*\nSample/, '[ID: 123]\nGen')],
    ['with a byte order mark', `\ufeff${LOG}`],
    ['in UTF-16', Buffer.from(`\ufeff${LOG}`, 'utf16le')],
  ])('is read %s', async ([, text]) => {
    const { log, warnings } = await read(text);
    expect([values(log), warnings]).toEqual([WANTED, []]);
  });

  test('is read from gzip, and in pieces of any size', async () => {
    expect(values((await read(gzipSync(LOG), 'run.log.gz')).log)).toEqual(WANTED);
    await expect(read(gzipSync(LOG).subarray(0, 30), 'run.log.gz')).rejects.toThrow('is damaged');
    for (const size of [1, 2, 5])
      expect(values(inPieces(LOG.replaceAll('\n', '\r\n'), size).log)).toEqual(WANTED);
  });

  test('cut off never gives a number that has lost digits', () => {
    const text = 'Sample\ta\tb\n0\t1.5\t2.5\n10\t123.5\t456.5\n';
    for (let cut = text.indexOf('10\t') + 1; cut < text.length; cut++) {
      const { log, remarks } = inPieces(text.slice(0, cut), 100);
      expect(values(log)).toEqual({ a: [1.5], b: [2.5] });
      expect(remarks).toEqual([expect.stringMatching(/cut off in mid-line.*1 whole sample\./)]);
    }
  });

  test('keeps one of twin columns, and names those of text', async () => {
    const { log, warnings } = await read(
      'Sample\ta\tplace\ta\tb\n0\t1\tAsia\t1\t-Infinity\n1\t2\tAsia\t2\tNaN\n',
    );
    expect(values(log)).toEqual({ a: [1, 2], b: [-Infinity, NaN] });
    expect(warnings).toEqual(['run: Left out, since they hold text: place.']);
  });

  test.for([
    [
      '0\t1\t2\n1\t1\n2\t1\t2\n',
      'run, line 3: This line has 2 values, but the header has 3 columns.',
    ],
    ['0\t1\t2\n1\t1\tx\n', 'run, line 3, column b: "x" is not a number.'],
    ['0\t1,5\t2\n', 'column a: "1,5" is not a number. Write numbers with a point'],
    ['0\t1\t2\nSample\ta\tb\n', 'Keep each run in a file of its own.'],
    ['', 'no whole sample yet'],
  ])('refuses %j', async ([lines, message]) => {
    await expect(read(`Sample\ta\tb\n${lines}`)).rejects.toThrow(message);
  });
});

test('trees past their share of memory are thinned evenly, as `thin` would', async () => {
  const text = Array.from({ length: 1000 }, (_, at) => `(A:${at},B:1);`).join('\n');
  const { log } = await read(text, 'run', { mostBytes: 28 * 300 });
  expect(treesOf(log).map(({ A }) => A)).toEqual(Array.from({ length: 250 }, (_, at) => 4 * at));
  expect(treesOf((await read(text, 'run', { thin: 4 })).log)).toEqual(treesOf(log));
});

test('damaged text is read or refused, and never crashes or hangs', async () => {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(3),
    fc.string({ unit: fc.constantFrom(...'(),:;[]&\'"={}e-.1\t\n'), maxLength: 3 }),
  );
  await fc.assert(
    fc.property(fc.constantFrom(NEXUS, LOG), fc.array(edit, { maxLength: 3 }), (text, edits) => {
      const damaged = edits.reduce(
        (each, [at, cut, added]) =>
          each.slice(0, at % each.length) + added + each.slice((at % each.length) + cut),
        text,
      );
      let fault;
      try {
        summarizeRuns([inPieces(damaged, 64).log]).annotatedTree?.();
      } catch (error) {
        fault = error;
      }
      expect(fault instanceof DataError ? undefined : fault).toBeUndefined();
    }),
    { numRuns: 1500 },
  );
});

test("a sampler's output is told from other files", () => {
  const others = [
    '(A,B);',
    '#NEXUS\nbegin trees;\ntree TREE1 = (A,B);',
    'State,Language\nOhio,Shawnee\n',
    'ID\tDOCULECT\n1\tEwe\n',
  ];
  expect([NEXUS, LOG, ...others].map(isSamplerOutput)).toEqual([
    true,
    true,
    false,
    false,
    false,
    false,
  ]);
});

test('logs are summarised as they grow', () => {
  const [trace, trees] = [emptyTraceLog('live', ['x']), emptyTreeLog('live', ['C', 'B', 'A'])];
  const steps = ['((A:1,B:1):1,C:2);', '((A:1,C:1):3,B:4);'].map((text, state) => {
    addSample(trace, state, [10 * state]);
    addTree(trees, flatten(parseNewick(text)[0]));
    const summary = summarizeRuns([trace, trees], { burnin: 0, group: ['A,B,C'] });
    return [summary.columns.x.mean, supportsOf(summary)['A,B'], summary.groups[0].age.mean];
  });
  expect(steps).toEqual([
    [0, 1, 2],
    [5, 0.5, 3],
  ]);
});
