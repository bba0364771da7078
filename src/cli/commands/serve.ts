import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import sirv from 'sirv';
import * as z from 'zod';
import { messageOf, UsageError } from '../../core/errors.ts';
import { addFlags } from '../flags.ts';
import { warn } from '../running.ts';

const serveOptions = z.strictObject({
  // A fixed default, because the browser keeps projects per address.
  port: z
    .int()
    .min(0)
    .max(65_535)
    .default(4870)
    .meta({ description: 'The port on 127.0.0.1; 0 picks a free one' }),
  open: z.boolean().default(false).meta({ description: 'Open the page in your browser' }),
});

export default function serve(command: Command): void {
  const options = addFlags(command, serveOptions);
  command.description('Serve the workbench to this computer only').action(async () => {
    const { port, open } = options();
    const site = fileURLToPath(new URL(/* @vite-ignore */ '../site', import.meta.url));
    const server = createServer(sirv(site, { dev: true, etag: true })).listen(port, '127.0.0.1');
    await once(server, 'listening').catch((error: unknown) => {
      throw new UsageError(`Port ${port} cannot be used (${messageOf(error)}). Try --port.`);
    });
    const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
    console.log(`Etymon is at ${url}`);
    if (open) await openInBrowser(url);
  });
}

async function openInBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  await open(url).catch(() => warn('No browser could be started. Open the address yourself.'));
}
