import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseDistribution } from '../../src/core/bayesian/config/distributions.ts';
import { mergedText, parseIni, withOption } from '../../src/core/bayesian/config/ini.ts';
import {
  presetConfig,
  presetIn,
  PRESETS,
  withPreset,
} from '../../src/core/bayesian/config/presets.ts';
import { SECTIONS } from '../../src/core/bayesian/config/options.ts';
import { PRIOR_TITLES } from '../../src/core/bayesian/config/priors.ts';
import { lacksData } from '../support/outside.ts';
import { config, example, glottolog, resolved, TABLE } from './support.ts';

const valuesOf = (text: string) =>
  parseIni(text).map(({ kind, name, entries }) => [
    kind,
    name,
    entries.map(({ key, value }) => [key, value]),
  ]);
const columnsOf = ({ analysis }, which = 'columns') =>
  analysis.partitions[0].blocks.flatMap((block) =>
    block[which].map((column) => column.join('').replaceAll('-1', '?')),
  );

describe('the text of a config', () => {
  test('is read as Python reads it', () => {
    const text =
      '\ufeff; note\r\n[Model my data]\r\nData: a=b.csv\r\nfeatures = x,\r\n  y\r\n\r\n[calibration]\r\nAa, Be = 1 - 2  # why\r\n';
    expect(valuesOf(text)).toEqual([
      [
        'model',
        'my_data',
        [
          ['data', 'a=b.csv'],
          ['features', 'x,\ny'],
        ],
      ],
      ['calibration', '', [['Aa, Be', '1 - 2']]],
    ]);
  });

  test('keeps its comments when an option is set, and later files win', () => {
    expect(
      mergedText(['# mine\n[admin]\nbasename = a\n; end\n', '[admin]\nbasename: b\n[geography]']),
    ).toBe('# mine\n[admin]\nbasename = b\n; end\n\n[geography]\n');
  });

  test('holds the last value that each option was given', async () => {
    const edit = fc.tuple(
      fc.constantFrom('admin', 'model a', 'model b'),
      fc.constantFrom('x', 'y'),
      fc.constantFrom('1', 'a, b', 'a\nb', '[z]', undefined),
    );
    await fc.assert(
      fc.property(fc.array(edit), (edits) => {
        const text = edits.reduce(
          (before, [heading, key, value]) => withOption(before, heading, key, value),
          '',
        );
        const read = parseIni(text).flatMap(({ kind, name, entries }) =>
          entries.map(({ key, value }) => [`${kind} ${name}`.trim() + key, value]),
        );
        expect(Object.fromEntries(read)).toEqual(
          Object.fromEntries(edits.map(([heading, key, value]) => [heading + key, value])),
        );
      }),
    );
  });

  test.each([
    ['[langauges]', /line 4: There is no section \[langauges\]. Did you mean languages\?/],
    [
      'rate_varation = true',
      /line 4: \[model\] has no option rate_varation. Did you mean rate_variation\?/,
    ],
    ['chainlength = 5', /It belongs in \[MCMC\]/],
    ['model = mk', /line 4: model is there twice/],
    ['[clock default]\ntype = relaxd', /line 5: .*Did you mean relaxed\?/],
    ['[languages]\nminimum_data = 25', /line 5: minimum_data/],
    ['[languages]\nfamilies = Slavic', /needs a classification/],
    ['[calibration]\nA, B = 5', /Only a language can have a fixed age/],
    ['[calibration]\nA, Bb = 1 - 2', /Bb is no language.*Did you mean/],
    ['[calibration]\nA = 5\n[languages]\ntree_prior = yule', /only for languages of one age.* A\./],
    ['[calibration]\nA = 5\n[languages]\ntree_prior = birthdeath', /only for languages of one age/],
    ['[priors]\nbirth_rate = > 1', /needs an upper bound/],
    ['[priors]\nbirthrate = 1', /no prior birthrate. Did you mean birth_rate/],
    ['[admin]\nbasename = a$(b', /variable/],
    ['[languages]\nstarting_tree = (A,B,(C,D),E)', /The tree lacks F/],
    ['[languages]\nstarting_tree = (A,B,(C,A),D,E,F)', /more than one tip for A/],
    ['[languages]\nstarting_tree = ./beastling.nex', /would write over \.\/beastling\.nex/],
  ])('refuses %j', async (rest, cause) => {
    const files = { './beastling.nex': '(A,B,C,D,E,F);' };
    await expect(resolved(config('mk', rest), { files })).rejects.toThrow(cause);
  });

  test.each(Object.keys(PRESETS))('takes the preset %s, and keeps the rest', async (preset) => {
    const text = withPreset(
      `${presetConfig('cognates', 'x').replace('project', 'table.csv')}[calibration]\nA, B = 1 - 2`,
      preset,
    );
    expect(presetIn(text)).toBe(preset);
    expect((await resolved(text)).analysis.tree.calibrations).toHaveLength(1);
  });
});

