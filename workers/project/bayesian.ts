import { bundleFiles } from '../../src/core/bayesian/beast/bundle.ts';
import { extract } from '../../src/core/bayesian/beast/embedding.ts';
import { stemOf } from '../../src/core/bayesian/beast/paths.ts';
import { addOnsFor, configXml } from '../../src/core/bayesian/beast/write.ts';
import { mergedText, parseIni } from '../../src/core/bayesian/config/ini.ts';
import type { PriorInUse } from '../../src/core/bayesian/config/priors.ts';
import { omissionText } from '../../src/core/bayesian/config/sources.ts';
import { flatTreeOf } from '../../src/core/bayesian/model/dated-tree.ts';
import { methodsText } from '../../src/core/bayesian/report/methods.ts';
import { columnCount, missingShare, MODEL_NAMES } from '../../src/core/bayesian/report/names.ts';
import { messageOf } from '../../src/core/errors.ts';
import { asText } from '../../src/core/formats/encoding.ts';
import type { OutputFile } from '../../src/core/formats/files.ts';
import type { FlatTree } from '../../src/core/trees/flat.ts';
import {
  constraintTree,
  datePictures,
  matrixWindow,
  type DatePicture,
  type MatrixWindow,
} from './bayesian/pictures.ts';
import { FILES, resolvedOf, SETUP, setupOf, type Setup } from './bayesian/setup.ts';
import { inputFiles, type DroppedFile } from './importing/files.ts';
import type { Session } from './session.ts';

export interface Preview {
  readonly name: string;
  readonly languages: number;
  readonly datasets: readonly {
    readonly name: string;
    readonly model: string;
    readonly features: number;
    readonly characters: number;
    readonly missing: number;
    readonly rates: number;
  }[];
  readonly methods: string;
  readonly addOns: readonly string[];
  readonly warnings: readonly string[];
  readonly omissions: readonly string[];
  readonly priors: readonly PriorInUse[];
  readonly dates: readonly DatePicture[];
  /** What a calibration can name. */
  readonly groups: readonly string[];
}

const CONFIG_NAME = /\.(?:conf|cfg|ini)$/i;

export function setup(session: Session): Setup & { files: string[] } {
  const files = session.result(FILES)?.value ?? [];
  return { ...setupOf(session), files: files.map(({ name }) => name) };
}

export function write(session: Session, text: string): void {
  session.keep(SETUP, { ...setupOf(session), text });
}

/** Exchanges the config for the one that it replaced. */
export function restore(session: Session): void {
  replace(session, setupOf(session).previous ?? '');
}

/** Takes configs, or an XML that holds one, and the files that came with them. */
export async function open(session: Session, dropped: DroppedFile[]): Promise<void> {
  const all = await inputFiles(dropped);
  const named = all.filter(({ name }) => CONFIG_NAME.test(name));
  const configs = named.length > 0 ? named : all;
  const texts = await Promise.all(configs.map(async (file) => (await asText(file)).text));
  const embedded = /^\s*</.test(texts[0]) ? await extract(configs[0]) : undefined;
  if (!embedded && texts.length > 1) texts.forEach((text, at) => parseIni(text, configs[at].name));
  const text = embedded?.config ?? mergedText(texts);
  if (!session.id) {
    const { openWithoutWords } = await import('./tree-sources.ts');
    openWithoutWords(session, stemOf(configs[0].name.replace(/\.\w+$/, '')), {});
  }
  keepFiles(session, embedded?.files ?? all.filter((file) => !configs.includes(file)));
  replace(session, text);
}

export async function addFiles(session: Session, dropped: DroppedFile[]): Promise<void> {
  keepFiles(session, await inputFiles(dropped));
}

export function removeFile(session: Session, name: string): void {
  session.keep(
    FILES,
    (session.result(FILES)?.value ?? []).filter((each) => each.name !== name),
  );
}

/** A config that describes no analysis gives the reason. */
export async function preview(session: Session): Promise<Preview | { fault: string }> {
  try {
    const resolved = await resolvedOf(session);
    const { analysis, warnings, omissions, priors, standings } = resolved;
    const { name, languages, partitions } = analysis;
    const sizes = Map.groupBy(
      standings.flatMap(({ ancestors }) => ancestors),
      String,
    );
    const clades = [...sizes].filter(([, { length }]) => length > 1).map(([clade]) => clade);
    return {
      name,
      languages: languages.length,
      datasets: partitions.map((each) => ({
        name: each.name,
        model: MODEL_NAMES[each.model][0],
        features: each.features.length,
        characters: columnCount(each),
        missing: missingShare(each, languages.length),
        rates: each.rates.length,
      })),
      methods: methodsText(resolved),
      addOns: addOnsFor(analysis),
      warnings,
      omissions: omissions.map((each) => omissionText(each, 40)),
      priors,
      dates: datePictures(analysis),
      groups: [...new Set(['root', ...clades, ...languages])],
    };
  } catch (error) {
    return {
      fault: messageOf(error).replace(
        /Give a release of Glottolog.*/,
        'Load Glottolog under Trees.',
      ),
    };
  }
}

export async function tree(session: Session, which: 'constraints' | 'start'): Promise<FlatTree> {
  const { analysis } = await resolvedOf(session);
  return which === 'start'
    ? flatTreeOf(analysis.tree.start, analysis.languages)
    : constraintTree(analysis);
}

export async function matrix(
  session: Session,
  partition: number,
  from: number,
  count: number,
): Promise<MatrixWindow> {
  return matrixWindow((await resolvedOf(session)).analysis, partition, from, count);
}

export async function file(session: Session, what: 'xml' | 'bundle'): Promise<OutputFile> {
  const { withDataFile } = await import('../../src/core/bayesian/config/open-data.ts');
  const { zipFiles } = await import('../../src/core/formats/export/export.ts');
  const { wordlist } = session;
  const resolved = await resolvedOf(session, what === 'bundle');
  const whole =
    what === 'bundle' || resolved.embedsFiles ? await withDataFile(resolved, wordlist) : resolved;
  const stem = stemOf(resolved.analysis.name);
  return what === 'xml'
    ? { name: `${stem}.xml`, content: configXml(whole) }
    : { name: `${stem}.zip`, content: await zipFiles(bundleFiles(whole)) };
}

function replace(session: Session, text: string): void {
  const kept = session.result(SETUP)?.value;
  const previous = kept?.text === text ? kept.previous : kept?.text;
  session.keep(SETUP, { text, previous, edition: (kept?.edition ?? 0) + 1 });
}

function keepFiles(session: Session, added: readonly { name: string; bytes: Uint8Array }[]): void {
  const files = [...(session.result(FILES)?.value ?? []), ...added];
  if (added.length > 0)
    session.keep(FILES, [...new Map(files.map((each) => [each.name, each])).values()]);
}
