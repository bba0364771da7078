import type { Offer } from '../../../workers/project/exporting.ts';
import type { LoanCoding } from '../../core/bayesian/model/features.ts';
import type { FormatName } from '../../core/formats/export/formats.ts';
import type { NexusPreset } from '../../core/formats/nexus/write.ts';
import { counted } from '../../core/wording.ts';

/** The options that the user has set for one format. */
export interface Choices {
  readonly cognates?: string;
  readonly loans?: LoanCoding;
  readonly preset?: NexusPreset;
  readonly [option: string]: unknown;
}

export const LOAN_ADVICE: Record<LoanCoding, string> = {
  separate:
    'Languages that share a loan are linked to each other, as if it were borrowed once, but not to its source.',
  unique:
    'A loan shows that a word was replaced, and links no languages. Choose this if borrowing was often parallel.',
  cognate:
    'Borrowing counts as descent, which draws neighbours together. Choose this to see contact in a network.',
  missing:
    'A loan says nothing: the language may have had any of the sets. This assumes the least.',
  absent: 'A loan gets no column, and shows only that the inherited sets were lost.',
};

const PRESET_USE: Record<NexusPreset, string> = {
  mrbayes: 'In MrBayes, type “execute” and the name of the file, then “mcmc”.',
  beauti:
    'In BEAUti, choose File, Import Alignment. Each meaning is a partition whose first column is for ascertainment, as the templates of the Babel add-on expect.',
  splitstree: 'In SplitsTree, choose File, Open to see a NeighborNet.',
};

const USE: Record<Exclude<FormatName, 'nexus'>, string> = {
  tsv: 'Open it in EDICTOR, or give it to LingPy’s Wordlist or to the etymon command.',
  xlsx: 'Words stay text, even those that start with =. The edited file can be dropped on Etymon again.',
  cldf: 'Unpack it and deposit the folder, as on Zenodo. Each judgement says whether a person confirmed it or which method proposed it.',
  newick:
    'Numbers on inner nodes are supports, from 0 to 1. Choose the method on the Trees screen.',
  phylip:
    'These are the distances that the tree is built from. Choose the measure on the Trees screen.',
  beast:
    'Run “beast” with the name of the file. It needs no add-on, and writes a .log and a .trees file. The tree is not dated.',
};

export function howToUse(format: FormatName, { preset = 'mrbayes' }: Choices): string {
  return format === 'nexus' ? PRESET_USE[preset] : USE[format];
}

/** What the file will hold that the user might not expect. */
export function contentsNote(
  format: FormatName,
  { tree, givenTrees, lacksCognates }: Offer,
  choices: Choices,
): { text: string; isWarning?: boolean } | undefined {
  const detects =
    format === 'cldf' ? choices.detect !== false : format === 'nexus' || format === 'beast';
  if (detects && lacksCognates && !choices.cognates) {
    return {
      text: 'There are no cognate sets yet. They will be detected with the default method.',
      isWarning: true,
    };
  }
  if (tree === 'stale' && (format === 'newick' || (format === 'cldf' && choices.tree !== false))) {
    return {
      text: 'The data has changed since the tree was built. It will be built again, with the same settings.',
      isWarning: true,
    };
  }
  if (format === 'newick' && tree === 'given') {
    return { text: 'This is the tree that came with the data. It does not follow your edits.' };
  }
  if (format === 'cldf' && givenTrees > 0) {
    return {
      text: `Included unchanged, whatever your edits: ${counted(givenTrees, 'tree')} that came with the data.`,
    };
  }
  return undefined;
}
