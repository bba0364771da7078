// Makes a checkout ready to run: dependencies, a current build and, with --browser, a Chromium.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = ['src', 'workers', 'public', 'index.html', 'vite.config.ts', 'package-lock.json'];
const OUTPUTS = ['dist/node/cli.js', 'dist/site/index.html', 'dist/types/src/index.d.ts'];

const run = (command) => execSync(command, { stdio: 'inherit' });

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  run('npm ci --include=dev --ignore-scripts --no-audit --no-fund');
}
if (Math.min(...OUTPUTS.map(changedAt)) < Math.max(...SOURCES.map(changedAt))) run('npm run build');
if (process.argv.includes('--browser')) await installBrowser();

/** The latest change to a file or to anything in a folder; 0 if it is not there. */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const found = statSync(path);
  const inside = found.isDirectory() ? readdirSync(path) : [];
  return Math.max(found.mtimeMs, ...inside.map((name) => changedAt(join(path, name))));
}

async function installBrowser() {
  const { default: which } = await import('which');
  const { chromiumOnPath } = await import('./chromium.js');
  if (chromiumOnPath()) return;
  if (process.getuid?.() === 0 && which.sync('apt-get', { nothrow: true })) {
    run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
  } else {
    run('npx playwright install chromium');
  }
}
