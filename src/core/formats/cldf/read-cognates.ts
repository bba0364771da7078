import { morphemesOf } from '../../phonetics/morphemes.ts';
import { splitSegments } from '../../wordlist/segments.ts';
import { counted } from '../../wording.ts';
import { groupCells, positionsByCode } from '../../wordlist/grouping.ts';
import { isLoan, labelsIn, PERSON } from '../../wordlist/judgements.ts';
import { isYes, LOAN_COLUMN, loanMarks } from '../../wordlist/loans.ts';
import { findColumn, freeColumnName, withCells, withColumn } from '../../wordlist/table.ts';
import type { Cells, Table } from '../../wordlist/table.ts';
import { cellsIn, type Wordlist } from '../../wordlist/wordlist.ts';
import { namedColumn, requiredCells, termColumn, type CsvTable } from './csvw.ts';
import type { Dataset } from './dataset.ts';
import { tidied } from './read-forms.ts';
import { readSets } from './read-sets.ts';
import { DERIVED } from './terms.ts';
import { byMorpheme, morphemePositions, WHOLE } from './slices.ts';

/** For each form, its judgements as rows of their table. A gap is a morpheme with none. */
type Layer = readonly (readonly (number | undefined)[])[];

/** Columns of the judgements that say nothing new, or that are read apart from the rest. */
const UNDERSTOOD =
  /^(form|doubt|loan|morpheme_(index|count)|review_status|cognate_detection_method|alignment_method)$/i;
const STRUCTURE = ['id', 'formReference', 'cognatesetReference', 'segmentSlice', 'alignment'];

/** Adds the judgements of whole words as `COGID` and those of morphemes as `COGIDS`. */
export function withCognates(wordlist: Wordlist, dataset: Dataset, source: CsvTable): Wordlist {
  const table = dataset.table('CognateTable') ?? judgementsInForms(source);
  const setIds = requiredCells(table, 'cognatesetReference');
  const sets = readSets(setIds, dataset.table('CognatesetTable'), dataset.otherTable(/^loans\./i));
  const formRows = formsJudged(table, source, dataset);
  const segments = cellsIn(wordlist, 'segments');
  const positions = morphemePositions(
    table,
    (each) => segments[formRows[each]] ?? '',
    dataset.problems,
  );
  const sliced = new Set(setIds.filter((_, each) => positions[each] !== WHOLE));
  const judgementsOf = positionsByCode(formRows, source.size + 1);
  const byForm = segments.map((_, row) => Array.from(judgementsOf(row)));
  const isSliced = (each: number): boolean => sliced.has(setIds[each]);
  // Unless words are judged both ways, a word of one morpheme simply lacks its slice.
  const isMixed = sets.areOwn || byForm.some((all) => all.some(isSliced) && !all.every(isSliced));
  const isPartial = (id: string): boolean => (isMixed ? sliced.has(id) : sliced.size > 0);
  const counts = namedColumn(table, /^morpheme_count$/i)?.cells;
  const layers: Record<'cognates' | 'partial', Layer> = {
    cognates: byForm.map((all) => all.filter((each) => !isPartial(setIds[each]))),
    partial: byForm.map((all, row) => {
      const parts = all.filter((each) => isPartial(setIds[each]));
      return parts.length > 0
        ? byMorpheme(parts, positions, segments[row], counts?.[parts[0]])
        : parts;
    }),
  };

  const isMarked = loanMarks(wordlist.forms);
  const inherited = new Set(
    setIds.filter((_, each) => formRows[each] < source.size && !isMarked(formRows[each])),
  );
  const labelOf = (id: string): string => {
    const isSigned = !sets.areOwn && (sets.isBorrowed(id) || !inherited.has(id));
    return (isSigned ? '-' : '') + sets.labelOf(id);
  };
  const isAsExported = source.columns.some(({ role }) => role === DERIVED);
  let { forms, roles } = wordlist;
  for (const role of ['cognates', 'partial'] as const) {
    const layer = layers[role];
    const first = layer.find((slots) => slots.length > 0)?.find((each) => each !== undefined);
    if (first === undefined) continue;
    const usual = role === 'partial' ? 'COGIDS' : 'COGID';
    const name = freeColumnName(forms, sets.columnOf(setIds[first]) ?? usual);
    const cells = layer.map((slots) => {
      const labels = slots.map((each) => (each === undefined ? '0' : labelOf(setIds[each])));
      return (role === 'partial' ? labels : [...new Set(labels)]).join(' ');
    });
    forms = withDetails(withColumn(forms, name, cells), name, layer, table);
    roles = { ...roles, [role]: name };
    // A loan is marked in one place, so that removing its sign unmarks it.
    const signed = [...cells.keys()].filter(
      (row) => isMarked(row) && labelsIn(cells[row]).some(isLoan),
    );
    if (!isAsExported)
      forms = withCells(
        forms,
        LOAN_COLUMN,
        signed.map((row) => [row, '']),
      );
  }
  const aligned = roles.alignment === undefined && readAlignments(table, layers, segments);
  if (aligned) {
    const name = freeColumnName(forms, termColumn(table, 'alignment')?.alias ?? 'ALIGNMENT');
    forms = withColumn(forms, name, aligned);
    roles = { ...roles, alignment: name };
  }
  const cognateSets = sets.table(
    (id) => sets.columnOf(id) ?? (isPartial(id) ? roles.partial : roles.cognates) ?? 'COGID',
  );
  return { ...wordlist, forms, roles, cognateSets };
}

