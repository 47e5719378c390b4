import { normalizeIP } from '@fastify/rate-limit';
import type { WebSocket } from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import type { z } from 'zod';
import { LIMITS } from '../online/api.ts';
import type { Refused } from '../online/messages.ts';
import type { Client } from './clients.ts';
import { checked, deny, FAULT } from './refusal.ts';
import type { Services } from './room.ts';

export interface Routes {
  /** A POST of JSON, which is answered once all that `act` wrote is on disk. */
  readonly call: <T>(
    path: string,
    shape: z.ZodType<T>,
    act: (body: T, client: string, site: string) => unknown,
    bodyLimit?: number,
  ) => void;
  readonly socket: (
    path: string,
    open: (socket: WebSocket, client: Client) => { dismiss(why: Refused): void },
  ) => void;
}

export function routesOf(api: FastifyInstance, { store, clients, limits }: Services): Routes {
  return {
    call(path, shape, act, bodyLimit = LIMITS.messageBytes) {
      api.post(`/${path}`, { bodyLimit }, async (request, reply) => {
        const answer = act(checked(shape, request.body), normalizeIP(request.ip), request.host);
        const text = JSON.stringify(answer);
        if (!(await new Promise((saved) => store.whenSaved(saved)))) deny(FAULT);
        return reply.header('Cache-Control', 'no-store').type('application/json').send(text);
      });
    },

    socket(path, open) {
      api.get(`/${path}`, { websocket: true }, (socket, request) => {
        const client = clients.at(normalizeIP(request.ip));
        client.sockets++;
        socket.on('close', () => client.sockets--);
        const channel = open(socket, client);
        const inAll = api.websocketServer.clients.size;
        if (client.sockets > limits.socketsPerClient || inAll > limits.sockets)
          channel.dismiss({
            code: 'limit',
            reason: 'Too many connections are open. Try again later.',
          });
      });
    },
  };
}
