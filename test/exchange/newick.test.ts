import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { LIMITS } from '../../src/core/formats/limits.ts';
import { parseNewick, writeNewick } from '../../src/core/formats/newick.ts';

const leaf = (name: string, rest = {}) => ({ name, children: [], ...rest });
const ladder = (depth: number) => `${'('.repeat(depth)}a${',b)'.repeat(depth)};`;

describe('Newick', () => {
  it('reads quotes, exponents, comments and several trees', () => {
    const text = "('O''odham (Papago)':9.1E-6, Old English [x] ,a_b)root;\r\n(O'odham,(x))\n(y,z)";
    const [first, second, third] = parseNewick(text);
    expect(first).toEqual({
      name: 'root',
      children: [leaf("O'odham (Papago)", { length: 9.1e-6 }), leaf('Old English'), leaf('a_b')],
    });
    expect(second.children).toEqual([leaf("O'odham"), { children: [leaf('x')] }]);
    expect(third.children).toHaveLength(2);
  });

  it('reads annotations on either side of the colon', () => {
    const [tree] = parseNewick('[&R] (a[&h_95%={1,2},n="x,y"]:[&r=2]1[&s=3],b)[&posterior=0.5];');
    expect(tree.children[0].annotations).toEqual({ 'h_95%': '{1,2}', n: 'x,y', r: '2', s: '3' });
    expect(tree.support).toBe(0.5);
    expect(parseNewick(writeNewick(tree))).toEqual([tree]);
  });

  it('tells fractions, percentages and node numbers apart', () => {
    const inner = (text: string) => parseNewick(text)[0].children.map((n) => n.support ?? n.name);
    expect(inner('((a,b)1,(c,d)0.5);')).toEqual([1, 0.5]);
    expect(inner('((a,b)1,(c,d)50);')).toEqual([0.01, 0.5]);
    expect(inner('((a,b)1,(c,d)500);')).toEqual(['1', '500']);
  });

  it.each([
    ['', /no tree/],
    ['(a,\n(b,c);', /line 2: Expected a comma or a closing bracket/],
    ['(a,b));', /Expected a semicolon/],
    ['(a:x,b);', /"x" is not a number/],
    ["('a,b);", /never closed/],
    ['(a[x,b);', /never closed/],
  ])('refuses %j', (text, message) => {
    expect(() => parseNewick(text)).toThrow(message);
  });

  it('takes a ladder up to the stated depth, and no deeper', () => {
    expect(writeNewick(parseNewick(ladder(LIMITS.treeDepth))[0])).toBe(ladder(LIMITS.treeDepth));
    expect(() => parseNewick(ladder(LIMITS.treeDepth + 1))).toThrow(/at most [\d,]+ levels/);
  });

  it('reads back what it writes', async () => {
    const name = fc.oneof(fc.string({ minLength: 1, unit: 'binary' }), fc.string({ minLength: 1 }));
    const length = fc.double({ min: 0, max: 1e9, noNaN: true });
    const support = fc.double({ min: 0, max: 1, noNaN: true });
    const { tree } = fc.letrec((tie) => ({
      tree: fc.record(
        { name, length, support, children: fc.array(tie('node'), { minLength: 1, maxLength: 3 }) },
        { requiredKeys: ['children'] },
      ),
      node: fc.oneof({ maxDepth: 4 }, name.map(leaf), tie('tree')),
    }));
    await fc.assert(
      fc.property(tree, (each) => void expect(parseNewick(writeNewick(each))).toEqual([each])),
    );
  });
});
