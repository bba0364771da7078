import { defineTask } from '../../run/context.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import { familyPairs, type FamilyPairs } from './families.ts';
import type { FamilyOptions } from './options.ts';

export default defineTask<{ wordlist: Wordlist; options: FamilyOptions }, FamilyPairs>(
  'families',
  ({ wordlist, options }, context) => familyPairs(wordlist, options, context),
);
