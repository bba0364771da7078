import { readdirSync, statSync, type Stats } from 'node:fs';
import { join, sep } from 'node:path';
import type { Command } from 'commander';
import {
  resolveConfig,
  type Resolution,
  type ResolveOptions,
} from '../core/bayesian/config/resolve.ts';
import { asText } from '../core/formats/encoding.ts';
import { relevantPaths } from '../core/formats/files.ts';
import { runContext } from '../core/run/context.ts';
import { loadGlottolog } from './glottolog-flag.ts';
import { bytesOf, standardInput } from './input-files.ts';
import { warn } from './running.ts';

/** Adds `--glottolog`, `--prior` and `--stdin`. What comes back reads configs, and the files that they name. */
export function addConfigFlags(
  command: Command,
): (paths: readonly string[], options?: ResolveOptions) => Promise<Resolution> {
  command
    .option(
      '--glottolog <folder>',
      'A release of Glottolog, or a folder with one folder for each release',
    )
    .option('-p, --prior', 'Sample from the prior, and add _prior to the names of the output')
    .option('--sample-from-prior', 'The same as --prior')
    .option('--stdin', 'Read the data from standard input');
  return async (paths, options) => {
    const { glottolog, prior, sampleFromPrior, stdin } = command.opts<{
      glottolog?: string;
      prior?: boolean;
      sampleFromPrior?: boolean;
      stdin?: boolean;
    }>();
    const configs = await Promise.all(
      paths.map(async (name) => ({
        name,
        text: (await asText({ name, bytes: bytesOf(name) })).text,
      })),
    );
    return resolveConfig(
      configs,
      {
        read: (path) => (found(path)?.isFile() ? bytesOf(path) : undefined),
        list: (path) => (found(path)?.isDirectory() ? filesIn(path) : undefined),
        standardInput: stdin ? await standardInput() : undefined,
        async glottolog(release) {
          if (glottolog === undefined) return undefined;
          const within = join(glottolog, release);
          return loadGlottolog(found(within)?.isDirectory() ? within : glottolog);
        },
      },
      { ...options, prior: prior ?? sampleFromPrior },
      runContext({ onWarning: warn }),
    );
  };
}

/** A value that may be a path may also be a tree, or a list too long to be one. */
export function found(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

function filesIn(folder: string): string[] {
  const all = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const paths = relevantPaths(all.map((path) => path.replaceAll(sep, '/')).sort());
  return paths.filter((path) => found(join(folder, path))?.isFile());
}
