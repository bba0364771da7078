import { readPmi, SYMBOLS, VOWEL_COUNT } from '../../../src/core/distances/pmi/matrix.ts';
import type { PmiMatrix } from '../../../src/core/distances/pmi/matrix.ts';
import { SHIPPED_PMI } from '../../../src/core/distances/pmi/shipped.ts';
import {
  clusterSounds,
  scaleToPlane,
  soundDistances,
} from '../../../src/core/distances/pmi/structure.ts';
import trainTask from '../../../src/core/distances/pmi/train-pmi.task.ts';
import { trainingOptions } from '../../../src/core/distances/pmi/train.ts';
import type { TrainedPmi, TrainingOptions } from '../../../src/core/distances/pmi/train.ts';
import { DataError } from '../../../src/core/errors.ts';
import { wordsBasis, type Provenance } from '../../../src/core/project/result.ts';
import { parseOptions } from '../../../src/core/run/options.ts';
import type { FlatTree } from '../../../src/core/trees/flat.ts';
import { commandFor } from '../command.ts';
import type { DroppedFile } from '../importing.ts';
import { provenanceOf, type ResultKind, type Session } from '../session.ts';

export type SoundGroup = keyof typeof GROUPS;

/** The project's own matrix: trained on its words, or read from a file. */
export interface OwnPmi {
  readonly pmi: PmiMatrix & Partial<TrainedPmi>;
  readonly file?: string;
  readonly provenance: Provenance & { readonly stale: boolean };
}

export interface SoundView {
  readonly pmi: PmiMatrix;
  readonly clusters: FlatTree;
  readonly plane: ReturnType<typeof scaleToPlane>;
}

const GROUPS = {
  vowels: SYMBOLS.slice(0, VOWEL_COUNT),
  consonants: SYMBOLS.slice(VOWEL_COUNT),
  all: SYMBOLS,
};

const OWN_PMI: ResultKind<OwnPmi['pmi']> = {
  name: 'pmi',
  basis: (wordlist, { file }) => (file ? '' : wordsBasis(wordlist)),
};

export function ownPmi(session: Session): OwnPmi | undefined {
  const result = session.result(OWN_PMI);
  const file = result?.options.file as string | undefined;
  return result && { pmi: result.value, file, provenance: provenanceOf(result) };
}

export function soundView(session: Session, own: boolean, group: SoundGroup): SoundView {
  const pmi = (own && session.result(OWN_PMI)?.value) || SHIPPED_PMI;
  return {
    pmi,
    clusters: clusterSounds(pmi),
    plane: scaleToPlane(soundDistances(pmi, GROUPS[group])),
  };
}

export function trainPmi(session: Session, asked: TrainingOptions): Promise<PmiMatrix> {
  const options = parseOptions(trainingOptions, asked);
  const input = { wordlist: session.wordlist, options };
  return session.analyse(
    OWN_PMI,
    { label: 'Training the PMI matrix', task: trainTask, input },
    { options, command: commandFor(session, 'train-pmi', trainingOptions, options) },
  );
}

export async function loadPmi(session: Session, files: DroppedFile[]): Promise<PmiMatrix> {
  if (files.length !== 1) throw new DataError('Choose one file with a PMI matrix.');
  const [{ name, file }] = files;
  const pmi = readPmi({ name, bytes: new Uint8Array(await file.arrayBuffer()) });
  session.keep(OWN_PMI, pmi, { options: { file: name } });
  return pmi;
}
