import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { wordlistOf } from '../support/wordlists.ts';

export const AWKWARD = [
  'A & B',
  '<Old> "Norse"',
  'Xá--Xá, $(seed)',
  'hand',
  "O'odham [x]; y",
  'Русский',
  'prior',
];
const [one, two, three, four, five, six, seven] = AWKWARD;

/** With synonyms, a gap, unjudged words, loans and a language that is named like a concept. */
export const awkward = wordlistOf(`
  DOCULECT | CONCEPT | IPA | COGID
  ${one}   | hand | hant | 1
  ${two}   | hand | hond | 1
  ${two}   | hand | mund | 2
  ${three} | hand | mano | 2
  ${four}  | hand | man  | 2
  ${five}  | hand | nowi | 3
  ${six}   | hand | ruka | 4
  ${seven} | hand | ranka | 4
  ${one}   | all  | al   | 5
  ${two}   | all  | alr  | 5
  ${three} | all  | todo | 6
  ${three} | all  | kada | 0
  ${four}  | all  | tu   | 6
  ${six}   | all  | ves  | 7
  ${seven} | all  | visi |
  ${one}   | hill, <big> --> & | maunt | -8
  ${two}   | hill, <big> --> & | fjal  | 9
  ${three} | hill, <big> --> & | monte | 8
  ${four}  | hill, <big> --> & | mon   | 8
  ${five}  | hill, <big> --> & | monte | -8
  ${seven} | hill, <big> --> & | kalnas | 10`);

/** Input files from texts or bytes by name. */
export const filesOf = (contents: Record<string, string | Uint8Array>) =>
  Object.entries(contents).map(([name, content]) => ({
    name,
    bytes: typeof content === 'string' ? new TextEncoder().encode(content) : content,
  }));

export const asInput = (files: { name: string; content: string | Uint8Array }[]) =>
  filesOf(Object.fromEntries(files.map(({ name, content }) => [name, content])));

export const folderFiles = (folder: string) =>
  readdirSync(folder).map((name) => ({ name, bytes: readFileSync(join(folder, name)) }));
