// Fits the weights that combine the models, and scores them on each family when it is left out.
//   node training/reconstruction/train.ts
import { writeFileSync } from 'node:fs';
import { FAMILIES, mean } from '../../test/support/protoforms.ts';
import { examplesOf } from './examples.ts';
import { errorOf, fitWeights } from './fit.ts';

const families = [];
for (const names of Object.values(FAMILIES)) {
  const own = [];
  for (const name of names) own.push(await examplesOf(name));
  families.push(own);
}
const weights = fitWeights(families);
const heldOut = families.map((own) => {
  const others = fitWeights(families.filter((family) => family !== own));
  const errors = own.map((data) => {
    const [left, within] = [others, weights].map((each) => errorOf(data, each));
    const figures = [left, within].map(
      (each) => `${each.plain.toFixed(3)} / ${each.normalised.toFixed(3)}`,
    );
    console.log(`${data.name}: left out ${figures[0]}, fitted ${figures[1]}`);
    return left.normalised;
  });
  return mean(errors);
});
console.log(`Mean over the families left out, normalised: ${mean(heldOut).toFixed(4)}`);
writeFileSync('src/core/reconstruction/combination.json', `${JSON.stringify(weights, null, 2)}\n`);
