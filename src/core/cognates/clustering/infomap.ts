// Two-level Infomap for an undirected graph: Rosvall and Bergstrom (2008), with the search of
// Rosvall, Axelsson and Bergstrom (2009). Flows are kept as whole numbers of link ends.
import { randomBelow, randomStream, type Random } from '../../statistics/random.ts';
import { coarsen, componentsOf, type Graph, type Level } from './graph.ts';

const MOST_TRIALS = 4;
/** Well above the rounding error of any length. */
const LEAST_GAIN = 1e-5;
/** Filled as values are needed. */
const X_LOG_X = new Float64Array(2 ** 19);

/**
 * Each node's module, as a number below the count of nodes. Nodes with the same `fixed` module stay
 * together, and apart from other fixed ones; -1 leaves a node free.
 */
export function infomap(
  { starts, targets }: Graph,
  fixed: Int32Array = new Int32Array(),
): Int32Array {
  const count = starts.length - 1;
  const [flows, alone, pinned] = [
    new Int32Array(count),
    new Int32Array(count),
    new Uint8Array(count),
  ];
  for (let node = 0; node < count; node++) {
    flows[node] = starts[node + 1] - starts[node];
    pinned[node] = Number(node < fixed.length && fixed[node] >= 0);
    alone[node] = pinned[node] ? fixed.indexOf(fixed[node]) : node;
  }
  const level = { starts, targets, weights: new Int32Array(targets.length).fill(1), flows, pinned };
  const random = randomStream(0);
  let best: { modules: Int32Array; length: number } = { modules: alone, length: Infinity };
  if (!pinned.includes(1)) {
    // Joining modules two at a time cannot always reach this grouping, which is often the best.
    const modules = componentsOf(level);
    if (areCliques(modules, flows)) return modules;
    best = { modules, length: moveNodes(level, modules, random) };
  }
  for (let trial = 0; trial < MOST_TRIALS; trial++) {
    const modules = alone.slice();
    const length = search(level, modules, random);
    // A length that is reached twice is rarely beaten.
    if (Math.abs(length - best.length) <= LEAST_GAIN) break;
    if (length < best.length) best = { modules, length };
  }
  return best.modules;
}

function areCliques(components: Int32Array, degrees: Int32Array): boolean {
  const sizes = new Int32Array(components.length);
  for (const component of components) sizes[component]++;
  return components.every((component, node) => degrees[node] === sizes[component] - 1);
}

/** Single nodes move, then whole modules, for as long as the code gets shorter. */
function search(level: Level, modules: Int32Array, random: Random): number {
  for (;;) {
    const length = moveNodes(level, modules, random);
    const coarse = coarsen(level, modules);
    const parents = coarse.flows.map((_, node) => node);
    if (moveNodes(coarse, parents, random) >= length - LEAST_GAIN) return length;
    for (let node = 0; node < modules.length; node++) modules[node] = parents[modules[node]];
  }
}

/** Moves nodes to the neighbouring module that shortens the code most. Gives the code's length. */
function moveNodes(level: Level, modules: Int32Array, random: Random): number {
  const { starts, targets, weights, flows, pinned } = level;
  const count = flows.length;
  const inside = new Int32Array(count);
  const exits = new Int32Array(count);
  const linked = new Int32Array(count);
  const near = new Int32Array(count);
  const order = new Int32Array(count);
  let allExits = 0;
  for (let node = 0; node < count; node++) {
    const place = randomBelow(random, node + 1);
    order[node] = order[place];
    order[place] = node;
    inside[modules[node]] += flows[node];
    for (let link = starts[node]; link < starts[node + 1]; link++) {
      if (modules[targets[link]] === modules[node]) continue;
      exits[modules[node]] += weights[link];
      allExits += weights[link];
    }
  }
  for (let moved = true; moved;) {
    moved = false;
    for (let turn = 0; turn < count; turn++) {
      const node = order[turn];
      if (pinned[node] || starts[node] === starts[node + 1]) continue;
      const home = modules[node];
      let outward = 0;
      let nearCount = 0;
      for (let link = starts[node]; link < starts[node + 1]; link++) {
        const module = modules[targets[link]];
        if (linked[module] === 0) near[nearCount++] = module;
        linked[module] += weights[link];
        outward += weights[link];
      }
      // Take the node out, then find where it costs least to put it in.
      const shed = outward - 2 * linked[home];
      exits[home] -= shed;
      allExits -= shed;
      inside[home] -= flows[node];
      let chosen = home;
      let least = Infinity;
      for (let option = -1; option < nearCount; option++) {
        const module = option < 0 ? home : near[option];
        const added = outward - 2 * linked[module];
        const cost =
          xLogX(allExits + added) +
          moduleLength(exits[module] + added, inside[module] + flows[node]) -
          moduleLength(exits[module], inside[module]);
        if (cost < least - LEAST_GAIN) {
          least = cost;
          chosen = module;
        }
      }
      const added = outward - 2 * linked[chosen];
      exits[chosen] += added;
      allExits += added;
      inside[chosen] += flows[node];
      modules[node] = chosen;
      moved ||= chosen !== home;
      for (let option = 0; option < nearCount; option++) linked[near[option]] = 0;
    }
  }
  return exits.reduce(
    (sum, exit, module) => sum + moduleLength(exit, inside[module]),
    xLogX(allExits),
  );
}

/** A module's terms of the map equation. */
function moduleLength(exit: number, inside: number): number {
  return xLogX(exit + inside) - 2 * xLogX(exit);
}

function xLogX(flow: number): number {
  if (flow < 2) return 0;
  if (flow >= X_LOG_X.length) return flow * Math.log(flow);
  return (X_LOG_X[flow] ||= flow * Math.log(flow));
}
