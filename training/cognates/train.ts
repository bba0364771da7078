// Writes the weights of `auto`: node training/cognates/train.ts
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import { fitModels } from './fit.ts';
import { trainingSamples } from './samples.ts';

const path = `${import.meta.dirname}/../../src/core/cognates/auto/model.json`;
const { model } = fitModels(trainingSamples());
const style = await resolveConfig(path);
writeFileSync(path, await format(JSON.stringify(model), { ...style, parser: 'json' }));
