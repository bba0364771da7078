// What people call their columns. Each list is in order of preference, spelled as `keyOf` gives it.
import type { Role } from '../../wordlist/wordlist.ts';

const names = (text: string): readonly string[] => text.split(/\s+/);

export const HEADINGS: Readonly<Record<Role, readonly string[]>> = {
  id: names('ID LOCALID'),
  language: names(`DOCULECT DOCULECTS LANGUAGE LANGUAGES TAXON TAXA LANGUAGEID LANGUAGENAME
    DOCULECTID DOCULECTNAME VARIETY VARIETIES DIALECT DIALECTS LECT LANG LANGNAME LANGID SPRACHE
    LANGUE LENGUA IDIOMA LINGUA ЯЗЫК 语言`),
  concept: names(`CONCEPT CONCEPTS GLOSS GLOSSES MEANING MEANINGS PARAMETER PARAMETERID FEATURE
    FEATUREID CONCEPTNAME PARAMETERNAME ENGLISHGLOSS GLOSSENGLISH CONCEPTICONGLOSS CONCEPTID SENSE
    BEDEUTUNG KONZEPT SENS CONCEPTO CONCEITO GLOSA SIGNIFICADO ЗНАЧЕНИЕ 词义`),
  form: names(`IPA TRANSCRIPTION FORM FORMS PHONETIC PHONEMIC IPAFORM PHONETICFORM WORDFORM WORD
    WORDS LEXEME COUNTERPART ENTRY REFLEX ITEM ORTHOGRAPHY WORT MOT FORME FORMA PALABRA PALAVRA
    СЛОВО`),
  value: names('VALUE'),
  segments: names('TOKENS SEGMENTS IPATOKENS TOKENIZEDCOUNTERPART'),
  asjp: names('ASJP ASJPCODE'),
  cognates:
    names(`GLOBALCOGID COGID COGNATESETID COGNATEID COGNATESET COGNATECLASS COGNATECODE COGNATESETS
    COGNACY COGNATE COGNATES COGSET COGNSET COGCLASS COG COGN COGS SET AUTOCOGID LEXSTATID SCAID EDITID
    TURCHINID`),
  partial: names(`COGIDS PARTIALIDS PARTIALID PARTIALCOGNATESETS CROSSIDS AUTOCOGIDS`),
  alignment: names('ALIGNMENT'),
  comment: names('NOTE NOTES COMMENT COMMENTS REMARK REMARKS ANNOTATION'),
  source: names('SOURCE SOURCES REFERENCE REFERENCES'),
};

/** What else may head the labels of a wide table, whose words have no heading of their own. */
export const WIDE_LABELS = {
  concept: [...HEADINGS.concept, ...names('ENGLISH WORD WORDS ITEM ITEMS FEATURES CHARACTER')],
  language: [...HEADINGS.language, ...names('NAME GLOTTOCODE ISO ISOCODE ISO6393 ISO639P3CODE')],
};

/** Languages into which glosses are often translated. */
export const GLOSS_LANGUAGES = names(`ENGLISH SPANISH ESPANOL PORTUGUESE PORTUGUES FRENCH FRANCAIS
  GERMAN DEUTSCH RUSSIAN CHINESE MANDARIN INDONESIAN MALAY SWAHILI HINDI NEPALI THAI TOKPISIN PINYIN`);

/** Headings that say something about a row, and name no language. */
export const ABOUT_ROW =
  /^(?:ID|NO|NR|NUM|INDEX|ORDER|RANK|POS|PARTOFSPEECH|WORDCLASS|CLASS|TYPE|STATUS|SCORES?|CHECKED|DESCRIPTION|DEFINITION|TRANSLATION|COUNTRY|REGION|LOCATION|GROUP|DATE|SWADESH\d*|.*(?:NUMBER|CATEGORY|GLOSS|MEANING|CODES?)|(?:SEMANTIC|CONCEPT).*|DOMAIN|FIELD)$/;

/** The facts that Etymon understands, each with the headings that give it. */
export const FACT_HEADINGS = {
  languages: {
    GLOTTOCODE: names('GLOTTOCODE GLOTTOLOG GLOTTOLOGID'),
    ISO: names('ISO ISOCODE ISO6393 ISO639P3CODE'),
    FAMILY: names('FAMILY LINEAGE LANGUAGEFAMILY'),
    SUBGROUP: names('SUBGROUP BRANCH GENUS'),
    MACROAREA: names('MACROAREA'),
    LATITUDE: names('LATITUDE LAT'),
    LONGITUDE: names('LONGITUDE LON LNG'),
  },
  concepts: {
    CONCEPTICON_ID: names('CONCEPTICONID CONCEPTICON'),
    CONCEPTICON_GLOSS: names('CONCEPTICONGLOSS'),
  },
} as const;

/** A heading without its letter case, accents, spaces and punctuation. */
export function keyOf(heading: string): string {
  return heading
    .normalize('NFD')
    .toUpperCase()
    .replace(/[\0-/:-@[-`{-\u036f]/g, '');
}

export function isHeadingOf(role: Role, heading: string): boolean {
  return HEADINGS[role].includes(keyOf(heading));
}

/** The columns that bear one of `headings`, the preferred one first. */
export function columnsHeaded(header: readonly string[], headings: readonly string[]): number[] {
  const keys = header.map(keyOf);
  return headings.map((heading) => keys.indexOf(heading)).filter((column) => column >= 0);
}
