import type { Provenance } from '../../src/core/project/result.ts';
import networkTask from '../../src/core/trees/network/network.task.ts';
import { checkNetworkSize, type Network } from '../../src/core/trees/network/network.ts';
import { splitOptions, type TreeOptions } from '../../src/core/trees/options.ts';
import { namesIn, resolveGroups, sourceOptions } from '../../src/core/trees/source.ts';
import { provenanceOf, type ResultKind, type Session } from './session.ts';
import { commandWith, measured, requireSource, sourceBasis } from './tree-sources.ts';

const NETWORK: ResultKind<Network> = { name: 'network', basis: sourceBasis };

/** Takes the tree's options, and uses those of the distances. */
export async function buildNetwork(session: Session, asked: TreeOptions = {}): Promise<void> {
  const source = requireSource(session);
  const [, options] = splitOptions(asked);
  checkNetworkSize((resolveGroups(source, options).languages ?? namesIn(source)).length);
  const basis = sourceBasis(session.wordlist, { ...options });
  const { warnings: earlier, ...input } = await measured(session, source, options);
  const warnings = [...earlier];
  const built = await session.run('Building the network', networkTask, input, (each) =>
    warnings.push(each),
  );
  const command = commandWith(session, 'network', sourceOptions, options);
  const used = { measureUsed: built.measure, ...options };
  session.keep(NETWORK, built, { basis, options: used, command, warnings });
}

export function network(
  session: Session,
): { network: Network; provenance: Provenance & { stale: boolean } } | undefined {
  const result = session.result(NETWORK);
  return result && { network: result.value, provenance: provenanceOf(result) };
}
