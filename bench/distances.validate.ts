// The distances against a native baseline, a freshly trained matrix against Jäger's, and the false
// discoveries among the world's families.
import { familyPairs, SHIPPED_PMI, trainPmi } from '../src/core/distances/index.ts';
import { factsOf } from '../src/core/wordlist/wordlist.ts';
import { mean } from '../test/distances/oracles.ts';
import { asjp, correlation, jaeger, standardSelection } from '../test/distances/support.ts';
import { lacksData } from '../test/support/outside.ts';
import { differences, etymonDerc, nativeDerc } from './support/derc.ts';
import { target } from './support/measure.ts';

if (!lacksData()) {
  const sample = standardSelection(400);
  const native = nativeDerc(sample);
  if (native) {
    const found = differences(etymonDerc(sample, 1).matrix(), native.stdout);
    target('mean difference from the baseline', found.mean, { atMost: 0.0002 });
    target('greatest difference from the baseline', found.worst, { atMost: 0.006 });
  }

  const { scores } = await trainPmi(asjp(), { languages: standardSelection() });
  target("r with Jäger's matrix", correlation(scores, jaeger().scores), { atLeast: 0.95 });
  const drift = Math.max(...scores.map((score, at) => Math.abs(score - SHIPPED_PMI.scores[at])));
  target('greatest difference from the shipped matrix', drift, { atMost: 0.0001 });

  // Families on different ones of these three land masses should show nothing.
  const { families, pairs } = await familyPairs(asjp(), { languages: standardSelection() });
  const lands = new Map(families.map(({ name, sampled }) => [name, landOf(sampled[0])]));
  const controls = pairs.filter(({ first, second }) => {
    const [one, other] = [lands.get(first), lands.get(second)];
    return one && other && one !== other;
  });
  const [found, wrong] = [pairs, controls].map(
    (all) => all.filter(({ related }) => related).length,
  );
  console.log(`${families.length} families: ${found} of ${pairs.length} pairs are related`);
  console.log(`Across oceans: ${wrong} of ${controls.length}`);
  const implied = (wrong / found) * (pairs.length / controls.length);
  console.log(`Implied false discovery rate: ${implied.toFixed(3)}`);
  for (const level of [0.05, 0.001]) {
    const share = mean(controls.map(({ p }) => Number(p <= level)));
    target(`share of those with p up to ${level}`, share, { atMost: 1.25 * level });
  }
}

function landOf(language: string) {
  const [north, east] = ['LATITUDE', 'LONGITUDE'].map((column) =>
    parseFloat(factsOf(asjp().languages, column)(language)),
  );
  if (east < -30) return 'the Americas';
  if (east < 52 && north < 25) return 'Africa';
  return east > 112 && north < 1 ? 'Australia and New Guinea' : undefined;
}
