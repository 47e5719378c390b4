import { join, sep } from 'node:path';
import helmet from '@fastify/helmet';
import files from '@fastify/static';
import fastify, { type FastifyInstance } from 'fastify';
import { PATHS } from '../online/api.ts';
import type { Refused } from '../online/messages.ts';
import { addressesOf, isLoopback, outsideUrls } from './addresses.ts';
import { whyNoDatabase } from './database.ts';
import { addOnlinePlay, type OnlineOptions } from './online.ts';

/** The app loads nothing from anywhere else. React sets styles inline, and saves are blobs. */
const CONTENT_POLICY = {
  defaultSrc: ["'self'"],
  styleSrc: ["'self'", "'unsafe-inline'"],
  imgSrc: ["'self'", 'data:', 'blob:'],
  fontSrc: ["'self'", 'data:'],
  objectSrc: ["'none'"],
  baseUri: ["'self'"],
  formAction: ["'self'"],
  frameAncestors: ["'self'"],
};

/** Serves the built app from the folder `app`, and online games. It does not listen until told to. */
export async function createServer(
  app: string,
  options: OnlineOptions = {},
): Promise<FastifyInstance> {
  const server = fastify({
    // An open tab must not keep the server from stopping.
    forceCloseConnections: true,
    requestTimeout: 30_000,
    trustProxy: options.proxy ?? false,
  });

  // A club's network has no TLS, so the headers that demand it or warn without it are left off.
  await server.register(helmet, {
    contentSecurityPolicy: { useDefaults: false, directives: CONTENT_POLICY },
    strictTransportSecurity: false,
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });

  // The build names each file in assets/ by its content, so those never go stale.
  const assets = join(app, 'assets', sep);
  await server.register(files, {
    root: app,
    preCompressed: true,
    cacheControl: false,
    setHeaders(response, path) {
      const lasting = path.startsWith(assets);
      response.setHeader('Cache-Control', lasting ? 'max-age=31536000, immutable' : 'no-cache');
      response.setHeader('Vary', 'Accept-Encoding');
    },
  });

  const reason = whyNoDatabase();
  if (reason) {
    const refusal: Refused = { code: 'unavailable', reason };
    server.all('/api/*', (_, reply) => reply.code(503).send(refusal));
  } else await addOnlinePlay(server, options);
  server.post(`/${PATHS.addresses}`, ({ ip }) =>
    isLoopback(ip) && options.proxy === undefined ? outsideUrls(addressesOf(server)) : [],
  );
  server.get('/healthz', (_, reply) => reply.header('Cache-Control', 'no-store').send('ok\n'));
  return server;
}
