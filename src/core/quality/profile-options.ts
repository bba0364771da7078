import * as z from 'zod';

export const profileOptions = z.strictObject({
  from: z.string().optional().meta({
    title: 'Spelling column',
    description: 'The column whose spelling the profile describes (default: the form)',
    column: true,
  }),
  only: z.string().optional().meta({
    title: 'Language',
    description: 'The one language that the profile is for (default: all)',
  }),
  replace: z.boolean().default(false).meta({
    title: 'Replace segments',
    description: 'Also segment the forms that have segments already',
  }),
});

/** Which forms a profile is drafted from or applied to. */
export type ProfileOptions = z.input<typeof profileOptions>;
