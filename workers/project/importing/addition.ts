import type { Inspection } from '../../../src/core/formats/inspect.task.ts';
import { parseNewick } from '../../../src/core/formats/newick.ts';
import type { WordlistReading } from '../../../src/core/formats/reading.ts';
import { withSideSheets } from '../../../src/core/formats/tables/side-sheets.ts';
import { flatten, leafNames } from '../../../src/core/trees/flat.ts';
import { counted, grouped, listed } from '../../../src/core/wording.ts';
import { hasOnlyCodes, withCodesFrom } from '../../../src/core/wordlist/apply-codes.ts';
import { mergeWordlists, type MergeOptions } from '../../../src/core/wordlist/merge.ts';
import type { Problem } from '../../../src/core/wordlist/problem.ts';
import { cellsOf } from '../../../src/core/wordlist/table.ts';
import { cellsIn, languagesOf, type Wordlist } from '../../../src/core/wordlist/wordlist.ts';
import type { Session } from '../session.ts';

interface Addition {
  readonly wordlist: Wordlist;
  /** What it changes, in sentences, the main one first. */
  readonly notes: readonly string[];
  readonly problems: readonly Problem[];
}

/** The open project's data with what was read; nothing if that has no place in it. */
export function additionTo(
  { wordlist }: Session,
  { content, facts }: Inspection,
  options: MergeOptions,
): Addition | undefined {
  if (content?.kind === 'trees') return withTrees(wordlist, content.trees);
  if (content?.kind === 'wordlist' && content.wordlist.kind === wordlist.kind) {
    return wordlist.forms.size > 0 ? withList(wordlist, content, options) : undefined;
  }
  const told = withSideSheets(wordlist, facts);
  const notes = (['languages', 'concepts'] as const).flatMap((subject) => {
    const changed = told[subject].columns
      .filter(({ name, cells }) => cells.join() !== cellsOf(wordlist[subject], name).join())
      .flatMap(({ name }) => (name === 'NAME' ? [] : name));
    return changed.length > 0 ? `The table of ${subject} gets ${listed(changed)}.` : [];
  });
  return notes.length > 0 ? { wordlist: told, notes, problems: [] } : undefined;
}

function withList(base: Wordlist, read: WordlistReading, options: MergeOptions): Addition {
  const isCodes = hasOnlyCodes(read.wordlist) && !hasOnlyCodes(base);
  const coded = isCodes ? withCodesFrom(base, read.wordlist) : undefined;
  if (coded) return { wordlist: coded.wordlist, notes: [coded.note], problems: [] };
  const { wordlist, notes } = mergeWordlists(base, read.wordlist, options);
  // The added forms come last and in order, but may have new IDs.
  const ids = cellsIn(wordlist, 'id').slice(base.forms.size);
  const newIds = new Map(cellsIn(read.wordlist, 'id').map((id, row) => [id, ids[row]]));
  const problems = read.problems.map((problem) => ({
    ...problem,
    forms: problem.forms.flatMap((id) => newIds.get(id) ?? []),
  }));
  const added = counted(ids.length, base.kind === 'words' ? 'form' : 'value');
  return { wordlist, notes: [`The project gets ${added}.`, ...notes], problems };
}

function withTrees(base: Wordlist, trees: Wordlist['trees']): Addition {
  const notes = [`The project gets ${counted(trees.length, 'tree')}.`];
  if (base.forms.size > 0) {
    const leaves = leafNames(flatten(parseNewick(trees[0].newick)[0]));
    const strangers = leaves.filter((leaf) => languagesOf(base).codeOf(leaf) < 0);
    const known = `${grouped(leaves.length - strangers.length)} of ${counted(leaves.length, 'leaf', 'leaves')} have the name of one of its languages`;
    notes.push(strangers.length > 0 ? `${known}, but not ${listed(strangers)}.` : `${known}.`);
  }
  return { wordlist: { ...base, trees: [...base.trees, ...trees] }, notes, problems: [] };
}
