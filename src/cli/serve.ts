import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createServer } from '../server/server.ts';
import { InputError } from '../engine/errors.ts';
import { causeOf, print } from './output.ts';

export interface ServeFlags {
  readonly port: number;
  readonly host: string;
}

/** The build puts this code in dist/node and the app in dist/web. */
const APP = fileURLToPath(new URL('../web/', import.meta.url));

export async function serve({ port, host }: ServeFlags): Promise<void> {
  // An empty host, as from an unset shell variable, would listen on every address.
  if (host.trim() === '') throw new InputError('--host needs an address.');
  if (!existsSync(`${APP}index.html`)) {
    throw new InputError(`${APP}: the app is not built. Run "npm run build".`);
  }
  const server = await createServer(APP);
  const url = await server.listen({ port, host }).catch((error: NodeJS.ErrnoException) => {
    throw new InputError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${causeOf(error)}.`,
    );
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => void server.close());
  print([`Wyrdtable is at ${url}/ (Ctrl-C stops it)`]);
}
