import { defineTask } from '../../run/context.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import { trainPmi, type TrainedPmi, type TrainingOptions } from './train.ts';

export default defineTask<{ wordlist: Wordlist; options: TrainingOptions }, TrainedPmi>(
  'train-pmi',
  ({ wordlist, options }, context) => trainPmi(wordlist, options, context),
);