/** A form table may name the sets itself. */
function judgementsInForms(source: CsvTable): CsvTable {
  const { cells = [], separator } = termColumn(source, 'cognatesetReference') ?? {};
  const ids = requiredCells(source, 'id');
  const pairs = cells.flatMap((cell, row) =>
    (separator ? cell.split(separator) : [cell]).map((set) => [ids[row], set.trim()]),
  );
  const columns = ['formReference', 'cognatesetReference'].map((term, at) => ({
    name: '',
    term,
    cells: pairs.map((pair) => pair[at]),
  }));
  return { file: source.file, size: pairs.length, columns };
}

/** Each judgement's row in the forms, or the row after the last if it has no form or no set. */
function formsJudged(table: CsvTable, source: CsvTable, { problems }: Dataset): Int32Array {
  const ids = groupCells(requiredCells(source, 'id'));
  const references = requiredCells(table, 'formReference');
  const sets = requiredCells(table, 'cognatesetReference');
  const lost = references.filter((id) => ids.codeOf(id) < 0);
  if (lost.length > 0) {
    const message = `${counted(lost.length, 'judgement')} of a form that is not there, first "${lost[0]}", could not be used.`;
    problems.push({ kind: 'unknown-form', message, forms: [], place: { file: table.file } });
  }
  return Int32Array.from(references, (id, each) =>
    sets[each] === '' ? source.size : (ids.rowsOf(ids.codeOf(id))[0] ?? source.size),
  );
}

/** What else the judgements say goes into columns such as `COGID_DOUBT` and `COGID_SOURCE`. */
function withDetails(forms: Table, name: string, layer: Layer, table: CsvTable): Table {
  const status = namedColumn(table, /^review_status$/i)?.cells ?? [];
  const method = namedColumn(table, /^cognate_detection_method$/i)?.cells ?? [];
  const isDecided = (each: number): boolean => ['confirmed', 'proposed'].includes(status[each]);
  const doubt = namedColumn(table, /^doubt$/i)?.cells ?? [];
  const rest = table.columns.filter(
    (each) => !UNDERSTOOD.test(each.name) && !STRUCTURE.includes(each.term ?? ''),
  );
  const details: [string, Cells][] = [
    [
      'BY',
      method.map((by, each) => (status[each] === 'confirmed' ? PERSON : isDecided(each) ? by : '')),
    ],
    ['DOUBT', doubt.map((cell) => (isYes(cell) ? 'yes' : ''))],
    ['METHOD', method.map((by, each) => (isDecided(each) ? '' : by))],
    ...rest.map((each): [string, Cells] => [(each.term ?? each.name).toUpperCase(), tidied(each)]),
  ];
  for (const [suffix, texts] of details) {
    if (!texts.some(Boolean) || findColumn(forms, `${name}_${suffix}`)) continue;
    const cells = layer.map((slots) => {
      const found = slots.map((each) => texts[each ?? -1] ?? '');
      return found.length === 1 ? found[0] : [...new Set(found.filter(Boolean))].join('; ');
    });
    if (cells.some(Boolean)) forms = withColumn(forms, `${name}_${suffix}`, cells);
  }
  return forms;
}

/** There is one column of alignments: of whole words, unless only those of morphemes are a person's. */
function readAlignments(
  table: CsvTable,
  layers: Record<'cognates' | 'partial', Layer>,
  segments: Cells,
): Cells | undefined {
  const column = termColumn(table, 'alignment');
  if (!column?.cells.some(Boolean)) return undefined;
  const cells = tidied(column);
  const method = namedColumn(table, /^alignment_method$/i)?.cells ?? [];
  const has = (layer: Layer, test: (each: number) => boolean): boolean =>
    layer.some((slots) => slots.some((each) => each !== undefined && cells[each] && test(each)));
  const isGiven = (each: number): boolean => !method[each]?.startsWith('Etymon');
  const areOfWords =
    has(layers.cognates, isGiven) ||
    (has(layers.cognates, () => true) && !has(layers.partial, isGiven));
  if (areOfWords) return layers.cognates.map(([first]) => cells[first ?? -1] ?? '');
  return layers.partial.map((slots, row) => {
    const parts = slots.map((each) => cells[each ?? -1] ?? '');
    if (!parts.some(Boolean)) return '';
    const morphemes = morphemesOf(splitSegments(segments[row]), slots.length).map((each) =>
      each.join(' '),
    );
    // Some datasets repeat the alignment of the whole word in each of its judgements.
    const whole = morphemes.length > 1 && parts.find((part) => part.includes(' + '));
    return (
      whole ||
      parts
        .map((part, at) => part || morphemes[at])
        .filter(Boolean)
        .join(' + ')
    );
  });
}
