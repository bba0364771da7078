/** Node `n` has the links from `starts[n]` up to `starts[n + 1]`. Each link is there twice. */
export interface Graph {
  readonly starts: Int32Array;
  readonly targets: Int32Array;
}

/** A graph whose nodes may stand for whole modules. */
export interface Level extends Graph {
  readonly weights: Int32Array;
  /** Link ends at each node, those of its inner links too. */
  readonly flows: Int32Array;
  /** Such a node never leaves its module. */
  readonly pinned: Uint8Array;
}

/** Links the words whose stored distance is at most `limit`. */
export function linksWithin(words: number, triangle: Uint8Array, limit: number): Graph {
  const starts = new Int32Array(words + 1);
  for (let word = 1, pair = 0; word < words; word++) {
    for (let other = 0; other < word; other++) {
      if (triangle[pair++] > limit) continue;
      starts[word + 1]++;
      starts[other + 1]++;
    }
  }
  for (let word = 0; word < words; word++) starts[word + 1] += starts[word];
  const next = starts.slice();
  const targets = new Int32Array(starts[words]);
  for (let word = 1, pair = 0; word < words; word++) {
    for (let other = 0; other < word; other++) {
      if (triangle[pair++] > limit) continue;
      targets[next[word]++] = other;
      targets[next[other]++] = word;
    }
  }
  return { starts, targets };
}

/** Each node's connected component, named by its lowest node. */
export function componentsOf({ starts, targets }: Graph): Int32Array {
  const components = new Int32Array(starts.length - 1).fill(-1);
  const waiting: number[] = [];
  for (let root = 0; root < components.length; root++) {
    if (components[root] >= 0) continue;
    components[root] = root;
    for (let node: number | undefined = root; node !== undefined; node = waiting.pop()) {
      for (let link = starts[node]; link < starts[node + 1]; link++) {
        if (components[targets[link]] >= 0) continue;
        components[targets[link]] = root;
        waiting.push(targets[link]);
      }
    }
  }
  return components;
}

/** Renumbers the modules from 0, and gives the graph that has them as nodes. */
export function coarsen(level: Level, modules: Int32Array): Level {
  const numbers = new Int32Array(modules.length).fill(-1);
  // Each module's nodes, as a list that ends in -1.
  const heads: number[] = [];
  const next = new Int32Array(modules.length);
  for (let node = 0; node < modules.length; node++) {
    if (numbers[modules[node]] < 0) numbers[modules[node]] = heads.push(-1) - 1;
    modules[node] = numbers[modules[node]];
    next[node] = heads[modules[node]];
    heads[modules[node]] = node;
  }
  const starts = new Int32Array(heads.length + 1);
  const flows = new Int32Array(heads.length);
  const pinned = new Uint8Array(heads.length);
  const linked = new Int32Array(heads.length);
  const targets: number[] = [];
  const weights: number[] = [];
  for (let module = 0; module < heads.length; module++) {
    for (let node = heads[module]; node >= 0; node = next[node]) {
      flows[module] += level.flows[node];
      pinned[module] |= level.pinned[node];
      for (let link = level.starts[node]; link < level.starts[node + 1]; link++) {
        const other = modules[level.targets[link]];
        if (other === module) continue;
        if (linked[other] === 0) targets.push(other);
        linked[other] += level.weights[link];
      }
    }
    for (let link = starts[module]; link < targets.length; link++) {
      weights.push(linked[targets[link]]);
      linked[targets[link]] = 0;
    }
    starts[module + 1] = targets.length;
  }
  return {
    starts,
    targets: new Int32Array(targets),
    weights: new Int32Array(weights),
    flows,
    pinned,
  };
}
