import { DataError } from '../../errors.ts';
import type { Tree } from '../../trees/tree.ts';
import { counted } from '../../wording.ts';
import type { Problem } from '../../wordlist/problem.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import { scanTree, writeNewick } from '../newick.ts';
import { CutOffError, Scanner } from '../scanner.ts';
import { featuresFrom, type Characters } from './features.ts';
import { scanMatrix, type StateMatrix } from './read-matrix.ts';
import { nextWord, restAsSettings, restInItems } from './words.ts';

export type NexusReading = { readonly problems: Problem[] } & (
  | { readonly kind: 'wordlist'; readonly wordlist: Wordlist }
  | { readonly kind: 'trees'; readonly trees: Tree[] }
);

interface Contents extends Characters {
  readonly trees: { name: string; tree: Tree }[];
  readonly problems: Problem[];
  taxa: string[];
  translation: Map<string, string>;
  settings: Map<string, string>;
  matrix?: StateMatrix;
}

const HEADER = /\s*#NEXUS/iy;

export function isNexus(text: string): boolean {
  return /^\s*#NEXUS/i.test(text);
}

/** A character matrix as a feature table, with any trees beside it; or else the trees alone. */
export function readNexus(text: string, file?: string): NexusReading {
  const contents = scanNexus(new Scanner(text, file));
  const { matrix, problems } = contents;
  if (matrix) {
    const name = file?.replace(/^.*\/|\.[^.]*$/g, '') ?? 'matrix';
    const trees = contents.trees.map((each) => ({
      name: each.name,
      newick: writeNewick(each.tree),
    }));
    return {
      kind: 'wordlist',
      wordlist: { ...featuresFrom(name, matrix, contents), trees },
      problems,
    };
  }
  if (contents.trees.length === 0) {
    throw new DataError('This NEXUS file has no character matrix and no tree.', { file });
  }
  return { kind: 'trees', trees: contents.trees.map(({ tree }) => tree), problems };
}

export function readNexusTrees(text: string, file?: string): Contents['trees'] {
  return scanNexus(new Scanner(text, file)).trees;
}

function scanNexus(scanner: Scanner): Contents {
  if (!scanner.match(HEADER)) scanner.expected('#NEXUS');
  const contents: Contents = {
    trees: [],
    problems: [],
    labels: new Map(),
    charsets: [],
    taxa: [],
    translation: new Map(),
    settings: new Map(),
  };
  let block = '';
  try {
    while (scanner.skipBlank() !== '') {
      const command = nextWord(scanner)?.toLowerCase();
      if (command !== 'begin') scanCommand(scanner, `${block} ${command}`, contents);
      else {
        block = (restInItems(scanner)[0]?.[0] ?? '').toLowerCase().replace(/^characters$/, 'data');
        contents.settings = new Map();
        contents.translation = new Map();
      }
    }
  } catch (error) {
    if (!(error instanceof CutOffError) || block !== 'trees' || contents.trees.length === 0)
      throw error;
    const message = `The file stops in mid-tree, as that of a running analysis does. It has ${counted(contents.trees.length, 'whole tree')}.`;
    contents.problems.push({ kind: 'unfinished-file', message, forms: [], place: scanner.place() });
  }
  return contents;
}

function scanCommand(scanner: Scanner, command: string, contents: Contents): void {
  switch (command) {
    case 'taxa taxlabels':
      contents.taxa = restInItems(scanner).flat();
      break;
    case 'trees translate':
      for (const [key, ...name] of restInItems(scanner))
        contents.translation.set(key, name.join(' '));
      break;
    case 'trees tree':
    case 'trees utree':
      contents.trees.push(scanNamedTree(scanner, contents));
      break;
    case 'data dimensions':
    case 'data format':
      for (const [key, value] of restAsSettings(scanner)) contents.settings.set(key, value);
      break;
    case 'data charlabels':
      for (const [at, label] of restInItems(scanner).flat().entries())
        contents.labels.set(at + 1, label);
      break;
    case 'data charstatelabels':
      for (const [number, label = ''] of restInItems(scanner)) {
        // The names of the states follow a slash.
        contents.labels.set(Number(number), label.split('/')[0]);
      }
      break;
    case 'data matrix':
      if (contents.matrix) scanner.fail('There is a second matrix. Put each in a file of its own.');
      contents.matrix = scanMatrix(scanner, contents.settings);
      break;
    case 'sets charset':
    case 'assumptions charset':
    case 'mrbayes charset': {
      const words = restInItems(scanner).flat();
      contents.charsets.push([words[0] ?? '', words.slice(words.indexOf('=') + 1).join(' ')]);
      break;
    }
    default:
      restInItems(scanner);
  }
}

function scanNamedTree(
  scanner: Scanner,
  { translation, taxa }: Contents,
): Contents['trees'][number] {
  scanner.take('*');
  const name = scanner.skipBlank() === '=' ? '' : (nextWord(scanner) ?? '');
  if (!scanner.take('=')) scanner.expected('= after the name of the tree');
  // Without a table, a number stands for the taxon at that place in the list of taxa.
  const byNumber = (label: string): string =>
    (/^\d+$/.test(label) && !taxa.includes(label) && taxa[Number(label) - 1]) || label;
  return { name, tree: scanTree(scanner, (label) => translation.get(label) ?? byNumber(label)) };
}
