import { protoformOf, type Reconstruction } from './reconstruction.ts';

type Rows = (string | number)[][];

/** One row for each set: its form at the root, and at the ancestor that its words attest. */
export function protoformTable(result: Reconstruction): Rows {
  const header = 'COGID TOKENS CONFIDENCE CONCEPT LANGUAGES ANCESTOR ANCESTOR_TOKENS FIXED';
  const rows = result.sets.map((set) => {
    const { tokens, confidence } = protoformOf(result, set);
    return [
      set.label,
      tokens.join(' '),
      confidence.toFixed(3),
      set.concept,
      set.forms.length,
      result.tree.names[set.nodes[set.top]],
      protoformOf(result, set, set.top).tokens.join(' '),
      set.fixed ? 'yes' : '',
    ];
  });
  return [header.split(' '), ...rows];
}
