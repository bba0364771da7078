import { project } from './project.ts';
import { attempt } from './store.ts';

export function download(name: string, content: string | Uint8Array | Blob): void {
  const href = URL.createObjectURL(
    new Blob([content as BlobPart], { type: 'application/octet-stream' }),
  );
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Some browsers begin to read only once the user has chosen where to save.
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
}

export async function downloadProject(): Promise<void> {
  const file = await attempt(project.projects.file());
  if (file) download(file.name, file.content);
}
