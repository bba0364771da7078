import {
  agreementOf,
  bestClades,
  cladeCount,
  type Agreement,
  type Clade,
} from '../../../src/core/bayesian/results/clades.ts';
import { cloudOf, type Cloud } from '../../../src/core/bayesian/results/cloud.ts';
import {
  classificationAgreement,
  groupIn,
  type ClassificationAgreement,
  type GroupSummary,
} from '../../../src/core/bayesian/results/groups.ts';
import type { SummarySettings } from '../../../src/core/bayesian/results/options.ts';
import { annotatedNexus, plainNewick } from '../../../src/core/bayesian/results/summarize.ts';
import type { Glottolog } from '../../../src/core/glottolog/catalogue.ts';
import {
  CLASSIFICATIONS,
  classificationsIn,
  classificationTree,
} from '../../../src/core/glottolog/classification.ts';
import { withMatches } from '../../../src/core/glottolog/facts.ts';
import { matchLanguages } from '../../../src/core/glottolog/match.ts';
import { writeNewick } from '../../../src/core/formats/newick.ts';
import { kernelDensity, type Bins } from '../../../src/core/statistics/density.ts';
import { unflatten, type FlatTree } from '../../../src/core/trees/flat.ts';
import { cached } from '../cache.ts';
import type { Session } from '../session.ts';
import { requireTrees, resultsAt } from './kept.ts';

export type TreeChoice = Pick<SummarySettings, 'burnin' | 'summary' | 'heights'>;

export interface GroupFigures extends GroupSummary {
  readonly of: 'Posterior' | 'Prior';
  readonly density?: Bins;
}

export interface CladeReport {
  readonly clades: readonly Clade[];
  readonly count: number;
  /** What the supports of a clade are the supports in. */
  readonly parts: readonly string[];
  readonly agreement: Agreement;
}

const CLOUD_BRANCHES = 40_000;
const CLOUD_TREES = 300;
const SUMMARY = 'Summary of the Bayesian trees';
const SAMPLED = 'Bayesian tree ';
const KEPT_TREES = 100;

export function tree(session: Session, choice: TreeChoice): FlatTree {
  const results = resultsAt(session, choice.burnin);
  requireTrees(results);
  return results.tree(choice) as FlatTree;
}

export function treeText(session: Session, choice: TreeChoice, format: 'nexus' | 'newick'): string {
  const summary = tree(session, choice);
  if (format === 'newick') return `${plainNewick(summary)}\n`;
  return annotatedNexus(summary, resultsAt(session, choice.burnin).noted);
}

export function group(session: Session, burnin: number, names: readonly string[]): GroupFigures[] {
  const { trees, priorTrees } = resultsAt(session, burnin);
  const tips = names.filter((name) => trees?.tips.includes(name));
  return [trees, priorTrees].flatMap((sample, at) => {
    if (!sample || tips.length === 0) return [];
    const { ages, ...figures } = groupIn(sample, tips);
    return {
      of: at === 0 ? 'Posterior' : 'Prior',
      ...figures,
      density: ages && kernelDensity(ages),
    };
  });
}

export function clades(session: Session, burnin: number, most: number): CladeReport {
  const sample = requireTrees(resultsAt(session, burnin));
  const { runs } = sample;
  return {
    clades: bestClades(sample, most),
    count: cladeCount(sample),
    parts: runs.length > 1 ? runs.map(({ name }) => name) : ['First half', 'Second half'],
    agreement: agreementOf(sample),
  };
}

/** With Glottolog if it has been loaded, else with what the project's data says. */
export async function classification(
  session: Session,
  choice: TreeChoice,
): Promise<(ClassificationAgreement & { title: string }) | undefined> {
  const glottolog = await cached<Glottolog>('glottolog');
  const sample = requireTrees(resultsAt(session, choice.burnin));
  const own = session.wordlist.languages;
  const languages = glottolog
    ? withMatches(own, matchLanguages(sample.tips, own, glottolog), glottolog)
    : own;
  const [best] = classificationsIn(sample.tips, languages);
  if (!best) return undefined;
  const expert = classificationTree(sample.tips, languages, best);
  const agreement = classificationAgreement(sample, tree(session, choice), expert);
  return { title: CLASSIFICATIONS[best].title, ...agreement };
}

export function cloud(session: Session, choice: TreeChoice): Cloud {
  const sample = requireTrees(resultsAt(session, choice.burnin));
  const most = Math.min(CLOUD_TREES, Math.ceil(CLOUD_BRANCHES / (2 * sample.tips.length)));
  return cloudOf(sample, tree(session, choice), most);
}

/** Evenly spaced trees from after the burn-in, one to a line. */
export function sampleText(session: Session, burnin: number, most: number): string {
  const trees = requireTrees(resultsAt(session, burnin)).some(most);
  return trees.map((each) => `${plainNewick(each)}\n`).join('');
}

/**
 * Puts the summary tree, and if asked a sample, among the project's trees, in place of any that were
 * put there before. Gives the summary's place among them.
 */
export function keepTrees(session: Session, choice: TreeChoice, withSample: boolean): number {
  const sample = requireTrees(resultsAt(session, choice.burnin)).some(withSample ? KEPT_TREES : 0);
  const { wordlist } = session;
  const others = wordlist.trees.filter(({ name }) => name !== SUMMARY && !name.startsWith(SAMPLED));
  const added = [tree(session, choice), ...sample].map((each, at) => ({
    name: at === 0 ? SUMMARY : `${SAMPLED}${at}`,
    newick: writeNewick(unflatten(each)),
  }));
  session.edit('Kept Bayesian trees', { ...wordlist, trees: [...others, ...added] });
  return others.length;
}
