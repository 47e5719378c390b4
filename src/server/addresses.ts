import { isIPv4, type AddressInfo } from 'node:net';
import { networkInterfaces } from 'node:os';
import type { FastifyInstance } from 'fastify';

/** Fastify's type allows for a pipe, which this server never listens on. */
export function addressesOf(server: FastifyInstance): AddressInfo[] {
  return server.addresses() as AddressInfo[];
}

export function isLoopback(address: string): boolean {
  return /^((::ffff:)?127\.|::1$)/.test(address);
}

/** Home and club routers give out the first; 172 is mostly containers, and 169.254 no network at all. */
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^(?!172\.|169\.254\.)/, /^/];

function rankOf(address: string): number {
  return LIKELIEST_FIRST.findIndex((pattern) => pattern.test(address));
}

/** Where other machines reach a server that is bound so, the likeliest first. */
export function outsideUrls(
  bound: readonly AddressInfo[],
  interfaces: typeof networkInterfaces = networkInterfaces,
): string[] {
  const everyAddress = (): string[] =>
    Object.values(interfaces()).flatMap((all = []) =>
      all.map(({ address }) => address).filter(isIPv4),
    );
  return bound.flatMap(({ address, port }) =>
    (address === '0.0.0.0' || address === '::' ? everyAddress() : [address])
      .filter((each) => !isLoopback(each))
      .sort((a, b) => rankOf(a) - rankOf(b))
      .map((each) => `http://${isIPv4(each) ? each : `[${each}]`}:${port}/`),
  );
}
