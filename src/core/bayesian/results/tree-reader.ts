// Samples of trees in NEXUS, as BEAST and MrBayes write them, or in plain Newick.
import { DataError, type Place } from '../../errors.ts';
import { checkLimit } from '../../formats/limits.ts';
import { scanTree } from '../../formats/newick.ts';
import { nextWord, restInItems } from '../../formats/nexus/words.ts';
import { CutOffError, DECIMAL, Scanner } from '../../formats/scanner.ts';
import { childrenOf, flatten, fromLinks, leafNames, type FlatTree } from '../../trees/flat.ts';
import { rootAbove } from '../../trees/reshape.ts';
import { counted } from '../../wording.ts';
import { addTree, emptyTreeLog, type LogReader, type Note, type TreeLog } from './logs.ts';
import { addRow, type Keeping } from './rows.ts';
import { TreePacker } from './tree-packer.ts';
import { Walker } from './walker.ts';

/** Notes that describe a whole sample, as on a summary tree. */
const SUMMARY_NOTE =
  /^(?:posterior|height|length)$|_(?:95%_HPD|range|median|mean)$|\.(?:prob|set)$/;

/** A scanner over a piece from the middle of a file. */
class PieceScanner extends Scanner {
  linesBefore = 0;

  override place(): Place {
    const { file, line = 1 } = super.place();
    return { file, line: line + this.linesBefore };
  }
}

export class TreeReader implements LogReader {
  log?: TreeLog;
  private readonly name: string;
  private readonly keep?: Keeping;
  private rest = '';
  private lines = 0;
  private taxa: string[] = [];
  private translation = new Map<string, string>();
  private packer?: TreePacker;
  private walker?: Walker;

  constructor(name: string, keep?: Keeping) {
    this.name = name;
    this.keep = keep;
  }

  push(piece: string): void {
    if (piece.includes(';')) this.scan([this.rest, piece].join(''));
    else this.rest += piece;
    checkLimit('sampleLength', this.rest.length, { file: this.name, line: this.lines + 1 });
  }

