import { unzipSync } from 'fflate';
import { DataError, messageOf } from '../errors.ts';
import type { InputFile } from './files.ts';
import { checkLimit } from './limits.ts';

/** The paths in a zip, with the size that each claims once unpacked. Nothing is unpacked. */
export function zipEntries(zip: InputFile): Map<string, number> {
  const sizes = new Map<string, number>();
  unzip(zip, ({ name, originalSize }) => {
    if (!name.endsWith('/')) sizes.set(name, originalSize);
    return false;
  });
  return sizes;
}

export function checkUnpacked({ name }: InputFile, sizes: readonly number[]): void {
  checkLimit('files', sizes.length, { file: name });
  const total = sizes.reduce((sum, size) => sum + size, 0);
  checkLimit('unpackedBytes', total, { file: name });
}

/** Unpacks the files that `choose` picks from all the paths, if they are within the limits. */
export function unpack(zip: InputFile, choose: (paths: string[]) => string[]): InputFile[] {
  const sizes = zipEntries(zip);
  const chosen = choose([...sizes.keys()]);
  checkUnpacked(
    zip,
    chosen.map((path) => sizes.get(path) ?? 0),
  );
  const wanted = new Set(chosen);
  const unpacked = unzip(zip, ({ name }) => wanted.delete(name));
  return chosen.map((name) => ({ name, bytes: unpacked[name] }));
}

function unzip(
  { name, bytes }: InputFile,
  filter: (entry: { name: string; originalSize: number }) => boolean,
): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter });
  } catch (error) {
    throw new DataError(`The zip is damaged: ${messageOf(error)}.`, { file: name });
  }
}
