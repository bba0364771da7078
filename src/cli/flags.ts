import { InvalidArgumentError, Option, type Command } from 'commander';
import type * as z from 'zod';
import {
  optionFields,
  parseOptions,
  type OptionField,
  type OptionSchema,
} from '../core/run/options.ts';

/**
 * Adds a flag for each option of the schema that the command lacks. The function that comes back
 * gives their checked values, and is for the command's action to call.
 */
export function addFlags<Schema extends OptionSchema>(
  command: Command,
  schema: Schema,
): () => z.output<Schema> {
  const fields = optionFields(schema);
  for (const field of fields) {
    if (command.options.some((option) => option.attributeName() === field.key)) continue;
    command.addOption(flagFor(field));
  }
  return () => {
    const given = command.opts();
    return parseOptions(schema, Object.fromEntries(fields.map(({ key }) => [key, given[key]])));
  };
}

function flagFor({ flag, kind, description, choices, default: usual }: OptionField): Option {
  if (kind === 'switch') {
    return usual === true
      ? new Option(flag.replace('--', '--no-'), `Turn off: ${description}`)
      : new Option(flag, description);
  }
  if (kind === 'list') {
    return new Option(`${flag} <text>`, `${description} (may be repeated)`).argParser(
      (item: string, earlier: string[] = []) => [...earlier, item],
    );
  }
  const option = new Option(`${flag} <${kind}>`, description).default(usual);
  if (kind === 'choice') return option.choices(choices);
  return kind === 'number' || kind === 'integer' ? option.argParser(toNumber) : option;
}

function toNumber(text: string): number {
  if (text.trim() === '' || Number.isNaN(Number(text))) {
    throw new InvalidArgumentError('It must be a number, with a point for decimals.');
  }
  return Number(text);
}
