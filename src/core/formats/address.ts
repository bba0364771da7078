import { DataError } from '../errors.ts';
import type { InputFile } from './files.ts';
import { checkLimit } from './limits.ts';

type Getter = (url: URL) => Promise<Response>;

const RAW = 'https://raw.githubusercontent.com';

/** The pages that people copy from the address bar, and where their data is. */
const PAGES: readonly [page: RegExp, data: string][] = [
  [/^https:\/\/github\.com\/([^/]+\/[^/]+)\/(?:blob|raw)\/([^?#]+).*/, `${RAW}/$1/$2`],
  [/^https:\/\/github\.com\/([^/]+\/[^/]+)\/tree\/([^/]+)(?:\/cldf)?\/?$/, `${RAW}/$1/$2/cldf/`],
  [/^https:\/\/github\.com\/([^/]+\/[^/?#]+?)(?:\.git)?\/?$/, `${RAW}/$1/HEAD/cldf/`],
  [
    /^(https:\/\/docs\.google\.com\/spreadsheets\/d\/[\w-]{20,})(?:\/(?:edit|view).*)?$/,
    '$1/export?format=xlsx',
  ],
];

const METADATA_NAMES = ['cldf', 'Wordlist', 'StructureDataset'].map(
  (name) => `${name}-metadata.json`,
);

export function dataAddress(address: string): string {
  const known = PAGES.find(([page]) => page.test(address));
  return known ? address.replace(...known) : address;
}

/** Downloads a file, or a CLDF dataset by the address of its metadata, folder or repository. */
export async function fetchInput(address: string, get: Getter): Promise<InputFile[]> {
  const url = new URL(dataAddress(address));
  const anchors = url.pathname.endsWith('/')
    ? METADATA_NAMES.map((name) => new URL(name, url))
    : [url];
  for (const anchor of anchors) {
    const bytes = await download(anchor, get);
    if (!bytes) continue;
    const { withCompanions } = await import('./cldf/companions.ts');
    const name = anchor.pathname.replace(/^.*\//, '').replace(/(?:%[\da-f]{2})+/gi, unescaped);
    return withCompanions({ name, bytes }, (path) => download(new URL(path, anchor), get));
  }
  const what = anchors.length > 1 ? 'no CLDF metadata' : 'no file';
  throw new DataError(`There is ${what} at ${url.href}.`);
}

function unescaped(escapes: string): string {
  return new URLSearchParams(`name=${escapes}`).get('name') ?? escapes;
}

async function download(url: URL, get: Getter): Promise<Uint8Array | undefined> {
  const response = await get(url).catch(() => {
    throw new DataError(
      `${url.href} could not be fetched. You may be offline, or its host may refuse programs and pages. Download the file and open that.`,
    );
  });
  if (response.status === 404) return undefined;
  if (!response.ok) throw new DataError(`${url.href} answered with status ${response.status}.`);
  checkLimit('fileBytes', Number(response.headers.get('content-length')), { file: url.href });
  return new Uint8Array(await response.arrayBuffer());
}
