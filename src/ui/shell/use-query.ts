import { createContext, use, useEffect, useRef, useState } from 'react';
import { messageOf } from '../../core/errors.ts';
import { useWorkbench } from './store.ts';

export interface Answer<Value> {
  /** The latest answer. While a newer one is on its way, this is the one before. */
  readonly data?: Value;
  readonly error?: string;
  /** Whether `data` or `error` belongs to the present arguments and the present project. */
  readonly current: boolean;
}

/** Queries below it wait for this revision, so that a screen's main answer is not kept behind them. */
export const ShownRevision = createContext<number | undefined>(undefined);

/**
 * Asks the project worker, and asks again when the arguments (compared as JSON) or the project
 * change. Questions that were overtaken while waiting are dropped. A query must change nothing.
 */
export function useQuery<Args extends unknown[], Value>(
  query: (...args: Args) => Promise<Value>,
  ...args: Args
): Answer<Value> {
  const shown = use(ShownRevision);
  const revision = useWorkbench((state) => shown ?? state.revision);
  const key = JSON.stringify([revision, args]);
  const [answer, setAnswer] = useState<{ key?: string; data?: Value; error?: string }>({});
  const line = useRef({ key: '', query, turn: Promise.resolve() });

  useEffect(() => {
    const asking = line.current;
    if (asking.key === key && asking.query === query) return;
    Object.assign(asking, { key, query });
    asking.turn = asking.turn.then(async () => {
      if (asking.key !== key) return;
      await query(...args).then(
        (data) => setAnswer({ key, data }),
        (error: unknown) => setAnswer({ key, error: messageOf(error) }),
      );
    });
  });

  return { data: answer.data, error: answer.error, current: answer.key === key };
}
