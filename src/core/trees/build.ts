import { resamplableDistances } from '../distances/distances.ts';
import type { DistanceMatrix } from '../distances/matrix.ts';
import type { Measure } from '../distances/options.ts';
import { DataError, UsageError } from '../errors.ts';
import { during, runContext, type RunContext } from '../run/context.ts';
import { counted, listed } from '../wording.ts';
import { withSupports } from './bootstrap.ts';
import { unflatten, type FlatTree } from './flat.ts';
import { treeFromMatrix, type MatrixTree } from './from-matrix.ts';
import { splitOptions, type Settings, type TreeOptions } from './options.ts';
import { ladderize } from './reshape.ts';
import { checkOutgroup, rootAtMidpoint, rootAtOutgroup } from './rooting.ts';
import { distancesOf, resolveGroups, type TreeSource } from './source.ts';
import type { Tree } from './tree.ts';

export interface InferredTree extends MatrixTree {
  /** The measure of distance that was used, where it is known. */
  readonly measure?: Measure;
}

/** Distances come in single precision, so further digits would be noise. */
const DIGITS = 7;

/** A tree of the languages of a wordlist or a distance matrix. Any left out are named in a warning. */
export async function buildTree(
  data: TreeSource,
  options: TreeOptions = {},
  context: RunContext = runContext(),
): Promise<Tree> {
  return unflatten((await inferTree(data, options, context)).tree);
}

/** The same tree in its flat form, with the languages that lacked distances. */
export async function inferTree(
  data: TreeSource,
  options: TreeOptions = {},
  context: RunContext = runContext(),
): Promise<InferredTree> {
  const [settings, measuring] = splitOptions(options);
  const { method, bootstrap, seed } = settings;
  const asked = resolveGroups(data, measuring);
  if (bootstrap === 0) {
    const measuredAt = 'forms' in data ? 0.9 : 0;
    const distances = await distancesOf(data, asked, during(context, 0, measuredAt));
    const built = grow(distances, settings, during(context, measuredAt, 1));
    return { ...built, tree: finish(built.tree, settings, context), measure: distances.measure };
  }
  if (!('forms' in data)) {
    throw new UsageError('The bootstrap redraws concepts, so it needs a wordlist, not a matrix.');
  }
  const distances = await resamplableDistances(data, asked, during(context, 0, 0.3));
  const built = grow(distances, settings, during(context, 0.3, 0.31));
  const job = { tree: built.tree, distances, method, seed };
  const tree = await withSupports(job, bootstrap, during(context, 0.31, 1));
  return { ...built, tree: finish(tree, settings, context), measure: distances.measure };
}

function grow(distances: DistanceMatrix, settings: Settings, context: RunContext): MatrixTree {
  const { names } = distances;
  if (names.length === 0) throw new DataError('There is no language to build a tree of.');
  if (settings.outgroup?.length) checkOutgroup(settings.outgroup, names);
  const built = treeFromMatrix(distances, settings.method, context.progress);
  const { placed, leftOut } = built;
  if (names.length > 1 && leftOut.length === names.length - 1) {
    throw new DataError('No two languages have a distance, so there is no tree.');
  }
  if (placed.length > 0) {
    context.warn(
      `Placed by only the distances that exist (${counted(placed.length, 'language')}): ${listed(placed)}.`,
    );
  }
  if (leftOut.length > 0) {
    context.warn(
      `Left out of the tree for want of distances (${counted(leftOut.length, 'language')}): ${listed(leftOut, Infinity)}.`,
    );
  }
  return built;
}

function finish(unrooted: FlatTree, settings: Settings, context: RunContext): FlatTree {
  const { method, rooting, outgroup = [], zeroNegative } = settings;
  let tree = unrooted;
  if (outgroup.length > 0) tree = rootAtOutgroup(tree, outgroup, context.warn);
  else if (rooting === 'midpoint' && method !== 'upgma') tree = rootAtMidpoint(tree);
  const noise = tree.lengths.reduce((most, each) => (each > most ? each : most), 0) * 1e-7;
  const lengths = tree.lengths.map((length) =>
    Math.abs(length) < noise || (zeroNegative && length < 0)
      ? 0
      : Number(length.toPrecision(DIGITS)),
  );
  const supports = tree.supports.map((support) => Number(support.toPrecision(4)));
  return ladderize({ ...tree, lengths, supports });
}
