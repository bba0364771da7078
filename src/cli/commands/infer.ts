import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { omissionText } from '../../core/bayesian/config/sources.ts';
import { infer } from '../../core/bayesian/sampler/infer.ts';
import { inferOptions } from '../../core/bayesian/sampler/options.ts';
import { traceLines, treeLines } from '../../core/bayesian/sampler/output.ts';
import { UsageError } from '../../core/errors.ts';
import { counted } from '../../core/wording.ts';
import { addConfigFlags, found } from '../config-input.ts';
import { addFlags } from '../flags.ts';
import { replaceWhole } from '../output.ts';
import { addRunFlags } from '../running.ts';

export default function inferCommand(command: Command): void {
  command
    .description('Run a Bayesian analysis from BEASTling configs, without BEAST')
    .argument('<config...>', 'One config, or several of which the later win')
    .option('-o, --output <stem>', "Write STEM.log and STEM.nex (default: the config's basename)")
    .option('--overwrite', 'Replace files that exist');
  const resolve = addConfigFlags(command);
  const run = addRunFlags(command);
  const options = addFlags(command, inferOptions);
  command.action(async (paths: string[], flags: { output?: string; overwrite?: boolean }) => {
    const settings = options();
    const { analysis, omissions } = await resolve(paths);
    const stem = flags.output ?? analysis.name;
    const [log, trees] = [`${stem}.log`, `${stem}.nex`];
    const checkTargets = (): void => {
      if (!existsSync(dirname(log))) throw new UsageError(`There is no folder ${dirname(log)}.`);
      for (const file of [log, trees]) {
        if (found(file)?.isDirectory()) throw new UsageError(`${file} is a folder.`);
        if (found(file) && !flags.overwrite)
          throw new UsageError(`${file} exists. Add --overwrite to replace it.`);
      }
    };
    checkTargets();
    for (const omission of omissions) console.error(omissionText(omission));
    const interrupt = new AbortController();
    process.once('SIGINT', () => {
      console.error('Finishing with the samples so far. Interrupt again to lose them.');
      interrupt.abort();
    });
    const sampled = await run((context) => infer(analysis, settings, context, interrupt.signal));
    await replaceWhole([
      { file: log, content: traceLines(sampled) },
      { file: trees, content: treeLines(sampled) },
    ]);
    const count = sampled.chains.flatMap(({ samples }) => samples).length;
    console.error(`Wrote ${counted(count, 'sample')} to ${log} and ${trees}.`);
  });
}
