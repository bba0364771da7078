// Installs the package outside the checkout, from its tarball and from its git URL, and uses it there.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { serve } from '../e2e/support/serve.ts';
import { SCRATCH } from './support/measure.ts';

const EXAMPLE = resolve('public/example.tsv');

const PROGRAM = `
  import { readFileSync } from 'node:fs';
  import { detectCognates, readWordlist, runContext, summarize, withDetection } from 'etymon';
  import { threadPool } from 'etymon/node';

  const { wordlist } = await readWordlist([{ name: 'example.tsv', bytes: readFileSync(process.argv[2]) }]);
  const pool = threadPool(2);
  const detection = await detectCognates(wordlist, { method: 'lexstat' }, runContext({ pool }));
  pool.close();
  console.log(summarize(withDetection(wordlist, detection)).cognateSets);`;

const run = (cwd: string, program: string, ...args: string[]) =>
  execFileSync(program, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });

const tarball = run('.', 'npm', 'pack', '--silent', '--pack-destination', SCRATCH)
  .trim()
  .split('\n')
  .at(-1)!;
const sources = {
  tarball: join(SCRATCH, tarball),
  'git URL': `git+${pathToFileURL(resolve('.'))}`,
};

for (const [name, source] of Object.entries(sources)) {
  const folder = join(SCRATCH, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  run(folder, 'npm', 'install', '--no-audit', '--no-fund', '--loglevel=error', source);

  const [header, ...rows] = run(
    folder,
    'npx',
    '--no',
    'etymon',
    'cognates',
    EXAMPLE,
    '--method',
    'lexstat',
  )
    .trim()
    .split('\n');
  const column = header.split('\t').indexOf('COGID');
  const sets = new Set(
    rows.filter((row) => !row.startsWith('#')).map((row) => row.split('\t')[column]),
  );
  assert.ok(sets.size > 100 && sets.size < 600, `${sets.size} cognate sets`);

  writeFileSync(join(folder, 'program.js'), PROGRAM);
  assert.equal(Number(run(folder, process.execPath, 'program.js', EXAMPLE)), sets.size);
  writeFileSync(join(folder, 'program.ts'), PROGRAM);
  const types = ['--types', 'node', '--typeRoots', resolve('node_modules/@types')];
  run(
    folder,
    resolve('node_modules/.bin/tsc'),
    '--noEmit',
    '--strict',
    '--module',
    'nodenext',
    ...types,
    'program.ts',
  );

  const site = await serve(join(folder, 'node_modules/.bin/etymon'));
  const script = /src="(.+?\.js)"/.exec(await (await fetch(site.url)).text())![1];
  assert.equal((await fetch(new URL(script, site.url))).status, 200);
  await site.stop();
  console.log(
    `From the ${name}: ${sets.size} sets by the command and by the library, whose types check; the page is served.`,
  );
}
