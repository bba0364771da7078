import type { Command } from 'commander';
import * as z from 'zod';
import { withPlace } from '../../core/errors.ts';
import type { Reading } from '../../core/formats/read.ts';
import { findProblems, type Finding } from '../../core/quality/problems.ts';
import { summarize } from '../../core/quality/summary.ts';
import { cognatesOption } from '../../core/run/options.ts';
import { flatten, leafNames } from '../../core/trees/flat.ts';
import { grouped, listed } from '../../core/wording.ts';
import { addFlags } from '../flags.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';

const infoOptions = z.strictObject({
  json: z.boolean().default(false).meta({ description: 'Write JSON' }),
  cognates: cognatesOption,
});

export default function info(command: Command): void {
  const options = addFlags(command, infoOptions);
  const output = addOutputFlags(command);
  const input = addInputFlags(command, () => {});
  command
    .description('Count what a file holds, and list its problems')
    .argument('<input>', 'A file, a CLDF folder, an address, or - for standard input')
    .action(async (path: string) => {
      const { json, cognates } = options();
      const reading = await input.read(path);
      const facts = factsOf(reading, cognates);
      const problems: Finding[] = [
        ...reading.problems.map((problem) => ({ ...problem, level: 'warning' as const })),
        ...(reading.kind === 'wordlist' ? findProblems(reading.wordlist) : []),
      ];
      if (json) return output.write(`${JSON.stringify({ ...facts, problems })}\n`);
      const lines = Object.entries(facts).map(([key, value]) => {
        const label = key.replace(/[A-Z]/, (letter) => ` ${letter.toLowerCase()}`);
        return `${label.padEnd(14)}${typeof value === 'number' ? grouped(value) : value}`;
      });
      if (problems.length > 0) lines.push('', ...problems.map(describe));
      await output.write(`${lines.join('\n')}\n`);
    });
}

function factsOf(reading: Reading, cognates?: string): Record<string, number | string> {
  if (reading.kind === 'wordlist') {
    const { wordlist, format } = reading;
    return { ...summarize(wordlist, cognates), holds: wordlist.kind, readAs: format };
  }
  const holds = reading.kind;
  if (reading.kind === 'distances') return { languages: reading.matrix.names.length, holds };
  if (reading.kind === 'profile') return { graphemes: reading.profile.table.size, holds };
  const languages = leafNames(flatten(reading.trees[0])).length;
  return { languages, trees: reading.trees.length, holds };
}

function describe({ level, kind, message, place, forms }: Finding): string {
  const ids = forms.length > 0 ? ` ID${forms.length > 1 ? 's' : ''}: ${listed(forms, 5)}.` : '';
  return `${level} (${kind}): ${withPlace(message, place)}${ids}`;
}
