import { isIP } from 'node:net';
import type { FastifyRequest } from 'fastify';
import { addressesOf, isLoopback } from './addresses.ts';
import { Denial } from './refusal.ts';

const BEHIND_A_PROXY = 'Behind a reverse proxy, serve with --proxy and pass on the Host header.';

/** Any other name that leads to a private server has been pointed there by someone else's site. */
function isLocalName(hostname: string): boolean {
  return /(^|\.)localhost$/i.test(hostname) || isIP(hostname.replace(/^\[|\]$/g, '')) !== 0;
}

/** Refuses what another site's page asks. A program, which sends no Origin, has only its secrets. */
export function checkOrigin(request: FastifyRequest, hasProxy: boolean): void {
  const { origin } = request.headers;
  if (origin !== undefined && URL.parse(origin)?.host !== request.host.toLowerCase())
    throw new Denial('forbidden', `Only this server’s own pages may call it. ${BEHIND_A_PROXY}`);
  const isPrivate = (): boolean =>
    addressesOf(request.server).every(({ address }) => isLoopback(address));
  if (!hasProxy && !isLocalName(request.hostname) && isPrivate())
    throw new Denial('forbidden', `This server answers only to localhost. ${BEHIND_A_PROXY}`);
}
