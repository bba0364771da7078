import binary from '../../../kernels/built/list-scores.ts';
import { instantiate, layOut, type Buffers } from '../../../kernels/kernel.ts';
import { SYMBOL_COUNT } from '../pmi/matrix.ts';
import { listCount, type CodedLists } from './code.ts';
import { fillLanes, LANES, type Lanes } from './lanes.ts';
import type { Scale } from './scales.ts';

interface Exports {
  setScoring(open: number, extend: number, units: number, average: boolean, concepts: number): void;
  setRowBuffers(...pointers: number[]): void;
  setColumnBuffers(...pointers: number[]): void;
  setRankBuffers(...pointers: number[]): void;
  alignTrie(nodes: number, vectors: number, width: number, merges: number, attested: number): void;
  gather(list: number, attested: number): number;
  evidenceOf(lists: number, attested: number, values: number): void;
  editDistancesOf(lists: number, attested: number, relative: boolean, values: number): void;
  rankAmongScores(count: number, ranked: number, values: number): void;
}

/** One pair's scores, in the scale's integers. */
export interface PairScores {
  /** The concepts of the row's list and of the column's, in the order of `scores`. */
  readonly rowConcepts: readonly number[];
  readonly columnConcepts: readonly number[];
  /** For each of the column's concepts, its score against each of the row's. */
  readonly scores: Int16Array;
}

/** More columns at once share more words, but their scores should stay in the processor's cache. */
const TABLE_BYTES = 12 * 2 ** 20;
const BINS = 65_536 + 64;
const FACTORIALS = 4096;
const WORD_ENDS = 1 << 16;

const kernel = (() => {
  let instance: ReturnType<typeof instantiate<Exports>> | undefined;
  return () => (instance ??= instantiate<Exports>(binary));
})();

/**
 * Compares one list, the row, with a tile of lists, the columns. A thread's scorers share one
 * kernel, so only the newest may be used.
 */
export class ListScorer {
  private readonly buffers: Buffers<ReturnType<typeof planFor>>;
  private readonly tileForms: number;
  private readonly tableRowOf: Int32Array;
  private firstColumn = 0;
  private nodeCount = 0;
  private lanes: Lanes = { vectors: 0, width: 0, mergeCount: 0, attested: 0 };
  private readonly lists: CodedLists;
  private readonly scale: Scale;

  /** `ranksAll` makes room for `logRanks`. */
  constructor(lists: CodedLists, scale: Scale, ranksAll = false) {
    this.lists = lists;
    this.scale = scale;
    const plan = planFor(lists, ranksAll);
    const buffers = layOut(kernel().memory, plan);
    const at = (...names: (keyof typeof plan)[]): number[] =>
      names.map((name) => buffers[name].byteOffset);
    const { gapOpen, gapExtend, edits, units, averaged } = scale;
    buffers.bins.fill(0);
    kernel().setScoring(gapOpen, gapExtend, edits ? units : 0, averaged, lists.conceptCount);
    kernel().setRowBuffers(...at('profile', 'stack', 'spans', 'lengths', 'merges', 'slots'));
    kernel().setColumnBuffers(...at('nodes', 'table', 'starts', 'tableRows'));
    kernel().setRankBuffers(...at('scores', 'same', 'bins', 'above', 'atLeast', 'factorials'));
    this.buffers = buffers;
    this.tileForms = buffers.tableRows.length;
    this.tableRowOf = new Int32Array(lists.offsets.length - 1);
  }

  /** Takes the lists from `from` on as columns, up to `limit` or as many as fit. Gives their end. */
  loadColumns(from: number, limit: number): number {
    const { conceptCount, starts, words, offsets, sounds } = this.lists;
    const { buffers, tableRowOf } = this;
    const firstForm = starts[from * conceptCount];
    const most = Math.min(limit, from + (buffers.starts.length - 1) / conceptCount);
    let to = from + 1;
    while (to < most && starts[(to + 1) * conceptCount] - firstForm <= this.tileForms) to++;
    const endForm = starts[to * conceptCount];

    tableRowOf.fill(-1);
    for (let form = firstForm; form < endForm; form++) tableRowOf[words[form]] = 0;
    let nodeCount = 0;
    for (
      let word = 0, rows = 0, previous = 0, previousLength = 0;
      word < tableRowOf.length;
      word++
    ) {
      if (tableRowOf[word] < 0) continue;
      tableRowOf[word] = rows++;
      const offset = offsets[word];
      const length = offsets[word + 1] - offset;
      let depth = 0;
      while (depth < previousLength && sounds[previous + depth] === sounds[offset + depth]) depth++;
      for (; depth < length; depth++)
        buffers.nodes[nodeCount++] = sounds[offset + depth] | ((depth + 1) << 8);
      buffers.nodes[nodeCount - 1] |= WORD_ENDS;
      previous = offset;
      previousLength = length;
    }
    for (let form = firstForm; form < endForm; form++) {
      buffers.tableRows[form - firstForm] = tableRowOf[words[form]];
    }
    for (let cell = 0; cell <= (to - from) * conceptCount; cell++) {
      buffers.starts[cell] = starts[from * conceptCount + cell] - firstForm;
    }
    this.firstColumn = from;
    this.nodeCount = nodeCount;
    return to;
  }

