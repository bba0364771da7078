// The sound laws of each branch, read from the words at its two ends.
import { memoize } from '../memoize.ts';
import { soundOf } from '../phonetics/sound.ts';
import { GAP } from './alphabet.ts';
import type { Reconstruction } from './reconstruction.ts';

/** A place in a set's history: the index of the set, the child's row, and a column. */
export type Occurrence = readonly [set: number, row: number, column: number];

export interface SoundChange {
  /** The node at the lower end of the branch. */
  readonly node: number;
  /** `-` for nothing. */
  readonly from: string;
  readonly to: string;
  /** Such as `V_V` or `_#`. Empty for a change without condition. */
  readonly environment: string;
  readonly examples: readonly Occurrence[];
  /** Where the sound stood in that environment, and neither this nor another law changed it. */
  readonly exceptions: readonly Occurrence[];
  /** The share of examples among examples and exceptions. */
  readonly regularity: number;
}

/** A sound of the parent's word, or a place between two, with its neighbours and what became of it. */
interface Site {
  readonly at: Occurrence;
  readonly to: number;
  readonly left: number;
  readonly right: number;
}

/** A change seen less often than this is no law. */
const LEAST_EXAMPLES = 2;
/** The log-likelihood that a condition must gain, for each side that it names. */
const CONDITION_COST = 3.5;

/** As in `*k > ʔ / V_V`. */
export function ruleOf({
  from,
  to,
  environment,
}: Pick<SoundChange, 'from' | 'to' | 'environment'>): string {
  const change = `${from === '-' ? '∅' : `*${from}`} > ${to === '-' ? '∅' : to}`;
  return environment ? `${change} / ${environment}` : change;
}

/** The changes on the branch above a node, the best attested first. */
export function changesOn(result: Reconstruction, node: number): SoundChange[] {
  const { tokens } = result;
  const changes = [...sitesOn(result, node)].flatMap(([from, sites]) =>
    lawsOf(from, sites, classesOf(result)).map(({ to, ...law }) => ({
      ...law,
      node,
      from: tokens[from],
      to: tokens[to],
      regularity: law.examples.length / (law.examples.length + law.exceptions.length),
    })),
  );
  const strength = ({ examples, regularity }: SoundChange): number => examples.length * regularity;
  return changes.sort((one, other) => strength(other) - strength(one));
}

/** Those of every branch, in the order of the tree. */
export const soundChanges = memoize((result: Reconstruction): SoundChange[] =>
  result.tree.names.flatMap((_, node) => changesOn(result, node)),
);

/** For each node, the sets that bear on its branch, each with the node's row. */
const rowsByNode = memoize(({ tree, sets }: Reconstruction) => {
  const rows = tree.names.map((): [set: number, row: number][] => []);
  sets.forEach(({ nodes, top }, set) => {
    for (let row = top + 1; row < nodes.length; row++) rows[nodes[row]].push([set, row]);
  });
  return rows;
});

/** By the parent's sound. Of several inserted sounds in a row, each is a site. */
function sitesOn(result: Reconstruction, node: number): Map<number, Site[]> {
  const sites = new Map<number, Site[]>();
  const add = (from: number, site: Site): void => {
    if (!sites.get(from)?.push(site)) sites.set(from, [site]);
  };
  for (const [set, row] of rowsByNode(result)[node]) {
    const { cells, width, parents } = result.sets[set];
    const [parent, child] = [parents[row], row].map((at) =>
      cells.slice(at * width, (at + 1) * width),
    );
    for (let column = 0, left: number = GAP, inserted = false; column <= width; column++) {
      const [from, to] = [parent[column] ?? GAP, child[column] ?? GAP];
      if (from === GAP && to === GAP && column < width) continue;
      const right = parent.find((sound, at) => at > column && sound !== GAP) ?? GAP;
      const at = [set, row, column] as const;
      if (!inserted && (from !== GAP || column === width))
        add(GAP, { at, to: GAP, left, right: from });
      if (column < width) add(from, { at, to, left, right });
      inserted = from === GAP;
      left = from || left;
    }
  }
  return sites;
}

