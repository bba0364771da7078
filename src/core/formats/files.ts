/** A file as it was dropped or read from disk. In a folder, `name` is the path within it. */
export interface InputFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** A file that a writer made. Text is saved as UTF-8. */
export interface OutputFile {
  readonly name: string;
  readonly content: string | Uint8Array;
}

/** Of the paths in a folder or a zip, those worth reading. A repository's data is in its `cldf`. */
export function relevantPaths(paths: readonly string[]): string[] {
  const visible = paths.filter((path) => !/(?:^|\/)(?:\.[^./]|~\$|__MACOSX\/)/.test(path));
  const datasets = visible.flatMap(
    (path) => /^(?:[^/]*\/)?cldf\/(?=[^/]+\.json$)/.exec(path) ?? [],
  );
  if (datasets.length === 0) return visible;
  return visible.filter((path) => datasets.some((folder) => path.startsWith(folder)));
}
