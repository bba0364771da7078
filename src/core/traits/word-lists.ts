// Which word list stands for each language of a feature table.
import type { Glottolog } from '../glottolog/catalogue.ts';
import { matchLanguages } from '../glottolog/match.ts';
import { foldName } from '../wordlist/names.ts';
import { factsOf, languagesOf, type Wordlist } from '../wordlist/wordlist.ts';

type Key = (language: string) => string;

/** The fullest free list with the language's name, or else its WALS code, Glottocode or ISO code. */
export function matchWordLists(
  table: Wordlist,
  words: Wordlist,
  glottolog?: Glottolog,
): Map<string, string> {
  const languages = languagesOf(table).labels;
  const { labels, rowsOf } = languagesOf(words);
  const lists = [...labels.keys()]
    .sort((one, other) => rowsOf(other).length - rowsOf(one).length)
    .map((list) => labels[list]);
  const [own, listed] = [table, words].map(
    (each) => (column: string) => factsOf(each.languages, column),
  );
  const [family, genus] = [listed('FAMILY'), listed('GENUS')];
  const keys: [Key, Key][] = [
    [String, (list) => `${family(list)}.${genus(list)}.${list}`],
    [own(idsAreWalsCodes(table, words) ? 'ID' : 'WALS'), listed('WALS')],
    [glottocodesIn(table, glottolog), glottocodesIn(words, glottolog)],
    [own('ISO'), listed('ISO')],
  ];
  // Namesakes are common, so a name counts only where no code speaks against it.
  const agree = (language: string, list: string): boolean =>
    keys
      .slice(2)
      .every(
        ([one, other]) =>
          !one(language) || !other(list) || foldName(one(language)) === foldName(other(list)),
      );
  const matches = new Map<string, string>();
  const taken = new Set<string>();
  for (const [rank, [ofLanguage, ofList]] of [...keys, [String, String]].entries()) {
    const byKey = Map.groupBy(lists, (list) => foldName(ofList(list)));
    for (const language of languages) {
      const key = foldName(ofLanguage(language));
      if (key === '' || matches.has(language)) continue;
      const list = byKey
        .get(key)
        ?.find((each) => !taken.has(each) && (rank < keys.length || agree(language, each)));
      if (list === undefined) continue;
      matches.set(language, list);
      taken.add(list);
    }
  }
  return matches;
}

/** ASJP's own files have ISO codes only, which Glottolog can turn into Glottocodes. */
function glottocodesIn(wordlist: Wordlist, glottolog?: Glottolog): Key {
  const given = factsOf(wordlist.languages, 'GLOTTOCODE');
  if (!glottolog) return given;
  const matches = matchLanguages(languagesOf(wordlist).labels, wordlist.languages, glottolog);
  const found = new Map(matches.map(({ language, languoid }) => [language, languoid?.glottocode]));
  return (language) => found.get(language) ?? given(language);
}

/** WALS has its codes as IDs. They look like ISO codes, so the ISO codes beside them must agree. */
function idsAreWalsCodes(table: Wordlist, words: Wordlist): boolean {
  const [id, iso] = [factsOf(table.languages, 'ID'), factsOf(table.languages, 'ISO')];
  const [wals, listIso] = [factsOf(words.languages, 'WALS'), factsOf(words.languages, 'ISO')];
  const isoOf = new Map(languagesOf(words).labels.map((list) => [wals(list), listIso(list)]));
  const shared = languagesOf(table).labels.filter(
    (each) => id(each) && iso(each) && isoOf.get(id(each)),
  );
  return shared.filter((each) => isoOf.get(id(each)) === iso(each)).length > 0.8 * shared.length;
}
