import type { FastifyInstance } from 'fastify';
import { InputError } from '../engine/errors.ts';
import { bundle } from './bundle.ts';
import { moduleAt } from './module.ts';
import { fileError } from './output.ts';

/** Hands pages the modules that the host named. No request can name another file. */
export async function offerModules(
  server: FastifyInstance,
  paths: readonly string[],
): Promise<void> {
  const offer = (url: string, type: string, text: string): void =>
    void server.get(`/${url}`, (_, reply) =>
      reply.type(type).header('Cache-Control', 'no-cache').send(text),
    );
  const urls: string[] = [];
  for (const path of paths) {
    const url = `scenarios/${(await moduleAt(path)).id}.js`;
    if (urls.includes(url)) throw fileError(path, new InputError('Another module has its id.'));
    const code = await bundle(path, 'browser').catch((error: unknown) => {
      throw fileError(path, error);
    });
    offer(url, 'text/javascript', code);
    urls.push(url);
  }
  offer('scenarios.json', 'application/json', JSON.stringify(urls));
}
