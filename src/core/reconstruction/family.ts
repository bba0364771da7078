// A wordlist and a tree, made ready for the models.
import { alignWords } from '../alignment/align-words.ts';
import { GAP as GAP_SIGN } from '../alignment/marks.ts';
import { DataError } from '../errors.ts';
import type { RunContext } from '../run/context.ts';
import { shapeOf, type FlatTree } from '../trees/flat.ts';
import { counted, listed } from '../wording.ts';
import { languagesOf, type Wordlist } from '../wordlist/wordlist.ts';
import { createAlphabet, GAP, isSegment, type Alphabet } from './alphabet.ts';
import type { Columns } from './grid.ts';
import type { KnownForm } from './options.ts';
import { placeWord, sharesIn, type Placed } from './placing.ts';
import { inheritedSets, stemsOf, storedRowOf, type Reflex, type Stem } from './reflexes.ts';

export interface CognateSet extends Columns {
  readonly label: string;
  readonly reflexes: readonly Reflex[];
  /** In the order of `leaves`. */
  readonly stems: readonly Stem[];
  readonly fixed?: Placed & KnownForm;
}

export interface Family {
  readonly tree: FlatTree;
  readonly alphabet: Alphabet;
  readonly sets: readonly CognateSet[];
  /** The root has only the sounds up to this one. */
  readonly lastRootSound: number;
}

export interface Givens {
  readonly column: string;
  readonly tree: FlatTree;
  readonly known: ReadonlyMap<string, KnownForm>;
  readonly inventory: readonly string[];
}

/** Of a column's own sounds, and of the protolanguage's, how many an ancestor may have there. */
const [ATTESTED_STATES, GIVEN_STATES] = [7, 3];

export function prepareFamily(wordlist: Wordlist, givens: Givens, context: RunContext): Family {
  const { column, tree, known, inventory } = givens;
  const inherited = inheritedSets(wordlist, column);
  if (inherited.length === 0) throw new DataError(`No inherited word has a set in ${column}.`);
  const labels = new Set(inherited.map(({ label }) => label));
  const strays = [...known.keys()].filter((label) => !labels.has(label));
  if (strays.length > 0) {
    context.warn(
      `Unused, for want of inherited words in ${column}: the protoforms of ${counted(strays.length, 'set')} (${listed(strays)}).`,
    );
  }
  const soundsOf = (ofSubgroup: boolean): string[] =>
    [...known].flatMap(([label, form]) =>
      labels.has(label) && Boolean(form.ofSubgroup) === ofSubgroup ? form.tokens : [],
    );
  const ofRoot = [...inventory, ...soundsOf(false)].filter(isSegment);
  const alphabet = createAlphabet(
    inherited.flatMap(({ reflexes }) => reflexes.flatMap(({ word }) => word.filter(isSegment))),
    [...ofRoot, ...soundsOf(true).filter(isSegment)],
  );
  const leafOf = new Map(Array.from(shapeOf(tree).leaves, (leaf) => [tree.names[leaf], leaf]));
  const leaves = languagesOf(wordlist).labels.map((name) => leafOf.get(name) as number);
  const aligned = inherited.map(({ label, reflexes }, index) => {
    if (index % 64 === 0) context.progress(index / inherited.length, 'Aligning');
    const stems = stemsOf(reflexes, alphabet);
    stems.sort((one, other) => leaves[one.language] - leaves[other.language]);
    const rows = alignStems(stems, alphabet);
    const columns = { rows, width: rows[0].length };
    const form = known.get(label);
    const word = form?.tokens.filter(isSegment).map(alphabet.codeOf) ?? [];
    const fixed = form && { ...form, ...placeWord(word, columns, alphabet) };
    const own = stems.map(({ language }) => leaves[language]);
    return { label, reflexes, stems, leaves: own, ...columns, fixed };
  });
  const sources = sourcesOf(aligned, alphabet);
  const lastGiven = ofRoot.reduce((last, token) => Math.max(last, alphabet.codeOf(token)), 0);
  return {
    tree,
    alphabet,
    sets: aligned.map((set) => ({ ...set, ...statesOf(set, alphabet, sources) })),
    lastRootSound: inventory.some(isSegment) ? lastGiven : alphabet.size - 1,
  };
}

function alignStems(stems: readonly Stem[], { codeOf }: Alphabet): Uint16Array[] {
  if (stems.length === 1) return [Uint16Array.from(stems[0].codes)];
  const words = stems.map(({ word, places }) => places.map((at) => word[at]));
  return alignWords(words, stems.map(storedRowOf)).map((row) => {
    const codes = new Uint16Array(row.length);
    row.forEach((token, at) => (codes[at] = token === GAP_SIGN ? GAP : codeOf(token)));
    return codes;
  });
}

type Aligned = Pick<Columns, 'rows' | 'width' | 'fixed'>;

/** For each modern sound, the chance of each given sound as its source. */
function sourcesOf(sets: readonly Aligned[], alphabet: Alphabet): Float64Array[] {
  const { size, given, costs } = alphabet;
  const counts = Array.from({ length: size }, (_, sound) =>
    new Float64Array(given + 1).map((__, from) => from && Math.exp(-costs[from * size + sound])),
  );
  for (const set of sets) {
    set.fixed?.sounds.forEach((from, column) => {
      if (from === GAP) return;
      for (const [sound, share] of sharesIn(set, column, alphabet)) counts[sound][from] += share;
    });
  }
  return counts.map((row) => {
    const total = row.reduce((sum, count) => sum + count);
    return row.map((count) => count / total);
  });
}

function statesOf(
  set: Aligned,
  alphabet: Alphabet,
  sources: readonly Float64Array[],
): Pick<Columns, 'states' | 'starts'> {
  const states: number[] = [];
  const starts = new Int32Array(set.width + 1);
  for (let column = 0; column < set.width; column++) {
    const shares = sharesIn(set, column, alphabet);
    const votes = new Float64Array(alphabet.given + 1);
    for (const [sound, share] of shares) {
      for (let from = 1; from < votes.length; from++) votes[from] += share * sources[sound][from];
    }
    const likeliest = [...votes.keys()].slice(1).sort((one, other) => votes[other] - votes[one]);
    const attested = shares.slice(0, ATTESTED_STATES).map(([sound]) => sound);
    states.push(...new Set([GAP, ...attested, ...likeliest.slice(0, GIVEN_STATES)]));
    starts[column + 1] = states.length;
  }
  return { states: Uint16Array.from(states), starts };
}
