import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { corpusOf } from '../../src/core/cognates/corpus.ts';
import { conceptShares, languageShares } from '../../src/core/cognates/shares.ts';
import { randomStream } from '../../src/core/statistics/random.ts';
import { etymon, scratch } from '../support/cli.ts';
import { parseList } from '../support/cognate-lists.ts';

const tsv = (...lines) => lines.map((line) => `${line.replaceAll('|', '\t')}\n`).join('');
const ROWS = [
  '90|German|hand|h a n t|"so" & so',
  '4|Russian|hand|r u k a|',
  '17|English|sun|s ʌ n + l ai t|=1+1',
  '5|English|hand|h æ n d|0012',
  '6|German|sun|z ɔ n|',
];
const HEADER = 'ID|DOCULECT|CONCEPT|TOKENS|Remark';
const withCells = (names, cells) =>
  tsv(`${HEADER}|${names}`, ...ROWS.map((row, index) => `${row}|${cells[index]}`));
const run = (command, text, ...flags) =>
  etymon(command, scratch({ 'in.tsv': text })('in.tsv'), ...flags);

describe('etymon cognates', () => {
  const bySca = (text, ...flags) => run('cognates', text, '--method', 'sca', ...flags).stdout;

  test('keeps rows, IDs and columns, and adds COGID, or COGIDS with --partial', () => {
    const bare = tsv(HEADER, ...ROWS);
    expect(bySca(bare)).toBe(withCells('COGID', [1, 2, 3, 1, 3]));
    expect(bySca(bare, '--partial')).toBe(withCells('COGIDS', [1, 2, '3 4', 1, 3]));
    expect(bySca(bare, '--threshold', '0', '--cluster', 'infomap')).not.toBe(bySca(bare));
  });

  test.each([
    ['COGID', []],
    ['COGIDS', ['--partial']],
  ])("never replaces the user's %s", (name, flags) => {
    const given = withCells(name, ['-8', '', 'root', '8', '0']);
    const once = bySca(given, ...flags);
    const twice = bySca(once, ...flags);
    const withoutLast = (text) => text.replace(/\t[^\t\n]*$/gm, '');
    expect(once.split('\n')[0]).toMatch(new RegExp(`\t${name}\tAUTO_${name}$`));
    expect([withoutLast(once), withoutLast(twice)]).toEqual([given, once]);
  });

  test('--confirmed carries judgements over, and --details says what was suggested', () => {
    const given = withCells('COGID', ['12', '12', '', '', '']);
    const [header, ...rows] = bySca(given, '--confirmed', 'COGID', '--details')
      .split('\n', 6)
      .map((line) => line.split('\t').slice(6));
    expect(header).toEqual(
      ['', '_BY', '_CONFIDENCE', '_RUNNER_UP'].map((end) => `AUTO_COGID${end}`),
    );
    expect(rows.slice(0, 2)).toEqual([1, 2].map(() => ['12', '', '', '']));
    expect(rows[2]).toEqual(['13', 'sca', expect.stringMatching(/^0\.\d{3}$/), '']);
  });

  test('a column that is not there is named', () => {
    expect(run('cognates', tsv(HEADER, ...ROWS), '--confirmed', 'SURE')).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('There is no column SURE'),
    });
  });

  test.each(['lexstat', 'auto'])('%s is the same with any number of threads', async (method) => {
    const text = manyLanguages();
    const { corpus } = corpusOf(await parseList(text));
    // With fewer shares the threads would not be used.
    expect(Math.min(languageShares(corpus).length, conceptShares(corpus).length)).toBeGreaterThan(
      2,
    );
    const [one, three] = ['1', '3'].map((threads) =>
      run('cognates', text, '--method', method, '--details', '--seed', '5', '--threads', threads),
    );
    expect(one.status).toBe(0);
    expect(three.stdout === one.stdout).toBe(true);
  });
});

describe('etymon evaluate', () => {
  const judged = withCells('COGID|MINE', ['1|1', '2|1', '3|2', '1|1', '3|2']);
  const flags = ['--gold', 'COGID', '--test', 'MINE'];

  test('prints the scores and the disagreements, as text or JSON', () => {
    const { stdout } = run('evaluate', judged, ...flags);
    expect(stdout).toMatch(/B-cubed per concept +0\.7778 +1\.0000 +0\.8571/);
    expect(stdout).toMatch(/hand \(F 0\.714\)\n.*\n {2}4 Russian: gold 2, test 1/);
    expect(JSON.parse(run('evaluate', judged, ...flags, '--json').stdout)).toMatchObject({
      bCubed: { perConcept: { recall: 1 } },
      pairs: { count: 4, identical: 0.5 },
      sets: { precision: 0.5, recall: 1 / 3 },
    });
  });

  test('needs both columns', () => {
    expect(run('evaluate', judged, '--gold', 'COGID')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('name the column to score'),
    });
  });
});

/** The words of the example, worn down at random, as synonyms in six dialects of each language. */
function manyLanguages() {
  const [header, ...rows] = readFileSync('public/example.tsv', 'utf8')
    .split('\n')
    .filter((line) => line && !line.startsWith('#'))
    .map((line) => line.split('\t'));
  const columns = ['DOCULECT', 'CONCEPT', 'IPA'].map((name) => header.indexOf(name));
  const random = randomStream(1);
  const lines = Array.from({ length: 18 }, (_, dialect) =>
    rows.map((row) => {
      const [language, concept, word] = columns.map((column) => row[column]);
      const worn = word.replace(/(?<=.)[a-z]/gu, (sound) => (random() < 0.1 ? '' : sound));
      return `${language} ${dialect % 6}|${concept}|${worn}`;
    }),
  );
  return tsv('DOCULECT|CONCEPT|IPA', ...lines.flat());
}
