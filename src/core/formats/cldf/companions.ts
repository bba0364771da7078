import type { InputFile } from '../files.ts';
import { readCsvTable, termColumn, termOf } from './csvw.ts';
import { isMetadata, parseMetadata } from './metadata.ts';

/** Gives a file by its path from the metadata, or nothing if it is not there. */
export type Loader = (path: string) => Promise<Uint8Array | undefined>;

/** A file and, if it is CLDF metadata, the tables, sources and trees that it names. */
export async function withCompanions(anchor: InputFile, load: Loader): Promise<InputFile[]> {
  if (!isMetadata(anchor)) return [anchor];
  const metadata = parseMetadata(anchor);
  const folder = anchor.name.replace(/[^/]*$/, '');
  const fetched = async (path: string): Promise<InputFile[]> => {
    // A dataset from a stranger must not reach outside its own folder.
    if (/^[/\\]|^[a-z]+:|(?:^|[/\\])\.\.(?:$|[/\\])/i.test(path)) return [];
    for (const name of [path, `${path}.zip`]) {
      const bytes = await load(name);
      if (bytes) return [{ name: folder + name, bytes }];
    }
    return [];
  };
  const all = async (paths: string[]): Promise<InputFile[]> =>
    (await Promise.all([...new Set(paths)].map(fetched))).flat();
  const { tables } = metadata;
  const files = await all([
    ...tables.map(({ url }) => url),
    metadata['dc:source'] ?? 'sources.bib',
  ]);
  const [trees, media] = ['TreeTable', 'MediaTable'].map((component) => {
    const table = tables.find((each) => termOf(each['dc:conformsTo']) === component);
    const file = files.find(({ name }) => name === folder + table?.url);
    return file && table && readCsvTable(file.bytes, { dialect: metadata.dialect, ...table }, []);
  });
  const wanted = new Set(termColumn(trees, 'mediaReference')?.cells);
  const ids = termColumn(media, 'id')?.cells ?? [];
  const urls =
    termColumn(media, 'downloadUrl')?.cells.filter((_, row) => wanted.has(ids[row])) ?? [];
  return [anchor, ...files, ...(await all(urls.map((url) => url.replace(/^file:\/*/, ''))))];
}
