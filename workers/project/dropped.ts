import { relevantPaths, type InputFile } from '../../src/core/formats/files.ts';
import { checkLimit } from '../../src/core/formats/limits.ts';
import type { DroppedFile } from './importing.ts';

/** The bytes of those that matter, if they are within the limits. */
export async function inputFiles(dropped: readonly DroppedFile[]): Promise<InputFile[]> {
  const paths = dropped.map(({ name }) => name);
  const relevant = new Set(paths.length === 1 ? paths : relevantPaths(paths));
  const chosen = dropped.filter(({ name }) => relevant.has(name));
  const size = chosen.reduce((sum, { file }) => sum + file.size, 0);
  checkLimit('files', chosen.length);
  checkLimit('fileBytes', size, { file: chosen.length === 1 ? chosen[0].name : undefined });
  return Promise.all(
    chosen.map(async ({ name, file }) => ({
      name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    })),
  );
}
