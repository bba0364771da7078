import { isPartial } from '../../alignment/sets.ts';
import { runContext, type RunContext } from '../../run/context.ts';
import { flatten, leafNames } from '../../trees/flat.ts';
import { VERSION } from '../../version.ts';
import { cognateColumn } from '../../wordlist/judgements.ts';
import { segmentsAt } from '../../wordlist/segments.ts';
import { cellsIn, type Wordlist } from '../../wordlist/wordlist.ts';
import type { OutputFile } from '../files.ts';
import { parseNewick } from '../newick.ts';
import { alignedJudgements } from './judgements.ts';
import { Bibliography } from './sources.ts';
import { TERMS } from './terms.ts';
import { judgementTable } from './write-cognates.ts';
import { entityTable } from './write-entities.ts';
import { formTable } from './write-forms.ts';
import { setTable } from './write-sets.ts';
import { validIds, writeTable, type OtherTable } from './write-table.ts';
import { treeTables } from './write-trees.ts';

/** The files of a CLDF dataset. The judgements are those of `cognates`, and the partial ones. */
export function writeCldf(
  wordlist: Wordlist,
  cognates?: string,
  context: RunContext = runContext(),
  others: readonly OtherTable[] = [],
): OutputFile[] {
  const { forms, kind } = wordlist;
  const trees = wordlist.trees.map(({ name, newick }) => ({
    name,
    tree: flatten(parseNewick(newick)[0]),
  }));
  const [languageNames, conceptNames] = [
    cellsIn(wordlist, 'language'),
    cellsIn(wordlist, 'concept'),
  ];
  const languages = entityTable('LanguageTable', wordlist.languages, {
    forms,
    inForms: languageNames,
    others: trees.flatMap(({ tree }) => leafNames(tree)).filter(Boolean),
  });
  const concepts = entityTable('ParameterTable', wordlist.concepts, {
    forms,
    inForms: conceptNames,
  });
  const ids = validIds(cellsIn(wordlist, 'id'), 'form');
  const segments = kind === 'words' ? ids.map((_, row) => segmentsAt(wordlist, row).join(' ')) : [];

  const bibliography = new Bibliography(wordlist.bibliography);
  const cognateColumns = columnsToWrite(wordlist, cognates);
  const judged = cognateColumns.flatMap((column) => alignedJudgements(wordlist, column, context));
  const hasSets = judged.length > 0 || wordlist.cognateSets.size > 0;
  const sets = hasSets ? setTable(wordlist, cognateColumns, bibliography) : undefined;
  const judgements =
    sets && judged.length > 0
      ? judgementTable(wordlist, judged, { formIds: ids, sets, bibliography })
      : undefined;
  const parts = {
    ids,
    segments,
    cognateColumns,
    languageIds: languageNames.map(languages.idOf),
    conceptIds: conceptNames.map(concepts.idOf),
    carried: judgements?.carried ?? new Set<string>(),
  };
  const forest = treeTables(trees, languages.idOf);
  const tables = [
    formTable(wordlist, parts, bibliography),
    languages,
    concepts,
    judgements,
    sets,
    ...forest.tables,
    ...others,
  ]
    .filter((table) => table !== undefined)
    .map(writeTable);
  const sources = bibliography.text ? [{ name: 'sources.bib', content: bibliography.text }] : [];
  const metadata = {
    '@context': ['http://www.w3.org/ns/csvw', { '@language': 'en' }],
    'dc:conformsTo': TERMS + (kind === 'words' ? 'Wordlist' : 'StructureDataset'),
    'dc:title': wordlist.name,
    'dc:source': sources[0]?.name,
    'prov:wasGeneratedBy': [{ 'dc:title': 'Etymon', 'dc:description': VERSION }],
    dialect: { commentPrefix: null },
    tables: tables.map(({ description }) => description),
  };
  return [
    { name: 'cldf-metadata.json', content: `${JSON.stringify(metadata, null, 2)}\n` },
    ...tables.map(({ file }) => file),
    ...forest.files,
    ...sources,
  ];
}

function columnsToWrite(wordlist: Wordlist, asked?: string): string[] {
  const column = wordlist.kind === 'words' ? cognateColumn(wordlist, asked) : undefined;
  if (column === undefined) return [];
  const { partial } = wordlist.roles;
  return partial === undefined || isPartial(wordlist, column) ? [column] : [column, partial];
}