  end(): string[] {
    if (!this.log || this.log.rows.seen === 0) {
      throw new DataError('There is no whole tree, ending in a semicolon.', { file: this.name });
    }
    if (this.rest.replace(/\[[^\]]*\]/g, '').trim() === '') return [];
    const whole = counted(this.log.rows.seen, 'whole tree');
    return [`The file is cut off in mid-line, as that of a running analysis is. It has ${whole}.`];
  }

  private scan(text: string): void {
    const scanner = new PieceScanner(text, this.name);
    scanner.linesBefore = this.lines;
    const last = text.lastIndexOf(';');
    let done = 0;
    try {
      for (; done <= last; done = scanner.at) this.command(scanner);
    } catch (error) {
      // That semicolon was inside a comment or a name, and the command goes on in the next piece.
      if (!(error instanceof CutOffError)) throw error;
    }
    for (let at = -1; (at = text.indexOf('\n', at + 1)) >= 0 && at < done;) this.lines++;
    this.rest = text.slice(done);
  }

  private command(scanner: Scanner): void {
    const remarks: string[] = [];
    const remark = (comment: string): unknown => remarks.push(comment.toUpperCase());
    if (scanner.skipBlank(remark) === '(') return this.tree(scanner, remarks);
    const word = nextWord(scanner)?.toLowerCase();
    if (word === '#nexus') return;
    if (word === 'tree' || word === 'utree') {
      while (!scanner.take('=')) if (!nextWord(scanner)) scanner.expected('= before the tree');
      scanner.skipBlank(remark);
      return this.tree(scanner, word === 'utree' ? ['&U'] : remarks);
    }
    const items = restInItems(scanner);
    if (scanner.text[scanner.at - 1] !== ';') scanner.expected('a semicolon');
    if (word === 'taxlabels') this.taxa = items.flat();
    else if (word === 'translate') {
      this.translation = new Map(items.map(([key, ...name]) => [key, name.join(' ')]));
      this.packer = undefined;
    } else if (this.log && items.flat().some((each) => each.includes('):'))) {
      // A tree that has lost its first word must not be passed over as an unknown command.
      scanner.at--;
      scanner.fail('This line is part of a tree, but lacks its beginning.');
    }
  }

  private tree(scanner: Scanner, remarks: readonly string[]): void {
    const log = (this.log ??= this.start(scanner, remarks));
    const packer = (this.packer ??= new TreePacker(log, this.labels(log)));
    packer.pack(scanner);
    if (log.outgroup === undefined) return addRow(log.rows, packer.row);
    const walker = (this.walker ??= new Walker(log)).load(packer.row);
    const root = walker.size - 1;
    if (walker.parents[walker.nodeOfTip[log.outgroup]] === root && walker.childCount(root) > 2)
      addRow(log.rows, packer.row);
    else addTree(log, hungBeside(walker.tree(), log.tips[log.outgroup]));
  }

  /** The first tree shows the languages, the notes, and whether the trees have roots. */
  private start(scanner: Scanner, remarks: readonly string[]): TreeLog {
    const from = scanner.at;
    const tree = flatten(scanTree(scanner, (label) => this.nameOf(label)));
    if (scanner.text[scanner.at - 1] !== ';') scanner.expected('a semicolon after the tree');
    const written = scanner.text.slice(from, scanner.at);
    scanner.at = from;
    const tips = leafNames(tree);
    const looksUnrooted =
      childrenOf(tree, 0).length === 3 && tree.parents.length === 2 * tips.length - 2;
    const isUnrooted =
      tips.length > 3 && (remarks.includes('&U') || (looksUnrooted && !remarks.includes('&R')));
    const outgroup = [...this.translation.values(), ...tips.toSorted()].find((name) =>
      tips.includes(name),
    );
    const hasLengths = tree.lengths.every((length, node) => node === 0 || !Number.isNaN(length));
    const traits = isUnrooted ? { outgroup } : { notes: notesIn(tree, written) };
    return emptyTreeLog(this.name, tips, { hasLengths, ...traits }, this.keep);
  }

  private nameOf(label: string): string {
    const isPlace = /^\d+$/.test(label) && !this.taxa.includes(label);
    return this.translation.get(label) ?? ((isPlace && this.taxa[Number(label) - 1]) || label);
  }

  private labels({ tips }: TreeLog): Map<string, number> {
    const numbers = new Map(tips.map((name, tip) => [name, tip]));
    const places = this.translation.size > 0 ? [] : this.taxa.map((_, at) => String(at + 1));
    return new Map(
      [...tips, ...places, ...this.translation.keys()].flatMap((label) => {
        const tip = numbers.get(this.nameOf(label));
        return tip === undefined ? [] : [[label, tip] as const];
      }),
    );
  }
}

function notesIn({ annotations = [] }: FlatTree, written: string): Pick<Note, 'key' | 'kind'>[] {
  const examples = new Map(annotations.flatMap((notes) => Object.entries(notes ?? {})));
  return [...examples].flatMap(([key, value]): Pick<Note, 'key' | 'kind'>[] => {
    if (value === '' || SUMMARY_NOTE.test(key)) return [];
    if (value.startsWith('{')) {
      const parts = value.slice(1, -1).split(',');
      const isPair = parts.length === 2 && parts.every((part) => DECIMAL.test(part.trim()));
      return isPair ? [{ key, kind: 'pair' }] : [];
    }
    const isQuoted = new RegExp(`[&,]${RegExp.escape(key)}="`).test(written);
    return [{ key, kind: DECIMAL.test(value) && !isQuoted ? 'number' : 'state' }];
  });
}

/** The same unrooted tree, written from the node next to a tip. */
function hungBeside(tree: FlatTree, tip: string): FlatTree {
  const rooted = rootAbove(tree, tree.names.indexOf(tip), 1);
  const leaf = rooted.names.indexOf(tip);
  const root = childrenOf(rooted, 0).find((child) => child !== leaf) as number;
  const lengths = rooted.lengths.with(leaf, rooted.lengths[leaf] + rooted.lengths[root]);
  return fromLinks({ ...rooted, parents: rooted.parents.with(leaf, root), lengths }, root);
}
