import type { Command } from 'commander';
import { withCognates, type CognateNeed } from '../core/cognates/on-demand.ts';
import type { Wordlist } from '../core/wordlist/wordlist.ts';
import { addRunFlags } from './running.ts';

type Detector = (wordlist: Wordlist, need: CognateNeed) => Promise<Wordlist>;

/** For a command that needs cognates. If a list has none, they are found with its seed and threads. */
export function addDetection(command: Command): Detector {
  const run = addRunFlags(command);
  return (wordlist, { cognates, partial }) => {
    const { seed } = command.opts<{ seed: number }>();
    return run((context) => withCognates(wordlist, { cognates, partial, seed }, context));
  };
}
