import { defineTask } from '../../run/context.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import type { OutputFile } from '../files.ts';
import { exportWordlist, fileName, zipFiles, type Results } from './export.ts';
import type { FormatName } from './formats.ts';

interface ExportJob {
  readonly wordlist: Wordlist;
  readonly format: FormatName;
  readonly options: { readonly results?: Results };
}

/** Gives one file to download, which is a zip where the format is a folder. */
export default defineTask<ExportJob, OutputFile>(
  'export',
  async ({ wordlist, format, options }, context) => {
    const files = await exportWordlist(wordlist, format, options, context);
    return files.length === 1
      ? files[0]
      : { name: fileName(wordlist, format), content: await zipFiles(files) };
  },
);
