// Two-level Infomap for an undirected graph: Rosvall and Bergstrom (2008), with the search of
// Rosvall, Axelsson and Bergstrom (2009). Flows are kept as whole numbers of link ends.
import { randomBelow, randomStream, type Random } from '../../statistics/random.ts';

const TRIALS = 3;
const LEAST_GAIN = 1e-9;

/** Node `n` has the links from `starts[n]` up to `starts[n + 1]`. Each link is there twice. */
export interface Graph {
  readonly starts: Int32Array;
  readonly targets: Int32Array;
}

/** A graph whose nodes may stand for whole modules. */
interface Level extends Graph {
  readonly weights: Int32Array;
  /** Link ends at each node, those of its inner links too. */
  readonly flows: Int32Array;
  /** Such a node never leaves its module. */
  readonly pinned: Uint8Array;
}

/**
 * Each node's module, as a number below the count of nodes. Nodes with the same `fixed` module stay
 * together, and apart from other fixed ones; -1 leaves a node free.
 */
export function infomap({ starts, targets }: Graph, fixed?: Int32Array): Int32Array {
  const flows = starts.subarray(1).map((end, node) => end - starts[node]);
  const alone = flows.map((_, node) =>
    fixed && fixed[node] >= 0 ? fixed.indexOf(fixed[node]) : node,
  );
  const pinned = Uint8Array.from(flows, (_, node) => Number(fixed && fixed[node] >= 0));
  const level = { starts, targets, weights: new Int32Array(targets.length).fill(1), flows, pinned };
  const random = randomStream(0);
  let best = { modules: alone, length: Infinity };
  for (let trial = 0; trial < TRIALS; trial++) {
    const modules = alone.slice();
    let length = moveNodes(level, modules, random);
    // Whole modules move, then single nodes again, for as long as the code gets shorter.
    for (let before = Infinity; length < before - LEAST_GAIN;) {
      before = length;
      const coarse = coarsen(level, modules);
      const parents = coarse.flows.map((_, node) => node);
      moveNodes(coarse, parents, random);
      for (let node = 0; node < modules.length; node++) modules[node] = parents[modules[node]];
      length = moveNodes(level, modules, random);
    }
    if (length < best.length - LEAST_GAIN) best = { modules, length };
  }
  return best.modules;
}

/** Moves nodes to the neighbouring module that shortens the code most. Gives the code's length. */
function moveNodes(level: Level, modules: Int32Array, random: Random): number {
  const { starts, targets, weights, flows, pinned } = level;
  const count = flows.length;
  const [inside, exits, linked, near] = [0, 0, 0, 0].map(() => new Int32Array(count));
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
      if (pinned[node]) continue;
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

/** Renumbers the modules from 0, and gives the graph that has them as nodes. */
function coarsen(level: Level, modules: Int32Array): Level {
  const numbers = new Int32Array(modules.length).fill(-1);
  const members: number[][] = [];
  modules.forEach((module, node) => {
    if (numbers[module] < 0) numbers[module] = members.push([]) - 1;
    members[(modules[node] = numbers[module])].push(node);
  });
  const starts = new Int32Array(members.length + 1);
  const flows = new Int32Array(members.length);
  const pinned = new Uint8Array(members.length);
  const linked = new Int32Array(members.length);
  const targets: number[] = [];
  const weights: number[] = [];
  members.forEach((nodes, module) => {
    for (const node of nodes) {
      flows[module] += level.flows[node];
      pinned[module] |= level.pinned[node];
      for (let link = level.starts[node]; link < level.starts[node + 1]; link++) {
        const other = modules[level.targets[link]];
        if (other === module) continue;
        if (linked[other] === 0) targets.push(other);
        linked[other] += level.weights[link];
      }
    }
    for (const other of targets.slice(starts[module])) {
      weights.push(linked[other]);
      linked[other] = 0;
    }
    starts[module + 1] = targets.length;
  });
  return {
    starts,
    targets: Int32Array.from(targets),
    weights: Int32Array.from(weights),
    flows,
    pinned,
  };
}

/** A module's terms of the map equation. */
function moduleLength(exit: number, inside: number): number {
  return xLogX(exit + inside) - 2 * xLogX(exit);
}

function xLogX(flow: number): number {
  return flow > 0 ? flow * Math.log(flow) : 0;
}
