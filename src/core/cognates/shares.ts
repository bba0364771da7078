// Cuts the work on a corpus into shares. The cuts depend on the data alone, never on the threads.
import { pairCount } from '../distances/matrix.ts';
import { during, type RunContext, type Task } from '../run/context.ts';
import { membersOf, type Corpus } from './corpus.ts';

const PAIRS_IN_A_SHARE = 1_000_000;
/** With fewer shares, starting threads costs more than it saves. */
const LEAST_SHARES_FOR_THREADS = 3;

/** The languages or concepts from `from` up to, but not including, `to`. */
export interface Share {
  readonly from: number;
  readonly to: number;
}

/** Each language is compared with itself and all earlier ones. */
export function languageShares({ languageStarts, pairStarts }: Corpus): Share[] {
  return cut(
    languageStarts.length - 1,
    (language) => pairStarts[languageStarts[language + 1]] - pairStarts[languageStarts[language]],
  );
}

export function conceptShares(corpus: Corpus): Share[] {
  return cut(corpus.conceptStarts.length - 1, (concept) =>
    pairCount(membersOf(corpus, concept).length),
  );
}

export function itemsOf({ from, to }: Share): number[] {
  return Array.from({ length: to - from }, (_, item) => from + item);
}

/** Where the values for the pairs of a share of languages start and end. */
export function pairRange(
  { languageStarts, pairStarts }: Corpus,
  { from, to }: Share,
): [number, number] {
  return [pairStarts[languageStarts[from]], pairStarts[languageStarts[to]]];
}

/** Inputs are made only as threads come free, and `take` gets the outputs in any order. */
export async function runShares<Input, Output>(
  task: Task<Input, Output>,
  shares: readonly Share[],
  inputOf: (share: Share) => Input,
  take: (output: Output, share: Share) => void,
  context: RunContext,
  stage: string,
): Promise<void> {
  const threads = shares.length < LEAST_SHARES_FOR_THREADS ? 1 : context.pool.size;
  let started = 0;
  let done = 0;
  const work = async (): Promise<void> => {
    while (started < shares.length) {
      context.progress(done / shares.length, stage);
      const share = shares[started++];
      const { progress } = during(context, done / shares.length, started / shares.length);
      const here = { ...context, progress: (part: number) => progress(part, stage) };
      const input = inputOf(share);
      take(await (threads > 1 ? context.pool.run(task, input) : task.run(input, here)), share);
      done++;
    }
  };
  await Promise.all(Array.from({ length: threads }, work));
}

function cut(count: number, pairsOf: (item: number) => number): Share[] {
  const shares: Share[] = [];
  for (let to = 1, from = 0, pairs = 0; to <= count; to++) {
    pairs += pairsOf(to - 1);
    if (pairs < PAIRS_IN_A_SHARE && to < count) continue;
    shares.push({ from, to });
    from = to;
    pairs = 0;
  }
  return shares;
}
