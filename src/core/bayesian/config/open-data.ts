import { exportWordlist } from '../../formats/export/export.ts';
import { cognateColumn } from '../../wordlist/judgements.ts';
import type { Wordlist } from '../../wordlist/wordlist.ts';
import { headingOf, parseIni, withOption } from './ini.ts';
import { OPEN_DATA } from './presets.ts';
import type { Resolution } from './resolve.ts';

/**
 * The same analysis with the open wordlist as a file that its config names, so that it can be built
 * again elsewhere. A workbook keeps what is known of the languages.
 */
export async function withDataFile(
  resolution: Resolution,
  wordlist: Wordlist,
): Promise<Resolution> {
  const models = parseIni(resolution.text).filter(
    ({ kind, entries }) =>
      kind === 'model' && entries.some(({ key, value }) => key === 'data' && value === OPEN_DATA),
  );
  if (models.length === 0) return resolution;
  const [{ name, content }] = await exportWordlist(wordlist, 'xlsx');
  let { text } = resolution;
  for (const model of models) {
    text = withOption(text, headingOf(model), 'data', name);
    if (wordlist.kind === 'words' && !model.entries.some(({ key }) => key === 'value_column')) {
      text = withOption(text, headingOf(model), 'value_column', cognateColumn(wordlist));
    }
  }
  return {
    ...resolution,
    text,
    files: [...resolution.files, { name, bytes: content as Uint8Array }],
  };
}
