import { defineTask } from '../../run/context.ts';
import { readLog } from './read.ts';
import type { Keeping } from './rows.ts';

interface LogJob {
  /** With its folder, which the file's own name lacks. */
  readonly name: string;
  readonly file: Blob;
  readonly keep: Keeping;
}

export default defineTask('read-log', ({ name, file, keep }: LogJob, context) =>
  readLog({ name, size: file.size, stream: () => file.stream() }, keep, context),
);
