import rateLimit from '@fastify/rate-limit';
import websocket from '@fastify/websocket';
import type { FastifyError, FastifyInstance } from 'fastify';
import { LIMITS, PATHS, type Limits } from '../online/api.ts';
import type { Code, Refused, Summary } from '../online/messages.ts';
import { inspect, newGame, query, rearrange, relink, type Link } from '../online/protocol.ts';
import { catalogue as builtIn } from '../session/catalogue.ts';
import type { Catalogue } from '../session/setup.ts';
import { thinkHere, type Think } from './bots.ts';
import { Campaigns } from './campaigns/campaigns.ts';
import { addCampaigns } from './campaigns/routes.ts';
import { Clients } from './clients.ts';
import { changeOptions, replaceLink } from './host.ts';
import { createGame } from './lobby.ts';
import { checkOrigin } from './origin.ts';
import { Push } from './push/push.ts';
import { addPush } from './push/routes.ts';
import { turnNotices } from './push/turns.ts';
import { MoveQueue } from './queue.ts';
import { Denial, deny, FAULT, oversized, refusalOf, WRONG_LINK } from './refusal.ts';
import type { Services } from './room.ts';
import { Rooms } from './rooms.ts';
import { routesOf, type Routes } from './routes.ts';
import { summaryOf } from './sheet.ts';
import { Connection } from './socket.ts';
import { Store } from './store.ts';

export interface OnlineOptions {
  /** The folder for the database. Without one, games are lost when the server stops. */
  readonly data?: string | undefined;
  readonly catalogue?: Catalogue;
  /** Without it, bots think on the main thread. */
  readonly think?: Think;
  /** The addresses of the reverse proxies whose X-Forwarded headers are believed. */
  readonly proxy?: string | undefined;
  readonly limits?: Partial<Limits>;
  /** Where notices may be posted, if not only to the browsers' own push services. */
  readonly isPushService?: (endpoint: string) => boolean;
  readonly report?: Services['report'];
}

const STATUS: Readonly<Record<Code, number>> = {
  ...{ malformed: 400, outdated: 400, forbidden: 403, link: 404, turn: 409, stale: 409 },
  ...{ oversized: 413, illegal: 422, limit: 429, broken: 500, unavailable: 503 },
};

/** Fastify's own errors are about a body that it could not read. */
function unreadable({ statusCode = 500 }: FastifyError, bodyLimit: number): Refused | undefined {
  if (statusCode === STATUS.oversized) return oversized(bodyLimit);
  return statusCode < 500 ? { code: 'malformed', reason: 'That message is not JSON.' } : undefined;
}

function addGames({ call, socket }: Routes, rooms: Rooms, services: Services): void {
  function summarise(link: Link): Summary | null {
    try {
      const found = rooms.find(link);
      return found ? summaryOf(found.sheet, found.role) : null;
    } catch {
      // One damaged game must not hide the others.
      return null;
    }
  }

  call(PATHS.games, newGame, (wanted, client) => createGame(wanted, client, services));
  call(PATHS.summaries, query, ({ links }) => links.map(summarise));
  call(PATHS.force, inspect, (wanted) => {
    if (!rooms.find(wanted)) deny(WRONG_LINK);
    const force = services.store.forces(wanted.game)[wanted.seat];
    return force ?? deny({ code: 'illegal', reason: 'The game has no such seat.' });
  });
  call(PATHS.links, relink, (wanted) => replaceLink(rooms, wanted));
  call(PATHS.options, rearrange, (wanted) => changeOptions(rooms, wanted));
  socket(PATHS.socket, (socket, client) => new Connection(socket, client, rooms, services));
}

/** Adds online games and shared campaigns to a server. It throws if the database cannot be opened. */
export async function addOnlinePlay(
  server: FastifyInstance,
  options: OnlineOptions,
): Promise<void> {
  const { catalogue = builtIn, think = thinkHere(catalogue), report = console.error } = options;
  const limits = { ...LIMITS, ...options.limits };
  const store = new Store(options.data);
  const clients = new Clients(limits);
  const queue = new MoveQueue(store, limits.moveSeconds);
  const services: Services = {
    ...{ store, queue, catalogue, limits, think, report, clients },
    ...{ watchers: new Set(), started: Date.now() },
  };
  const rooms = new Rooms(services);
  const push = new Push(services, options.isPushService);
  const campaigns = new Campaigns({ ...services, rooms, push });
  services.watchers.add(turnNotices(push));

  await server.register(websocket, {
    // A message that is somewhat too large is refused in words, and beyond that by closing.
    options: { maxPayload: 4 * LIMITS.messageBytes },
    errorHandler: (_, socket) => socket.close(),
    async preClose() {
      push.close();
      campaigns.close();
      rooms.close();
      await new Promise((saved) => store.whenSaved(saved));
      for (const socket of server.websocketServer.clients) socket.terminate();
    },
  });
  server.addHook('onListen', async () => void rooms.wake().catch(report));
  server.addHook('onClose', async () => store.close());

  await server.register(async (api) => {
    api.setErrorHandler((error: FastifyError, request, reply) => {
      const refusal = refusalOf(error) ?? unreadable(error, request.routeOptions.bodyLimit);
      if (!refusal) report(error);
      return reply.code(STATUS[(refusal ?? FAULT).code]).send(refusal ?? FAULT);
    });
    api.addHook('onRequest', async (request) => checkOrigin(request, options.proxy !== undefined));
    await api.register(rateLimit, {
      max: limits.requestsPerMinute,
      timeWindow: 60_000,
      errorResponseBuilder: (_, { after }) =>
        new Denial('limit', `Too many requests. Try again in ${after}.`),
    });
    const routes = routesOf(api, services);
    addGames(routes, rooms, services);
    addCampaigns(routes, campaigns);
    addPush(routes, campaigns);
  });
}
