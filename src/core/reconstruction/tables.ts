import { withoutMarks } from '../alignment/marks.ts';
import { citation, protoformOf, rowOf, type Reconstruction } from './reconstruction.ts';
import { ruleOf, soundChanges, type Occurrence } from './sound-changes.ts';

type Rows = (string | number)[][];

const MOST_CITED = 5;

/** One row for each set: its form at the root, and at the ancestor that its words attest. */
export function protoformTable(result: Reconstruction): Rows {
  const header = 'COGID TOKENS CONFIDENCE CONCEPT LANGUAGES ANCESTOR ANCESTOR_TOKENS FIXED';
  const rows = result.sets.map((set) => {
    const { tokens, confidence } = protoformOf(result, set);
    return [
      set.label,
      tokens.join(' '),
      Number(confidence.toFixed(3)),
      set.concept,
      set.forms.length,
      result.tree.names[set.nodes[set.top]],
      protoformOf(result, set, set.top).tokens.join(' '),
      set.fixed ? 'yes' : '',
    ];
  });
  return [header.split(' '), ...rows];
}

/** One row for each sound law of each branch. Examples and exceptions are the first few. */
export function changeTable(result: Reconstruction): Rows {
  const header = `ANCESTOR DESCENDANT RULE FROM TO ENVIRONMENT EXAMPLES EXCEPTIONS REGULARITY
    EXAMPLE_WORDS EXCEPTION_WORDS`;
  const { names, parents } = result.tree;
  const cited = (places: readonly Occurrence[]): string =>
    [...new Map(places.map(([set, row]) => [set, row]))]
      .slice(0, MOST_CITED)
      .map(([index, row]) => {
        const set = result.sets[index];
        const words = [set.parents[row], row].map((each) => citation(result, set, each));
        return `${words.join(' > ')} ‘${set.concept}’ (${set.label})`;
      })
      .join('; ');
  const rows = soundChanges(result).map((change) => [
    names[parents[change.node]],
    names[change.node],
    ruleOf(change),
    ...[change.from, change.to].map((token) => (token === '-' ? '∅' : token)),
    change.environment,
    change.examples.length,
    change.exceptions.length,
    Number(change.regularity.toFixed(3)),
    cited(change.examples),
    cited(change.exceptions),
  ]);
  return [header.split(/\s+/), ...rows];
}

/** One row for each set at each node that its words attest, with the set's alignment. */
export function historyTable(result: Reconstruction): Rows {
  const rows = result.sets.flatMap((set) =>
    set.nodes.slice(set.top).map((node, below) => {
      const row = rowOf(result, set, set.top + below);
      const parent = result.tree.names[result.tree.parents[node]] ?? '';
      const word = withoutMarks(row).join(' ');
      return [set.label, set.concept, result.tree.names[node], parent, word, row.join(' ')];
    }),
  );
  return [['COGID', 'CONCEPT', 'DOCULECT', 'PARENT', 'TOKENS', 'ALIGNMENT'], ...rows];
}

export const TABLES = {
  protoforms: protoformTable,
  changes: changeTable,
  histories: historyTable,
};
