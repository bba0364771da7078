import { expect, test } from 'vitest';
import { etymon, scratch } from '../support/cli.ts';

const LIST = `ID	DOCULECT	CONCEPT	TOKENS	COGID	NOTE
7	English	ten	t ɛ n	1	mine
9	German	ten	ts eː n	1	
12	English	tongue	t ʌ ŋ	2	
15	German	tongue	ts ʊ ŋ ə	2	too
`;

const run = (command: string, ...flags: string[]) =>
  etymon(command, scratch({ 'list.tsv': LIST })('list.tsv'), ...flags);
const linesOf = (text: string) => text.replace(/\n$/, '').split('\n');

test("align writes the input's rows, IDs and columns, with ALIGNMENT", () => {
  const added = ['ALIGNMENT', 't ɛ n', 'ts eː n', 't ʌ ŋ -', 'ts ʊ ŋ ə'];
  const { stdout, status } = run('align');
  expect(linesOf(stdout)).toEqual(linesOf(LIST).map((line, at) => `${line}\t${added[at]}`));
  expect(status).toBe(0);
  expect(etymon('align', scratch({ 'again.tsv': stdout })('again.tsv')).stdout).toBe(stdout);
});

test('correspondences lists those of two languages, or the patterns of all', () => {
  const [header, best] = linesOf(
    run('correspondences', '--first', 'English', '--second', 'German').stdout,
  );
  expect(header).toBe('FIRST\tSECOND\tPOSITION\tATTESTED\tEXPECTED\tSCORE\tCONCEPTS\tWORD_PAIRS');
  expect(best).toMatch(/\t1\t0\t3.17\t/);
  expect(linesOf(run('correspondences').stdout).slice(0, 2)).toEqual([
    'PATTERN\tFREQUENCY\tEnglish\tGerman\tSITES\tIRREGULAR',
    '1\t2\tt\tts\t1:1 2:1\t',
  ]);
});

test.each([
  [['align', '--cognates', 'MINE'], 1, 'MINE'],
  [['correspondences', '--first', 'English'], 2, 'two different languages'],
  [['correspondences', '--first', 'English', '--second', 'Dutch'], 1, 'English and German'],
  [['correspondences', '--unit', 'classes'], 2, '--first and --second'],
])('%j is refused', ([command, ...flags], status, cause) => {
  expect(run(command, ...flags)).toMatchObject({
    status,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
