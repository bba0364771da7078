import { irregularityOf } from '../alignment/correspondences/irregularity.ts';
import { defineTask } from '../run/context.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';

export default defineTask<{ wordlist: Wordlist; column: string }, Float32Array>(
  'irregularity',
  ({ wordlist, column }, context) => irregularityOf(wordlist, column, context),
);
