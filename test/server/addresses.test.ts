import { expect, test } from 'vitest';
import { PATHS } from '../../src/online/api.ts';
import { outsideUrls } from '../../src/server/addresses.ts';
import { openClub } from './club.ts';
import { post } from './player.ts';

const machine = () =>
  ({
    lo: [{ address: '127.0.0.1' }, { address: '::1' }],
    docker0: [{ address: '172.17.0.1' }],
    wlan0: [{ address: 'fe80::1' }, { address: '192.168.1.20' }],
  }) as never;

test.each([
  ['0.0.0.0', ['http://192.168.1.20:1999/', 'http://172.17.0.1:1999/']],
  ['::', ['http://192.168.1.20:1999/', 'http://172.17.0.1:1999/']],
  ['10.0.0.5', ['http://10.0.0.5:1999/']],
  ['2001:db8::1', ['http://[2001:db8::1]:1999/']],
  ['127.0.0.1', []],
  ['::1', []],
])('a server on %s is reached by others at %j', (address, urls) => {
  expect(outsideUrls([{ address, port: 1999, family: '' }], machine)).toEqual(urls);
});

test('only a page on the server’s own machine is told its addresses', async () => {
  const club = await openClub();
  club.server.addresses = () => [{ address: '10.0.0.5', port: 1999, family: 'IPv4' }];
  expect((await post(club, PATHS.addresses, {})).body).toEqual(['http://10.0.0.5:1999/']);
  const request = {
    method: 'POST',
    url: `/${PATHS.addresses}`,
    remoteAddress: '10.0.0.9',
  } as const;
  expect((await club.server.inject(request)).json()).toEqual([]);
});
