// CPU time of cognate detection beside LingPy's LexStat with Infomap, whole process against whole
// process. Arguments choose among the methods and the lists, as in
// `node bench/cognates.bench.ts auto sinotibetan scale`.
import { fScore, listPath, listsIn, parseList } from '../test/support/cognate-lists.ts';
import { lacksData } from '../test/support/outside.ts';
import { chosen } from './support/chosen.ts';
import { largeList } from './support/large-list.ts';
import { lingpyCognates } from './support/lingpy-cognates.ts';
import { measureEtymon, PYTHON, target } from './support/measure.ts';

const FOLDER = 'test/large';
const TIMES_LINGPY: Record<string, number> = { lexstat: 40, auto: 80 };

if (!lacksData()) {
  const [methods, parts] = chosen(
    ['turchin', 'edit', 'sca', 'lexstat', 'auto'],
    [...listsIn(FOLDER).map((list) => list.slice(FOLDER.length + 1)), 'scale'],
  );
  const lists = parts.filter((part) => part !== 'scale').map((name) => `${FOLDER}/${name}`);
  if (lists.length > 0) await besideLingPy(methods, lists);
  if (parts.includes('scale')) scale(methods);
}

async function besideLingPy(methods: string[], lists: string[]) {
  const seconds: Record<string, number> = {};
  const note = (name: string, run: ReturnType<typeof measureEtymon>, f: number) => {
    seconds[name] = (seconds[name] ?? 0) + run.cpu;
    console.log(`  ${name.padEnd(8)}${cost(run)}, F ${f.toFixed(3)}`);
  };
  for (const list of lists) {
    console.log(list);
    for (const method of methods) {
      const runs = [1, 2, 3].map(() =>
        measureEtymon('cognates', listPath(list), '--method', method),
      );
      const [, median] = runs.sort((one, other) => one.cpu - other.cpu);
      note(method, median, fScore(await parseList(median.stdout), false, 'AUTO_COGID'));
    }
    const peer = PYTHON && (await lingpyCognates(list, 'lexstat'));
    if (peer) note('LingPy', peer, peer.f);
  }
  for (const [name, sum] of Object.entries(seconds)) {
    console.log(`${name}: ${sum.toFixed(2)} CPU s in all`);
    if (!PYTHON || !(name in TIMES_LINGPY)) continue;
    target(`${name}, times LingPy's speed`, seconds.LingPy / sum, { atLeast: TIMES_LINGPY[name] });
  }
}

function scale(methods: string[]) {
  for (const languages of [50, 500]) {
    const path = largeList(languages, 200, false);
    console.log(`${languages} languages by 200 concepts`);
    for (const method of methods) {
      const run = measureEtymon('cognates', path, '--method', method);
      console.log(`  ${method.padEnd(8)}${cost(run)}`);
      if (languages === 500) target(`${method}, MB`, run.megabytes, { atMost: 2000 });
    }
  }
}

function cost({ cpu, wall, megabytes }: ReturnType<typeof measureEtymon>) {
  return `${cpu.toFixed(2)} CPU s, ${wall.toFixed(2)} s elapsed, ${megabytes.toFixed(0)} MB`;
}
