export { readConcepticon, type Concepticon, type ConceptSet } from './catalogue.ts';
export { CONCEPTICON_URLS } from './urls.ts';
export { linkConcepts, withLinks, type Link } from './link.ts';
