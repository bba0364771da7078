// `npm run bench -- NAME` runs bench/NAME*.bench.ts, and `npm run validate` the *.validate.ts.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';

const [kind, ...names] = process.argv.slice(2);
const scripts = readdirSync('bench')
  .filter((file) => file.endsWith(`.${kind}.ts`))
  .filter((file) => names.length === 0 || names.some((name) => file.startsWith(name)));

if (scripts.length === 0) {
  console.error(`No file in bench/ is named ${names.join(' or ')}*.${kind}.ts`);
  process.exitCode = 2;
}
for (const script of scripts) {
  console.log(`\n# ${script}`);
  const { status } = spawnSync(process.execPath, [`bench/${script}`], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
