// Learning from the linguist's protoforms. A classifier corrects the models' chances in each column,
// by what each language has there. A second supplies the sounds that have left no trace.
import { soundOf } from '../phonetics/sound.ts';
import type { RunContext } from '../run/context.ts';
import { GAP } from './alphabet.ts';
import { train, type Site } from './classifier.ts';
import type { CognateSet, Family } from './family.ts';
import { likeliest, type Choice } from './history.ts';
import type { Candidates } from './reconstruction.ts';

/** In a set of more languages, their sounds' neighbours and tones would only add noise. */
const FEW_LANGUAGES = 8;

/** `candidates` are the models' for each set, found without sight of its own fixed form. */
export function respell(
  family: Family,
  candidates: readonly (readonly Candidates[])[],
  { progress }: RunContext,
): Choice[] {
  const { sets } = family;
  const known = [...sets.keys()].filter((set) => sets[set].fixed && !sets[set].fixed.ofSubgroup);
  if (known.length === 0) return likeliest(candidates, family);
  const numbers = new Map<string, number>();
  const sitesOf = (set: number, isKnown: boolean): number[][] =>
    featuresOf(sets[set], candidates[set], family).map((names) => {
      if (isKnown) for (const name of names) numbers.set(name, numbers.get(name) ?? numbers.size);
      return names.flatMap((name) => numbers.get(name) ?? []);
    });
  const runs = new Map<string, readonly number[]>([['', []]]);
  const [sounds, losses]: [Site, number][][] = [[], []];
  const NOTHING_LOST: Candidates = [[0, 1]];
  for (const set of known) {
    const fixed = sets[set].fixed as NonNullable<CognateSet['fixed']>;
    sitesOf(set, true).forEach((features, at) => {
      const run = fixed.lost[at];
      runs.set(run.join(), run);
      losses.push([{ features, prior: NOTHING_LOST }, [...runs.keys()].indexOf(run.join())]);
      if (at > 0) sounds.push([{ features, prior: candidates[set][at - 1] }, fixed.sounds[at - 1]]);
    });
  }
  const soundAt = train(sounds, numbers.size, 1, (share) =>
    progress(share / 2, 'Learning from fixed forms'),
  );
  const lossAt = train(losses, numbers.size, 3, (share) =>
    progress(0.5 + share / 2, 'Learning from fixed forms'),
  );
  const lostRuns = [...runs.values()];
  const learned = candidates.map((own, set) => {
    const sites = sitesOf(set, false);
    return {
      columns: own.map((prior, column) => soundAt({ features: sites[column + 1], prior })),
      lost: sites.map((features) => lossAt({ features, prior: NOTHING_LOST })[0]),
    };
  });
  return likeliest(
    learned.map(({ columns }) => columns),
    family,
  ).map((choice, set) => ({
    ...choice,
    lost: learned[set].lost.map(([run]) => lostRuns[run]),
    lostChances: learned[set].lost.map(([, chance]) => chance),
  }));
}

/** For the start of the word and then each column. */
function featuresOf(
  set: CognateSet,
  candidates: readonly Candidates[],
  { alphabet }: Family,
): string[][] {
  const { rows, leaves, stems, width } = set;
  const guess = candidates.map(([[sound]]) => sound);
  const filled = (sound: number): boolean => sound !== GAP;
  return Array.from({ length: width + 1 }, (_, site) => {
    const column = site - 1;
    const [before, after] = [guess.slice(0, Math.max(0, column)), guess.slice(site)].map((part) =>
      part.filter(filled),
    );
    const [own, left, right] = [guess[column] ?? '^', before.at(-1) ?? GAP, after[0] ?? GAP];
    const [leftClass, rightClass] = [alphabet.classes[left], alphabet.classes[right]];
    const commonest = column < 0 ? '^' : set.states[set.starts[column] + 1];
    const isLast = site === width;
    const names = [
      `own ${own}`,
      `column ${commonest} ${own} ${isLast}`,
      `after ${left} ${own}`,
      `before ${own} ${right} ${isLast}`,
      `between ${leftClass} ${own} ${rightClass}`,
      `two ahead ${own} ${right} ${after[1]}`,
      `from the end ${own} ${Math.min(5, after.length)}`,
      `from the start ${own} ${Math.min(3, before.length)}`,
      `place ${leftClass} ${alphabet.classes[guess[column]]} ${rightClass} ${isLast}`,
    ];
    if (column < 0) return names;
    for (let word = 0; word < rows.length; word++) {
      const row = rows[word];
      names.push(`${leaves[word]} has ${row[column]}`);
      if (rows.length > FEW_LANGUAGES) continue;
      const next = row.subarray(site).find(filled) ?? GAP;
      const last = row.subarray(0, column).findLast(filled) ?? GAP;
      names.push(`${leaves[word]} has ${row[column]} before ${next}`);
      names.push(`${leaves[word]} has ${row[column]} after ${last}`);
      // A tone often shows what an initial or a final once was.
      const tone = stems[word].word.find((token) => soundOf(token).kind === 'tone');
      if (tone) names.push(`${leaves[word]} has tone ${tone} ${own}`);
    }
    return names;
  });
}
