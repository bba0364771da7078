// The project's config with the files that it names, and the analysis that they describe.
import { stemOf } from '../../../src/core/bayesian/beast/paths.ts';
import { OPEN_DATA, presetConfig } from '../../../src/core/bayesian/config/presets.ts';
import { resolveConfig, type Resolution } from '../../../src/core/bayesian/config/resolve.ts';
import type { InputFile } from '../../../src/core/formats/files.ts';
import type { Glottolog } from '../../../src/core/glottolog/catalogue.ts';
import { runContext } from '../../../src/core/run/context.ts';
import { findColumn } from '../../../src/core/wordlist/table.ts';
import { cached, GLOTTOLOG_KEY } from '../cache.ts';
import type { ResultKind, Session } from '../session.ts';

export interface Setup {
  readonly text: string;
  /** What a dropped config replaced. */
  readonly previous?: string;
  /** Rises when the text changes by anything but typing. */
  readonly edition: number;
}

export const SETUP: ResultKind<Setup> = { name: 'bayesian-config', basis: () => '' };
export const FILES: ResultKind<readonly InputFile[]> = { name: 'bayesian-files', basis: () => '' };

export type Resolved = Resolution & { readonly warnings: readonly string[] };

let last: { inputs: unknown[]; resolved: Promise<Resolved> } | undefined;

export function setupOf(session: Session): Setup {
  const { kind, name, concepts } = session.wordlist;
  const preset = kind === 'words' || findColumn(concepts, 'CHARSET') ? 'cognates' : 'features';
  return session.result(SETUP)?.value ?? { text: presetConfig(preset, stemOf(name)), edition: 0 };
}

/** The analysis as the config and the data now stand. It rejects if they describe none. */
export async function resolvedOf(session: Session, classify = false): Promise<Resolved> {
  const glottolog = await cached<Glottolog>(GLOTTOLOG_KEY);
  const { wordlist } = session;
  const [{ text }, files] = [setupOf(session), session.result(FILES)?.value];
  const inputs = [text, files, wordlist, glottolog, classify];
  if (last?.inputs.every((input, at) => input === inputs[at])) return last.resolved;
  const warnings: string[] = [];
  const sources = {
    ...filesByPath(files ?? []),
    wordlists: new Map(wordlist.forms.size > 0 ? [[OPEN_DATA, wordlist]] : []),
    glottolog: async () => glottolog,
  };
  const context = runContext({ onWarning: (message) => warnings.push(message) });
  const resolved = resolveConfig([{ text }], sources, { classify }, context);
  last = { inputs, resolved: resolved.then((resolution) => ({ ...resolution, warnings })) };
  return last.resolved;
}

/** Dropped files have lost their folders, so a path finds the one file that shares the most of its end. */
function filesByPath(files: readonly InputFile[]): {
  read: (path: string) => Uint8Array | undefined;
  list: (path: string) => string[] | undefined;
} {
  const stepsOf = (path: string): string[] =>
    path.split(/[/\\]/).filter((step) => !/^\.*$/.test(step));
  return {
    read(path) {
      const steps = stepsOf(path);
      for (let from = 0; from < steps.length; from++) {
        const end = `/${steps.slice(from).join('/')}`;
        const fitting = files.filter(({ name }) => `/${stepsOf(name).join('/')}`.endsWith(end));
        if (fitting.length > 0) return fitting.length === 1 ? fitting[0].bytes : undefined;
      }
      return undefined;
    },
    list(path) {
      const folder = `/${stepsOf(path).at(-1)}/`;
      const within = files.flatMap(({ name }) => `/${name}`.split(folder).slice(1, 2));
      return within.length > 0 ? within : undefined;
    },
  };
}
