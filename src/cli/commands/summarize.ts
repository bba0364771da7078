import { createReadStream, statSync } from 'node:fs';
import { Readable } from 'node:stream';
import { Option, type Command } from 'commander';
import type { Log } from '../../core/bayesian/results/logs.ts';
import { readingOptions, summaryOptions } from '../../core/bayesian/results/options.ts';
import { readFactTable } from '../../core/bayesian/results/rate-facts.ts';
import { readLog, type LogFile } from '../../core/bayesian/results/read.ts';
import { summaryText } from '../../core/bayesian/results/report.ts';
import { summarizeRuns } from '../../core/bayesian/results/summarize.ts';
import { DataError, UsageError } from '../../core/errors.ts';
import { during } from '../../core/run/context.ts';
import { EMPTY_TABLE } from '../../core/wordlist/table.ts';
import { addFlags } from '../flags.ts';
import { addGlottologFlag } from '../glottolog-flag.ts';
import { filesAt } from '../input-files.ts';
import { addOutputFlags } from '../output.ts';
import { addRunFlags } from '../running.ts';

interface Flags {
  readonly prior?: string[];
  readonly table?: string[];
  readonly glottolog?: string;
  readonly json?: boolean;
  readonly nexus?: boolean;
}

const PIECE_BYTES = 2 ** 20;

export default function summarize(command: Command): void {
  const options = addFlags(command, summaryOptions);
  const reading = addFlags(command, readingOptions);
  const withGlottolog = addGlottologFlag(command);
  const run = addRunFlags(command);
  const output = addOutputFlags(command);
  const more = (item: string, earlier: string[] = []): string[] => [...earlier, item];
  command
    .description(
      'Summarise runs of BEAST or MrBayes: convergence, a summary tree, clades and rates',
    )
    .argument('<files...>', 'The logs and tree files of one or more runs of the same analysis')
    .option('--prior <file>', 'A log or tree file of a run without data (may be repeated)', more)
    .option(
      '--table <file>',
      'Rankings or categories to set beside the rates (may be repeated)',
      more,
    )
    .option('--json', 'Write JSON')
    .addOption(
      new Option('--nexus', 'Write only the summary tree, with all its notes').conflicts('json'),
    )
    .action(async (paths: string[], { prior = [], table = [], glottolog, json, nexus }: Flags) => {
      const [settings, keep] = [options(), reading()];
      const files = [...new Set(paths).difference(new Set(prior)), ...prior].map(logFile);
      const tables = await Promise.all(
        (await Promise.all(table.map(filesAt))).flat().map(readFactTable),
      );
      const summary = await run(async (context) => {
        const logs: Log[] = [];
        for (const [at, file] of files.entries())
          logs.push(
            await readLog(file, keep, during(context, at / files.length, (at + 1) / files.length)),
          );
        const tips = logs.find((log) => log.kind === 'trees')?.tips;
        if (!tips && (nexus || glottolog)) throw new UsageError('That needs a file of trees.');
        const languages = tips && glottolog ? await withGlottolog(tips, EMPTY_TABLE) : undefined;
        const isPrior = Object.fromEntries(prior.map((path) => [path, true]));
        // Only JSON lists the rare clades, and only an unasked limit on them is worth a warning.
        const isUsual = command.getOptionValueSource('clades') === 'default';
        const clades = json && isUsual ? undefined : settings.clades;
        return summarizeRuns(
          logs,
          { ...settings, clades },
          { isPrior, tables, languages },
          context,
        );
      });
      if (json) await output.write(`${JSON.stringify(summary)}\n`);
      else await output.write(nexus ? (summary.annotatedTree?.() ?? '') : summaryText(summary));
    });
}

function logFile(path: string): LogFile {
  const found = path === '-' ? undefined : statSync(path, { throwIfNoEntry: false });
  if (path !== '-' && !found) throw new DataError('There is no such file.', { file: path });
  if (found?.isDirectory()) throw new UsageError(`${path} is a folder. Name the files in it.`);
  const open = (): Readable =>
    found ? createReadStream(path, { highWaterMark: PIECE_BYTES }) : process.stdin;
  return {
    name: found ? path : 'standard input',
    size: found?.size ?? 0,
    stream: () =>
      Readable.toWeb(open(), { strategy: { highWaterMark: 2 } }) as ReturnType<LogFile['stream']>,
  };
}
