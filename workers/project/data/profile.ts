import {
  applyToForm,
  readProfile,
  UNMATCHED,
  writeProfile,
  type Profile,
} from '../../../src/core/formats/profile.ts';
import { applyProfile, draftProfile, spellingsOf } from '../../../src/core/quality/orthography.ts';
import type { ProfileOptions } from '../../../src/core/quality/profile-options.ts';
import { counted } from '../../../src/core/wording.ts';
import type { Table } from '../../../src/core/wordlist/table.ts';
import { cellsIn, languagesOf } from '../../../src/core/wordlist/wordlist.ts';
import { inputFiles, type DroppedFile } from '../importing/files.ts';
import type { ResultKind, Session } from '../session.ts';

/** The project's orthography profile. It is the user's own work, so no edit makes it stale. */
export const profileResult: ResultKind<Profile | undefined> = { name: 'profile', basis: () => '' };

export interface ProfilePreview {
  readonly hasProfile: boolean;
  readonly canUndo: boolean;
  readonly columns: readonly string[];
  readonly languages: readonly string[];
  /** How many forms applying the profile would segment. */
  readonly affected: number;
  /** Forms that the profile cannot read come first. */
  readonly examples: readonly { form: string; segments: readonly string[] }[];
  readonly unmatched: readonly string[];
}

const EXAMPLES = 60;
const MOST_TRIED = 20_000;

/** The profile is no part of the wordlist, so it has an undo of its own, for this visit. */
const earlier = new WeakMap<Profile, Profile>();

/** Makes it the project's profile. The one that it replaces is an undo away. */
export function keepProfile(session: Session, profile: Profile): void {
  const old = profileOf(session);
  if (old) earlier.set(profile, old);
  session.keep(profileResult, profile);
}

export function undoProfile(session: Session): void {
  const old = earlier.get(profileOf(session) as Profile);
  if (old) session.keep(profileResult, old);
}

export function editProfile(session: Session, edit: (table: Table) => Table): void {
  const profile = profileOf(session);
  if (profile) keepProfile(session, { ...profile, table: edit(profile.table) });
}

export async function openProfile(session: Session, dropped: DroppedFile): Promise<void> {
  const [file] = await inputFiles([dropped]);
  keepProfile(session, readProfile(file));
}

/** Drafts a profile, or adds to the present one the graphemes that it cannot read. */
export function completeProfile(session: Session, options: ProfileOptions): void {
  keepProfile(session, draftProfile(session.wordlist, options, profileOf(session)));
}

export function discardProfile(session: Session): void {
  session.keep(profileResult, undefined);
}

export function profileFile(session: Session): string {
  return writeProfile(profileOf(session) as Profile);
}

/** Tries the profile on the forms that hold `text`, or on an even sample of a large list. */
export function profilePreview(
  session: Session,
  options: ProfileOptions,
  text: string,
): ProfilePreview {
  const { wordlist } = session;
  const profile = profileOf(session);
  const choices = {
    canUndo: profile !== undefined && earlier.has(profile),
    columns: wordlist.forms.columns.map(({ name }) => name),
    languages: languagesOf(wordlist).labels,
  };
  const hasSpelling = options.from ?? wordlist.roles.form ?? wordlist.roles.value;
  if (!profile || !hasSpelling)
    return { ...choices, hasProfile: Boolean(profile), affected: 0, examples: [], unmatched: [] };
  const { spellings, rows } = spellingsOf(wordlist, { ...options, replace: true });
  const own = cellsIn(wordlist, 'segments');
  const holding = rows.filter((row) => spellings[row].includes(text));
  const step = Math.ceil(holding.length / MOST_TRIED);
  const forms = new Set(
    holding.filter((_, index) => index % step === 0).map((row) => spellings[row]),
  );
  const tried = [...forms].map((form) => ({ form, ...applyToForm(profile, form) }));
  const fails = ({ segments }: (typeof tried)[number]): number =>
    Number(segments.includes(UNMATCHED));
  return {
    ...choices,
    hasProfile: true,
    affected: rows.filter((row) => options.replace || own[row].trim() === '').length,
    examples: tried.sort((one, other) => fails(other) - fails(one)).slice(0, EXAMPLES),
    unmatched: [...new Set(tried.flatMap(({ unmatched }) => unmatched))],
  };
}

export function segmentByProfile(session: Session, options: ProfileOptions): void {
  const { wordlist, segmented, problems } = applyProfile(
    session.wordlist,
    profileOf(session) as Profile,
    options,
  );
  const step = `Segmented ${counted(segmented, 'form')} by the profile`;
  session.edit(step, wordlist);
  session.tell([`${step}.`, ...problems.map(({ message }) => message)].join(' '));
}

function profileOf(session: Session): Profile | undefined {
  return session.result(profileResult)?.value;
}
