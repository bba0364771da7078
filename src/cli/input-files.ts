import { readFileSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { DataError } from '../core/errors.ts';
import { relevantPaths, type InputFile } from '../core/formats/files.ts';
import { checkLimit } from '../core/formats/limits.ts';

/** The files at a path or an address: one file, those of a folder or of a CLDF dataset, or `-`. */
export async function filesAt(path: string): Promise<InputFile[]> {
  if (/^https?:\/\//i.test(path)) {
    const { fetchInput } = await import('../core/formats/address.ts');
    return fetchInput(path, fetch);
  }
  if (path === '-') return [{ name: 'standard input', bytes: await standardInput() }];
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) throw new DataError('There is no such file or folder.', { file: path });
  if (found.isDirectory()) return filesInFolder(path);
  const file = { name: path, bytes: bytesOf(path) };
  if (!/\.json$/i.test(path)) return [file];
  const { withCompanions } = await import('../core/formats/cldf/companions.ts');
  return withCompanions({ ...file, name: portable(resolve(path)).slice(1) }, async (other) => {
    const beside = join(dirname(path), other);
    return statSync(beside, { throwIfNoEntry: false })?.isFile() ? bytesOf(beside) : undefined;
  });
}

async function filesInFolder(folder: string): Promise<InputFile[]> {
  const all = (await readdir(folder, { recursive: true })).map(portable).sort();
  const sizes = relevantPaths(all).flatMap((path) => {
    const found = statSync(join(folder, path), { throwIfNoEntry: false });
    return found?.isFile() ? { path, size: found.size } : [];
  });
  checkLimit('files', sizes.length, { file: folder });
  const total = sizes.reduce((sum, { size }) => sum + size, 0);
  checkLimit('fileBytes', total, { file: folder });
  const name = basename(resolve(folder));
  return sizes.map(({ path }) => ({ name: `${name}/${path}`, bytes: bytesOf(join(folder, path)) }));
}

export function bytesOf(path: string): Uint8Array {
  checkLimit('fileBytes', statSync(path).size, { file: path });
  return readFileSync(path);
}

export async function standardInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
    checkLimit('fileBytes', (size += chunk.length));
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function portable(path: string): string {
  return path.replaceAll(sep, '/');
}
