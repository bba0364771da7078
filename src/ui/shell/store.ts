import { create } from 'zustand';
import type { SessionState } from '../../../workers/project/session.ts';
import { messageOf } from '../../core/errors.ts';

export type ScreenName =
  | 'start'
  | 'overview'
  | 'data'
  | 'cognates'
  | 'sounds'
  | 'trees'
  | 'bayesian'
  | 'traits'
  | 'protoforms'
  | 'export';

export interface Message {
  readonly id: number;
  readonly text: string;
  readonly isError: boolean;
}

interface Workbench extends SessionState {
  readonly screen: ScreenName;
  /** A stored project is being read. */
  readonly opening: boolean;
  readonly messages: readonly Message[];
}

/** What the whole page shares. The data itself stays in the project worker. */
export const useWorkbench = create<Workbench>(() => ({
  screen: 'start',
  opening: false,
  revision: 0,
  jobs: [],
  messages: [],
}));

const MOST_MESSAGES = 4;
let messagesShown = 0;

/** A passing message. It stays long enough to be read; an error stays until it is dismissed. */
export function tell(text: string, isError = false): void {
  const id = ++messagesShown;
  useWorkbench.setState(({ messages }) => ({
    messages: [...messages.filter((each) => each.text !== text), { id, text, isError }].slice(
      -MOST_MESSAGES,
    ),
  }));
  if (!isError) setTimeout(() => dismiss(id), 2500 + 70 * text.length);
}

export function dismiss(id: number): void {
  useWorkbench.setState(({ messages }) => ({
    messages: messages.filter((each) => each.id !== id),
  }));
}

/** Awaits work that the user asked for. A failure is shown, a cancellation is not; both give undefined. */
export async function attempt<Value>(work: Promise<Value>): Promise<Value | undefined> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Error && error.name === 'AbortError')) tell(messageOf(error), true);
    return undefined;
  }
}

/** Whether a job with that label is running. */
export function useRunning(label: string): boolean {
  return useWorkbench(({ jobs }) => jobs.some((job) => job.label === label));
}
