import * as z from 'zod';

export const readOptions = z.strictObject({
  encoding: z.string().optional().meta({
    title: 'Encoding',
    description: 'The encoding of a text file, such as windows-1252',
  }),
});

export type ReadOptions = z.input<typeof readOptions>;
