// None of these changes the root, or the languages below a constrained node.
import type { Move, Walk } from './walk.ts';

/** The warm-up learns which clades are beyond doubt, and they are challenged only this often. */
const LEAST_CHANCE = 0.15;
const FADING = 0.97;

/** Moves that swap a child of the focus with one of its sister's children. */
export function interchanges(walk: Walk): Move[] {
  const { state, likelihood, analysis } = walk;
  const { ages, children, tips, isConstrained } = state;
  if (!analysis.tree.samplesTopology) return [];
  const chances = Array.from(ages, () => walk.step(1));
  const interchange = (node: number, fitAge: () => number): void => {
    if (node < tips || isConstrained[node] || walk.random() > chances[node].size) return;
    const isKept = walk.tryBelow(undefined, () => {
      const uncle = state.sister(node);
      const nephew = children[2 * node + walk.below(2)];
      state.exchange(uncle, nephew);
      likelihood.touch(uncle);
      likelihood.touch(nephew);
      likelihood.touch(node, true);
      return fitAge();
    });
    if (walk.gain > 0)
      chances[node].size = isKept ? 1 : Math.max(LEAST_CHANCE, FADING * chances[node].size);
  };
  const narrow = (): void => {
    const [left, right] = [children[2 * likelihood.focus], children[2 * likelihood.focus + 1]];
    // The older child is still the older afterwards, so the way back is as likely.
    const node = ages[left] > ages[right] ? left : right;
    const hasRoom = (): number =>
      state.floor(node) < ages[node] && ages[state.sister(node)] < ages[node] ? 0 : -Infinity;
    if (ages[left] !== ages[right]) interchange(node, hasRoom);
  };
  const refitted = (): void => {
    const top = ages[likelihood.focus];
    const node = children[2 * likelihood.focus + walk.below(2)];
    const range = top - state.floor(node);
    interchange(node, () => {
      const factor = (top - state.floor(node)) / range;
      ages[node] = Math.max(state.floor(node), top - (top - ages[node]) * factor);
      likelihood.touch(children[2 * node]);
      likelihood.touch(children[2 * node + 1]);
      return range > 0 ? Math.log(factor) : -Infinity;
    });
  };
  const moves = [{ name: 'narrow exchange', make: narrow }];
  return analysis.tree.samplesAges
    ? [...moves, { name: 'refitted exchange', make: refitted }]
    : moves;
}

/** Moves across the whole tree, for when the focus is on the root. They keep every age. */
export function leaps(walk: Walk): Move[] {
  const { state, likelihood, analysis } = walk;
  const { ages, parents, root, isConstrained } = state;
  if (!analysis.tree.samplesTopology) return [];
  const regroup = (from: number, upTo: number): boolean => {
    for (let node = from; node !== upTo; node = parents[node]) {
      if (isConstrained[node]) return false;
      likelihood.touch(node, true);
    }
    return true;
  };
  const exchange = (): number => {
    const [one, other] = [walk.below(root), walk.below(root)];
    const [here, there] = [parents[one], parents[other]];
    const top = state.ancestor(one, other);
    const fits = ages[one] < ages[there] && ages[other] < ages[here];
    if (!fits || here === there || top === one || top === other) return -Infinity;
    state.exchange(one, other);
    likelihood.touch(one);
    likelihood.touch(other);
    return regroup(here, top) && regroup(there, top) ? 0 : -Infinity;
  };
  // A node takes its parent along to another branch of that age, of which there are as many from there.
  const regraft = (): number => {
    const node = walk.below(root);
    const joint = parents[node];
    if (joint === root || isConstrained[joint] || state.length(joint) === 0) return -Infinity;
    const [sister, here, age] = [state.sister(node), parents[joint], ages[joint]];
    const targets = [...parents.keys()].filter(
      (each) => ages[each] < age && age < ages[parents[each]],
    );
    if (targets.length === 0 || ages[sister] === age) return -Infinity;
    const target = targets[walk.below(targets.length)];
    const there = parents[target];
    const top = state.ancestor(here, there);
    state.exchange(joint, target);
    state.exchange(sister, target);
    for (const each of [node, sister, target]) likelihood.touch(each);
    return regroup(here, top) && regroup(joint, top) ? 0 : -Infinity;
  };
  const moves = [{ name: 'wide exchange', make: () => walk.tryBelow(undefined, exchange) }];
  if (!analysis.tree.samplesAges) return moves;
  return [...moves, { name: 'regraft', make: () => walk.tryBelow(undefined, regraft) }];
}
