import * as z from 'zod';
import { exportOptions } from '../../bayesian/config/presets.ts';
import { codingOptions } from '../../bayesian/model/features.ts';
import { cognatesOption, type OptionSchema } from '../../run/options.ts';

export interface ExportFormat {
  readonly title: string;
  readonly extension: string;
  /** What it is for, in a line. */
  readonly purpose: string;
  readonly options: OptionSchema;
}

/** Every format that a wordlist can be written in. */
export const EXPORT_FORMATS = {
  tsv: {
    title: 'LingPy TSV',
    extension: 'tsv',
    purpose: 'One word to a row, with all your columns, for EDICTOR and LingPy.',
    options: z.strictObject({}),
  },
  xlsx: {
    title: 'Spreadsheet',
    extension: 'xlsx',
    purpose: 'For Excel or LibreOffice, and for colleagues who work there.',
    options: z.strictObject({
      wide: z.boolean().default(false).meta({
        title: 'Languages in columns',
        description: 'A row for each concept, with your columns under each language',
      }),
    }),
  },
  cldf: {
    title: 'CLDF dataset',
    extension: 'zip',
    purpose: 'The standard for publishing: forms, judgements, alignments, sources and trees.',
    options: z.strictObject({
      cognates: cognatesOption,
      detect: z.boolean().default(true).meta({
        title: 'Detect cognates',
        description: 'If the data has no cognate sets, detect them and mark them as proposed',
      }),
      tree: z.boolean().default(true).meta({
        title: 'Add a tree',
        description:
          'Add a tree built from the data. Trees that came with the data are always kept',
      }),
    }),
  },
  nexus: {
    title: 'NEXUS matrix',
    extension: 'nex',
    purpose: 'Cognate sets as presence and absence, for MrBayes, BEAUti or SplitsTree.',
    options: z.strictObject({
      preset: z
        .enum(['mrbayes', 'beauti', 'splitstree'])
        .default('mrbayes')
        .meta({
          title: 'Program',
          description: 'Each program wants its own dialect of NEXUS',
          labels: { mrbayes: 'MrBayes', beauti: 'BEAUti', splitstree: 'SplitsTree' },
        }),
      ...codingOptions.shape,
    }),
  },
  beast: {
    title: 'BEAST XML',
    extension: 'xml',
    purpose: 'A binary covarion analysis for BEAST 2.7, corrected for ascertainment per meaning.',
    options: exportOptions,
  },
  newick: {
    title: 'Newick tree',
    extension: 'nwk',
    purpose: 'The tree of the languages, for FigTree, iTOL or R.',
    options: z.strictObject({}),
  },
  phylip: {
    title: 'PHYLIP distances',
    extension: 'dst',
    purpose: 'The distances between languages, for SplitsTree, FastME or PHYLIP.',
    options: z.strictObject({
      shortNames: z.boolean().default(false).meta({
        title: 'Names of ten letters',
        description: 'Only the programs of PHYLIP itself need names cut short',
      }),
    }),
  },
} as const satisfies Record<string, ExportFormat>;

export type FormatName = keyof typeof EXPORT_FORMATS;
export type FormatOptions<Name extends FormatName> = z.input<
  (typeof EXPORT_FORMATS)[Name]['options']
>;
export type FormatSettings<Name extends FormatName> = z.output<
  (typeof EXPORT_FORMATS)[Name]['options']
>;

export const FORMAT_NAMES = Object.keys(EXPORT_FORMATS) as FormatName[];
