import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readConcepticon } from '../../src/core/concepticon/catalogue.ts';
import { linkConcepts, linkGloss, withLinks } from '../../src/core/concepticon/link.ts';
import { factsOf } from '../../src/core/wordlist/wordlist.ts';
import { CONCEPTICON_FILES } from '../support/concepticon.ts';
import { dataPath, lacksData } from '../support/outside.ts';
import { wordlistOf } from '../support/wordlists.ts';

const files = Object.entries(CONCEPTICON_FILES).map(([name, text]) => ({
  name,
  bytes: new TextEncoder().encode(text),
}));
const concepticon = readConcepticon(files);
const listOf = (...glosses: string[]) =>
  wordlistOf(['DOCULECT | CONCEPT', ...glosses.map((gloss) => `A | ${gloss}`)].join('\n'));

test.each([
  ['hand', 'sure', ['1']],
  ['12. The_Hand', 'sure', ['1']],
  ['hand (of a clock)', 'doubtful', ['1']],
  ['fly', 'doubtful', ['3', '2']],
  ['to fly', 'sure', ['3', '2']],
  ['fly, n.', 'sure', ['2', '3']],
  ['paw', 'sure', ['1']],
  ['constructor', 'none', []],
  ['?', 'none', []],
])('%s is %s', (gloss, status, ids) => {
  const link = linkGloss(gloss, concepticon);
  expect([link.status, link.candidates.map(({ id }) => id)]).toEqual([status, ids]);
});

test('two concepts that claim one set are left to the user, and links that exist are kept', () => {
  const wordlist = listOf('hand', 'paw', 'to fly');
  expect(linkConcepts(wordlist, concepticon).map(({ status }) => status)).toEqual([
    'doubtful',
    'doubtful',
    'sure',
  ]);
  const linked = withLinks(wordlist, [['hand', concepticon.sets.get('2')]]);
  expect(factsOf(linked.concepts, 'CONCEPTICON_GLOSS')('hand')).toBe('FLY (INSECT)');
  expect(linkConcepts(linked, concepticon).map(({ concept }) => concept)).toEqual([
    'paw',
    'to fly',
  ]);
});

test('a missing file is named', () => {
  expect(() => readConcepticon(files.slice(0, 1))).toThrow('map-en.tsv');
  expect(() => readConcepticon(files.slice(1))).toThrow('concepticon.tsv');
});

describe.skipIf(lacksData())('Concepticon 3.4.0', () => {
  test('gives the links that Birchall, Dunn and Greenhill published', () => {
    const real = readConcepticon(
      Object.keys(CONCEPTICON_FILES).map((name) => ({
        name,
        bytes: readFileSync(dataPath('concepticon', name)),
      })),
    );
    const links = linkConcepts(listOf('I', 'You sg.', 'You pl.', 'He'), real);
    expect(links.map(({ candidates }) => candidates[0].id)).toEqual([
      '1209',
      '1215',
      '1213',
      '1211',
    ]);
  });
});
