import type { DroppedFile } from '../../../workers/project/importing.ts';

/** The page's only way to another host. Call it when the user has asked for the download. */
export async function fetchFile(address: string): Promise<DroppedFile> {
  const url = new URL(address, document.baseURI);
  const response = await fetch(url, { credentials: 'omit', referrerPolicy: 'no-referrer' }).catch(
    () => {
      throw new Error(
        `${url.href} could not be fetched. You may be offline, or its host may not let pages read it. Download the file and drop it here instead.`,
      );
    },
  );
  if (!response.ok) throw new Error(`${url.href} answered with status ${response.status}.`);
  const name = decodeURIComponent(url.pathname.split('/').at(-1) || url.hostname);
  return { name, file: new File([await response.blob()], name) };
}
