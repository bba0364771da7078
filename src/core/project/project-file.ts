import { strFromU8, strToU8, unzipSync, zipSync, type Unzipped, type Zippable } from 'fflate';
import * as z from 'zod';
import { DataError } from '../errors.ts';
import type { InputFile } from '../formats/files.ts';
import type { Project } from './project.ts';

/** Raise it, and migrate in `readProjectFile` and in the browser's storage, when the shape changes. */
export const PROJECT_FORMAT = 1;

const MANIFEST = 'project.json';
const MOST_UNPACKED_BYTES = 2 ** 31;

const ARRAY_TYPES = {
  Uint8Array,
  Int8Array,
  Uint16Array,
  Int16Array,
  Uint32Array,
  Int32Array,
  Float32Array,
  Float64Array,
};

/** What stands in the JSON for a value that JSON cannot hold. */
type Stand = { $array: keyof typeof ARRAY_TYPES; entry: string } | { $number: string };

const table = z
  .object({
    size: z.int(),
    columns: z.array(z.object({ name: z.string(), cells: z.array(z.string()) })),
  })
  .refine(({ size, columns }) => columns.every(({ cells }) => cells.length === size));

const projectShape = z
  .object({
    wordlist: z.object({
      name: z.string(),
      kind: z.enum(['words', 'features']),
      forms: table,
      roles: z.object({ id: z.string(), language: z.string(), concept: z.string() }),
      languages: table,
      concepts: table,
      cognateSets: table,
      highestSet: z.number(),
      bibliography: z.string(),
      trees: z.array(z.object({ name: z.string(), newick: z.string() })),
    }),
    steps: z.array(z.object({ name: z.string(), patch: z.object({}) })),
    cursor: z.int().min(0),
    results: z.record(z.string(), z.object({ basis: z.string() })),
  })
  .refine(({ steps, cursor }) => cursor <= steps.length);

/** A zip of `project.json` and one entry for each typed array in the results. */
export function writeProjectFile(project: Project): Uint8Array {
  const entries: Zippable = {};
  const stand = (_key: string, value: unknown): unknown => {
    if (typeof value === 'number' && !Number.isFinite(value)) return { $number: String(value) };
    if (!ArrayBuffer.isView(value)) return value;
    const entry = `arrays/${Object.keys(entries).length}`;
    entries[entry] = new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
    return { $array: value.constructor.name, entry };
  };
  const results = JSON.stringify(project.results, stand);
  entries['results.json'] = strToU8(results);
  const { wordlist, steps, cursor } = project;
  entries[MANIFEST] = strToU8(JSON.stringify({ format: PROJECT_FORMAT, wordlist, steps, cursor }));
  return zipSync(entries, { level: 1 });
}

export function readProjectFile({ name: file, bytes }: InputFile): Project {
  try {
    const entries = unpack(bytes, file);
    const { format, ...saved } = JSON.parse(strFromU8(entries[MANIFEST])) as Project & {
      format: number;
    };
    if (format > PROJECT_FORMAT) {
      throw new DataError('This project was saved by a later version of Etymon.', { file });
    }
    const results = JSON.parse(strFromU8(entries['results.json']), (_key, value: unknown) =>
      revive(value, entries),
    ) as Project['results'];
    const project = { ...saved, results };
    projectShape.parse(project);
    return project;
  } catch (error) {
    if (error instanceof DataError) throw error;
    throw new DataError('This is not an Etymon project, or it is damaged.', { file });
  }
}

function unpack(bytes: Uint8Array, file: string): Unzipped {
  let unpacked = 0;
  return unzipSync(bytes, {
    filter({ originalSize }) {
      unpacked += originalSize;
      if (unpacked <= MOST_UNPACKED_BYTES) return true;
      throw new DataError('Unpacked, this project is over the limit of 2 GB.', { file });
    },
  });
}

function revive(value: unknown, entries: Unzipped): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const stand = value as Stand;
  if ('$number' in stand) return Number(stand.$number);
  if ('$array' in stand) return new ARRAY_TYPES[stand.$array](entries[stand.entry].slice().buffer);
  return value;
}
