// Where the files that a config names go, in a folder that they must not leave.
import { asciiWord, uniqueNames } from '../../formats/names.ts';

/** A basename as the stem of a file's name, which every shell script takes for one word. */
export function stemOf(basename: string): string {
  const last = basename.split(/[/\\]/).at(-1) ?? '';
  return /^\w[\w.-]*$/.test(last) ? last : asciiWord(last) || 'analysis';
}

/** A plain relative path stays. Any other goes under `data`. No two come out alike, or as one of `taken`. */
export function pathsWithin(
  paths: readonly string[],
  taken: readonly string[],
): Map<string, string> {
  const unique = uniqueNames(taken);
  const homes = new Map<string, string>();
  const folders = new Map<string, string>();
  const folderOf = uniqueNames();
  return new Map(
    paths.map((path) => {
      const steps = path.split(/[/\\]/).filter((step) => step !== '' && step !== '.');
      // Hidden files are those that other programs obey, and a config never needs one.
      const isPlain =
        !/^[/\\~]|[:\p{Cc}]/u.test(path) &&
        steps.length > 0 &&
        !steps.some((step) => step.startsWith('.'));
      const key = isPlain ? steps.join('/') : path;
      if (!homes.has(key)) {
        const from = steps.slice(0, -1).join('/');
        const name = steps.at(-1)?.replace(/^\.+|[:\p{Cc}]/gu, '_') ?? 'file';
        const stays = isPlain && unique(key) === key;
        if (!stays && !folders.has(from)) folders.set(from, folderOf('data'));
        homes.set(key, stays ? key : unique(`${folders.get(from)}/${name}`));
      }
      return [path, homes.get(key) as string];
    }),
  );
}

/** Whether a config that gives the path finds the file at `home`. */
export function isSamePath(path: string, home: string): boolean {
  return path.replace(/(?<=^|\/)\.\//g, '') === home;
}
