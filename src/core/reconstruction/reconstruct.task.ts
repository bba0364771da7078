import { defineTask } from '../run/context.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import type { ReconstructOptions } from './options.ts';
import { reconstruct } from './reconstruct.ts';

export default defineTask(
  'reconstruct',
  ({ wordlist, options }: { wordlist: Wordlist; options?: ReconstructOptions }, context) =>
    reconstruct(wordlist, options, context),
);
