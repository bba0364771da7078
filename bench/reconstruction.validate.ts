// Edit distance to the linguists' protoforms. Arguments choose parts, methods and data sets.
import { reconstruct } from '../src/core/reconstruction/index.ts';
import { reconstructOptions, type ReconstructOptions } from '../src/core/reconstruction/options.ts';
import { lacksData } from '../test/support/outside.ts';
import { FAMILIES, loadFamily, mean, score } from '../test/support/protoforms.ts';
import { chosen } from './support/chosen.ts';
import { target } from './support/measure.ts';

const TARGETS: Record<string, number> = {
  'oceanic-64': 1.45,
  'oceanic-all': 1.3,
  polynesian: 0.8,
  'romance-basic': 2.8,
};

/** LingRex 1.4.2's SVM with position and prosody, trained on four fifths of the protoforms. */
const LINGREX: Record<string, number> = {
  'oceanic-16': 2.258,
  'oceanic-32': 2.275,
  'oceanic-64': 2.341,
  polynesian: 1.331,
  romance: 1.553,
  'romance-basic': 2.734,
  bai: 0.664,
  burmish: 0.649,
  lalo: 0.524,
  purus: 0.417,
};

const FOLDS = 5;

const [parts, methods, names] = chosen(
  ['methods', 'known', 'ablations'],
  [...reconstructOptions.shape.method.unwrap().options],
  Object.values(FAMILIES).flat(),
);

if (!lacksData()) {
  if (parts.includes('methods')) await compareMethods();
  if (parts.includes('known')) await learnFromKnown();
  if (parts.includes('ablations')) await ablate();
}

async function scoreOn(name: string, options: ReconstructOptions) {
  const { wordlist, tree, gold } = await loadFamily(name);
  return score(await reconstruct(wordlist, { tree, ...options }), gold);
}

async function compareMethods() {
  const errors: Record<string, number> = {};
  for (const name of names) {
    const row: Record<string, number> = {};
    for (const each of methods) {
      const { plain, normalised } = await scoreOn(name, { method: each });
      console.log(`${name}, ${each}: ${plain.toFixed(3)} / ${normalised.toFixed(3)}`);
      row[each] = plain;
    }
    errors[name] = row.combined;
    if (!('combined' in row && 'centroid' in row)) continue;
    if (name in TARGETS) target(name, errors[name], { atMost: TARGETS[name] });
    target(`${name}, above the centroid`, errors[name] - row.centroid, { atMost: 0.03 });
  }
  FAMILIES.Oceanic.slice(1).forEach((name, index) => {
    const fall = errors[FAMILIES.Oceanic[index]] - errors[name];
    if (!Number.isNaN(fall)) target(`fall in the error at ${name}`, fall, { atLeast: 0.001 });
  });
}

async function learnFromKnown() {
  const errors: Record<string, number> = {};
  for (const name of names.filter((each) => each in LINGREX)) {
    const { wordlist, tree, gold } = await loadFamily(name);
    const folds: number[] = [];
    // As for LingRex, one fold of the largest set.
    for (let fold = 0; fold < (name === 'romance' ? 1 : FOLDS); fold++) {
      const hidden = new Map([...gold].filter((_, index) => index % FOLDS === fold));
      const shown = [...gold].filter(([set]) => !hidden.has(set));
      const known = new Map(shown.map(([set, [tokens]]) => [set, { tokens }]));
      folds.push(score(await reconstruct(wordlist, { tree, known }), hidden).plain);
    }
    errors[name] = mean(folds);
    console.log(`${name}, four fifths known: ${errors[name].toFixed(3)}; LingRex ${LINGREX[name]}`);
  }
  const theirs = Object.fromEntries(Object.keys(errors).map((name) => [name, LINGREX[name]]));
  target('mean over families', overFamilies(errors), {
    atMost: Number(overFamilies(theirs).toFixed(3)),
  });
}

async function ablate() {
  const small = names.filter(
    (name) => !['oceanic-16', 'oceanic-32', 'oceanic-all', 'romance'].includes(name),
  );
  for (const method of methods) {
    if (method === 'centroid' || method === 'fast') continue;
    for (const without of ['nothing', 'universals', 'markedness', 'context']) {
      const options = without === 'nothing' ? { method } : { method, [without]: false };
      const errors: Record<string, number> = {};
      for (const name of small) errors[name] = (await scoreOn(name, options)).plain;
      const each = small.map((name) => `${name} ${errors[name].toFixed(2)}`).join(', ');
      console.log(`${method} without ${without}: ${overFamilies(errors).toFixed(3)} (${each})`);
    }
  }
}

/** Each family counts once. */
function overFamilies(errors: Record<string, number>) {
  const families = Object.values(FAMILIES).map((own) => own.flatMap((name) => errors[name] ?? []));
  return mean(families.filter((own) => own.length > 0).map(mean));
}
