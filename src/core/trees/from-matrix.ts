import { submatrix, type DistanceMatrix } from '../distances/matrix.ts';
import { fromLinks, type FlatTree } from './flat.ts';
import { joinNeighbours } from './joining.ts';
import { refineByInterchange } from './minimum-evolution.ts';
import type { TreeMethod } from './options.ts';
import { completeCore, placeLanguages } from './placement.ts';
import { upgma } from './upgma.ts';

export interface MatrixTree {
  /** Unrooted, but for UPGMA. */
  readonly tree: FlatTree;
  /** Languages that lack some distances, and were added where the others put them. */
  readonly placed: readonly string[];
  /** Languages that lack too many. */
  readonly leftOut: readonly string[];
}

export function treeFromMatrix(
  matrix: DistanceMatrix,
  method: TreeMethod,
  progress: (share: number, stage: string) => void = () => {},
): MatrixTree {
  const { core, rest } = completeCore(matrix);
  const complete = rest.length > 0 ? submatrix(matrix, core).values : matrix.values;
  const isRefined = method === 'ols' || method === 'bme';
  const joinedAt = isRefined ? 0.1 : rest.length > 0 ? 0.5 : 1;
  const refinedAt = isRefined ? 0.95 : joinedAt;
  const stage = (from: number, to: number, name: string) => (share: number) =>
    progress(from + share * (to - from), name);

  const joining = stage(0, joinedAt, 'Building the tree');
  let joins =
    method === 'upgma'
      ? upgma(rest.length > 0 ? complete : complete.slice(), core.length, joining)
      : joinNeighbours(complete, core.length, method === 'nj' ? 'nj' : 'bionj', joining);
  if (isRefined) {
    const refining = stage(joinedAt, refinedAt, 'Refining the tree');
    joins = refineByInterchange(joins, complete, method, refining);
  }
  // A language added afterwards would break UPGMA's clock.
  const { languages, ...links } = placeLanguages(
    joins,
    { core, rest: method === 'upgma' ? [] : rest },
    matrix.values,
    stage(refinedAt, 1, 'Placing languages with missing distances'),
  );
  const names = Array.from(languages, (language) => matrix.names[language] ?? '');
  const included = new Set(languages);
  const namesOf = (keep: boolean): string[] =>
    rest.filter((each) => included.has(each) === keep).map((each) => matrix.names[each]);
  return {
    tree: fromLinks({ ...links, names }, links.root),
    placed: namesOf(true),
    leftOut: namesOf(false),
  };
}
