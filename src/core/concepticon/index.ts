export { readConcepticon, type Concepticon, type ConceptSet } from './catalogue.ts';
export { linkConcepts, withLinks, type Link } from './link.ts';
