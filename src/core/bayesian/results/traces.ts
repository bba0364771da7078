import { summarizeChains, type ChainSummary } from '../../statistics/mcmc.ts';
import type { TraceLog } from './logs.ts';
import { burninRows, columnOf } from './rows.ts';

export type ColumnSummaries = ReadonlyMap<string, ChainSummary>;

/** One column of each run, without the burn-in. */
export function chainsOf(runs: readonly TraceLog[], name: string, burnin: number): Float64Array[] {
  return runs.map(({ columns, rows }) =>
    columnOf(rows, columns.indexOf(name) + 1, burninRows(rows, burnin)),
  );
}

export function pooled(chains: readonly Float64Array[]): Float64Array {
  const values = new Float64Array(chains.reduce((total, { length }) => total + length, 0));
  chains.reduce((at, chain) => (values.set(chain, at), at + chain.length), 0);
  return values;
}

export function summarizeColumns(runs: readonly TraceLog[], burnin: number): ColumnSummaries {
  return new Map(
    runs[0]?.columns.map((name) => [name, summarizeChains(chainsOf(runs, name, burnin))]),
  );
}

/** The column that best shows whether a chain has stopped climbing. */
export function leadingColumn({ columns }: TraceLog): string {
  const named = (pattern: RegExp): string | undefined => columns.find((name) => pattern.test(name));
  return named(/^(?:posterior|joint)$/i) ?? named(/^(?:likelihood|LnL)$/i) ?? columns[0];
}
