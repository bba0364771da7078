// The sections of an XML, to which each part of the analysis adds its own.
import type { Element } from 'xast';
import { TREE_ID, type Analysis, type Clade, type Parameter } from '../model/analysis.ts';
import type { Distribution } from '../model/distribution.ts';
import { priorId } from '../model/ids.ts';
import { object, reference, type Attributes, type BeastClass } from './classes.ts';

export const TREE = `@${TREE_ID}`;
export const TAXA_ID = 'taxa:all';

export class Draft {
  readonly analysis: Analysis;
  readonly definitions: Element[] = [];
  readonly state: Element[] = [];
  readonly priors: Element[] = [];
  readonly likelihoods: Element[] = [];
  readonly operators: Element[] = [];
  /** Columns of the trace: the dates, which are always there, and the parameters. */
  readonly dates: Element[] = [];
  readonly logs: Element[] = [];
  /** What is logged at named ancestors, and on every node. */
  readonly cladeStates: Element[] = [];
  readonly treeStates: Element[] = [];
  readonly #defined = new Set<string>();

  constructor(analysis: Analysis) {
    this.analysis = analysis;
  }

  /** Each of these four gives the `@id` by which an attribute refers to the object. */
  define(spec: BeastClass, id: string, inputs: Attributes, children?: Element[]): string {
    if (!this.#defined.has(id)) {
      this.definitions.push(object('input', spec, { id, ...inputs }, children));
      this.#defined.add(id);
    }
    return `@${id}`;
  }

  sampled(spec: BeastClass, id: string, inputs: Attributes, isLogged = true): string {
    this.state.push(object('stateNode', spec, { id, ...inputs }));
    if (isLogged) this.logs.push(reference('log', id));
    return `@${id}`;
  }

  /** An estimated one gets its prior, its column and a move of that `weight` for each element. */
  parameter({ id, start, prior, lower, upper }: Parameter, weight: number): string {
    const value = start.join(' ');
    if (!prior) return this.define('real', id, { value, estimate: false });
    const parameter = this.sampled('real', id, { value, lower, upper });
    this.prior(priorId(id), parameter, density(prior));
    this.move('scale', id, weight * start.length, { parameter, scaleFactor: 0.5 });
    return parameter;
  }

  taxa({ id, languages }: Pick<Clade, 'id' | 'languages'>): string {
    const members = languages.map((at) => reference('taxon', this.analysis.labels[at]));
    return this.define('taxonSet', id, {}, members);
  }

  prior(id: string, of: string, distribution: Element): void {
    this.priors.push(object('distribution', 'prior', { id, x: of }, [distribution]));
  }

  move(
    spec: BeastClass,
    name: string,
    weight: number,
    inputs: Attributes,
    children?: Element[],
  ): void {
    const rounded = Number(weight.toPrecision(3));
    this.operators.push(
      object('operator', spec, { id: `move:${name}`, ...inputs, weight: rounded }, children),
    );
  }
}

export function density(distribution: Distribution): Element {
  const offset = distribution.offset || undefined;
  return object('distr', distribution.kind, { ...inputsOf(distribution), offset });
}

/** The gamma distribution of mean 1. */
export function unitGamma(shape: string): Element {
  return object('distr', 'gamma', { alpha: shape, mode: 'OneParameter' });
}

function inputsOf(distribution: Distribution): Attributes {
  switch (distribution.kind) {
    case 'uniform':
      return { lower: distribution.lower, upper: distribution.upper };
    case 'normal':
      return { mean: distribution.mean, sigma: distribution.spread };
    case 'logNormal':
      return { M: distribution.meanOfLog, S: distribution.spreadOfLog };
    case 'exponential':
      return { mean: distribution.mean };
    case 'gamma':
    case 'inverseGamma':
      return { alpha: distribution.shape, beta: distribution.scale };
    case 'beta':
      return { alpha: distribution.alpha, beta: distribution.beta };
  }
}
