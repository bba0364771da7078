import {
  rateFacts,
  readFactTable,
  type FactTable,
  type RateFacts,
} from '../../../src/core/bayesian/results/rate-facts.ts';
import type { Rate } from '../../../src/core/bayesian/results/rates.ts';
import { DataError } from '../../../src/core/errors.ts';
import { histogram, kernelDensity, type Bins } from '../../../src/core/statistics/density.ts';
import { inputFiles, type DroppedFile } from '../importing/files.ts';
import type { Session } from '../session.ts';
import { FACT_TABLES, resultsAt } from './kept.ts';

export interface RateReport {
  readonly rates: readonly Rate[];
  /** Of the mean rates. */
  readonly histogram: Bins;
  readonly density: Bins;
  readonly facts: readonly RateFacts[];
  /** The names of the tables that were dropped in. */
  readonly tables: readonly string[];
}

export function rates(session: Session, burnin: number): RateReport {
  const all = resultsAt(session, burnin).rates();
  const means = all.map(({ mean }) => mean);
  const dropped = factTables(session);
  const hasFacts = session.wordlist.concepts.columns.length > 1;
  const facts = [...(hasFacts ? [conceptTable(session)] : []), ...dropped].flatMap((table) => {
    try {
      return rateFacts(all, table);
    } catch (error) {
      // The table is about other meanings than those of these runs.
      if (error instanceof DataError) return [];
      throw error;
    }
  });
  return {
    rates: all,
    histogram: histogram(means, Math.max(4, Math.round(1.5 * Math.sqrt(means.length)))),
    density: fromZero(kernelDensity(means)),
    facts,
    tables: dropped.map(({ name }) => name),
  };
}

export async function addTables(
  session: Session,
  dropped: DroppedFile[],
  burnin: number,
): Promise<void> {
  const added = await Promise.all((await inputFiles(dropped)).map(readFactTable));
  for (const table of added) rateFacts(resultsAt(session, burnin).rates(), table);
  const others = factTables(session).filter(
    ({ name }) => !added.some((each) => each.name === name),
  );
  session.keep(FACT_TABLES, [...others, ...added]);
}

export function removeTable(session: Session, name: string): void {
  session.keep(
    FACT_TABLES,
    factTables(session).filter((table) => table.name !== name),
  );
}

/** Smoothing spills over to rates below 0, which there are none of. */
function fromZero({ from, to, heights }: Bins): Bins {
  const width = (to - from) / heights.length;
  const below = Math.max(0, Math.ceil(-from / width));
  return { from: from + below * width, to, heights: heights.slice(below) };
}

function factTables(session: Session): readonly FactTable[] {
  return session.result(FACT_TABLES)?.value ?? [];
}

function conceptTable({ wordlist: { concepts } }: Session): FactTable {
  const cells = Array.from({ length: concepts.size }, (_, row) =>
    concepts.columns.map((column) => column.cells[row]),
  );
  return {
    name: "The project's concepts",
    rows: [concepts.columns.map(({ name }) => name), ...cells],
  };
}
