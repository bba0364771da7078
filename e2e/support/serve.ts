import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts `etymon serve` on a free port. */
export async function serve(cli = 'dist/node/cli.js') {
  const server = spawn(process.execPath, [cli, 'serve', '--port', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [greeting] = await once(server.stdout, 'data');
  return {
    url: /http:\S+/.exec(String(greeting))![0],
    stop: () => (server.kill(), once(server, 'exit')),
  };
}
