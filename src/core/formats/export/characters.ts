import { exportConfig, OPEN_DATA } from '../../bayesian/config/presets.ts';
import { omissionText } from '../../bayesian/config/sources.ts';
import { codeBinary } from '../../bayesian/model/binary-coding.ts';
import { codingOptions, type LoanCoding } from '../../bayesian/model/features.ts';
import { withCognates } from '../../cognates/on-demand.ts';
import { DataError } from '../../errors.ts';
import { type RunContext } from '../../run/context.ts';
import { optionFields } from '../../run/options.ts';
import { VERSION } from '../../version.ts';
import { cognateColumn } from '../../wordlist/judgements.ts';
import { factsOf, type Wordlist } from '../../wordlist/wordlist.ts';
import { plainLabels } from '../names.ts';
import { writeNexus } from '../nexus/write.ts';
import type { Source, Writer } from './export.ts';

interface Coding {
  readonly cognates?: string;
  readonly loans: LoanCoding;
}

export const nexus: Writer<'nexus'> = async (source, { preset, ...coding }, context) => {
  const { wordlist, cognates, notes } = await judged(source, coding, context);
  const matrix = codeBinary(wordlist, { ...coding, cognates }, context);
  return writeNexus(matrix, preset, notes, labelsFor(matrix.languages, wordlist));
};

export const beast: Writer<'beast'> = async (source, settings, context) => {
  const { configXml } = await import('../../bayesian/beast/write.ts');
  const { resolveConfig } = await import('../../bayesian/config/resolve.ts');
  const { wordlist, cognates, notes } = await judged(source, settings, context);
  const text = exportConfig({ ...settings, cognates });
  const wordlists = new Map([[OPEN_DATA, wordlist]]);
  const resolution = await resolveConfig([{ text }], { wordlists }, {}, context);
  if (resolution.analysis.languages.length < 3)
    throw new DataError('A tree needs at least three languages.');
  for (const omission of resolution.omissions) context.warn(omissionText(omission));
  // The output is named after the XML, beside which the NEXUS matrix of the same name may lie.
  return configXml(resolution, { notes, treeExtension: 'trees' });
};

/** The wordlist with cognates, detected if it has none, and notes that say what is being coded. */
async function judged(
  { wordlist, seed }: Source,
  coding: Coding,
  context: RunContext,
): Promise<{ wordlist: Wordlist; cognates?: string; notes: string[] }> {
  const origin = `Written by Etymon ${VERSION} from ${wordlist.name}.`;
  if (wordlist.kind === 'features') return { wordlist, notes: [origin] };
  const labels = optionFields(codingOptions).find(({ key }) => key === 'loans')?.labels;
  const loans = `Loans: ${labels?.[coding.loans].toLowerCase()}. Unjudged words: missing data.`;
  const coded = await withCognates(wordlist, { cognates: coding.cognates, seed }, context);
  const cognates = cognateColumn(coded, coding.cognates);
  const sets =
    coded === wordlist ? `column ${cognates}` : 'detected with the default method, unchecked';
  return { wordlist: coded, cognates, notes: [origin, `Cognate sets: ${sets}. ${loans}`] };
}

/** A name in another script gives way to the language's ID or Glottocode. */
function labelsFor(names: readonly string[], { languages }: Wordlist): string[] {
  const [idOf, glottocodeOf] = [factsOf(languages, 'ID'), factsOf(languages, 'GLOTTOCODE')];
  return plainLabels(names, 'language', { fallback: (name) => idOf(name) || glottocodeOf(name) });
}
