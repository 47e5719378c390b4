import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { scratchFolder, start, wyrdtable } from '../cli/run.ts';

// No command is named, since serve is the default.
const server = start('--port', '0', '--data', scratchFolder());
const spare = scratchFolder();
let url: URL;

beforeAll(async () => {
  const [line] = await Promise.race([once(server.stdout, 'data'), once(server.stderr, 'data')]);
  expect(String(line)).toMatch(/^Wyrdtable is at/);
  url = new URL(/http\S+/.exec(String(line))![0]);
});
afterAll(() => void server.kill());

const get = (path: string, init?: RequestInit) => fetch(new URL(path, url), init);

test('it listens on loopback, and says when it is ready', async () => {
  expect(url.hostname).toBe('127.0.0.1');
  expect((await get('/healthz')).status).toBe(200);
});

test('the page is checked on every visit, under a policy that works without TLS', async () => {
  const { status, headers } = await get('/');
  expect(status).toBe(200);
  expect(headers.get('cache-control')).toBe('no-cache');
  expect(headers.get('content-security-policy')).toContain("default-src 'self'");
  expect(headers.get('content-security-policy')).not.toContain('upgrade-insecure-requests');
  expect(headers.get('strict-transport-security')).toBeNull();
  const again = await get('/', {
    headers: { 'if-none-match': headers.get('etag')! },
    cache: 'no-cache',
  });
  expect(again.status).toBe(304);
});

test.each(['br', 'gzip'])('scripts come as %s, and are kept for good', async (encoding) => {
  const script = /assets\/[^"]+\.js/.exec(await (await get('/')).text())![0];
  const response = await get(script, { headers: { 'accept-encoding': encoding } });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-encoding': encoding,
    'content-type': expect.stringContaining('javascript'),
    'cache-control': expect.stringContaining('immutable'),
    vary: expect.stringMatching(/accept-encoding/i),
  });
  const plain = await get(script, { headers: { 'accept-encoding': 'identity' } });
  expect(await response.text()).toBe(await plain.text());
});

test.each(['/missing', '/package.json', '/..%2fnode/cli.js'])('%s is not served', async (path) => {
  expect([403, 404]).toContain((await get(path)).status);
});

test('a port that is taken gets a clear message', async () => {
  const { status, stderr } = await wyrdtable('serve', '--port', url.port, '--data', spare);
  expect(status).toBe(2);
  expect(stderr).toMatch(
    new RegExp(`^wyrdtable: Port ${url.port} .* already in use.*--port\\.\n$`),
  );
});

test('Ctrl-C stops it cleanly', async () => {
  const other = start('serve', '--port', '0', '--data', spare);
  await once(other.stdout, 'data');
  other.kill('SIGINT');
  expect(await once(other, 'exit')).toEqual([0, null]);
});
