import * as z from 'zod';
import { UsageError } from '../errors.ts';
import { keyInWords } from '../wording.ts';

// Compiled validators need eval, which the page's content security policy forbids.
z.config({ jitless: true });

/**
 * An analysis's options: a `z.strictObject` of flat fields, each with a default or optional, and
 * with `.meta({ title, description })`. Forms, flags, defaults and validation all come from it.
 */
export type OptionSchema = z.ZodObject;

export type OptionValue = string | number | boolean | readonly string[];

/** One option, as a form or a command line needs to know it. */
export interface OptionField {
  readonly key: string;
  /** `gapOpen` is `--gap-open`. */
  readonly flag: string;
  readonly title: string;
  readonly description: string;
  readonly kind: 'choice' | 'number' | 'integer' | 'switch' | 'text' | 'list' | 'column';
  readonly default?: OptionValue;
  readonly choices: readonly string[];
  /** What the page calls each choice, from `.meta({ labels })`. */
  readonly labels: Readonly<Record<string, string>>;
  readonly minimum?: number;
  readonly maximum?: number;
}

export const seedOption = z.int().min(0).max(4_294_967_295).default(1).meta({
  title: 'Seed',
  description: 'The same seed gives the same result',
});

export const cognatesOption = z.string().optional().meta({
  title: 'Cognate column',
  description: 'The column that holds the cognate judgements to use',
  column: true,
});

/** Fills in the defaults, and refuses unknown options and values out of range. */
export function parseOptions<Schema extends OptionSchema>(
  schema: Schema,
  given: unknown = {},
): z.output<Schema> {
  const parsed = schema.safeParse(given);
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) =>
    path.length > 0 ? `Option ${keyInWords(String(path[0]), '-')}: ${message}` : message,
  );
  throw new UsageError(faults.join('; '));
}

export function optionFields(schema: OptionSchema): OptionField[] {
  const { properties = {} } = z.toJSONSchema(schema, { io: 'input' });
  return Object.entries(properties).map(([key, property]) => {
    const field = property as z.core.JSONSchema.JSONSchema;
    return {
      key,
      flag: `--${keyInWords(key, '-')}`,
      title: field.title ?? key,
      description: field.description ?? '',
      kind: kindOf(field),
      default: field.default as OptionValue | undefined,
      choices: (field.enum ?? []).map(String),
      labels: (field.labels ?? {}) as Record<string, string>,
      minimum: field.minimum,
      maximum: field.maximum,
    };
  });
}

/** The shell command that repeats a run: `words`, then a flag for each option off its default. */
export function asCommand(
  words: readonly string[],
  schema: OptionSchema,
  options: Readonly<Record<string, unknown>>,
): string {
  const flags = optionFields(schema).flatMap(({ key, flag, kind, default: usual }) => {
    const value = options[key];
    if (value === undefined || String(value) === String(usual)) return [];
    if (kind === 'switch') return [value ? flag : flag.replace('--', '--no-')];
    return [value].flat().map((item) => `${flag}=${shellWord(String(item))}`);
  });
  return ['etymon', ...words.map(shellWord), ...flags].join(' ');
}

function kindOf(field: z.core.JSONSchema.JSONSchema): OptionField['kind'] {
  if (field.enum) return 'choice';
  if (field.column) return 'column';
  if (field.type === 'number' || field.type === 'integer') return field.type;
  if (field.type === 'array') return 'list';
  return field.type === 'boolean' ? 'switch' : 'text';
}

function shellWord(word: string): string {
  return /^[\w./:,+-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}
