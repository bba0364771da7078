import * as z from 'zod';
import { DataError } from '../errors.ts';
import { listed } from '../wording.ts';
import type { Table } from '../wordlist/table.ts';
import { factsOf } from '../wordlist/wordlist.ts';
import { pathsIn } from './classification.ts';
import { looseName } from './names.ts';

export const groupOptions = z.strictObject({
  family: z.array(z.string()).optional().meta({
    title: 'Family',
    description: 'Only the languages of this family or subgroup',
  }),
  area: z.array(z.string()).optional().meta({
    title: 'Area',
    description: 'Only the languages of this macroarea',
  }),
});

export type Groups = z.output<typeof groupOptions>;

/** For each way of selecting, the groups that a language belongs to. */
export function membershipsIn(languages: Table): Record<keyof Groups, (name: string) => string[]> {
  const paths = (['glottolog', 'data', 'clades', 'groups'] as const).map((each) =>
    pathsIn(languages, each),
  );
  const macroarea = factsOf(languages, 'MACROAREA');
  return {
    family: (name) => paths.flatMap((pathOf) => pathOf(name)),
    area: (name) =>
      macroarea(name)
        .split(';')
        .map((area) => area.trim())
        .filter(Boolean),
  };
}

/** The languages that are in any of the families and in any of the areas. None given means all. */
export function selectLanguages(
  names: readonly string[],
  languages: Table,
  groups: Groups,
): string[] {
  const memberships = membershipsIn(languages);
  let selected = [...names];
  for (const key of ['family', 'area'] as const) {
    const asked = groups[key] ?? [];
    if (asked.length === 0) continue;
    const known = new Set(names.flatMap(memberships[key]));
    const fitting = new Set(asked.flatMap((group) => spellingsOf(group, known, key)));
    selected = selected.filter((name) => memberships[key](name).some((each) => fitting.has(each)));
  }
  if (selected.length === 0 && names.length > 0) {
    throw new DataError('No language is in both that family and that area.');
  }
  return selected;
}

function spellingsOf(group: string, known: ReadonlySet<string>, key: keyof Groups): string[] {
  const wanted = looseName(group);
  const spellings = [...known].filter((each) => looseName(each) === wanted);
  if (spellings.length > 0) return spellings;
  if (known.size === 0) {
    throw new DataError(
      `The data gives no language's ${key}. Match the languages to Glottolog first.`,
    );
  }
  const alike = [...known].filter((each) => looseName(each).includes(wanted.slice(0, 4)));
  throw new DataError(
    `No language is in the ${key} ${group}. The data has ${listed(alike.length > 0 ? alike : [...known])}.`,
  );
}
