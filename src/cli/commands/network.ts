import type { Command } from 'commander';
import { buildNetwork, type Network } from '../../core/trees/network/network.ts';
import { writeSplits } from '../../core/trees/network/write.ts';
import { addOutputFlags } from '../output.ts';
import { addRunFlags } from '../running.ts';
import { addTreeInputFlags } from '../tree-input.ts';

export default function network(command: Command): void {
  const input = addTreeInputFlags(command);
  const output = addOutputFlags(command);
  const run = addRunFlags(command);
  command
    .description('Build a NeighborNet, and write its splits as NEXUS for SplitsTree')
    .argument('<input>', 'A wordlist, a feature table or a distance matrix')
    .option('--json', 'Write the splits, the fit and the delta scores as JSON')
    .action(async (path: string, { json }: { json?: boolean }) => {
      const { data, measuring } = await input(path);
      const built = await run((context) => buildNetwork(data, measuring, context));
      await output.write(json ? `${JSON.stringify(report(built), null, 2)}\n` : writeSplits(built));
    });
}

function report({ names, splits, fit, delta, deltas, leftOut }: Network): object {
  return {
    cycle: names,
    fit,
    delta,
    deltas: Object.fromEntries(names.map((name, at) => [name, deltas[at]])),
    leftOut,
    splits: splits.map(({ first, last, weight }) => ({
      weight,
      side: names.slice(first, last + 1),
    })),
  };
}
