// Samples of dated trees that wander as a posterior does, written as BEAST writes them.
import { closeSync, openSync, writeSync } from 'node:fs';
import { randomBelow, randomStream } from '../../src/core/statistics/random.ts';

interface Shape {
  languages: number;
  trees?: number;
  /** Writing stops at this size. */
  bytes?: number;
  /** With a relaxed clock's rates and all digits, or else with four decimals and no notes. */
  rates?: boolean;
}

/** Each tree is one base tree, with its short branches rearranged and its ages jittered. */
export function writeTreeSample(
  path: string,
  { languages, trees = Infinity, bytes = Infinity, rates }: Shape,
) {
  const random = randomStream(1);
  const base: number[][] = [];
  const free = Array.from({ length: languages }, (_, tip) => tip);
  const take = () => free.splice(randomBelow(random, free.length), 1)[0];
  const ages = free.map(() => 0);
  for (let age = 0; free.length > 1;) {
    ages.push((age -= Math.log(random()) / free.length));
    base[ages.length - 1] = [take(), take()];
    free.push(ages.length - 1);
  }
  const names = Array.from({ length: languages }, (_, tip) => `Language${tip + 1}`);
  const file = openSync(path, 'w');
  let size = writeSync(
    file,
    `#NEXUS\n\nBegin taxa;\n\tDimensions ntax=${languages};\n\t\tTaxlabels\n${names.map((name) => `\t\t\t${name}\n`).join('')}\t\t\t;\nEnd;\nBegin trees;\n\tTranslate\n${names.map((name, tip) => `\t\t${tip + 1} ${name}`).join(',\n')}\n;\n`,
  );
  const newick = () => {
    const children = base.map((pair) => [...pair]);
    for (let node = languages; node < ages.length; node++) {
      const [child, sister] = children[node];
      const isShort = child >= languages && ages[child] > 0.7 * ages[node];
      if (!isShort || random() > 0.4) continue;
      const side = randomBelow(random, 2);
      [children[node][1], children[child][side]] = [children[child][side], sister];
    }
    const write = (node: number): [text: string, age: number] => {
      if (node < languages) return [String(node + 1), 0];
      const below = children[node].map(write);
      const age = Math.max(
        ages[node] * (0.8 + 0.4 * random()),
        ...below.map(([, each]) => each + 0.001),
      );
      const branches = below.map(([text, each]) =>
        rates
          ? `${text}[&rate=${0.5 + random()}]:${age - each}`
          : `${text}:${(age - each).toFixed(4)}`,
      );
      return [`(${branches.join()})`, age];
    };
    return `${write(ages.length - 1)[0]}${rates ? '[&rate=1.0]' : ''}:0.0;`;
  };
  // A very large file repeats its trees, which saves most of the time of writing it.
  const made: string[] = [];
  let count = 0;
  for (; count < trees && size < bytes; count++)
    size += writeSync(
      file,
      `tree STATE_${1000 * count} = ${(made[count % 10_007] ??= newick())}\n`,
    );
  writeSync(file, 'End;\n');
  closeSync(file);
  return count;
}
