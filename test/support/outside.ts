// Public data and outside programs, which a test may find missing. In CI nothing may be skipped.
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import which from 'which';

const DATA = resolve(process.env.ETYMON_DATA ?? '../shared/data');

export const dataPath = (...parts: string[]) => resolve(DATA, ...parts);

/** For `describe.skipIf(lacksData())`. */
export const lacksData = () =>
  lacks(existsSync(DATA), `the public data (${DATA}; set ETYMON_DATA)`);

/** For `describe.skipIf(lacksProgram('beast2-mcmc'))`. */
export const lacksProgram = (name: string) =>
  lacks(which.sync(name, { nothrow: true }) !== null, `the program ${name}`);

function lacks(present: boolean, what: string) {
  if (present) return false;
  if (process.env.ETYMON_NO_SKIP) throw new Error(`Missing, and no skip is allowed: ${what}`);
  process.stderr.write(`Skipped for want of ${what}\n`);
  return true;
}
