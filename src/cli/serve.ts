import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { addressesOf, outsideUrls } from '../server/addresses.ts';
import { thinkInThreads } from '../server/bots.ts';
import { whyNoDatabase } from '../server/database.ts';
import { createServer } from '../server/server.ts';
import { InputError } from '../engine/errors.ts';
import { offerModules } from './hosting.ts';
import { catalogueWith } from './module.ts';
import { causeOf, fileError, notify, print } from './output.ts';

export interface ServeFlags {
  readonly port: number;
  readonly host: string;
  readonly data: string;
  readonly proxy?: string;
  readonly scenario?: readonly string[];
  readonly module?: readonly string[];
}

/** The build puts this code in dist/node and the app in dist/web. */
const APP = fileURLToPath(new URL('../web/', import.meta.url));

const THINKER = new URL('./thinker.js', import.meta.url);

function report(error: unknown, game?: string): void {
  const { stack = String(error), cause } = Object(error) as Error;
  notify(`${game ? `Game ${game}: ` : ''}${stack}${cause ? ` Cause: ${String(cause)}` : ''}`);
}

export async function serve({
  port,
  host,
  data,
  proxy,
  scenario = [],
  module = [],
}: ServeFlags): Promise<void> {
  const modules = [...module, ...scenario];
  // An empty host, as from an unset shell variable, would listen on every address.
  if (host.trim() === '') throw new InputError('--host needs an address.');
  if (!existsSync(`${APP}index.html`)) {
    throw new InputError(`${APP}: the app is not built. Run "npm run build".`);
  }
  // Each collection of the old heap holds up moves for a moment. This makes them as rare as it can
  // while 500 games stay under 500 MB; V8 by itself would let the heap grow to four times its use.
  setFlagsFromString('--heap-growing-percent=140');
  // Games keep their first scene, which would teach V8 to put every later one in the old heap.
  setFlagsFromString('--no-allocation-site-pretenuring');
  const catalogue = await catalogueWith(modules);
  const think = thinkInThreads(THINKER, modules);
  const server = await createServer(APP, { data, catalogue, think, proxy, report }).catch(
    (error: unknown) => {
      throw fileError(data, error);
    },
  );
  await offerModules(server, modules);
  const url = await server.listen({ port, host }).catch(async (error: NodeJS.ErrnoException) => {
    await server.close();
    throw new InputError(
      error.code === 'EADDRINUSE'
        ? `Port ${port} on ${host} is already in use. Stop what is using it, or choose another with --port.`
        : `Cannot listen on ${host}, port ${port}: ${causeOf(error)}.`,
    );
  });
  // A bot that is still thinking need not be waited for.
  const stop = (): void => void server.close().then(() => process.exit());
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
  print([
    `Wyrdtable is at ${url}/ (Ctrl-C stops it)`,
    ...outsideUrls(addressesOf(server)).map((outside) => `Others can reach it at ${outside}`),
    whyNoDatabase() ?? `Online games are kept in ${data}`,
  ]);
}
