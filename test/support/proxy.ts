import { once } from 'node:events';
import { request, type IncomingMessage } from 'node:http';
import { createServer } from 'node:https';
import { connect, type AddressInfo } from 'node:net';
import { generate } from 'selfsigned';

/** Does as the hosting page's nginx does: TLS on loopback, and `path` handed on to `upstream`. */
export async function tlsProxy(upstream: string, path: string) {
  const { hostname: host, port } = new URL(upstream);
  const { private: key, cert } = await generate(undefined, { keyType: 'ec' });
  /** What the page asked for outside its path. */
  const strays: string[] = [];

  function onward({ url = '', method, headers, socket }: IncomingMessage) {
    if (!url.startsWith(path)) return void strays.push(url);
    const forwarded = { 'x-forwarded-host': headers.host, 'x-forwarded-for': socket.remoteAddress };
    return {
      host,
      port,
      method,
      path: url.slice(path.length - 1),
      headers: { ...headers, ...forwarded },
    };
  }

  const proxy = createServer({ key, cert }, (asked, reply) => {
    const options = onward(asked);
    if (!options) return void reply.writeHead(404).end();
    asked.pipe(
      request(options, (answer) =>
        answer.pipe(reply.writeHead(answer.statusCode!, answer.headers)),
      ),
    );
  });
  proxy.on('upgrade', (asked, socket) => {
    const options = onward(asked);
    if (!options) return void socket.destroy();
    const headers = Object.entries(options.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    const server = connect(Number(port), host);
    server.write(`GET ${options.path} HTTP/1.1\r\n${headers.join('')}\r\n`);
    for (const end of [server, socket]) end.on('error', () => undefined);
    socket.pipe(server).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `https://127.0.0.1:${(proxy.address() as AddressInfo).port}${path}`,
    strays,
    close() {
      proxy.closeAllConnections();
      proxy.close();
    },
  };
}
