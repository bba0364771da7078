import type { DistanceMatrix } from '../../distances/matrix.ts';
import { UsageError } from '../../errors.ts';
import type { Reconstruction } from '../../reconstruction/reconstruction.ts';
import { runContext, type RunContext } from '../../run/context.ts';
import { parseOptions } from '../../run/options.ts';
import type { FlatTree } from '../../trees/flat.ts';
import { listed } from '../../wording.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import type { OutputFile } from '../files.ts';
import { EXPORT_FORMATS, FORMAT_NAMES } from './formats.ts';
import type { FormatName, FormatOptions, FormatSettings } from './formats.ts';

/** Results to export in place of those that the defaults would give. */
export interface Results {
  /** `name` says how it was built. */
  readonly tree?: { readonly name: string; readonly tree: FlatTree };
  readonly distances?: DistanceMatrix;
  /** Its protoforms and sound changes join a CLDF dataset. */
  readonly reconstruction?: Reconstruction;
}

export interface Source extends Results {
  readonly wordlist: Wordlist;
  /** For cognates that have to be detected. */
  readonly seed?: number;
}

export type Writer<Name extends FormatName> = (
  source: Source,
  settings: FormatSettings<Name>,
  context: RunContext,
) => Promise<OutputFile['content'] | OutputFile[]>;

// Each is loaded when it is asked for, which keeps the command's start quick.
const WRITERS: { [Name in FormatName]: () => Promise<Writer<Name>> } = {
  tsv: async () => (await import('./tables.ts')).tsv,
  xlsx: async () => (await import('./tables.ts')).xlsx,
  cldf: async () => (await import('./dataset.ts')).cldf,
  nexus: async () => (await import('./characters.ts')).nexus,
  beast: async () => (await import('./characters.ts')).beast,
  newick: async () => (await import('./results.ts')).newick,
  phylip: async () => (await import('./results.ts')).phylip,
};

/**
 * The wordlist in a format: one file named after it, or for CLDF those of a folder. Whatever the
 * format needs and the wordlist lacks is worked out with the default settings.
 */
export async function exportWordlist<Name extends FormatName>(
  wordlist: Wordlist,
  format: Name,
  {
    results,
    seed,
    ...options
  }: Partial<FormatOptions<Name>> & { results?: Results; seed?: number } = {},
  context: RunContext = runContext(),
): Promise<OutputFile[]> {
  if (!FORMAT_NAMES.includes(format)) {
    throw new UsageError(`There is no format ${format}. The formats are ${listed(FORMAT_NAMES)}.`);
  }
  const settings = parseOptions(EXPORT_FORMATS[format].options, options) as FormatSettings<Name>;
  const write = await WRITERS[format]();
  const content = await write({ wordlist, seed, ...results }, settings, context);
  return Array.isArray(content) ? content : [{ name: fileName(wordlist, format), content }];
}

/** Spaces are avoided, since the start scripts of BEAST and MrBayes split names at them. */
export function fileName({ name }: Wordlist, format: FormatName): string {
  const stem = name
    .replace(/[^\p{L}\p{M}\p{N}_.-]+/gu, '_')
    .replace(/^[_.-]+|_+$/g, '')
    .slice(0, 80);
  return `${stem || 'wordlist'}${format === 'cldf' ? '-cldf' : ''}.${EXPORT_FORMATS[format].extension}`;
}

/** The same files always give the same zip. */
export async function zipFiles(files: readonly OutputFile[]): Promise<Uint8Array> {
  const { strToU8, zipSync } = await import('fflate');
  const entries = files.map(({ name, content }) => [
    name,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries), { level: 3, mtime: new Date(2000, 0, 1) });
}
