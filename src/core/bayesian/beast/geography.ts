import type { Geography } from '../model/analysis.ts';
import { object } from './classes.ts';
import { branchRates } from './clocks.ts';
import { TREE, type Draft } from './draft.ts';

export const GEOGRAPHY_ID = 'sphericalGeographyLikelihood';

export function addGeography(
  draft: Draft,
  { clock, precision, locations, points }: Geography,
): void {
  const { labels } = draft.analysis;
  const places = { minordimension: 2, dimension: 4 * labels.length - 2, value: '0 0' };
  const known = locations.flatMap((place, at) => (place ? `${labels[at]}=${place.join(' ')}` : []));
  const map = {
    traitName: 'location',
    tree: TREE,
    initByMean: true,
    randomizelower: '-90 -180',
    randomizeupper: '90 180',
    value: known.join(', '),
  };
  const diffusion = { precision: draft.parameter(precision, 3), fast: true, threshold: 1 };
  const children = [
    object('data', 'placeData', {}, [
      object('traitMap', 'placeMap', map, [object('parameter', 'places', places)]),
      object('userDataType', 'placeType'),
    ]),
    object('siteModel', 'siteModel', {}, [object('substModel', 'diffusion', diffusion)]),
  ];
  const branchRateModel = branchRates(draft.analysis, clock);
  const inputs = { id: GEOGRAPHY_ID, tree: TREE, branchRateModel, logAverage: true, scale: false };
  if (points.length === 0) {
    draft.likelihoods.push(object('distribution', 'meanPlaces', inputs, children));
    return;
  }
  const location = draft.sampled('places', 'location:geography', places, false);
  const priors = points.map((point) => {
    const { id, languages, region } = point;
    const node =
      languages.length > 1
        ? { taxonset: draft.taxa(point) }
        : { taxon: `@${labels[languages[0]]}` };
    const within = region === undefined ? [] : [object('region', 'region', { kml: region })];
    return object(
      'geoprior',
      'placePrior',
      { id: `place:${id}`, location, tree: TREE, ...node },
      within,
    );
  });
  const hasTips = points.some(({ languages }) => languages.length === 1);
  draft.likelihoods.push(
    object(
      'distribution',
      hasTips ? 'sampledTipPlaces' : 'sampledCladePlaces',
      { ...inputs, location },
      [...children, object('multiGeoprior', 'placePriors', { tree: TREE, newick: '' }, priors)],
    ),
  );
  draft.move('movePlace', 'places', 5 + points.length, {
    location,
    likelihood: `@${GEOGRAPHY_ID}`,
  });
}