/** For each sound, the names by which a condition may refer to it, the most general first. */
const classesOf = memoize(({ tokens }: Reconstruction): string[][] =>
  tokens.map((token, code) => {
    if (code === GAP) return ['', '#'];
    const { features, sonority } = soundOf(token);
    const classes = ['', sonority === 7 ? 'V' : 'C'];
    if (features.kind === 'consonant' && features.manner === 'nasal') classes.push('[nasal]');
    if (features.kind === 'vowel' && features.backness === 'front' && features.height !== 'open') {
      classes.push('[front]');
    }
    if (features.kind === 'vowel' && features.rounded) classes.push('[round]');
    return [...classes, token];
  }),
);

type Law = Pick<SoundChange, 'environment' | 'examples' | 'exceptions'> & { readonly to: number };

/** Takes out, one after another, the conditioned change that explains most. The rest have none. */
function lawsOf(from: number, all: readonly Site[], classes: readonly string[][]): Law[] {
  const laws: { to: number; environment: string; sites: readonly Site[] }[] = [];
  let rest = all;
  for (
    let law = bestCondition(from, rest, classes);
    law;
    law = bestCondition(from, rest, classes)
  ) {
    const taken = new Set(law.sites.filter((site) => site.to === law?.to));
    laws.push(law);
    rest = rest.filter((site) => !taken.has(site));
  }
  for (const [to, own] of Map.groupBy(rest, (site) => site.to)) {
    // Sounds added anywhere and by no rule are mostly affixes.
    if (from === GAP || to === from || own.length < LEAST_EXAMPLES) continue;
    laws.push({ to, environment: '', sites: rest });
  }
  const unexplained = new Set(rest);
  return laws.map(({ to, environment, sites }) => ({
    to,
    environment,
    examples: sites.filter((site) => site.to === to).map(({ at }) => at),
    exceptions: sites.filter((site) => site.to !== to && unexplained.has(site)).map(({ at }) => at),
  }));
}

function bestCondition(
  from: number,
  sites: readonly Site[],
  classes: readonly string[][],
): { to: number; environment: string; sites: Site[] } | undefined {
  const outcomes = [...Map.groupBy(sites, (site) => site.to)].filter(
    ([to, own]) => to !== from && own.length >= LEAST_EXAMPLES && own.length < sites.length,
  );
  if (outcomes.length === 0) return undefined;
  const neighbours = Map.groupBy(sites, ({ left, right }) => left * classes.length + right);
  const conditions = new Map<
    string,
    { cost: number; count: number; groups: Site[][]; changed: number[] }
  >();
  for (const group of neighbours.values()) {
    const changed = outcomes.map(([to]) =>
      group.reduce((sum, site) => sum + Number(site.to === to), 0),
    );
    classes[group[0].left].forEach((left, leftDepth) => {
      classes[group[0].right].forEach((right, rightDepth) => {
        const cost =
          CONDITION_COST * (Math.sign(leftDepth) + Math.sign(rightDepth)) +
          (leftDepth + rightDepth) / 4;
        const key = `${left}_${right}`;
        const condition = conditions.get(key) ?? {
          cost,
          count: 0,
          groups: [],
          changed: outcomes.map(() => 0),
        };
        conditions.set(key, condition);
        condition.count += group.length;
        condition.groups.push(group);
        for (let at = 0; at < changed.length; at++) condition.changed[at] += changed[at];
      });
    });
  }
  let best: { to: number; environment: string; groups: Site[][] } | undefined;
  let most = 0;
  for (const [environment, { cost, count, groups, changed }] of conditions) {
    for (const [at, [to, { length: total }]] of outcomes.entries()) {
      if (changed[at] < LEAST_EXAMPLES || changed[at] * sites.length <= total * count) continue;
      const gain =
        fit(changed[at], count) +
        fit(total - changed[at], sites.length - count) -
        fit(total, sites.length) -
        cost;
      if (gain > most) [best, most] = [{ to, environment, groups }, gain];
    }
  }
  return best && { to: best.to, environment: best.environment, sites: best.groups.flat() };
}

/** The log-likelihood of so many successes at their own rate. */
function fit(successes: number, trials: number): number {
  const term = (count: number): number => (count > 0 ? count * Math.log(count / trials) : 0);
  return term(successes) + term(trials - successes);
}
