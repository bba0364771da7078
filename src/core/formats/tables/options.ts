import * as z from 'zod';

const column = (title: string, description: string): z.ZodOptional<z.ZodString> =>
  z
    .string()
    .optional()
    .meta({ title, description: `${description}, by its heading or its letter` });

const columns = (title: string, description: string): z.ZodOptional<z.ZodArray<z.ZodString>> =>
  z.array(z.string()).optional().meta({ title, description });

/** Corrections to how a table is read. Whatever is left out is recognised. */
export const readOptions = z.strictObject({
  tableLayout: z
    .enum(['long', 'language-columns', 'language-rows'])
    .optional()
    .meta({
      title: 'Layout',
      description: 'How the table is laid out',
      labels: {
        long: 'One word in each row',
        'language-columns': 'Languages in columns',
        'language-rows': 'Languages in rows',
      },
    }),
  tableHolds: z
    .enum(['words', 'features'])
    .optional()
    .meta({
      title: 'Content',
      description: 'Whether the cells hold words or the values of features',
      labels: { words: 'Words', features: 'Feature values' },
    }),
  sheet: z.array(z.string()).optional().meta({
    title: 'Sheet',
    description: 'A sheet of the workbook to read, by its name or number',
  }),
  headerRow: z.int().min(0).optional().meta({
    title: 'Header row',
    description: 'The row with the headings; 0 if a long table has none',
  }),
  firstRow: z.int().min(1).optional().meta({
    title: 'First row of data',
    description: 'The row where the data begin',
  }),
  languageColumn: column('Language column', 'The column that names the language'),
  conceptColumn: column('Concept column', 'The column that names the concept or feature'),
  formColumn: column('Word column', 'The column with the transcribed words'),
  segmentsColumn: column('Segments column', 'The column with sounds between spaces'),
  cognateColumn: column('Cognate column', 'The column with cognate codes'),
  wordsColumn: columns('Columns of words', 'A column of a wide table that does hold words'),
  codesColumn: columns('Columns of codes', 'A column of a wide table that holds cognate codes'),
  otherColumn: columns('Other columns', 'A column to keep as it is, with no role'),
  splitAt: z.string().optional().meta({
    title: 'Split cells at',
    description: 'The characters between synonyms in a wide table, or "none" (default: ,;/)',
  }),
  keepBrackets: z.boolean().default(false).meta({
    title: 'Keep brackets',
    description: 'Leave bracketed text in the words of a wide table, and make no note of it',
  }),
  cognateCodes: z
    .enum(['per-concept', 'global'])
    .optional()
    .meta({
      title: 'Cognate codes',
      description: 'Whether the codes restart with each concept',
      labels: { 'per-concept': 'Restart with each concept', global: 'Run through the whole list' },
    }),
  zeroCode: z
    .enum(['unjudged', 'set'])
    .optional()
    .meta({
      title: 'Code 0',
      description: 'What the cognate code 0 means',
      labels: { unjudged: 'Not judged', set: 'A set like any other' },
    }),
  delimiter: z
    .enum(['tab', 'comma', 'semicolon', 'bar'])
    .optional()
    .meta({
      title: 'Between cells',
      description: 'What separates the cells of a text file',
      labels: { tab: 'Tab', comma: 'Comma', semicolon: 'Semicolon', bar: 'Vertical bar' },
    }),
  encoding: z.string().optional().meta({
    title: 'Encoding',
    description: 'The encoding of a text file, such as windows-1252',
  }),
});

export type ReadOptions = z.input<typeof readOptions>;
