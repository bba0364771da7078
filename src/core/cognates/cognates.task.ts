import { defineTask } from '../run/context.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import { detectCognates } from './detect.ts';
import type { Detection } from './detection.ts';
import type { CognateOptions } from './options.ts';

export default defineTask<{ wordlist: Wordlist; options: CognateOptions }, Detection>(
  'cognates',
  ({ wordlist, options }, context) => detectCognates(wordlist, options, context),
);
