// From a chosen protoform to the word at every node below it.
import { GAP, type Alphabet } from './alphabet.ts';
import { likeliestWords, shapesOf } from './decoding.ts';
import type { CognateSet, Family } from './family.ts';
import type { Pruner } from './fast/pruning.ts';
import {
  fixedRow,
  gridOn,
  isModern,
  wordAt,
  type Chances,
  type Columns,
  type Grid,
} from './grid.ts';
import { widened, type Placed } from './placing.ts';
import type { Candidates, SetHistory } from './reconstruction.ts';

/** What a method makes of a set's root. */
export interface Choice extends Placed {
  readonly candidates: readonly Candidates[];
  /** The chance of each run in `lost`, if it is less than 1. */
  readonly lostChances?: readonly number[];
}

const WORTH_SHOWING = 0.01;

export function candidatesOf(
  { states, starts, width }: Pick<Columns, 'states' | 'starts' | 'width'>,
  chances: Chances,
): Candidates[] {
  return Array.from({ length: width }, (_, column) => {
    const candidates: [number, number][] = [];
    for (let state = starts[column]; state < starts[column + 1]; state++) {
      if (chances[state] > 0) candidates.push([states[state], chances[state]]);
    }
    return candidates.sort((one, other) => other[1] - one[1]);
  });
}

/** For each set, the likeliest word of a shape that the sets' likeliest sounds show to be allowed. */
export function likeliest(
  all: readonly (readonly Candidates[])[],
  {
    sets,
    alphabet,
  }: { sets: readonly Pick<Columns, 'leaves'>[]; alphabet: Pick<Alphabet, 'classes'> },
): Choice[] {
  const words = all.map((columns) => columns.map(([[sound]]) => sound));
  const shapes = shapesOf(
    words,
    sets.map(({ leaves }) => leaves.length),
    alphabet.classes,
  );
  return all.map((candidates) => ({
    sounds: Uint16Array.from(likeliestWords(candidates, shapes)[0].sounds),
    lost: Array.from({ length: candidates.length + 1 }, () => []),
    candidates,
  }));
}

/** `atAncestor` is what the columns suggest for the last common ancestor, whatever the root. */
export function traceHistory(
  family: Family,
  pruner: Pruner,
  set: CognateSet,
  choice: Choice,
  atAncestor: readonly Candidates[],
): Omit<SetHistory, 'concept' | 'forms'> {
  const placed = set.fixed ?? choice;
  const sounds = Uint16Array.from(widened(placed.sounds, placed, (sound) => sound));
  const grid = gridOn(family.tree, around(set, placed, sounds, family), family.alphabet);
  const { nodes, parents, width, cells, ancestor } = grid;
  const settled = fixedRow(grid);
  pruner.solve(grid);
  const ofSubgroup = settled > 0 ? candidatesOf(grid, pruner.chancesAt(grid, 0)) : undefined;
  cells.set(sounds, settled * width);
  // Column by column, a short and doubtful word can come out as no word at all.
  for (let row = 0; row < nodes.length; row++) {
    if (wordAt(grid, row).length > 0) continue;
    const source = row === 0 ? settled : parents[row];
    cells.copyWithin(row * width, source * width, (source + 1) * width);
  }
  const lostChances = placed.lost.flatMap((run, at) =>
    run.map(() => (choice.lostChances?.[at] ?? 1) ** (1 / run.length)),
  );
  const certain = (row: number): Candidates[] =>
    Array.from(cells.subarray(row * width, (row + 1) * width), (sound) => [[sound, 1]]);
  let lost = 0;
  const atRoot = widened(choice.candidates, placed, (sound): Candidates => {
    const chance = lostChances[lost++];
    return [
      [sound, chance],
      [GAP, 1 - chance],
    ];
  });
  const top = set.fixed ? settled : ancestor;
  const below = widened(atAncestor, placed, (): Candidates => []).map((candidates, column) =>
    candidates.length > 0 ? candidates : [[cells[top * width + column], 1] as const],
  );
  const shown = (all: readonly Candidates[], row: number): Candidates[] =>
    all.map((candidates, column) =>
      candidates.filter(
        ([sound, chance]) => chance >= WORTH_SHOWING || sound === cells[row * width + column],
      ),
    );
  const rootShown = shown(ofSubgroup ?? (set.fixed ? certain(0) : atRoot), 0);
  const isSure = set.fixed || isModern(grid, top);
  const topShown = top === 0 ? rootShown : isSure ? certain(top) : shown(below, top);
  const spelled = withRareSounds({ atRoot: rootShown, atTop: topShown }, grid, family);
  const rows = { nodes: Array.from(nodes), parents: Array.from(parents), cells: Array.from(cells) };
  return { label: set.label, ...rows, top, width, ...spelled, fixed: set.fixed?.tokens };
}

/** The set's columns with room for the protoform, whose sounds are among their states. */
function around(set: CognateSet, placed: Placed, sounds: Uint16Array, family: Family): Columns {
  const states: number[] = [];
  const starts = new Int32Array(sounds.length + 1);
  widened([...placed.sounds.keys()], placed, () => -1).forEach((old, column) => {
    const own = old < 0 ? [GAP] : set.states.subarray(set.starts[old], set.starts[old + 1]);
    const sound = family.alphabet.modelled[sounds[column]];
    states.push(...own, ...(own.includes(sound) ? [] : [sound]));
    starts[column + 1] = states.length;
  });
  const widen = (row: Uint16Array): Uint16Array =>
    Uint16Array.from(widened(row, placed, () => GAP));
  return {
    leaves: set.leaves,
    rows: sounds.length === set.width ? set.rows : set.rows.map(widen),
    width: sounds.length,
    states: Uint16Array.from(states),
    starts,
    fixed: { sounds, ofSubgroup: set.fixed?.ofSubgroup },
  };
}

/** Puts back the rare sounds: in the modern words, and in ancestors where only they are attested. */
function withRareSounds(
  history: Pick<SetHistory, 'atRoot' | 'atTop'>,
  grid: Grid,
  { alphabet: { modelled, size, given } }: Family,
): typeof history {
  const { rows, width, cells, nodes } = grid;
  if (!rows.some((row) => row.some((sound) => sound >= size))) return history;
  const spelled = (sound: number, column: number): number => {
    if (sound <= given || rows.some((row) => row[column] === sound)) return sound;
    return rows.find((row) => modelled[row[column]] === sound)?.[column] ?? sound;
  };
  for (let row = 0, word = 0; row < nodes.length; row++) {
    const own = cells.subarray(row * width, (row + 1) * width);
    own.set(isModern(grid, row) ? rows[word++] : own.map(spelled));
  }
  const respell = (all: readonly Candidates[]): Candidates[] =>
    all.map((each, column) => each.map(([sound, chance]) => [spelled(sound, column), chance]));
  return { atRoot: respell(history.atRoot), atTop: respell(history.atTop) };
}
