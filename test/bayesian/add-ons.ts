import { config } from './support.ts';

const files = {
  'places.csv': 'iso,lat,lon\nA,10,10\nB,11,12\nC,15,11\nD,9,20\nE,8,21\nF,12,22',
  'some.csv': 'iso,lat,lon\nA,10,10\nB,11,12\nC,15,11\nD,9,20\nE,8,21\nF,?,?',
  'north.kml': `<kml xmlns="http://www.opengis.net/kml/2.2"><Document><Placemark><Polygon><outerBoundaryIs><LinearRing>
<coordinates>0,30,0 20,30,0 20,40,0 0,40,0 0,30,0</coordinates></LinearRing></outerBoundaryIs></Polygon></Placemark></Document></kml>`,
};
const GROUP = '[language_groups]\nwest = A, B, C\n';
const TIPS = '[calibration]\nA = 300\nB = 100 - 200\nroot = 2000 - 3000\n';

/** Configs that BEAST 2.7.3 alone cannot run, with what they need and the file that shows their work. */
export const WITH_ADD_ONS = [
  [
    config('bsvs', 'symmetric = false'),
    'BEAST 2.7.4 or later',
    'run.log',
    /rateIndicator\.s:m:hand\.12/,
  ],
  [
    config('pseudodollocovarion', 'frequencies = estimate\nrate_variation = true'),
    'Babel and BEASTLabs',
    'run.log',
    /m:pdcovarion_death\.s\.2/,
  ],
  [
    config('pseudodollocovarion', 'share_params = false\nreconstruct = eye'),
    'Babel and BEASTLabs',
    'run_reconstructed.log',
    /root:m:eye:a/,
  ],
  [
    config(
      'mk',
      `reconstruct = eye, hand\nascertained = true\nreconstruct_at = root, west\n${GROUP}`,
    ),
    'BEASTLabs',
    'run_reconstructed.log',
    /west:m:eye\t/,
  ],
  [config('covarion', 'reconstruct = *'), 'BEASTLabs', 'run_reconstructed.log', /root:m:sun:c/],
  [
    config('mk', 'reconstruct = *\nreconstruct_at = *'),
    'BEAST_CLASSIC',
    'run_reconstructed.nex',
    /hand=/,
  ],
  [
    config('covarion', 'reconstruct = eye\nreconstruct_at = *'),
    'BEAST_CLASSIC',
    'run_reconstructed.nex',
    /eye=/,
  ],
  [
    config('mk', '[geography]\ndata = places.csv'),
    'GEO_SPHERE',
    'run_geography.nex',
    /location=\{10\.0,10\.0\}/,
  ],
  [
    config(
      'mk',
      '[geography]\ndata = some.csv\nsampling_points = root\n[clock geography]\ntype = relaxed',
    ),
    'GEO_SPHERE',
    'run_geography.nex',
    /location=.*rate=/,
  ],
  [
    config('mk', `${GROUP}[geography]\ndata = places.csv\n[geo_priors]\nwest = north.kml`),
    'GEO_SPHERE',
    'run_geography.nex',
    /location=\{3\d\./,
  ],
  [
    config('mk', '[languages]\ntree_prior = birthdeath_skyline\nepochs = 3'),
    'BDSKY',
    'run.log',
    /birthRate\.t:beastlingTree\.3/,
  ],
  [
    config('mk', `[languages]\ntree_prior = birthdeath_skyline\n${TIPS}`),
    'BDSKY',
    'run.log',
    /fossilShare/,
  ],
  [
    config(
      'covarion',
      `[languages]\ntree_prior = sampled_ancestors\n${TIPS}[clock default]\ntype = relaxed`,
    ),
    'SA',
    'run.log',
    /sampledAncestors:tree/,
  ],
  [
    config('mk', '[MCMC]\npath_sampling = true\nsteps = 2\ndo_not_run = true'),
    'MODEL_SELECTION',
    'likelihood.log',
    /^3000\t-\d/m,
  ],
].map(([text, needs, output, mark]) => [text, needs, { files, output, mark }]);
