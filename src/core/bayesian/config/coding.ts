// From a model's cells to the columns that the likelihood is computed on.
import { DataError } from '../../errors.ts';
import { MISSING, type Block, type FeatureSummary } from '../model/analysis.ts';
import { attestedIn, isKnown, NO_FORM, presenceOf, UNKNOWN, type Cell } from '../model/features.ts';
import { languagesIn, type Dataset } from './data.ts';
import type { Scope } from './scope.ts';
import type { Settings } from './settings.ts';

export interface CodedFeature
  extends FeatureSummary, Pick<Block, 'characters' | 'columns' | 'unobservable' | 'states'> {
  /** What its rate goes by: the feature itself, or for a column of a matrix its meaning. */
  readonly unit: string;
}

export interface Coding {
  readonly features: readonly CodedFeature[];
  /** `sets` has a column for each value, `presence` is that already, and `states` has one for each feature. */
  readonly kind: 'sets' | 'presence' | 'states';
  readonly isAscertained: boolean;
}

const STATE_OF = { 0: 0, 1: 1, '?': MISSING };

export function codeFeatures(
  { languages, reader }: Scope,
  dataset: Dataset,
  model: Settings<'model'>,
  isBinary: boolean,
  hasScale: boolean,
): Coding {
  const { name: owner, placeOf } = model;
  const refuse = (message: string, key: Parameters<typeof placeOf>[0]): never => {
    throw new DataError(message, placeOf(key));
  };
  const keepsAll = isBinary && model.synonyms === 'all';
  const all = [...dataset.features.keys()].sort().map((name) => {
    const byLanguage = dataset.features.get(name);
    const cells = languages.map((language) => {
      const cell = byLanguage?.get(language);
      if (!cell || keepsAll) return cell;
      const last = cell[cell.length - 1];
      // To a multistate model, a lack of words is no state, but a dash in a table is.
      return [last !== NO_FORM || isBinary ? last : dataset.holdsSets ? UNKNOWN : `${last} `];
    });
    return { name, cells, values: inOrder(attestedIn(cells)), known: cells.filter(isKnown).length };
  });
  const isMatrix = all.every(({ values }) =>
    values.every((value) => value === '0' || value === '1'),
  );
  const wide = all.find(({ values }) => values.length > 2);
  if (isBinary && model.binarised && wide) {
    refuse(
      `The data is not binarised: ${wide.name} has ${wide.values.length} values.`,
      'binarised',
    );
  }
  if (model.presence && !isMatrix)
    refuse('With presence, every value must be 0, 1 or ?.', 'presence');
  const isPresence =
    model.presence ?? (isMatrix && !model.binarised && dataset.charsetOf !== undefined);
  const isSets = model.binarised || dataset.holdsSets || wide;
  const kind = !isBinary ? 'states' : isPresence ? 'presence' : isSets ? 'sets' : 'states';

  const keepsConstant = isBinary && !model.remove_constant_features;
  if (keepsConstant && model.ascertained) {
    refuse('Constant features cannot be both kept and corrected for.', 'ascertained');
  }
  const isAscertained = model.ascertained ?? (hasScale && !keepsConstant);
  const own = languagesIn(dataset);
  const total = languages.filter((language) => own.has(language)).length;
  if (total === 0) refuse(`None of the chosen languages is in the data of ${owner}.`, 'data');
  const features = all.flatMap(({ name, cells, values, known }): CodedFeature[] => {
    const omitted = (reason: string): [] => (
      reader.omit('feature', `${reason} in ${owner}`, name),
      []
    );
    if (values.length === 0) return omitted('without data');
    if (Math.floor((100 * known) / total) < model.minimum_data) return omitted('too little data');
    if (kind === 'presence' && !values.includes('1')) return omitted('absent from every language');
    const isKept = kind === 'presence' ? !isAscertained : keepsConstant;
    if (values.length === 1 && !isKept) return omitted('constant');

    const column = (state: (cell: Cell | undefined) => number): Int16Array =>
      Int16Array.from(cells, state);
    const states = isBinary ? 2 : values.length;
    const unit = (kind === 'presence' && dataset.charsetOf?.(name)) || name;
    const summary = { name, unit, states, known, values: values.map((value) => value.trim()) };
    const excluded = isAscertained ? states : Number(kind !== 'states');
    if (kind === 'sets') {
      const unobservable = constants(excluded, cells.map(isKnown));
      const sets = values.map((value) => ({
        value,
        column: column((cell) => STATE_OF[presenceOf(cell, value)]),
      }));
      const variable = sets.filter(({ value, column }) => {
        const isEverywhere = unobservable[1]?.every((state, at) => state === column[at]);
        if (isEverywhere)
          reader.omit('column', `present in every language in ${owner}`, `${name} ${value}`);
        return !isEverywhere;
      });
      if (variable.length === 0) return omitted('constant');
      const characters = variable.map(({ value }) => ({ feature: name, value }));
      return [
        { ...summary, characters, columns: variable.map((each) => each.column), unobservable },
      ];
    }
    const order = isBinary && isMatrix ? ['0', '1'] : values;
    const only = column((cell) => order.indexOf(cell?.at(-1) ?? UNKNOWN));
    const unobservable = constants(
      excluded,
      Array.from(only, (state) => state !== MISSING),
    );
    return [{ ...summary, characters: [{ feature: name }], columns: [only], unobservable }];
  });
  if (features.length === 0) {
    refuse(`Every feature of ${owner} is constant or lacks data for these languages.`, 'data');
  }
  return { features, kind, isAscertained };
}

/** A constant column for each of the first states. A language without data is unknown in them too. */
function constants(count: number, hasData: readonly boolean[]): Int16Array[] {
  return Array.from({ length: count }, (_, state) =>
    Int16Array.from(hasData, (has) => (has ? state : MISSING)),
  );
}

function inOrder(values: string[]): string[] {
  return values.every((value) => /^\d+$/.test(value))
    ? values.sort((a, b) => Number(a) - Number(b))
    : values.sort();
}
