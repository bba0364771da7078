import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNewick } from '../../src/core/formats/newick.ts';
import { createAlphabet } from '../../src/core/reconstruction/alphabet.ts';
import { gridOn, wordAt } from '../../src/core/reconstruction/grid.ts';
import { normalize } from '../../src/core/reconstruction/root-model.ts';
import { maximize } from '../../src/core/reconstruction/transducer/maximize.ts';
import { SliceSampler } from '../../src/core/reconstruction/transducer/slices.ts';
import { Transducer } from '../../src/core/reconstruction/transducer/transducer.ts';
import { Weights } from '../../src/core/reconstruction/transducer/weights.ts';
import { randomStream } from '../../src/core/statistics/random.ts';
import { flatten } from '../../src/core/trees/flat.ts';

const alphabet = createAlphabet(['a', 'k', 't'], []);
const { size, classes } = alphabet;
const [A, K, T] = ['a', 'k', 't'].map(alphabet.codeOf);
const SOUNDS = [A, K, T];
const BRANCHES = 5;
const ALL = { universals: true, markedness: true, context: true };
const blank = (features = ALL) =>
  new Weights(alphabet, Array(BRANCHES).fill(Uint16Array.of(0, ...SOUNDS)), features);

/** With every feature there is, at a random weight. */
function randomTransducer(seed: number) {
  const weights = blank();
  for (let branch = 1; branch < BRANCHES; branch++) {
    const factors = [0, ...SOUNDS].map((last) => weights.outputFactor(branch, last, true));
    for (let at = 0; at < 9 * (size + 1); at++) {
      factors.push(weights.inputFactor(weights.inputKey(branch, at % 9, Math.floor(at / 9)), true));
    }
    for (const factor of factors) for (const to of [0, ...SOUNDS]) weights.addOutcome(factor, to);
  }
  const random = randomStream(seed);
  weights.use(weights.extended().map(() => random() - 0.5));
  return new Transducer(weights);
}

/** Runs the machine in every way that writes at most `longest` sounds. */
function runs(transducer: Transducer, parent: number[], longest: number) {
  const found: { child: number[]; pairs: number[][]; chance: number }[] = [];
  const kind = (at: number) => classes[parent[at] ?? 0];
  const go = (
    read: number,
    mode: 'first' | 'further' | 'rewrite',
    pairs: number[][],
    chance: number,
  ) => {
    const child = pairs.map(([, to]) => to).filter(Boolean);
    if (child.length > longest) return;
    if (mode === 'rewrite' && read === parent.length)
      return void found.push({ child, pairs, chance });
    const from = { first: 0, further: size, rewrite: parent[read] }[mode];
    const context = 3 * kind(read - 1) + kind(mode === 'rewrite' ? read + 1 : read);
    for (const to of [0, ...SOUNDS]) {
      const onward = chance * transducer.chance(1, context, from, child.at(-1) ?? 0, to);
      if (mode === 'rewrite') go(read + 1, 'first', [...pairs, [from, to]], onward);
      else if (to === 0) go(read, 'rewrite', pairs, onward);
      else go(read, 'further', [...pairs, [0, to]], onward);
    }
  };
  go(0, 'first', [], 1);
  return found;
}

const sum = (values: number[]) => values.reduce((total, each) => total + each, 0);
const word = (maxLength: number) => fc.array(fc.constantFrom(...SOUNDS), { maxLength });

test('the likelihood of a pair is the sum over every run of the machine', async () => {
  await fc.assert(
    fc.property(fc.nat(), word(3), word(3), (seed, parent, child) => {
      const transducer = randomTransducer(seed);
      const own = runs(transducer, parent, child.length).filter(
        (run) => `${run.child}` === `${child}`,
      );
      const { chance } = transducer.likelihood(1, parent, child);
      expect(chance / sum(own.map((run) => run.chance))).toBeCloseTo(1, 10);
      for (const { pairs, chance: expected } of own) {
        const cells = Uint16Array.from([0, 1].flatMap((side) => pairs.map((pair) => pair[side])));
        expect(transducer.stretch(1, cells, 0, pairs.length, pairs.length) / expected).toBeCloseTo(
          1,
          10,
        );
      }
    }),
    { numRuns: 40 },
  );
});