  /** Aligns each word of a list with each word of the columns. */
  loadRow(list: number): void {
    this.lanes = fillLanes(this.lists, list, this.scale.scores, this.buffers);
    const { vectors, width, mergeCount, attested } = this.lanes;
    kernel().alignTrie(this.nodeCount, vectors, width, mergeCount, attested);
  }

  /**
   * For the first `columns`, each concept's evidence for relatedness: minus the logarithm of the
   * relative rank of its score among those of different concepts. -1 where it is not shared.
   */
  evidence(columns: number): Float32Array {
    kernel().evidenceOf(columns, this.lanes.attested, this.buffers.values.byteOffset);
    return this.buffers.values;
  }

  /** Likewise each concept's LDN, if `relative` divided by the mean over different concepts. */
  editDistances(columns: number, relative: boolean): Float32Array {
    kernel().editDistancesOf(
      columns,
      this.lanes.attested,
      relative,
      this.buffers.values.byteOffset,
    );
    return this.buffers.values;
  }

  /** The scores are valid until the scorer is next used. */
  pairScores(column: number): PairScores {
    const { conceptCount, starts } = this.lists;
    const { scores, same, slots } = this.buffers;
    const { attested } = this.lanes;
    const count = kernel().gather(column - this.firstColumn, attested);
    const rowConcepts = Array<number>(attested);
    const columnConcepts: number[] = [];
    for (let concept = 0, cell = column * conceptCount; concept < conceptCount; concept++, cell++) {
      if (slots[concept] >= 0) rowConcepts[slots[concept]] = concept;
      if (starts[cell] === starts[cell + 1]) continue;
      if (slots[concept] >= 0)
        scores[columnConcepts.length * attested + slots[concept]] = same[concept];
      columnConcepts.push(concept);
    }
    return { rowConcepts, columnConcepts, scores: scores.subarray(0, count) };
  }

  /** Minus the logarithm of each score's rank among all those that `pairScores` gave last. */
  logRanks({ scores }: PairScores): Float32Array {
    const { ranked, ranks } = this.buffers;
    ranked.set(scores);
    kernel().rankAmongScores(scores.length, ranked.byteOffset, ranks.byteOffset);
    return ranks.subarray(0, scores.length);
  }
}

// oxlint-disable-next-line typescript/explicit-function-return-type -- The plan is its own type.
function planFor(lists: CodedLists, ranksAll: boolean) {
  const { conceptCount, starts, words, offsets } = lists;
  let [forms, sounds, longest] = [0, 0, 0];
  for (let first = 0; first < starts.length - 1; first += conceptCount) {
    let listSounds = 0;
    for (let form = starts[first]; form < starts[first + conceptCount]; form++) {
      const length = offsets[words[form] + 1] - offsets[words[form]];
      longest = Math.max(longest, length);
      listSounds += length;
    }
    forms = Math.max(forms, starts[first + conceptCount] - starts[first]);
    sounds = Math.max(sounds, listSounds);
  }
  const attested = Math.max(1, Math.min(forms, conceptCount));
  const width = longest + Math.ceil(sounds / LANES);
  const tileForms = Math.max(forms, Math.min(words.length, Math.floor(TABLE_BYTES / 2 / attested)));
  const tileCells =
    Math.min(listCount(lists), Math.ceil(TABLE_BYTES / 8 / conceptCount)) * conceptCount;
  const cells = attested ** 2;
  const ranked = ranksAll ? cells : 0;
  return {
    profile: [Int16Array, SYMBOL_COUNT * width * LANES],
    stack: [Int16Array, (longest + 1) * width * 2 * LANES],
    spans: [Int32Array, 2 * Math.ceil(forms / LANES)],
    lengths: [Int16Array, forms + LANES],
    merges: [Int32Array, 6 * forms],
    slots: [Int32Array, conceptCount],
    nodes: [Int32Array, Math.min(lists.sounds.length, tileForms * longest)],
    table: [Int16Array, tileForms * attested + forms + LANES],
    starts: [Int32Array, tileCells + 1],
    tableRows: [Int32Array, tileForms],
    scores: [Int16Array, cells + 2 * LANES],
    same: [Int16Array, conceptCount],
    bins: [Uint16Array, BINS],
    above: [Int32Array, Math.max(ranked, conceptCount)],
    atLeast: [Int32Array, Math.max(ranked, conceptCount)],
    factorials: [Float64Array, FACTORIALS],
    values: [Float32Array, tileCells],
    ranked: [Int16Array, ranked],
    ranks: [Float32Array, ranked],
  } as const;
}
