import { DataError } from '../errors.ts';
import type { InputFile } from '../formats/files.ts';
import { parseNewick } from '../formats/newick.ts';
import { readNexusTrees } from '../formats/nexus/read.ts';
import { decodeText, parseDelimited } from '../formats/text.ts';
import { flatten, type FlatTree } from '../trees/flat.ts';
import type { Glottolog, Languoid } from './catalogue.ts';

const TABLE_NAME = /(?:languages|geo)[^/\\]*\.csv$/i;
const TREES_NAME = /(?:classification[^/\\]*\.nex|\.newick|newick[^/\\]*\.txt)$/i;
/** `Name [glottocode][iso]-l-` in the Newick files, and a bare Glottocode in the NEXUS file. */
const LABEL = /^(?:(.*) \[)?(\w{4}\d{4})(?:\](?:\[(\w*)\])?(-l-)?)?$/;

/** Whether a file of that name is one of the two that `readGlottolog` needs. */
export function isGlottologFile(name: string): boolean {
  return TABLE_NAME.test(name) || TREES_NAME.test(name);
}

/**
 * Reads a release from `languages.csv` and `classification.nex` (5.0 on), or from the Newick trees
 * and the table of locations that older releases have.
 */
export function readGlottolog(files: readonly InputFile[]): Glottolog {
  const [table, trees] = [TABLE_NAME, TREES_NAME].map((pattern) => {
    const found = files.filter(({ name }) => pattern.test(name));
    if (found.length === 1) return found[0];
    throw new DataError(
      found.length > 1
        ? `Give one release of Glottolog, not both ${found[0].name} and ${found[1].name}.`
        : 'Glottolog needs two files: languages.csv and classification.nex, or for release 4.0, glottolog-4.0-geo.csv and glottolog-4.0.newick.',
    );
  });
  const languoids = readTable(table);
  const text = decodeText(trees.bytes, 'utf-8', { file: trees.name });
  const isNexus = /^\s*#nexus/i.test(text);
  const forest = isNexus
    ? readNexusTrees(text, trees.name).map(({ tree }) => tree)
    : parseNewick(text, trees.name);
  const inTrees = new Set(forest.flatMap((tree) => classify(languoids, flatten(tree), trees.name)));
  return {
    languoids: Array.from(languoids.values(), (each) =>
      isNexus || inTrees.has(each.glottocode) ? each : { ...each, isUnclassified: true },
    ),
  };
}

function readTable({ name: file, bytes }: InputFile): Map<string, Languoid> {
  const text = decodeText(bytes, 'utf-8', { file });
  const delimiter = /^\W*\w+"?([,;\t])/.exec(text)?.[1];
  const [header = [], ...rows] = parseDelimited(text, { file, delimiter }).filter((row) =>
    row.some(Boolean),
  );
  const names = header.map((name) => name.trim().toLowerCase());
  const column = (...known: string[]): ((row: string[]) => string) => {
    const index = names.findIndex((name) => known.includes(name));
    if (index < 0 && known[0] !== 'language_id') {
      throw new DataError(`This is not Glottolog's table: it has no column ${known[0]}.`, { file });
    }
    return (row) => row[index]?.trim() ?? '';
  };
  const [code, name, level] = [column('glottocode'), column('name'), column('level')];
  const [iso, macroarea] = [column('iso639p3code', 'isocodes'), column('macroarea')];
  const [latitude, longitude] = [column('latitude'), column('longitude')];
  const language = column('language_id');
  const degrees = (cell: string): string => {
    const value = Number(cell.replace(',', '.'));
    if (Number.isNaN(value)) throw new DataError(`${cell} is not a coordinate.`, { file });
    return cell && String(Number(value.toFixed(4)));
  };
  return new Map(
    rows.map((row) => [
      code(row),
      {
        glottocode: code(row),
        name: name(row),
        level: level(row) as Languoid['level'],
        parent: language(row),
        iso: iso(row),
        macroarea: macroarea(row),
        latitude: degrees(latitude(row)),
        longitude: degrees(longitude(row)),
      },
    ]),
  );
}

/** Gives each languoid of a tree its parent, and adds those that only the tree names. Gives its codes. */
function classify(languoids: Map<string, Languoid>, tree: FlatTree, file: string): string[] {
  const codes: string[] = [];
  tree.names.forEach((label, node) => {
    const [, name, glottocode, iso = '', isLanguage] = LABEL.exec(label) ?? [];
    if (!glottocode) throw new DataError(`The node "${label}" has no Glottocode.`, { file });
    codes.push(glottocode);
    const parent = codes[tree.parents[node]] ?? '';
    // An isolate is written as its own child.
    if (parent === glottocode) return;
    const known = languoids.get(glottocode);
    if (!known && name === undefined) {
      throw new DataError(`${glottocode} is not in the table. Are both files of one release?`, {
        file,
      });
    }
    const isInLanguage = (languoids.get(parent)?.level ?? 'family') !== 'family';
    const fromLabel: Omit<Languoid, 'parent'> = known ?? {
      glottocode,
      name: name.replaceAll('{', '(').replaceAll('}', ')'),
      level: isLanguage ? 'language' : isInLanguage ? 'dialect' : 'family',
      iso,
      macroarea: '',
      latitude: '',
      longitude: '',
    };
    languoids.set(glottocode, { ...fromLabel, parent });
  });
  return codes;
}
