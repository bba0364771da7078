const RELEASE = 'https://raw.githubusercontent.com/concepticon/concepticon-data/v3.4.0/';

/** Where Concepticon 3.4.0 publishes the two files that `readConcepticon` takes. */
export const CONCEPTICON_URLS: readonly string[] = [
  `${RELEASE}concepticondata/concepticon.tsv`,
  `${RELEASE}mappings/map-en.tsv`,
];
