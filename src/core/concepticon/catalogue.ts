import { DataError } from '../errors.ts';
import type { InputFile } from '../formats/files.ts';
import { decodeText, parseDelimited } from '../formats/text.ts';

/** Concepticon's concept sets, and the glosses by which published lists name them. */
export interface Concepticon {
  /** By ID. Retired sets are left out. */
  readonly sets: ReadonlyMap<string, ConceptSet>;
  readonly usages: readonly Usage[];
}

/** One meaning of Concepticon. */
export interface ConceptSet {
  readonly id: string;
  readonly gloss: string;
  readonly definition: string;
  /** Such as `Action/Process` or `Person/Thing`. */
  readonly category: string;
}

export interface Usage {
  readonly gloss: string;
  readonly id: string;
  /** How many lists link this gloss to this set. */
  readonly lists: number;
}

/** Takes `concepticon.tsv` and `map-en.tsv`, or the mappings of other languages, by their headers. */
export function readConcepticon(files: readonly InputFile[]): Concepticon {
  const tables = files.map(readRecords);
  const sets = tables.filter(([first]) => first && 'DEFINITION' in first).flat();
  const mappings = tables.filter(([first]) => first && 'PRIORITY' in first).flat();
  if (sets.length === 0 || mappings.length === 0) {
    const missing =
      sets.length === 0
        ? 'concepticon.tsv (with the columns ID, GLOSS and DEFINITION)'
        : 'a mapping such as map-en.tsv (with the columns ID, GLOSS and PRIORITY)';
    throw new DataError(`Concepticon comes as two files, and ${missing} is not among these.`);
  }
  const successors = new Map(sets.map((set) => [set.ID, set.REPLACEMENT_ID]));
  const current = sets
    .filter((set) => !set.REPLACEMENT_ID)
    .map((set) => ({
      id: set.ID,
      gloss: set.GLOSS,
      definition: set.DEFINITION,
      category: set.ONTOLOGICAL_CATEGORY ?? '',
    }));
  const byId = new Map(current.map((set) => [set.id, set]));
  const usages = mappings.map(({ ID, GLOSS, PRIORITY }) => ({
    gloss: GLOSS.replace(/^.*?\/{3}/, ''),
    id: successors.get(ID) || ID,
    lists: Number(PRIORITY) || 1,
  }));
  return { sets: byId, usages: usages.filter(({ id }) => byId.has(id)) };
}

/** No records unless the file has the columns that all of Concepticon's have. */
function readRecords({ name, bytes }: InputFile): Record<string, string>[] {
  const text = decodeText(bytes, 'utf-8', { file: name });
  const [names = [], ...rows] = parseDelimited(text, { delimiter: '\t', quote: '' }).filter(
    ([first]) => first.trim() !== '',
  );
  const header = names.map((each) => each.trim().toUpperCase());
  if (!header.includes('ID') || !header.includes('GLOSS')) return [];
  return rows.map((row) =>
    Object.fromEntries(header.map((column, index) => [column, row[index]?.trim() ?? ''])),
  );
}
