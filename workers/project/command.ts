import { asCommand, type OptionSchema } from '../../src/core/run/options.ts';
import type { Session } from './session.ts';

/** The command that repeats an analysis on the project's TSV export. */
export function commandFor(
  session: Session,
  name: string,
  schema: OptionSchema,
  options: Readonly<Record<string, unknown>>,
): string {
  return asCommand([name, `${session.wordlist.name}.tsv`], schema, options);
}
