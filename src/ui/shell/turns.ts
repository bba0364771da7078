import { attempt } from './store.ts';

let line: Promise<unknown> = Promise.resolve();
let waiting = 0;

/** Runs the user's commands in the order given, however far ahead of the worker they are typed. */
export function inTurn(command: () => Promise<unknown>): void {
  // With nothing waiting it runs at once, so a field that it opens has the focus for the next key.
  line = attempt(waiting++ === 0 ? command() : line.then(command)).finally(() => waiting--);
}