test.each([
  ['2, 0.5', { kind: 'normal', mean: 2, spread: 0.5 }],
  [
    '1e-3 – 4.92e-3',
    { kind: 'normal', mean: expect.closeTo(0.00296, 9), spread: expect.closeTo(0.001, 9) },
  ],
  ['30 + uniform(1 - 2)', { kind: 'uniform', lower: 1, upper: 2, offset: 30 }],
  ['> 4.8', { kind: 'uniform', lower: 4.8, upper: Infinity }],
  ['rlognormal(1, 2)', { kind: 'logNormal', meanOfLog: -2, spreadOfLog: 2 }],
  [
    'rlognormal(1 - 3)',
    { kind: 'logNormal', meanOfLog: Math.LN2, spreadOfLog: Math.log(3) / 3.92 },
  ],
])('the distribution %s', (text, expected) => expect(parseDistribution(text)).toEqual(expected));

describe('the data', () => {
  const over = (table: string, model: string, rest = '') =>
    resolved(config(model, rest), { files: { 'table.csv': table } });

  test('has unknown cells in the unobservable columns, where a language lacks the meaning', async () => {
    const found = await resolved(config('covarion', 'features = eye, moon\nascertained = true'));
    expect(columnsOf(found, 'unobservable')).toEqual(['0000?0', '1111?1', '000?00', '111?11']);
  });

  test('takes an empty cell for unknown, and does not count it', async () => {
    const table = 'iso,f,g,h\nA,1,1,1\nB,2,,2\nC,2,2,2\nD,?,NA,1';
    expect(columnsOf(await over(table, 'mk'))).toEqual(['011?', '0?1?', '0110']);
    const { omissions } = await over(
      table,
      'covarion',
      'minimum_data = 70\n[languages]\nminimum_data = 0.5',
    );
    expect(omissions).toEqual([
      { what: 'language', reason: 'too little data', names: ['D'] },
      { what: 'feature', reason: 'too little data in m', names: ['g'] },
    ]);
  });

  test.each([
    ['separate', ['0010', '1000', '0101']],
    ['cognate', ['1010', '0101']],
    ['missing', ['10?0', '01?1']],
    ['absent', ['1000', '0101']],
  ])('codes a loan as %s', async (loans, columns) => {
    const table =
      'ID\tDOCULECT\tCONCEPT\tIPA\tCOGID\n1\tA\tx\ta\t1\n2\tB\tx\tb\t2\n3\tC\tx\ta\t-1\n4\tD\tx\tb\t2';
    expect(columnsOf(await over(table, 'covarion', `loans = ${loans}`)).toSorted()).toEqual(
      columns.toSorted(),
    );
  });

  test('keeps every synonym of a CognateTable, and an uncoded word is unknown', async () => {
    const term = (name: string, url: string) => ({
      name,
      propertyUrl: `http://cldf.clld.org/v1.0/terms.rdf#${url}`,
    });
    const table = (url: string, kind: string, columns) => ({
      url,
      'dc:conformsTo': term('', kind).propertyUrl,
      tableSchema: { columns },
    });
    const files = {
      'm.json': JSON.stringify({
        'dc:conformsTo': term('', 'Wordlist').propertyUrl,
        tables: [
          table('f.csv', 'FormTable', [
            term('ID', 'id'),
            term('L', 'languageReference'),
            term('P', 'parameterReference'),
            term('F', 'form'),
          ]),
          table('c.csv', 'CognateTable', [
            term('ID', 'id'),
            term('F', 'formReference'),
            term('S', 'cognatesetReference'),
          ]),
        ],
      }),
      'f.csv': 'ID,L,P,F\n1,A,x,a\n2,A,x,b\n3,B,x,b\n4,C,x,c',
      'c.csv': 'ID,F,S\n1,1,p\n2,2,q\n3,3,q',
    };
    expect(
      columnsOf(await resolved('[model m]\nmodel = covarion\ndata = m.json', { files })),
    ).toEqual(['10?', '11?']);
  });

  test('takes a NEXUS matrix as it is, with a rate for each charset', async () => {
    const nexus = `#NEXUS\nbegin data; dimensions ntax=3 nchar=5; format datatype=standard symbols="01" missing=?;
      matrix\nA 01010\nB 011?1\nC 00100\n;\nend;\nbegin assumptions; charset hand = 1-3; charset eye = 4-5; end;`;
    const found = await resolved(
      '[model m]\nmodel = covarion\ndata = m.nex\nrate_variation = true',
      { files: { 'm.nex': nexus } },
    );
    expect(columnsOf(found).toSorted()).toEqual(['010', '011', '110', '1?0']);
    expect(found.analysis.partitions[0].rates.map(({ name, weight }) => [name, weight])).toEqual([
      ['eye', 2],
      ['hand', 2],
    ]);
  });

  test('bins the rates by the number of sets, weighted either way', async () => {
    const ratesOf = async (rest: string) =>
      (
        await over(TABLE, 'covarion', `rate_bin_width = 2\n${rest}`)
      ).analysis.partitions[0].rates.map(({ name, weight }) => `${name} ${weight}`);
    expect(await ratesOf('')).toEqual(['sets_1-2 2', 'sets_3-4 10']);
    expect(await ratesOf('rate_weighting = equal')).toEqual(['sets_1-2 1', 'sets_3-4 1']);
  });

  test('of several models is united or intersected', async () => {
    const [files, more] = [
      { 'b.csv': 'iso,f\nA,1\nB,2\nC,2\nZ,1' },
      '[model b]\nmodel = mk\ndata = b.csv\n',
    ];
    const languages = async (rest: string) =>
      (await resolved(config('mk', more + rest), { files })).analysis.languages.join('');
    expect([await languages(''), await languages('[languages]\noverlap = intersection')]).toEqual([
      'ABCDEFZ',
      'ABC',
    ]);
  });
});

