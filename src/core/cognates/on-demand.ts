import type { RunContext } from '../run/context.ts';
import { cognateColumn, judgementsOf } from '../wordlist/judgements.ts';
import type { Wordlist } from '../wordlist/wordlist.ts';

/** The cognates that an analysis is about to use. */
export interface CognateNeed {
  /** The column that the user asked for. If there is one, nothing is detected. */
  readonly cognates?: string;
  readonly partial?: boolean;
  readonly seed?: number;
  /** Adds the columns that say how the sets were found. */
  readonly details?: boolean;
}

/** Whether no word has a judgement of the kind that is needed. */
export function lacksCognates(
  wordlist: Wordlist,
  { cognates, partial }: CognateNeed = {},
): boolean {
  if (wordlist.kind !== 'words' || cognates !== undefined) return false;
  const columns = [wordlist.roles.partial, partial ? undefined : cognateColumn(wordlist)];
  return columns.every((column) => !column || judgementsOf(wordlist, column).labels.length === 0);
}

/** The wordlist itself if it has cognates. Else they are detected by default, with a warning. */
export async function withCognates(
  wordlist: Wordlist,
  need: CognateNeed,
  context: RunContext,
): Promise<Wordlist> {
  if (!lacksCognates(wordlist, need)) return wordlist;
  const { partial = false, seed } = need;
  // Loaded only now, since most lists have their cognates.
  const [{ detectCognates }, { detectionColumn, withDetection }] = await Promise.all([
    import('./detect.ts'),
    import('./detection.ts'),
  ]);
  const detection = await detectCognates(wordlist, { partial, seed }, context);
  const column = detectionColumn(wordlist, partial);
  context.warn(
    `The list has no ${partial ? 'partial ' : ''}cognate sets, so they were detected with the ` +
      `default method (${detection.settings.method}) and have not been checked by anyone.`,
  );
  const detected = withDetection(wordlist, detection, column, need.details);
  return { ...detected, roles: { ...detected.roles, [partial ? 'partial' : 'cognates']: column } };
}
