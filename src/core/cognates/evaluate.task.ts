import { defineTask } from '../run/context.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';
import { evaluate, type EvaluationOptions } from './evaluate.ts';

export default defineTask(
  'evaluate',
  ({ wordlist, options }: { wordlist: Wordlist; options: EvaluationOptions }) =>
    evaluate(wordlist, options),
);
