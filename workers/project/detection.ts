import cognatesTask from '../../src/core/cognates/cognates.task.ts';
import { detectionColumn } from '../../src/core/cognates/detection.ts';
import { evaluate, type Evaluation } from '../../src/core/cognates/evaluate.ts';
import {
  cognateOptions,
  cognateSettings,
  type CognateOptions,
} from '../../src/core/cognates/options.ts';
import { wordsBasis } from '../../src/core/project/result.ts';
import { heldCells, withProposals } from '../../src/core/review/proposals.ts';
import { judgementsOf, UNJUDGED } from '../../src/core/wordlist/judgements.ts';
import { freeColumnName, withColumn } from '../../src/core/wordlist/table.ts';
import type { Wordlist } from '../../src/core/wordlist/wordlist.ts';
import { commandFor } from './command.ts';
import { detectionKind, lastDetection } from './detection-result.ts';
import { provenanceOf, type Session } from './session.ts';

/** Detects into detection's own column. With `toUse`, that becomes the column in use. */
export async function detect(
  session: Session,
  options: CognateOptions,
  toUse = false,
): Promise<string> {
  const settings = cognateSettings(options);
  const { partial, method } = settings;
  const before = session.wordlist;
  const column = targetColumn(session, partial);
  const held = heldCells(before, { column, partial }, settings.confirmed);
  const confirmed = held.some(Boolean) ? freeColumnName(before.forms, 'HELD') : undefined;
  const wordlist = confirmed
    ? { ...before, forms: withColumn(before.forms, confirmed, held) }
    : before;
  const warnings: string[] = [];
  const detection = await session.run(
    'Detecting cognates',
    cognatesTask,
    { wordlist, options: { ...settings, confirmed, keepDistances: true } },
    (warning) => warnings.push(warning),
  );

  // The user may have gone on working meanwhile, so the sets go into the list as it is now.
  const proposed = withProposals(session.wordlist, { column, partial }, detection);
  const role = partial ? 'partial' : 'cognates';
  const roles = { ...proposed.roles, [role]: toUse ? column : (proposed.roles[role] ?? column) };
  session.keep(
    detectionKind(partial),
    { column, settings, concepts: detection.concepts },
    {
      basis: wordsBasis(before),
      options: { ...settings },
      warnings,
      command: commandFor(session, 'cognates', cognateOptions, { ...settings }),
    },
  );
  session.edit(`Detected cognates with ${method}, into ${column}`, { ...proposed, roles });
  return column;
}

/** The last detection again, at another threshold. */
export async function redetect(
  session: Session,
  partial: boolean,
  threshold: number,
): Promise<void> {
  await detect(session, { ...lastDetection(session, partial)?.value.settings, threshold });
}

/** What the dialog starts from: where a run would write, and how the last one was made. */
export function plan(
  session: Session,
  partial: boolean,
): { column: string; unfinished?: string; provenance?: ReturnType<typeof provenanceOf> } {
  const { wordlist } = session;
  const column = targetColumn(session, partial);
  const own = wordlist.roles[partial ? 'partial' : 'cognates'];
  const share = own === undefined || own === column ? 0 : judgedShare(wordlist, own);
  const last = lastDetection(session, partial);
  return {
    column,
    unfinished: share > 0 && share < 0.95 ? own : undefined,
    provenance: last && provenanceOf(last),
  };
}

export function evaluation(
  { wordlist }: Session,
  gold: string,
  test: string,
  mostConcepts: number,
): Evaluation {
  const scores = evaluate(wordlist, { gold, test });
  return { ...scores, disagreements: scores.disagreements.slice(0, mostConcepts) };
}

export function judgedShare(wordlist: Wordlist, column?: string): number {
  const { main } = judgementsOf(wordlist, column);
  return main.filter((set) => set !== UNJUDGED).length / (main.length || 1);
}

function targetColumn(session: Session, partial: boolean): string {
  return (
    lastDetection(session, partial)?.value.column ?? detectionColumn(session.wordlist, partial)
  );
}
