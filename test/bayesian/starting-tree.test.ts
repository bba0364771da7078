import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { config, resolved } from './support.ts';

test.each([
  [
    '[calibration]\nA, B = 1 - 2\nB, C = 1 - 2',
    /Both hold B, but only the first holds [AC], and only the second [AC]/,
  ],
  [
    '[calibration]\nA, B = uniform(5, 6)\nA, B, C = uniform(1, 2)',
    /\(A, B and C\) .* cannot be later than .*\(A and B\)/,
  ],
  [
    '[calibration]\nA = 900\nA, B = 100 - 200',
    /\(A and B\) .* cannot be later than .*\(A\) at 900/,
  ],
  ['[calibration]\noriginate(A, B) = < 2\nA, B = > 3', /These dates conflict/],
  ['[calibration]\nA, B = 1 - 2\nB, A = 3 - 4', /date the same node/],
  [
    '[languages]\nstarting_tree = ((A,C),B,D,E,F)\nmonophyly_newick = ((A,B),C,D,E,F)',
    /starting_tree.*Both hold A/,
  ],
  [
    '[languages]\nstarting_tree = ((A:1,B:1):1,C:2,D:2,E:2,F:2)\nsample_branch_lengths = false\n[calibration]\nA, B = > 1.5',
    /ages are fixed, but its age for .*\(A and B\)/,
  ],
])('the conflict in %j is found, with its languages', async (rest, cause) => {
  await expect(resolved(config('mk', rest))).rejects.toThrow(cause);
});

/** A true tree, by joining at random, with dates and groups that hold of it. */
const truths = fc
  .tuple(
    fc.array(fc.constantFrom(0, 0, 3, 40), { minLength: 6, maxLength: 6 }),
    fc.array(fc.tuple(fc.nat(), fc.nat(), fc.integer({ min: 2, max: 50 }), fc.nat(5)), {
      minLength: 5,
      maxLength: 5,
    }),
  )
  .map(([tipAges, joins]) => {
    const free = tipAges.map((age, at) => ({ members: [at], age }));
    const dates = free
      .filter(({ age }) => age > 0)
      .map(({ members, age }) => ({ members, lower: age, upper: age, originate: false }));
    for (const [one, other, gap, what] of joins) {
      const pair = [one, other].map((pick) => free.splice(pick % free.length, 1)[0]);
      const age = Math.max(pair[0].age, pair[1].age) + gap;
      const members = pair.flatMap((each) => each.members);
      free.push({ members, age });
      const range = { lower: what === 1 ? 0 : age - 0.5, upper: what === 2 ? 1e6 : age + 0.5 };
      if (what < 4)
        dates.push({
          members: what === 3 ? pair[0].members : members,
          originate: what === 3,
          ...range,
        });
    }
    return dates;
  });

test('whenever some tree fits the dates, the starting tree does', async () => {
  await fc.assert(
    fc.asyncProperty(truths, async (dates) => {
      const lines = dates.map(({ members, lower, upper, originate }) => {
        const names = members.map((at) => 'ABCDEF'[at]).join();
        return `${originate ? `originate(${names})` : names} = ${lower === upper ? lower : `uniform(${lower}, ${upper})`}`;
      });
      const { parents, ages } = (await resolved(config('mk', `[calibration]\n${lines.join('\n')}`)))
        .analysis.tree.start;
      const under = parents.map((_, node) => (node < 6 ? [node] : []));
      parents.slice(0, -1).forEach((parent, node) => {
        expect(ages[parent]).toBeGreaterThan(ages[node]);
        under[parent].push(...under[node]);
      });
      for (const { members, lower, upper, originate } of dates) {
        const clade = under.findIndex(
          (each) => String(each.toSorted()) === String(members.toSorted()),
        );
        const age = ages[originate ? parents[clade] : clade];
        expect([age >= lower, age <= upper]).toEqual([true, true]);
      }
    }),
    { numRuns: 500 },
  );
});

test('a tree with a dated tip keeps its ages', async () => {
  const rest =
    '[languages]\nstarting_tree = ((A:1,B:3):2,(C:4,(D:2,(E:1,F:1):1):2):1)\n[calibration]\nA = 2';
  const { analysis, warnings } = await resolved(config('mk', rest));
  expect([analysis.tree.start.ages.toSorted(), warnings]).toEqual([
    [0, 0, 0, 0, 0, 1, 2, 2, 3, 4, 5],
    [],
  ]);
});

test('a date with no upper limit leaves the prior proper, and says what that means', async () => {
  const { analysis, warnings } = await resolved(config('mk', '[calibration]\nroot = > 5'));
  expect(analysis.tree.prior).toMatchObject({
    conditionedOn: 'tips',
    birthRate: { prior: { spreadOfLog: 2 } },
  });
  expect(warnings.join()).toContain('No date has an upper limit');
});
