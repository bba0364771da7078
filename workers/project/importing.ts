import { readWordlist } from '../../src/core/formats/read.ts';
import { newProject } from '../../src/core/project/project.ts';
import type { Session } from './session.ts';

/** In a folder, `name` is the path within it. */
export interface DroppedFile {
  readonly name: string;
  readonly file: File;
}

export async function open(session: Session, dropped: DroppedFile[]): Promise<void> {
  const files = await Promise.all(
    dropped.map(async ({ name, file }) => ({
      name,
      bytes: new Uint8Array(await file.arrayBuffer()),
    })),
  );
  const { wordlist } = await readWordlist(files);
  session.open(newProject(wordlist));
}
