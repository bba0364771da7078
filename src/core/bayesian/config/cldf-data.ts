import { DataError } from '../../errors.ts';
import { withCompanions } from '../../formats/cldf/companions.ts';
import { requiredCells, termColumn, type CsvTable } from '../../formats/cldf/csvw.ts';
import { openDataset, type Dataset as Cldf } from '../../formats/cldf/dataset.ts';
import { readEntities } from '../../formats/cldf/read-entities.ts';
import { readCldf } from '../../formats/cldf/read.ts';
import type { InputFile } from '../../formats/files.ts';
import { groupCells } from '../../wordlist/grouping.ts';
import { cellsOf, findColumn, withColumn, type Table } from '../../wordlist/table.ts';
import { addValue, UNKNOWN, type Features } from '../model/features.ts';
import { fromWordlist, report, signedValue, type Dataset } from './data.ts';
import type { Settings } from './settings.ts';
import type { Reader } from './sources.ts';

/** A CLDF Wordlist or StructureDataset, under the names that BEASTling gives its parts. */
export async function cldfDataset(
  given: readonly InputFile[],
  model: Settings<'model'>,
  reader: Reader,
): Promise<Dataset> {
  const [first] = given;
  const folder = first.name.replace(/[^/]*$/, '');
  const files =
    given.length === 1 && /\.json$/i.test(first.name)
      ? await withCompanions(
          { ...first, name: first.name.slice(folder.length) },
          async (path) => reader.file(folder + path)?.bytes,
        )
      : given;
  const cldf = openDataset(files);
  const forms = cldf.table('FormTable');
  if (forms && termColumn(forms, 'form') && model.value_column === undefined) {
    const { wordlist, problems } = readCldf(files);
    report(
      problems.filter(({ kind }) => kind !== 'unread-table'),
      reader,
    );
    return renamed(fromWordlist(wordlist, model));
  }
  const main = forms ?? cldf.table('ValueTable');
  if (!main) throw new DataError('This dataset has no forms or values.', { file: first.name });
  const languages = readEntities(
    cldf.table('LanguageTable'),
    requiredCells(main, 'languageReference'),
  );
  const concepts = readEntities(
    cldf.table('ParameterTable'),
    requiredCells(main, 'parameterReference'),
  );
  const valuesAt = valuesIn(cldf, main, main === forms, model);
  const features: Features = new Map();
  languages.inForms.forEach((language, row) => {
    for (const value of valuesAt(row)) {
      addValue(features, concepts.inForms[row], language, signedValue(value, row, model));
    }
  });
  report(cldf.problems, reader);
  return renamed({ features, facts: languages.table, holdsSets: main === forms });
}

function valuesIn(
  cldf: Cldf,
  main: CsvTable,
  isWordlist: boolean,
  { value_column: asked, placeOf }: Settings<'model'>,
): (row: number) => readonly string[] {
  const column = asked
    ? findColumn(main, asked)
    : termColumn(main, isWordlist ? 'cognatesetReference' : 'codeReference');
  if (asked && !column)
    throw new DataError(`${main.file} has no column ${asked}.`, placeOf('value_column'));
  if (!isWordlist) {
    const values = termColumn(main, 'value')?.cells;
    const codes = column?.cells.some(Boolean) ? column.cells : values;
    return (row) => [codes?.[row] ?? UNKNOWN];
  }
  if (column) return (row) => [column.cells[row]];
  const cognates = cldf.table('CognateTable');
  if (!cognates) throw new DataError('This dataset has no cognate sets.', { file: main.file });
  const [ids, sets] = [requiredCells(main, 'id'), requiredCells(cognates, 'cognatesetReference')];
  const { rowsOf, codeOf } = groupCells(requiredCells(cognates, 'formReference'));
  return (row) => {
    const judged = Array.from(rowsOf(codeOf(ids[row])), (each) => sets[each]);
    return judged.length > 0 ? judged : [UNKNOWN];
  };
}

/** Languages go by their names if those are distinct, else their Glottocodes, else their IDs. */
function renamed(dataset: Dataset): Dataset {
  const { facts } = dataset;
  const joined = (name: string): string => name.replaceAll(' ', '_');
  const [names, ids] = [cellsOf(facts, 'NAME'), cellsOf(facts, 'ID')];
  const written = names.map((name, row) => joined(name.replace(` (${ids[row]})`, '')));
  const isDistinct = (cells: Table['columns'][number]['cells']): boolean =>
    new Set(cells.filter(Boolean)).size === facts.size;
  const chosen = [written, cellsOf(facts, 'GLOTTOCODE')].find(isDistinct) ?? ids;
  const nameOf = new Map(names.map((name, row) => [name, chosen[row]]));
  const features: Features = new Map();
  for (const [feature, cells] of dataset.features) {
    const isFree = joined(feature) === feature || !dataset.features.has(joined(feature));
    features.set(
      isFree ? joined(feature) : feature,
      new Map(Array.from(cells, ([language, cell]) => [nameOf.get(language) ?? language, cell])),
    );
  }
  return { ...dataset, features, facts: withColumn(facts, 'NAME', chosen) };
}
