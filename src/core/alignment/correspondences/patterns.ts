// Correspondence patterns: groups of alignment sites in which each language has one usual sound.
import { during, runContext, type RunContext } from '../../run/context.ts';
import { languagesOf, type Wordlist } from '../../wordlist/wordlist.ts';
import { columnToAlign } from '../align-cognates.ts';
import { commonest } from '../kept-rows.ts';
import { GAP } from '../marks.ts';
import { sitesOf, type Site } from './sites.ts';

export interface Pattern {
  /** The sound that most languages have. */
  readonly sound: string;
  /** Each language's usual sound, or `-`. A language with no word in the pattern is left out. */
  readonly reflexes: ReadonlyMap<string, string>;
  /** `irregular` holds the indices of the site's forms that are at odds with the pattern. */
  readonly sites: readonly (Site & { readonly irregular: readonly number[] })[];
}

/** A site joins a pattern only with this many agreeing forms for each that disagrees. */
const AGREEMENTS_PER_EXCEPTION = 3;
const LEAST_AGREEMENTS = 2;
/** How many of the patterns that share most sounds with a site are looked at closely. */
const CANDIDATES = 8;

/** A reflex is a language with a sound, as one number. */
interface Reflexes {
  readonly language: number[];
  readonly sound: string[];
}

interface Group {
  readonly sites: Set<number>;
  /** In how many forms each reflex occurs. */
  readonly counts: Map<number, number>;
  /** The commonest reflex, by language. */
  readonly usual: Map<number, number>;
}

/** The patterns of all languages, the best attested first. Every site is in exactly one. */
export function findPatterns(
  wordlist: Wordlist,
  cognates?: string,
  context: RunContext = runContext(),
): Pattern[] {
  const { codes, labels } = languagesOf(wordlist);
  // The fullest sites found the patterns that the sparser ones join.
  const sites = sitesOf(wordlist, columnToAlign(wordlist, cognates), during(context, 0, 0.5)).sort(
    (one, other) => other.rows.length - one.rows.length,
  );
  const reflexes: Reflexes = { language: [], sound: [] };
  const known = labels.map(() => new Map<string, number>());
  const coded = sites.map(({ rows, sounds }) =>
    sounds.map((sound, index) => {
      const language = codes[rows[index]];
      if (!known[language].has(sound)) {
        known[language].set(sound, reflexes.sound.push(sound) - 1);
        reflexes.language.push(language);
      }
      return known[language].get(sound) as number;
    }),
  );
  return groupSites(coded, reflexes, during(context, 0.5, 1))
    .map(({ sites: members, counts, usual }): Pattern => {
      const isIrregular = (reflex: number): boolean =>
        (counts.get(reflex) ?? 0) <
        (counts.get(usual.get(reflexes.language[reflex]) as number) ?? 0);
      const named = Array.from(
        usual,
        ([language, reflex]) => [labels[language], reflexes.sound[reflex]] as const,
      );
      return {
        sound: commonest(named.map(([, sound]) => sound).filter((sound) => sound !== GAP)) ?? GAP,
        reflexes: new Map(named),
        sites: Array.from(members, (site) => ({
          ...sites[site],
          irregular: coded[site].flatMap((reflex, index) => (isIrregular(reflex) ? [index] : [])),
        })),
      };
    })
    .sort(
      (one, other) =>
        other.sites.length - one.sites.length || other.reflexes.size - one.reflexes.size,
    );
}

/** Greedily, and then once more for the sites left alone, now that the patterns are known. */
function groupSites(sites: readonly number[][], reflexes: Reflexes, context: RunContext): Group[] {
  const groups: Group[] = [];
  const groupsWith: number[][] = reflexes.sound.map(() => []);
  const shared = new Int32Array(sites.length);

  const bestGroup = (site: readonly number[], own: number): number | undefined => {
    const met: number[] = [];
    for (const reflex of site) {
      // Lacking a sound is too common to make two sites alike.
      if (reflexes.sound[reflex] === GAP) continue;
      for (const group of groupsWith[reflex]) if (shared[group]++ === 0) met.push(group);
    }
    const candidates = met
      .filter((group) => group !== own && groups[group].sites.size > 0)
      .sort((one, other) => shared[other] - shared[one] || one - other)
      .slice(0, CANDIDATES);
    for (const group of met) shared[group] = 0;
    const fits = candidates.map((group) => fit(site, groups[group], reflexes));
    const best = Math.max(0, ...fits);
    return best > 0 ? candidates[fits.indexOf(best)] : undefined;
  };

  const join = (site: number, group: number): void => {
    const { sites: members, counts, usual } = groups[group];
    members.add(site);
    for (const reflex of sites[site]) {
      const count = (counts.get(reflex) ?? 0) + 1;
      if (count === 1) groupsWith[reflex].push(group);
      counts.set(reflex, count);
      const language = reflexes.language[reflex];
      if (count > (counts.get(usual.get(language) ?? -1) ?? 0)) usual.set(language, reflex);
    }
  };

  sites.forEach((site, index) => {
    if (index % 256 === 0) context.progress(index / sites.length, 'Finding patterns');
    join(
      index,
      bestGroup(site, -1) ??
        groups.push({ sites: new Set(), counts: new Map(), usual: new Map() }) - 1,
    );
  });
  groups.forEach(({ sites: members }, own) => {
    const [site] = members;
    const better = members.size === 1 ? bestGroup(sites[site], own) : undefined;
    if (better === undefined) return;
    members.clear();
    join(site, better);
  });
  return groups.filter((group) => group.sites.size > 0);
}

/** Positive if the site may join. Among equal fits, the larger pattern is the likelier. */
function fit(site: readonly number[], { usual, sites }: Group, { language }: Reflexes): number {
  let [agreements, exceptions] = [0, 0];
  for (const reflex of site) {
    const expected = usual.get(language[reflex]);
    if (expected === reflex) agreements++;
    else if (expected !== undefined) exceptions++;
  }
  const margin = agreements - AGREEMENTS_PER_EXCEPTION * exceptions;
  return agreements < LEAST_AGREEMENTS || margin < 0 ? 0 : margin + Math.log(1 + sites.size);
}
