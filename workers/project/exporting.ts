import type { DistanceMatrix } from '../../src/core/distances/matrix.ts';
import exportTask from '../../src/core/formats/export/export.task.ts';
import type { Results } from '../../src/core/formats/export/export.ts';
import {
  EXPORT_FORMATS,
  FORMAT_NAMES,
  type FormatName,
} from '../../src/core/formats/export/formats.ts';
import { treeName } from '../../src/core/formats/export/results.ts';
import type { OutputFile } from '../../src/core/formats/files.ts';
import { asCommand, parseOptions } from '../../src/core/run/options.ts';
import { splitOptions, type TreeOptions } from '../../src/core/trees/options.ts';
import { isCompanionColumn, judgementsOf } from '../../src/core/wordlist/judgements.ts';
import { RECONSTRUCTION } from './protoforms/kept.ts';
import type { Session } from './session.ts';
import { measured, requireSource, sourceOf } from './tree-sources.ts';
import { build, shown } from './trees.ts';

/** What the open project has to export. */
export interface Offer {
  readonly formats: readonly FormatName[];
  readonly cognateColumns: readonly string[];
  readonly lacksCognates: boolean;
  /** The state of the tree built here; `given` if there are only trees that came with the data. */
  readonly tree: 'current' | 'stale' | 'given' | 'none';
  readonly givenTrees: number;
}

export interface Exported {
  readonly file: OutputFile;
  readonly warnings: readonly string[];
  /** '' where the file holds a result of the page's, which has a command of its own. */
  readonly command: string;
}

export function offer(session: Session): Offer {
  const { wordlist } = session;
  const { forms, roles, kind } = wordlist;
  const tree = shown(session);
  const withoutWords: FormatName[] = sourceOf(session) ? ['newick', 'phylip'] : ['newick'];
  const isCognates = (name: string): boolean =>
    name === roles.cognates ||
    name === roles.partial ||
    (/(COG|CROSS|PARTIAL|LEXSTAT|SCA|EDIT|TURCHIN)_?IDS?(_\d+)?$/i.test(name) &&
      !isCompanionColumn(name));
  return {
    formats: forms.size > 0 ? FORMAT_NAMES : withoutWords,
    cognateColumns: forms.columns.map(({ name }) => name).filter(isCognates),
    lacksCognates: kind === 'words' && judgementsOf(wordlist).labels.length === 0,
    tree: !tree ? 'none' : !tree.provenance ? 'given' : tree.provenance.stale ? 'stale' : 'current',
    givenTrees: wordlist.trees.length,
  };
}

/** Writes the project as it is now. A tree that is out of date is first built again. */
export async function file(session: Session, format: FormatName, asked: object): Promise<Exported> {
  const { title, options: schema } = EXPORT_FORMATS[format];
  const options: Record<string, unknown> = parseOptions(schema, asked);
  const warnings: string[] = [];
  const hasOtherColumn =
    options.cognates !== undefined && options.cognates !== session.wordlist.roles.cognates;
  const wantsTree =
    format === 'newick' || (format === 'cldf' && options.tree === true && !hasOtherColumn);
  const results: Results = {
    tree: wantsTree ? await currentTree(session, format === 'newick', warnings) : undefined,
    distances: format === 'phylip' ? await currentDistances(session, warnings) : undefined,
    reconstruction:
      format === 'cldf' ? currentReconstruction(session, options.cognates, warnings) : undefined,
  };
  const { wordlist } = session;
  const input = { wordlist, format, options: { ...options, results } };
  const written = await session.run(`Exporting ${title}`, exportTask, input, (each) =>
    warnings.push(each),
  );
  const words = ['convert', `${wordlist.name}.tsv`, '--to', format, '-o', written.name];
  const isRepeatable = format !== 'tsv' && !Object.values(results).some(Boolean);
  return {
    file: written,
    warnings,
    command: isRepeatable ? asCommand(words, schema, options) : '',
  };
}

async function currentTree(
  session: Session,
  isNeeded: boolean,
  warnings: string[],
): Promise<Results['tree']> {
  if (isNeeded && !shown(session)) await build(session);
  // The user may edit while the tree is being built.
  while (shown(session)?.provenance?.stale) {
    await build(session, treeSettings(session));
    warnings[0] = 'The tree was out of date, so it was built again with the same settings.';
  }
  const { tree, provenance } = shown(session) ?? {};
  if (!tree || !provenance) return tree && isNeeded ? { name: '', tree } : undefined;
  warnings.push(...provenance.warnings);
  return {
    name: treeName({ ...provenance.options, measure: provenance.options.measureUsed }),
    tree,
  };
}

function currentReconstruction(
  session: Session,
  column: unknown,
  warnings: string[],
): Results['reconstruction'] {
  const { value, stale } = session.result(RECONSTRUCTION) ?? {};
  if (!value || (column !== undefined && column !== value.column)) return undefined;
  if (!stale) return value;
  warnings.push(
    'The reconstruction is out of date, so only the fixed protoforms are exported. Update it under Protoforms.',
  );
  return undefined;
}

/** Those that the tree is built from. */
async function currentDistances(session: Session, warnings: string[]): Promise<DistanceMatrix> {
  const [, measuring] = splitOptions(treeSettings(session));
  const found = await measured(session, requireSource(session), measuring);
  warnings.push(...found.warnings);
  const { names, values } = found.data as DistanceMatrix;
  return { names, values };
}

function treeSettings(session: Session): TreeOptions {
  const { measureUsed: _measureUsed, ...options } = shown(session)?.provenance?.options ?? {};
  return options;
}
