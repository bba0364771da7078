import { defineTask } from '../run/context.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import { languageDistances, type LanguageDistances } from './distances.ts';
import type { DistanceOptions } from './options.ts';

export default defineTask<{ wordlist: Wordlist; options: DistanceOptions }, LanguageDistances>(
  'distances',
  ({ wordlist, options }, context) => languageDistances(wordlist, options, context),
);
