// A stand-in for a browser's push service, on loopback. No test may name a real one to a server.
import { createDecipheriv, createECDH, hkdfSync, randomBytes, type ECDH } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';
import type { Notice } from '../../src/online/push.ts';

/** As a browser does, by RFC 8291. */
function decrypt(body: Buffer, keys: ECDH, auth: Buffer): Notice {
  const [salt, sender, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), keys.getPublicKey(), sender]);
  const secret = Buffer.from(hkdfSync('sha256', keys.computeSecret(sender), auth, info, 32));
  const derive = (what: string, bytes: number) =>
    Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${what}\0`, bytes));
  const cipher = createDecipheriv('aes-128-gcm', derive('aes128gcm', 16), derive('nonce', 12));
  cipher.setAuthTag(sealed.subarray(-16));
  const plain = Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]);
  return JSON.parse(String(plain.subarray(0, plain.lastIndexOf(2))));
}

export async function pushService() {
  const [keys, auth] = [createECDH('prime256v1'), randomBytes(16)];
  keys.generateKeys();
  const posts: { path: string; headers: IncomingHttpHeaders; notice: Notice }[] = [];
  const server = createServer(async (request, response) => {
    const { url: path = '', headers } = request;
    posts.push({ path, headers, notice: decrypt(await buffer(request), keys, auth) });
    response.writeHead(service.status, { location: '/elsewhere' }).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const service = {
    status: 201,
    posts,
    isPushService: (endpoint: string) => endpoint.startsWith(`${origin}/`),
    subscription: (browser: string) => ({
      endpoint: `${origin}/${browser}`,
      keys: { p256dh: keys.getPublicKey('base64url'), auth: auth.toString('base64url') },
    }),
  };
  return service;
}