describe.skipIf(lacksData())('with public data', () => {
  test("the Indo-European example has the paper's characters and frequencies", async () => {
    const sizes = async (...later: string[]) => {
      const { partitions } = (await example('indoeuropean', ...later)).analysis;
      const [{ blocks, substitutions }] = partitions;
      return [
        blocks.length,
        blocks.flatMap(({ columns }) => columns).length,
        substitutions[0].frequencies.start,
      ];
    };
    expect((await sizes()).slice(0, 2)).toEqual([103, 560]);
    expect(await sizes('[model indoeuropean]\nsynonyms = last')).toEqual([103, 542, [0.84, 0.16]]);
  });

  const files = { 'table.csv': 'iso,f\ndan,1\nswe,1\ndeu,2\nnld,2\nrus,3\npol,3\nfin,1' };
  test.each([
    ['monophyly_levels = 1', ['dan deu nld pol rus swe']],
    ['monophyly_start_depth = 1\nmonophyly_levels = 1', ['dan deu nld swe', 'pol rus']],
    ['', ['dan deu nld pol rus swe', 'dan deu nld swe', 'dan swe', 'deu nld', 'pol rus']],
  ])('Glottolog constrains just the levels of %j', async (rest, groups) => {
    const { analysis } = await resolved(config('mk', `[languages]\nmonophyly = true\n${rest}`), {
      files,
      glottolog,
    });
    expect(
      analysis.tree.constraints
        .map(({ languages }) => languages.map((at) => analysis.languages[at]).join(' '))
        .toSorted(),
    ).toEqual(groups);
  });

  test('Glottolog gives a starting tree, and a clade of one language is not silently dropped', async () => {
    const { analysis } = await resolved(config('mk', '[languages]\nstarting_tree = glottolog'), {
      files,
      glottolog,
    });
    const { parents } = analysis.tree.start;
    expect([parents[2], analysis.tree.constraints]).toEqual([parents.length - 1, []]);
    await expect(
      resolved(config('mk', '[calibration]\nUralic = 1 - 2'), { files, glottolog }),
    ).rejects.toThrow(/only fin is in the analysis/);
  });
});

test('every option and prior is in the manual', () => {
  const manual = readFileSync('docs/beast-config.md', 'utf8');
  const keys = [
    ...Object.values(SECTIONS).flatMap(({ shape }) => Object.keys(shape)),
    ...Object.keys(PRIOR_TITLES),
  ];
  expect(keys.filter((key) => !manual.includes(`\`${key}\``))).toEqual([]);
});

test('a table whose language column has no known heading is refused', async () => {
  const files = { 'table.csv': 'osi,f,g\naiw,1,2\naas,2,2\nkbt,3,1\nabg,1,1' };
  await expect(resolved(config('mk'), { files })).rejects.toThrow(/language/);
  expect(
    (await resolved(config('mk', 'language_column = osi'), { files })).analysis.languages,
  ).toHaveLength(4);
});

test('on a tree with no scale, the last clock that is defined has the rate 1', async () => {
  const { analysis } = await resolved(
    config('mk', '[model n]\nmodel = mk\ndata = table.csv\n[clock n]'),
  );
  expect(analysis.clocks.map(({ name, rate }) => `${name} ${rate.prior?.kind}`)).toEqual([
    'n logNormal',
    'default undefined',
  ]);
});

test('a NEXUS matrix without charsets is one block of cognate sets', async () => {
  const files = {
    'm.txt':
      '#NEXUS\nbegin data; dimensions ntax=3 nchar=3; format datatype=binary;\nmatrix\nA 110\nB 101\nC 100\n;\nend;',
  };
  const found = await resolved('[model m]\nmodel = binaryctmc\ndata = m.txt', { files });
  expect([columnsOf(found), columnsOf(found, 'unobservable')]).toEqual([
    ['111', '100', '010'],
    ['000'],
  ]);
});
