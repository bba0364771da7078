import type { Command } from 'commander';
import type { Scores } from '../../core/cognates/bcubed.ts';
import { evaluate, evaluationOptions, type Evaluation } from '../../core/cognates/evaluate.ts';
import { counted } from '../../core/wording.ts';
import { addFlags } from '../flags.ts';
import { addInputFlags } from '../input.ts';
import { addOutputFlags } from '../output.ts';

export default function evaluateCommand(command: Command): void {
  const options = addFlags(command, evaluationOptions);
  const input = addInputFlags(command);
  const output = addOutputFlags(command);
  command
    .description('Score one cognate column against another')
    .argument('<in>', 'A wordlist with both columns')
    .option('--json', 'Print JSON')
    .action(async (path: string, { json }: { json?: boolean }) => {
      const columns = options();
      const evaluation = evaluate(await input.wordlist(path), columns);
      const lines = json ? [JSON.stringify(evaluation, null, 2)] : report(evaluation);
      await output.write(`${lines.join('\n')}\n`);
    });
}

function report({ forms, leftOut, bCubed, pairs, sets, disagreements }: Evaluation): string[] {
  const row = (name: string, { precision, recall, f }: Scores): string =>
    name.padEnd(22) + [precision, recall, f].map((score) => score.toFixed(4).padStart(11)).join('');
  return [
    `${counted(forms, 'form')} compared; ${counted(leftOut, 'form')} unjudged in a column`,
    '',
    ''.padEnd(22) + ['precision', 'recall', 'F'].map((name) => name.padStart(11)).join(''),
    row('B-cubed per concept', bCubed.perConcept),
    row('B-cubed, whole list', bCubed.wholeList),
    ...(bCubed.partial ? [row('B-cubed, morphemes', bCubed.partial)] : []),
    row('Pairs', pairs),
    row('Sets', sets),
    '',
    `Identical pairs: ${pairs.identical.toFixed(4)} of ${counted(pairs.count, 'pair')}`,
    `The columns disagree on ${counted(disagreements.length, 'concept')}.`,
    ...disagreements.flatMap(({ concept, f, forms: disputed }) => [
      '',
      `${concept} (F ${f.toFixed(3)})`,
      ...disputed.map(
        ({ id, language, gold, test }) => `  ${id} ${language}: gold ${gold}, test ${test}`,
      ),
    ]),
  ];
}
