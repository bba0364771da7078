const CLDF = 'https://raw.githubusercontent.com/glottolog/glottolog-cldf/v5.1/cldf';
const BEASTLING =
  'https://raw.githubusercontent.com/lmaurits/BEASTling/d0c73cfb50d0d899e700495627c336a0dfea9a05/beastling/data';

/** Where the two files of a release can be downloaded. */
export const GLOTTOLOG_RELEASES: Readonly<Record<string, readonly string[]>> = {
  '5.1': [`${CLDF}/languages.csv`, `${CLDF}/classification.nex`],
  '4.0': [`${BEASTLING}/glottolog-4.0-geo.csv`, `${BEASTLING}/glottolog-4.0.newick`],
};
