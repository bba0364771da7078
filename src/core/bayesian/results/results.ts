import type { FlatTree } from '../../trees/flat.ts';
import { sharesOf, type StateShares } from './notes.ts';
import type { SummarySettings } from './options.ts';
import { ratesIn, type Rate } from './rates.ts';
import { burninRows } from './rows.ts';
import type { Study } from './runs.ts';
import { TreeSample } from './sample.ts';
import { summaryTree } from './summary-tree.ts';
import { chainsOf, pooled, summarizeColumns, type ColumnSummaries } from './traces.ts';
import { verdictOn, type Verdict } from './verdict.ts';

/** A study after one burn-in. Each part is worked out when it is first asked for, so make another once the logs have grown. */
export class Results {
  readonly study: Study;
  readonly burnin: number;
  readonly trees?: TreeSample;
  readonly priorTrees?: TreeSample;
  /** The trees, and the same again with other notes. */
  readonly noted: readonly TreeSample[];
  private readonly known = new Map<string, unknown>();

  constructor(study: Study, burnin: number) {
    const { posterior, prior } = study;
    const sampleOf = (runs: Study['prior']['trees']): TreeSample[] =>
      runs.length > 0 ? [new TreeSample(runs, burnin)] : [];
    this.study = study;
    this.burnin = burnin;
    this.noted = [posterior.trees, ...posterior.noted].flatMap(sampleOf);
    [this.trees] = this.noted;
    [this.priorTrees] = sampleOf(prior.trees);
  }

  /** How many samples of the traces are used. */
  get samples(): number {
    const { traces } = this.study.posterior;
    return traces.reduce((sum, { rows }) => sum + rows.count - burninRows(rows, this.burnin), 0);
  }

  columns(of: keyof Study = 'posterior'): ColumnSummaries {
    return this.once(of, () => summarizeColumns(this.study[of].traces, this.burnin));
  }

  rates(): Rate[] {
    return ratesIn(this.columns());
  }

  verdict(): Verdict {
    const { study, trees, burnin } = this;
    return this.once('verdict', () =>
      verdictOn(study.posterior.traces, this.columns(), trees, burnin),
    );
  }

  tree(settings: Pick<SummarySettings, 'summary' | 'heights'>): FlatTree | undefined {
    const { trees } = this;
    const key = `${settings.summary} ${settings.heights}`;
    return trees && this.once(key, () => summaryTree(trees, settings));
  }

  /** The states that were logged at named clades, by column. */
  cladeStates(): [column: string, StateShares][] {
    const { states } = this.study.posterior;
    return (states[0]?.columns ?? [])
      .filter((name) => !/:unobservable\d+$/.test(name))
      .map((name) => [name, sharesOf(pooled(chainsOf(states, name, this.burnin)), String)]);
  }

  private once<Value>(key: string, compute: () => Value): Value {
    if (!this.known.has(key)) this.known.set(key, compute());
    return this.known.get(key) as Value;
  }
}
