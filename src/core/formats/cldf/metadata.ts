import { DataError, messageOf } from '../../errors.ts';
import * as z from 'zod';
import type { InputFile } from '../files.ts';
import { decodeText } from '../text.ts';

const texts = z.union([z.string(), z.array(z.string())]);
const textIfAny = z.string().optional().catch(undefined);

const dialect = z.object({
  delimiter: z.string().min(1).optional(),
  encoding: z.string().optional(),
  header: z.boolean().optional(),
  headerRowCount: z.int().min(0).optional(),
  commentPrefix: z.string().nullish(),
  quoteChar: z.string().nullish(),
  doubleQuote: z.boolean().optional(),
  skipRows: z.int().min(0).optional(),
  skipColumns: z.int().min(0).optional(),
  skipInitialSpace: z.boolean().optional(),
  trim: z.union([z.boolean(), z.string()]).optional(),
});

const column = z.object({
  name: z.string().optional(),
  titles: z.union([texts, z.record(z.string(), texts)]).nullish(),
  propertyUrl: z.string().nullish(),
  separator: z.string().nullish(),
  null: texts.nullish(),
  default: z.string().nullish(),
  virtual: z.boolean().optional(),
  valueUrl: z.string().nullish(),
  // Etymon's exports give the name and the role that a column has in the wordlist.
  'dc:alternative': textIfAny,
  'dc:type': textIfAny,
});

const table = z.object({
  url: z.string(),
  'dc:conformsTo': textIfAny,
  dialect: dialect.nullish(),
  null: texts.nullish(),
  tableSchema: z.object({ columns: z.array(column), null: texts.nullish() }),
});

const metadata = z.object({
  'rdf:ID': textIfAny,
  'dc:title': textIfAny,
  'dc:source': textIfAny,
  dialect: dialect.nullish(),
  tables: z.array(table),
});

export type Metadata = z.output<typeof metadata>;
export type TableDescription = z.output<typeof table>;
export type ColumnDescription = z.output<typeof column>;

export function isMetadata({ name, bytes }: InputFile): boolean {
  return (
    /\.json$/i.test(name) &&
    /"dc:conformsTo"\s*:\s*"https?:\\?\/\\?\/cldf\.clld\.org/.test(new TextDecoder().decode(bytes))
  );
}

export function parseMetadata({ name, bytes }: InputFile): Metadata {
  const place = { file: name };
  const text = decodeText(bytes, 'utf-8', place);
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new DataError(`The metadata is not valid JSON: ${messageOf(error)}`, place);
  }
  const parsed = metadata.safeParse(json, { jitless: true });
  if (parsed.success) return parsed.data;
  const [{ path, message }] = parsed.error.issues;
  throw new DataError(`The metadata is faulty at ${path.join('.')}: ${message}`, place);
}
