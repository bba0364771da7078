import { existsSync, lstatSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import { extract } from '../../core/bayesian/beast/embedding.ts';
import { isSamePath, pathsWithin, stemOf } from '../../core/bayesian/beast/paths.ts';
import { addOnsFor, configXml } from '../../core/bayesian/beast/write.ts';
import { parseIni } from '../../core/bayesian/config/ini.ts';
import type { Resolution } from '../../core/bayesian/config/resolve.ts';
import { omissionText } from '../../core/bayesian/config/sources.ts';
import { languageGeoJson } from '../../core/bayesian/report/geojson.ts';
import { analysisReport } from '../../core/bayesian/report/report.ts';
import { messageOf } from '../../core/errors.ts';
import type { OutputFile } from '../../core/formats/files.ts';
import { listed } from '../../core/wording.ts';
import { addConfigFlags, found } from '../config-input.ts';
import { bytesOf } from '../input-files.ts';
import { replaceWhole, writeOutput } from '../output.ts';
import { warn } from '../running.ts';

interface Flags {
  readonly output?: string;
  readonly overwrite?: boolean;
  readonly extract?: boolean;
  readonly report?: boolean;
  readonly languageList?: boolean;
  readonly bundle?: string;
  readonly verbose?: boolean;
}

// BEASTling's exit statuses.
const NO_CONFIG = 1;
const BAD_INPUT = 2;
const FAILED = 3;
const EXISTS = 4;

class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export default function beast(command: Command): void {
  command
    .description('Write BEAST 2.7 XML from BEASTling configs')
    .argument(
      '<config...>',
      'One config, or several of which the later win; with --extract, an XML',
    )
    .option(
      '-o, --output <path>',
      'The XML, or - for standard output (default: BASENAME.xml); with --extract, a folder',
    )
    .option('--overwrite', 'Replace files that exist')
    .option('--extract', 'Write out the config and the data that an XML holds')
    .option('--report', 'Also write BASENAME.md and BASENAME.geojson')
    .option('--language-list', 'Also write BASENAME_languages.txt')
    .option(
      '--bundle <path>',
      'Write a folder or .zip with the XML, the data, the methods and scripts to run it',
    )
    .option('-v, --verbose', 'Name everything that was left out');
  const resolve = addConfigFlags(command);
  command.action(async (paths: string[], flags: Flags) => {
    let status = FAILED;
    try {
      if (flags.extract) return await unpack(paths, flags);
      const lacking = paths.find((path) => !existsSync(path));
      if (lacking !== undefined) throw new Refusal(NO_CONFIG, `There is no config ${lacking}.`);
      status = BAD_INPUT;
      const resolution = await resolve(paths, {
        classify: flags.report || flags.bundle !== undefined,
      });
      status = FAILED;
      await write(resolution, flags);
    } catch (error) {
      console.error(`error: ${messageOf(error)}`);
      process.exitCode = error instanceof Refusal ? error.status : status;
    }
  });
}

async function write(resolution: Resolution, flags: Flags): Promise<void> {
  const { name, languages } = resolution.analysis;
  const { bundle, output = bundle === undefined ? `${name}.xml` : undefined } = flags;
  const isPrinted = output === '-' || output === 'stdout';
  const files: OutputFile[] = [];
  if (output !== undefined && !isPrinted)
    files.push({ name: output, content: configXml(resolution) });
  if (flags.report) {
    files.push({ name: `${name}.md`, content: analysisReport(resolution) });
    files.push({ name: `${name}.geojson`, content: languageGeoJson(resolution) });
  }
  if (flags.languageList)
    files.push({ name: `${name}_languages.txt`, content: `${languages.join('\n')}\n` });
  for (const file of files) refuseExisting(file.name, flags);
  if (bundle !== undefined) {
    const { bundleFiles } = await import('../../core/bayesian/beast/bundle.ts');
    const { zipFiles } = await import('../../core/formats/export/export.ts');
    if (/\.zip$/i.test(bundle)) {
      refuseExisting(bundle, flags);
      files.push({ name: bundle, content: await zipFiles(bundleFiles(resolution)) });
    } else await writeWithin(bundle, bundleFiles(resolution), flags);
  }
  for (const file of files) {
    if (!existsSync(dirname(file.name)))
      throw new Error(`There is no folder ${dirname(file.name)}.`);
    await writeOutput(file.name, file.content);
  }
  if (isPrinted) await writeOutput(undefined, configXml(resolution));
  for (const omission of resolution.omissions) {
    console.error(omissionText(omission, flags.verbose ? Infinity : undefined));
  }
  const needs = addOnsFor(resolution.analysis);
  if (needs.length > 0) warn(`The XML needs ${listed(needs)}.`);
}

async function unpack([path, ...others]: readonly string[], flags: Flags): Promise<void> {
  if (others.length > 0) throw new Refusal(NO_CONFIG, 'Extract one XML at a time.');
  if (!found(path)?.isFile()) throw new Refusal(BAD_INPUT, `There is no XML ${path}.`);
  const { config, files } = await extract({ name: path, bytes: bytesOf(path) });
  const admin = parseIni(config, path).find(({ kind }) => kind === 'admin');
  const basename = admin?.entries.find(({ key }) => key === 'basename')?.value;
  const name = `${stemOf(basename ?? 'beastling')}.conf`;
  const homes = pathsWithin(
    files.map((file) => file.name),
    [name],
  );
  const contents = new Map(files.map((file) => [homes.get(file.name) as string, file.bytes]));
  const data = Array.from(contents, ([home, content]) => ({ name: home, content }));
  await writeWithin(flags.output ?? '.', [{ name, content: config }, ...data], flags);
  for (const [given, home] of homes) {
    if (!isSamePath(given, home))
      warn(`${given} was written as ${home}. Change its path in ${name}.`);
  }
  console.error(`Wrote ${listed([name, ...contents.keys()])}.`);
}

/** A link within the folder could lead out of it, so none is followed. */
async function writeWithin(
  folder: string,
  files: readonly OutputFile[],
  flags: Flags,
): Promise<void> {
  for (const { name } of files) {
    for (let path = name; path !== '.'; path = dirname(path)) {
      if (lstatSync(join(folder, path), { throwIfNoEntry: false })?.isSymbolicLink()) {
        throw new Error(`${join(folder, path)} is a link. Choose another folder.`);
      }
    }
    refuseExisting(join(folder, name), flags);
  }
  const targets = files.map(({ name, content }) => ({ file: join(folder, name), content }));
  for (const { file } of targets) await mkdir(dirname(file), { recursive: true });
  await replaceWhole(targets);
}

function refuseExisting(path: string, { overwrite }: Flags): void {
  if (!overwrite && found(path)?.isFile()) {
    throw new Refusal(EXISTS, `${path} exists. Add --overwrite to replace it.`);
  }
}