test('the chances of all descendants add up to 1', () => {
  const total = sum(runs(new Transducer(blank()), [K], 8).map(({ chance }) => chance));
  expect(total).toBeGreaterThan(0.999);
  expect(total).toBeLessThan(1 + 1e-6);
});

test('alignments are drawn by their chance', () => {
  const [transducer, parent, child] = [randomTransducer(3), [K, A, T], [T, A, A]];
  const { chance, draw } = transducer.likelihood(1, parent, child);
  const random = randomStream(1);
  const drawn = Map.groupBy(
    Array.from({ length: 20_000 }, () => String(draw(random))),
    String,
  );
  for (const run of runs(transducer, parent, 3).filter((each) => `${each.child}` === `${child}`)) {
    let read = 0;
    const sources = run.pairs.flatMap(([from, to]) => {
      const source = from ? read++ : ~read;
      return to ? [source] : [];
    });
    const share = (drawn.get(String(sources))?.length ?? 0) / 20_000;
    expect(Math.abs(share - run.chance / chance)).toBeLessThan(0.012);
  }
});

test('resampling slices reaches the posterior that enumeration gives', () => {
  const transducer = randomTransducer(5);
  const random = randomStream(2);
  const root = new Float64Array(size * size).map(() => 0.2 + random());
  for (let last = 0; last < size; last++) normalize(root.subarray(last * size, (last + 1) * size));
  const states = [
    [0, K, T],
    [0, A],
    [0, K, T],
  ];
  const columns = {
    leaves: [2, 3, 4],
    rows: [
      [K, A, 0],
      [T, A, T],
      [0, A, K],
    ].map((row) => Uint16Array.from(row)),
    width: 3,
    states: Uint16Array.from(states.flat()),
    starts: Int32Array.of(0, 3, 5, 8),
  };
  const grid = gridOn(flatten(parseNewick('((A,B),C);')[0]), columns, alphabet);
  const exact = new Float64Array(8);
  const cells = grid.cells.slice();
  const enumerate = (cell: number) => {
    if (cell < 6) {
      for (cells[cell] of states[cell % 3]) enumerate(cell + 1);
      return;
    }
    const sounds = [0, ...wordAt({ cells, width: 3 }, 0), 0];
    let chance = sounds
      .slice(1)
      .reduce((product, sound, at) => product * root[sounds[at] * size + sound], 1);
    for (let row = 1; row < 5; row++)
      chance *= transducer.stretch(row, cells, 3 * grid.parents[row], 3 * row, 3);
    states.forEach(
      (own, column) => (exact[columns.starts[column] + own.indexOf(cells[column])] += chance),
    );
  };
  enumerate(0);
  const open = new Uint16Array(15);
  open.set([7, 3, 7, 7, 3, 7]);
  const [sampler, chain, sampled] = [
    new SliceSampler(transducer, root),
    { ...grid, open, random },
    new Float64Array(8),
  ];
  for (let sweep = 0; sweep < 20_000; sweep++) sampler.sweep(chain, sampled);
  const total = exact[3] + exact[4];
  exact.forEach((chance, state) =>
    expect(Math.abs(sampled[state] / 20_000 - chance / total)).toBeLessThan(0.01),
  );
});

test.each([true, false])(
  'a change on three branches tells of a fourth only by universals (%s)',
  (universals) => {
    const weights = blank({ ...ALL, universals });
    const [before, noter] = [
      new Transducer(weights).chance(4, 1, K, 0, T),
      new Transducer(weights),
    ];
    const choices = (noter.choices = []);
    for (let each = 0; each < 600; each++) {
      noter.stretch(1 + (each % 3), Uint16Array.of(K, A, each % 4 ? T : K, A), 0, 2, 2);
    }
    for (let round = 0; round < 3; round++) maximize(weights, choices);
    const learned = new Transducer(weights);
    expect(learned.chance(1, 1, K, 0, T)).toBeCloseTo(0.75, 1);
    expect(learned.chance(4, 1, K, 0, T) > 2 * before).toBe(universals);
  },
);
