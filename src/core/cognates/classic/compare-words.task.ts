import { defineTask } from '../../run/context.ts';
import { storedDistance } from '../clustering/cluster.ts';
import { listPairs, type Corpus, type Spellings } from '../corpus.ts';
import { pairRange, type Share } from '../shares.ts';
import { editMeasure } from './edit.ts';
import { lexStatMeasure } from './lexstat.ts';
import { scaMeasure } from './sca.ts';
import { turchinMeasure } from './turchin.ts';

const MEASURES = {
  lexstat: lexStatMeasure,
  sca: scaMeasure,
  edit: editMeasure,
  turchin: turchinMeasure,
};

export type ClassicMethod = keyof typeof MEASURES;

interface Input {
  readonly corpus: Corpus;
  readonly spellings: Spellings;
  readonly method: ClassicMethod;
  readonly seed: number;
  readonly share: Share;
}

/** Gives the stored distances of the share's `pairRange`. */
export default defineTask(
  'compare-words',
  ({ corpus, spellings, method, seed, share }: Input, context): Uint8Array => {
    const measure = MEASURES[method](corpus, spellings, seed);
    const { first, second } = measure;
    const { pairStarts, ranks, languageStarts } = corpus;
    const [start, end] = pairRange(corpus, share);
    const stored = new Uint8Array(end - start);
    const distances = new Float32Array(corpus.mostPairs);
    for (let language = share.from; language < share.to; language++) {
      context.progress((pairStarts[languageStarts[language]] - start) / (end - start || 1), '');
      for (let other = 0; other <= language; other++) {
        const count = listPairs(corpus, language, other, measure);
        if (count > 0) measure.compare(count, distances, language, other);
        for (let pair = 0; pair < count; pair++) {
          stored[pairStarts[first[pair]] + ranks[second[pair]] - start] = storedDistance(
            distances[pair],
          );
        }
      }
    }
    return stored;
  },
);
