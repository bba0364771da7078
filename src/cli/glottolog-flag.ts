import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import { DataError, messageOf } from '../core/errors.ts';
import type { Glottolog } from '../core/glottolog/catalogue.ts';
import { counted, listed } from '../core/wording.ts';
import type { Table } from '../core/wordlist/table.ts';
import { warn } from './running.ts';

/** Adds `--glottolog`. What comes back gives a language table with the matches, if it was given. */
export function addGlottologFlag(
  command: Command,
): (names: readonly string[], languages: Table) => Promise<Table> {
  command.option('--glottolog <folder>', 'A release of Glottolog, to match the languages with');
  return async (names, languages) => {
    const folder = command.opts<{ glottolog?: string }>().glottolog;
    if (folder === undefined) return languages;
    const { matchLanguages, withMatches } = await import('../core/glottolog/index.ts');
    const glottolog = await loadGlottolog(folder);
    const matches = matchLanguages(names, languages, glottolog);
    const unsettled = matches
      .filter(({ by }) => !by)
      .map(({ language, candidates }) => {
        const codes = candidates.map(({ glottocode }) => glottocode).join(' or ');
        return codes ? `${language} (${codes}?)` : language;
      });
    if (unsettled.length > 0) {
      warn(
        `No match in Glottolog for ${counted(unsettled.length, 'language')}: ${listed(unsettled)}. A column GLOTTOCODE in the data settles this.`,
      );
    }
    return withMatches(languages, matches, glottolog);
  };
}

/** A whole copy of Glottolog's CLDF dataset has the files in its folder `cldf`. */
export async function loadGlottolog(folder: string): Promise<Glottolog> {
  const { isGlottologFile, readGlottolog } = await import('../core/glottolog/read.ts');
  const names = await readdir(folder).catch((error: unknown) => {
    throw new DataError(`This folder cannot be read (${messageOf(error)}).`, { file: folder });
  });
  if (names.includes('cldf')) return loadGlottolog(join(folder, 'cldf'));
  const paths = names.filter(isGlottologFile).map((name) => join(folder, name));
  return readGlottolog(
    await Promise.all(paths.map(async (name) => ({ name, bytes: await readFile(name) }))),
  );
}
