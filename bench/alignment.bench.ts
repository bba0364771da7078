// CPU time of multiple alignment beside LingPy's refined method, and its growth with a set's size.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { alignWords } from '../src/core/alignment/align-words.ts';
import { randomBelow, randomStream } from '../src/core/statistics/random.ts';
import { multipleAlignments, wordOf } from '../test/support/expert-alignments.ts';
import { lacksData } from '../test/support/outside.ts';
import { lingpyAlignments } from './support/lingpy-alignment.ts';
import { measureEtymon, SCRATCH, target } from './support/measure.ts';

if (!lacksData()) {
  const sets = multipleAlignments();
  const experts = sets.map(({ rows }) => rows);
  const words = experts.map((rows) => rows.map(wordOf));
  const aligning = cpuSeconds(() => words.forEach((set) => alignWords(set)));
  const distinct = commandSeconds(experts);
  const all = commandSeconds(sets.map((set) => set.all.map(({ row }) => row)));
  console.log(`750 sets: ${aligning.toFixed(2)} s aligning, from a cold start`);
  console.log(
    `etymon align: ${distinct.toFixed(2)} s on the distinct words, ${all.toFixed(2)} s on all rows`,
  );
  const peer = lingpyAlignments('refined', experts);
  if (peer) {
    console.log(
      `LingPy, distinct words: ${peer.cpu.toFixed(1)} s aligning, ${peer.process.toFixed(1)} s in all`,
    );
    target("times LingPy's speed, aligning", peer.cpu / aligning, { atLeast: 20 });
    target("times LingPy's speed, whole process", peer.process / distinct, { atLeast: 20 });
  }
}

for (const size of [60, 600, 6000]) {
  const words = variants(size);
  const repeats = 30_000 / size;
  const milliseconds =
    (1000 * cpuSeconds(() => Array.from({ length: repeats }, () => alignWords(words)))) / repeats;
  console.log(`one set of ${size} words: ${milliseconds.toFixed(1)} ms`);
  if (size === 600) target('ms for a set of 600 words', milliseconds, { atMost: 50 });
}

function cpuSeconds(work: () => unknown) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** The median of five runs. */
function commandSeconds(sets: readonly (readonly string[])[][]) {
  const file = join(SCRATCH, 'sets.tsv');
  const lines = sets.flatMap((rows, set) =>
    rows.map((row, index) => [`L${index}`, `C${set}`, wordOf(row).join(' '), set + 1].join('\t')),
  );
  const numbered = lines.map((line, index) => `${index + 1}\t${line}\n`);
  writeFileSync(file, `ID\tDOCULECT\tCONCEPT\tTOKENS\tCOGID\n${numbered.join('')}`);
  const times = Array.from({ length: 5 }, () => measureEtymon('align', file).cpu);
  return times.sort((one, other) => one - other)[2];
}

/** Reflexes of one word, nearly all different. */
function variants(count: number) {
  const random = randomStream(1, count);
  const choices = [
    't d θ ts tʰ',
    'o u ɔ a oː au',
    'x k g h ç',
    't d s ʃ',
    'e ə a i ɛ',
    'r ɾ l ʁ',
    'a i u e',
  ];
  return Array.from({ length: count }, () =>
    choices
      .filter(() => random() < 0.85)
      .map((list) => list.split(' '))
      .map((sounds) => sounds[randomBelow(random, sounds.length)]),
  );
}
