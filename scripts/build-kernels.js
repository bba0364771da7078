// Compiles each src/kernels/assembly/*.ts into a module in src/kernels/built that holds its
// WebAssembly as text, so that the page, workers and Node all load a kernel by a plain import.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const SOURCES = 'src/kernels/assembly';
const BUILT = 'src/kernels/built';
const FLAGS = '-O3 --noAssert --runtime stub --enable simd --uncheckedBehavior always --use abort=';

const sourcesIn = (folder) =>
  existsSync(folder) ? readdirSync(folder).filter((name) => name.endsWith('.ts')) : [];
const shared = sourcesIn(join(SOURCES, 'shared')).map((name) => join(SOURCES, 'shared', name));

mkdirSync(BUILT, { recursive: true });
for (const name of sourcesIn(SOURCES)) {
  const source = join(SOURCES, name);
  const target = join(BUILT, name);
  const stamp = `// Built from ${source} (${digest([source, ...shared])}).\n`;
  if (existsSync(target) && readFileSync(target, 'utf8').startsWith(stamp)) continue;
  const base64 = Buffer.from(await compile(source)).toString('base64');
  writeFileSync(target, `${stamp}const binary: string = '${base64}';\nexport default binary;\n`);
}

function digest(files) {
  const hash = createHash('sha256').update(FLAGS);
  for (const file of files) hash.update(readFileSync(file));
  return hash.digest('hex').slice(0, 16);
}

async function compile(source) {
  const { default: asc } = await import('assemblyscript/asc');
  let binary;
  const { error } = await asc.main([source, '--outFile', 'kernel.wasm', ...FLAGS.split(' ')], {
    stderr: process.stderr,
    writeFile: (_name, content) => void (binary = content),
  });
  if (error) throw error;
  return binary;
}
