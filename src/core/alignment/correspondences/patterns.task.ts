import { defineTask } from '../../run/context.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import { findPatterns } from './patterns.ts';

export default defineTask(
  'patterns',
  ({ wordlist, cognates }: { wordlist: Wordlist; cognates?: string }, context) =>
    findPatterns(wordlist, cognates, context),
);
