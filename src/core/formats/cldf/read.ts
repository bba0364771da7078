import { DataError } from '../../errors.ts';
import { listed } from '../../wording.ts';
import { groupCells } from '../../wordlist/grouping.ts';
import { LOAN_COLUMN } from '../../wordlist/loans.ts';
import type { Problem } from '../../wordlist/problem.ts';
import { freeColumnName, withCells, withColumn } from '../../wordlist/table.ts';
import { cellsIn, createWordlist, type Wordlist } from '../../wordlist/wordlist.ts';
import type { InputFile } from '../files.ts';
import { namedColumn, requiredCells, termColumn, type CsvTable } from './csvw.ts';
import { openDataset, type Dataset } from './dataset.ts';
import { withCognates } from './read-cognates.ts';
import { readEntities } from './read-entities.ts';
import { readForms } from './read-forms.ts';
import { readTrees } from './read-trees.ts';

export { isCldf } from './dataset.ts';

const NO_FORMS: CsvTable = {
  file: '',
  size: 0,
  columns: ['id', 'languageReference', 'parameterReference', 'form'].map((term) => ({
    name: term,
    term,
    cells: [],
  })),
};

/**
 * A CLDF Wordlist or StructureDataset, from the files of its folder. A dataset of trees alone gives
 * a wordlist with those trees and no forms.
 */
export function readCldf(files: readonly InputFile[]): { wordlist: Wordlist; problems: Problem[] } {
  const dataset = openDataset(files);
  const { name, bibliography, problems } = dataset;
  const words = dataset.table('FormTable');
  const values = words ? undefined : dataset.table('ValueTable');
  const source = words ?? values ?? NO_FORMS;
  const kind = values ? 'features' : 'words';

  const languages = readEntities(
    dataset.table('LanguageTable'),
    requiredCells(source, 'languageReference'),
    namedColumn(source, /^(language|doculect)(_name)?$/i),
  );
  const concepts = readEntities(
    dataset.table('ParameterTable'),
    requiredCells(source, 'parameterReference'),
    namedColumn(source, /^(concept|parameter)(_name)?$/i),
  );
  const names = { language: languages.inForms, concept: concepts.inForms };
  const columns = source.columns.filter(
    (each) => each !== languages.repeated && each !== concepts.repeated,
  );

  let wordlist = createWordlist({
    name,
    kind,
    ...readForms({ ...source, columns }, kind, names, problems),
    languages: languages.table,
    concepts: concepts.table,
    bibliography,
    trees: readTrees(dataset, languages.nameOf),
  });
  if (values) wordlist = withCodes(wordlist, dataset, values);
  if (words) wordlist = withCognates(withBorrowings(wordlist, dataset, words), dataset, words);
  if (source.size === 0 && wordlist.trees.length === 0) {
    throw new DataError('This CLDF dataset has no forms, values or trees.', { file: source.file });
  }
  const unread = dataset.unread();
  if (unread.length > 0) {
    const message = `Etymon has no use for ${listed(unread)}, and exports will lack what is there.`;
    problems.push({ kind: 'unread-table', message, forms: [] });
  }
  return { wordlist, problems };
}

function withBorrowings(wordlist: Wordlist, dataset: Dataset, source: CsvTable): Wordlist {
  const table = dataset.table('BorrowingTable');
  if (!table) return wordlist;
  const ids = groupCells(requiredCells(source, 'id'));
  const rows = requiredCells(table, 'targetFormReference').map(
    (id) => ids.rowsOf(ids.codeOf(id))[0],
  );
  const known = [...rows.keys()].filter((each) => rows[each] !== undefined);
  let forms = withCells(
    wordlist.forms,
    LOAN_COLUMN,
    known.map((each) => [rows[each], 'true']),
  );
  for (const { name, term, cells } of table.columns) {
    if (term === 'id' || term === 'targetFormReference' || /^id$/i.test(name)) continue;
    const texts = new Map<number, string>();
    for (const each of known.filter((one) => cells[one])) {
      texts.set(rows[each], [texts.get(rows[each]), cells[each]].filter(Boolean).join('; '));
    }
    forms = withCells(forms, freeColumnName(forms, `LOAN_${name.toUpperCase()}`), texts);
  }
  return { ...wordlist, forms };
}

/** Adds what each code stands for, which is also the value where the dataset gives only the code. */
function withCodes(wordlist: Wordlist, dataset: Dataset, source: CsvTable): Wordlist {
  const table = dataset.table('CodeTable');
  const references = termColumn(source, 'codeReference')?.cells;
  if (!references) return wordlist;
  const names = termColumn(table, 'name')?.cells ?? [];
  const byId = new Map(table ? requiredCells(table, 'id').map((id, row) => [id, names[row]]) : []);
  const meanings = references.map((id) => byId.get(id) ?? '');
  const values = cellsIn(wordlist, 'form').map(
    (value, row) => value || meanings[row] || references[row],
  );
  let forms = withColumn(wordlist.forms, wordlist.roles.form as string, values);
  if (meanings.some(Boolean))
    forms = withColumn(forms, freeColumnName(forms, 'CODE_NAME'), meanings);
  return { ...wordlist, forms };
}
