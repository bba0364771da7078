import type { Detection } from '../cognates/detection.ts';
import { groupCells } from '../wordlist/grouping.ts';
import { companionColumn, labelsIn, PERSON, withoutLoanSign } from '../wordlist/judgements.ts';
import { cellsOf, withCells, type Cells } from '../wordlist/table.ts';
import { cellsIn, conceptsOf, type Wordlist } from '../wordlist/wordlist.ts';
import { companionCells } from './judging.ts';
import { matchSets } from './matching.ts';
import { highestSet, type Reviewed } from './members.ts';

/**
 * The concepts that hold a decision which no method made. A re-run leaves all their sets alone: a
 * word that was moved out of a set says as much about that set as about the word.
 */
export function decidedConcepts(wordlist: Wordlist, reviewed: Reviewed): Set<number> {
  const cells = cellsOf(wordlist.forms, reviewed.column);
  const by = companionCells(wordlist, reviewed, 'BY');
  const { codes } = conceptsOf(wordlist);
  const concepts = new Set<number>();
  const sets = new Set<string>();
  cells.forEach((cell, row) => {
    if (by[row] !== PERSON && (by[row] !== '' || labelsIn(cell).length === 0)) return;
    concepts.add(codes[row]);
    for (const set of setsIn(cell)) if (set) sets.add(set);
  });
  // A decision in one concept can reach into another, through a set that they share.
  cells.forEach((cell, row) => {
    if (sets.size > 0 && setsIn(cell).some((set) => sets.has(set))) concepts.add(codes[row]);
  });
  return concepts;
}

/** What a re-run holds fixed: the decided concepts, and elsewhere the judgements of `given`. */
export function heldCells(wordlist: Wordlist, reviewed: Reviewed, given?: string): Cells {
  const decided = decidedConcepts(wordlist, reviewed);
  const [own, others] = [reviewed.column, given].map((name) => cellsOf(wordlist.forms, name));
  const fromOthers = given !== reviewed.column;
  return Array.from(conceptsOf(wordlist).codes, (concept, row) => {
    const cell = decided.has(concept) ? own[row] : fromOthers ? others[row] : '';
    return setsIn(cell)
      .map((set) => set || '0')
      .join(' ');
  });
}

/**
 * Writes a detection into its own column. In decided concepts only unjudged words are placed. A set
 * that is found again keeps its number, and a new one gets a number that was never used.
 */
export function withProposals(
  wordlist: Wordlist,
  reviewed: Reviewed,
  detection: Detection,
): Wordlist {
  const { starts, sets, confidence, runnersUp, settings } = detection;
  const concepts = conceptsOf(wordlist);
  const ids = cellsIn(wordlist, 'id');
  const formOf = groupCells(detection.ids).codeOf;
  const cells = cellsOf(wordlist.forms, reviewed.column);
  const by = companionCells(wordlist, reviewed, 'BY');
  const decided = decidedConcepts(wordlist, reviewed);
  const highestBefore = highestSet(wordlist, reviewed);
  let highest = highestBefore;
  const written: { row: number; texts: string[] }[] = [];

  for (const concept of concepts.labels.keys()) {
    const words = Array.from(concepts.rowsOf(concept), (row) => ({ row, form: formOf(ids[row]) }))
      .filter(({ form }) => form >= 0)
      .map(({ row, form }) => ({
        row,
        from: starts[form],
        to: starts[form + 1],
        old: setsIn(cells[row]),
      }));
    const labels = matchSets(
      words.flatMap(({ from, to, old }) =>
        Array.from({ length: to - from }, (_, at) => old[at] ?? ''),
      ),
      words.flatMap(({ from, to }) => Array.from(sets.subarray(from, to), String)),
    );
    const open = words.filter(
      ({ row, old }) => by[row] !== PERSON && !(decided.has(concept) && old.length > 0),
    );
    for (const { from, to } of open) {
      for (const set of sets.subarray(from, to)) {
        if (!labels.has(String(set))) labels.set(String(set), String(++highest));
      }
    }
    for (const { row, from, to } of open) {
      const [cell, second] = [sets, runnersUp].map((found) =>
        Array.from(found.subarray(from, to), (set) => labels.get(String(set)) ?? '0').join(' '),
      );
      const sureness = Math.min(1, ...confidence.subarray(from, to)).toFixed(3);
      written.push({
        row,
        texts: [cell, settings.method, sureness, /[1-9]/.test(second) ? second : ''],
      });
    }
  }

  const companions = (['BY', 'CONFIDENCE', 'RUNNER_UP'] as const).map((each) =>
    companionColumn(reviewed.column, each),
  );
  const forms = [reviewed.column, ...companions].reduce(
    (table, name, at) =>
      withCells(
        table,
        name,
        written.map(({ row, texts }) => [row, texts[at]]),
      ),
    wordlist.forms,
  );
  return { ...wordlist, forms, highestSet: highestBefore };
}

function setsIn(cell: string): string[] {
  return labelsIn(cell).map(withoutLoanSign);
}
