// A dataset's characters and their likelihoods.
import type { Element } from 'xast';
import { MISSING, type Block, type Partition } from '../model/analysis.ts';
import { idMaker } from '../model/ids.ts';
import { object, reference, type Attributes } from './classes.ts';
import { branchRates } from './clocks.ts';
import { TAXA_ID, TREE, type Draft } from './draft.ts';
import { addRates } from './rates.ts';
import { addSubstitution } from './substitutions.ts';

/** Absent is not yet gained, or lost; each but the last may be slow or fast. */
const PSEUDO_DOLLO_CODES = 'A=0, B=1, C=2, D=3, E=4, 0=0 2 3, 1=1 4, ?=0 1 2 3 4';

export function addPartition(draft: Draft, partition: Partition): void {
  const { analysis } = draft;
  const { id, blocks, substitutions, gamma, model, reconstructAt } = partition;
  const data = addCharacters(draft, partition);
  const weight = substitutions.length > 1 ? 1 : 3;
  const models = substitutions.map((each) => addSubstitution(draft, each, weight));
  const rates = addRates(draft, partition);
  const shape = gamma && draft.parameter(gamma.shape, 3);
  const nameOf = idMaker('feature');
  let last = 0;
  for (const block of blocks) {
    const { columns, unobservable, characters, isReconstructed } = block;
    const filter = `${last + 1}-${(last += unobservable.length + columns.length)}`;
    const excluded = unobservable.length > 0 && {
      ascertained: true,
      excludeto: unobservable.length,
    };
    const inputs: Attributes = {
      tree: TREE,
      branchRateModel: branchRates(analysis, partition.clock),
      // Hidden states need this. Without them it does harm, since BEAGLE errs with odd numbers of states.
      useAmbiguities: model === 'covarion' || model === 'pseudoDollo',
    };
    const children = [
      object(
        'data',
        'filteredAlignment',
        { id: `data:${block.id}`, data, filter, ...excluded },
        statesOf(partition, block),
      ),
      object('siteModel', 'siteModel', {
        id: `sites:${block.id}`,
        substModel: models[block.substitution],
        mutationRate: block.rate === undefined ? undefined : rates[block.rate],
        gammaCategoryCount: gamma?.categories,
        shape,
      }),
    ];
    const name = nameOf(characters[0].feature);
    if (isReconstructed && reconstructAt === 'everywhere') {
      const tag = (analysis.partitions.length > 1 ? `${id}_${name}` : name).replace(/\W/g, '_');
      draft.likelihoods.push(
        object('distribution', 'statesEverywhere', { id: block.id, ...inputs, tag }, children),
      );
      draft.treeStates.push(reference('metadata', block.id));
    } else if (model === 'pseudoDollo') {
      // Its five states are odd, and this likelihood never uses BEAGLE.
      const taxonset = `@${TAXA_ID}`;
      draft.likelihoods.push(
        object('distribution', 'statesAtClade', { id: block.id, ...inputs, taxonset }, children),
      );
    } else {
      draft.likelihoods.push(
        object('distribution', 'treeLikelihood', { id: block.id, ...inputs }, children),
      );
    }
    if (!isReconstructed || reconstructAt === 'everywhere') continue;
    const sites = [
      ...unobservable.map((_, state) => `${name}:unobservable${state}`),
      ...characters.map(({ value }) => (value === undefined ? name : `${name}:${nameOf(value)}`)),
    ];
    for (const clade of reconstructAt) {
      draft.cladeStates.push(
        object('log', 'statesAtClade', {
          ...inputs,
          data: `@data:${block.id}`,
          siteModel: `@sites:${block.id}`,
          taxonset: draft.taxa(clade),
          value: sites.map((site) => `${clade.id}:${id}:${site}`).join(' '),
        }),
      );
    }
  }
}

function addCharacters(draft: Draft, { id, blocks }: Partition): string {
  const isBinary = blocks.every(({ states }) => states === 2);
  const columns = blocks.flatMap((block) => [...block.unobservable, ...block.columns]);
  const sequences = draft.analysis.labels.map((taxon, at) => {
    const states = columns.map((column) => (column[at] === MISSING ? '?' : column[at]));
    return object('sequence', 'sequence', { taxon, value: states.join(isBinary ? '' : ',') });
  });
  const dataType = isBinary ? 'binary' : 'integer';
  return draft.define('alignment', `data:${id}`, { dataType }, sequences);
}

function statesOf(partition: Partition, { states }: Block): Element[] {
  if (partition.model === 'covarion') return [object('userDataType', 'covarionStates')];
  if (partition.model === 'pseudoDollo') {
    return [
      object('userDataType', 'states', { states: 5, codelength: 1, codeMap: PSEUDO_DOLLO_CODES }),
    ];
  }
  const all = Array.from({ length: states }, (_, state) => state);
  const codeMap = [...all.map((state) => `${state}=${state}`), `?=${all.join(' ')}`].join();
  return [object('userDataType', 'states', { states, codelength: states > 10 ? -1 : 1, codeMap })];
}
