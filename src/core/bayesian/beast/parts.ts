import type { Element } from 'xast';
import { writeNewick } from '../../formats/newick.ts';
import { flatten, unflatten } from '../../trees/flat.ts';
import type { Analysis, Distribution, Parameter } from '../model/analysis.ts';
import { object, reference, type Attributes, type BeastClass } from './classes.ts';

/** What one part of the model adds to each section of the XML. */
export interface Part {
  readonly definitions?: Element[];
  readonly state?: Element[];
  readonly starts?: Element[];
  readonly priors?: Element[];
  readonly operators?: Element[];
  readonly logs?: Element[];
}

export function treeParts(
  { data, treePrior, startingTree }: Analysis,
  labels: readonly string[],
): Part[] {
  const tree = '@Tree.t';
  const labelOf = new Map(data.languages.map((name, at) => [name, labels[at]]));
  const given = startingTree && flatten(startingTree);
  const names = given?.names.map((name) => labelOf.get(name) ?? '') ?? [];
  const start = given
    ? object('init', 'givenTree', {
        initial: tree,
        taxa: '@data.all',
        IsLabelledNewick: true,
        newick: writeNewick(unflatten({ ...given, names })),
      })
    : object('init', 'randomTree', { initial: tree, taxa: '@data.all', estimate: false }, [
        object('populationModel', 'constantPopulation', { popSize: 0.1 }),
      ]);
  // A move changes one node, so larger trees need more of them.
  const weight = Math.max(5, data.languages.length / 2);
  const taxa = object('taxonset', 'taxonSet', { id: 'taxa.all', alignment: '@data.all' });
  return [
    {
      state: [object('stateNode', 'tree', { id: 'Tree.t' }, [taxa])],
      starts: [start],
      priors: [
        object('distribution', 'yule', { id: 'Yule.t', tree, birthDiffRate: '@birthRate.t' }),
      ],
      operators: [
        operator('nodeHeight', 'nodeHeight', 2 * weight, { tree }),
        operator('subtreeSlide', 'subtreeSlide', weight, { tree, size: 0.02 }),
        operator('narrowExchange', 'exchange', weight, { tree }),
        operator('wideExchange', 'exchange', weight / 5, { tree, isNarrow: false }),
        operator('wilsonBalding', 'wilsonBalding', weight / 5, { tree }),
        operator('rootHeight', 'scale', 2, { tree, rootOnly: true, scaleFactor: 0.1, upper: 10 }),
        operator('treeHeight', 'upDown', 3, { up: tree, down: '@birthRate.t', scaleFactor: 0.9 }),
      ],
      logs: [object('log', 'treeStatistics', { id: 'tree.statistics', tree })],
    },
    positive('birthRate.t', treePrior.birthRate, 2),
  ];
}

export function substitutionParts({ substitution }: Analysis): Part[] {
  const { alpha, switchRate, frequencies } = substitution;
  const id = 'covarion.frequencies';
  const model = object('input', 'covarion', {
    id: 'covarion.model',
    alpha: '@covarion.alpha',
    switchRate: '@covarion.switchRate',
    vfrequencies: `@${id}`,
    hfrequencies: '0.5 0.5',
  });
  return [
    { definitions: [model] },
    positive('covarion.alpha', alpha, 2),
    positive('covarion.switchRate', switchRate, 2),
    {
      ...estimated(id, frequencies, { upper: 1 }),
      operators: [operator(id, 'deltaExchange', 2, { parameter: `@${id}`, delta: 0.01 })],
    },
  ];
}

export function clockParts({ clock, data }: Analysis): Part[] {
  const common = { id: 'clock.model', 'clock.rate': 1 };
  if (clock.kind === 'strict') return [{ definitions: [object('input', 'strictClock', common)] }];
  const [id, parameter] = ['clock.categories', '@clock.categories'];
  const rates = object('distr', 'logNormal', { M: 1, S: '@clock.spread', meanInRealSpace: true });
  const weight = Math.max(2, data.languages.length / 4);
  return [
    {
      definitions: [
        object('input', 'relaxedClock', { ...common, tree: '@Tree.t', rateCategories: parameter }, [
          rates,
        ]),
      ],
      state: [
        object('stateNode', 'integer', { id, dimension: 2 * data.languages.length - 2, value: 1 }),
      ],
      operators: [
        operator('clock.walk', 'integerWalk', weight, { parameter, windowSize: Math.ceil(weight) }),
        operator('clock.swap', 'swap', weight, { intparameter: parameter }),
        operator('clock.redraw', 'redraw', weight, { parameter }),
      ],
    },
    positive('clock.spread', clock.spread, 2),
  ];
}

/** Rates are exchanged between blocks, which keeps their mean over all characters at 1. */
export function rateParts({ blockRates, data }: Analysis, names: readonly string[]): Part[] {
  if (!blockRates) return [];
  const sizes = data.blocks.map(({ characters }) => characters.length).join(' ');
  const exchange = operator('rates', 'deltaExchange', names.length, { delta: 0.5 }, [
    ...names.map((name) => reference('parameter', `rate.${name}`)),
    object('weightvector', 'integer', { value: sizes, estimate: false }),
  ]);
  return [
    ...names.map((name) => estimated(`rate.${name}`, { start: 1, prior: blockRates })),
    { operators: [exchange] },
  ];
}

function positive(id: string, parameter: Parameter, weight: number): Part {
  const scale = operator(id, 'scale', weight, { parameter: `@${id}`, scaleFactor: 0.5, upper: 10 });
  return { ...estimated(id, parameter), operators: [scale] };
}

function estimated(
  id: string,
  { start, prior }: Parameter<number | readonly number[]>,
  bounds: Attributes = {},
): Part {
  const { lower = 0, upper = undefined } = prior.kind === 'uniform' ? prior : {};
  return {
    state: [
      object('stateNode', 'real', { id, lower, upper, ...bounds, value: [start].flat().join(' ') }),
    ],
    priors: [
      object('distribution', 'prior', { id: `prior.${id}`, x: `@${id}` }, [
        object('distr', prior.kind, inputsOf(prior)),
      ]),
    ],
    logs: [reference('log', id)],
  };
}

function inputsOf(distribution: Distribution): Attributes {
  switch (distribution.kind) {
    case 'uniform':
      return { lower: distribution.lower, upper: distribution.upper };
    case 'exponential':
      return { mean: distribution.mean };
    case 'gamma':
      return { alpha: distribution.shape, beta: distribution.scale };
    case 'logNormal':
      return { M: distribution.meanOfLog, S: distribution.spreadOfLog };
    case 'dirichlet':
      return { alpha: distribution.concentrations.join(' ') };
  }
}

function operator(
  name: string,
  spec: BeastClass,
  weight: number,
  inputs: Attributes,
  children?: Element[],
): Element {
  return object('operator', spec, { id: `move.${name}`, ...inputs, weight }, children);
}
