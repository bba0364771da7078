import { defineTask } from '../run/context.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import { alignCognates, type AlignOptions } from './align-cognates.ts';

export default defineTask(
  'align',
  ({ wordlist, options }: { wordlist: Wordlist; options?: AlignOptions }, context) =>
    alignCognates(wordlist, options, context),
);
