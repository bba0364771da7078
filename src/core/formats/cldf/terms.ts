export const TERMS = 'http://cldf.clld.org/v1.0/terms.rdf#';

const ID = { id: 'ID' } as const;
const REFERENCES = {
  languageReference: 'Language_ID',
  parameterReference: 'Parameter_ID',
} as const;
const NOTES = { comment: 'Comment', source: 'Source' } as const;

/** The tables that Etymon knows, with the standard's default names for files and columns. */
export const COMPONENTS = {
  FormTable: {
    url: 'forms.csv',
    columns: {
      ...ID,
      ...REFERENCES,
      ...NOTES,
      value: 'Value',
      form: 'Form',
      segments: 'Segments',
      cognatesetReference: 'Cognateset_ID',
    },
  },
  ValueTable: {
    url: 'values.csv',
    columns: { ...ID, ...REFERENCES, ...NOTES, value: 'Value', codeReference: 'Code_ID' },
  },
  LanguageTable: {
    url: 'languages.csv',
    columns: {
      ...ID,
      name: 'Name',
      glottocode: 'Glottocode',
      iso639P3code: 'ISO639P3code',
      macroarea: 'Macroarea',
      latitude: 'Latitude',
      longitude: 'Longitude',
    },
  },
  ParameterTable: {
    url: 'parameters.csv',
    columns: { ...ID, name: 'Name', concepticonReference: 'Concepticon_ID' },
  },
  CodeTable: { url: 'codes.csv', columns: { ...ID, name: 'Name' } },
  CognateTable: {
    url: 'cognates.csv',
    columns: {
      ...ID,
      ...NOTES,
      formReference: 'Form_ID',
      cognatesetReference: 'Cognateset_ID',
      segmentSlice: 'Segment_Slice',
      alignment: 'Alignment',
    },
  },
  CognatesetTable: {
    url: 'cognatesets.csv',
    columns: { ...ID, name: 'Name', description: 'Description', source: 'Source' },
  },
  BorrowingTable: { url: 'borrowings.csv', columns: { targetFormReference: 'Target_Form_ID' } },
  TreeTable: {
    url: 'trees.csv',
    columns: { ...ID, name: 'Name', description: 'Description', mediaReference: 'Media_ID' },
  },
  MediaTable: {
    url: 'media.csv',
    columns: {
      ...ID,
      mediaType: 'Media_Type',
      downloadUrl: 'Download_URL',
      pathInZip: 'Path_In_Zip',
    },
  },
} as const;

export type Component = keyof typeof COMPONENTS;
export type Term = { [Each in Component]: keyof (typeof COMPONENTS)[Each]['columns'] }[Component];

export function defaultName(component: Component, term: Term): string {
  return (COMPONENTS[component].columns as Record<Term, string>)[term];
}

/** What the standard's terms are called in the tables of languages, concepts and cognate sets. */
export const FACTS: Partial<Record<Term, string>> = {
  glottocode: 'GLOTTOCODE',
  iso639P3code: 'ISO',
  macroarea: 'MACROAREA',
  latitude: 'LATITUDE',
  longitude: 'LONGITUDE',
  concepticonReference: 'CONCEPTICON_ID',
  description: 'NOTE',
  source: 'SOURCE',
};

export const NEWICK_TYPE = 'text/x-nh';

/** The role of a column that an export adds for other programs, and that reading it back skips. */
export const DERIVED = 'derived';
