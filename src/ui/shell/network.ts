import type { DroppedFile } from '../../../workers/project/importing.ts';

/** The page's only way to another host. Call it when the user has asked for the download. */
function get(url: URL, signal?: AbortSignal): Promise<Response> {
  return fetch(url, { credentials: 'omit', referrerPolicy: 'no-referrer', signal });
}

/** A file, or all those of a CLDF dataset. The address may be that of a page at GitHub. */
export async function fetchData(address: string, signal: AbortSignal): Promise<DroppedFile[]> {
  const { fetchInput } = await import('../../core/formats/address.ts');
  const files = await fetchInput(new URL(address, document.baseURI).href, (url) =>
    get(url, signal),
  ).finally(() => signal.throwIfAborted());
  return files.map(({ name, bytes }) => ({ name, file: new File([bytes as BlobPart], name) }));
}

export async function fetchFile(address: string): Promise<DroppedFile> {
  const url = new URL(address, document.baseURI);
  const response = await get(url).catch(() => {
    throw new Error(
      `${url.href} could not be fetched. You may be offline, or its host may not let pages read it. Download the file and drop it here instead.`,
    );
  });
  if (!response.ok) throw new Error(`${url.href} answered with status ${response.status}.`);
  const name = decodeURIComponent(url.pathname.split('/').at(-1) || url.hostname);
  return { name, file: new File([await response.blob()], name) };
}
