import { expect, test } from 'vitest';
import { LIMITS, PATHS, type Limits } from '../../src/online/api.ts';
import { isPushService } from '../../src/server/push/services.ts';
import { scratchFolder } from '../cli/run.ts';
import { openClub, started } from './club.ts';
import { playOn, post, settle, type Player } from './player.ts';
import { pushService } from './push-service.ts';

test.each([
  ['https://fcm.googleapis.com/fcm/send/abc', true],
  ['https://updates.push.services.mozilla.com/wpush/v2/abc', true],
  ['https://web.push.apple.com/abc', true],
  ['https://wns2-par02p.notify.windows.com/w/?token=abc', true],
  ['http://fcm.googleapis.com/abc', false],
  ['https://fcm.googleapis.com:8443/abc', false],
  ['https://fcm.googleapis.com.club.example/abc', false],
  ['https://fcm.googleapis.com@club.example/abc', false],
  ['https://user@fcm.googleapis.com/abc', false],
  ['https://club.example/.push.apple.com', false],
  ['https://notpush.apple.com/abc', false],
  ['https://storage.googleapis.com/abc', false],
  ['https://127.0.0.1/abc', false],
  ['', false],
])('%s is a browser’s own push service: %s', (endpoint, is) => {
  expect(isPushService(endpoint)).toBe(is);
});

/** A race in which the hare is to move, and the tortoise has asked to be told. */
async function told(limits: Partial<Limits> = {}, data?: string) {
  const service = await pushService();
  const club = await openClub({ isPushService: service.isPushService, limits, data });
  const game = await started(club);
  const ask = async (on?: boolean, browser = 'phone', secret = game.created.seats[1]) =>
    (
      await post(club, PATHS.push, {
        link: game.link(secret),
        subscription: service.subscription(browser),
        on,
      })
    ).body;
  expect(await ask(true)).toEqual({ on: true });
  return { service, club, ask, ...game };
}

const playUntil = (player: Player, seat: number) =>
  playOn([player], () => player.mirror.head.asked === seat);

test('a player who is away is told of his turn once, and the notice holds no secret', async () => {
  const { service, club, hare, tortoise, created } = await told();
  await tortoise.leave();
  await playUntil(hare, 1);
  await hare.must({ type: 'chat', text: 'Well?' });
  await expect.poll(() => service.posts).toHaveLength(1);
  const { notice, headers } = service.posts[0]!;
  expect(notice).toEqual({
    title: 'Your turn',
    body: expect.stringContaining('against Player 1'),
    route: `#/online/${created.game}`,
  });
  expect(headers.authorization).toContain((await post(club, PATHS.pushKey, {})).body.key);
  await settle(hare);
  expect([service.posts.length, club.faults]).toEqual([1, []]);
});

test('one who is connected is told only of a turn that he has not seen', async () => {
  const { service, hare, tortoise } = await told({ unseenSeconds: 0.3 });
  await playUntil(hare, 1);
  await expect.poll(() => service.posts, { timeout: 10_000 }).toHaveLength(1);
  await settle(tortoise);
  await playUntil(tortoise, 0);
  await settle(hare);
  await playUntil(hare, 1);
  tortoise.send({ type: 'seen', events: 1e6 });
  await tortoise.leave();
  await hare.must({ type: 'chat', text: 'Well?' });
  expect(service.posts).toHaveLength(1);
});

test('a browser that is gone is forgotten, and a redirect is not followed', async () => {
  const gone = await told();
  const moved = await told();
  [gone.service.status, moved.service.status] = [410, 307];
  for (const { hare, tortoise } of [gone, moved]) {
    await tortoise.leave();
    await playUntil(hare, 1);
  }
  await expect.poll(() => gone.ask()).toEqual({ on: false });
  await expect.poll(() => moved.club.faults).toHaveLength(1);
  expect(moved.service.posts.map(({ path }) => path)).toEqual(['/phone']);
});

test('only a seat may ask, for a few browsers, and it may stop', async () => {
  const { service, club, ask, created, link } = await told();
  expect(await ask(true, 'phone', created.spectator)).toMatchObject({ code: 'forbidden' });
  expect(await ask(true, 'phone', 'wrong')).toMatchObject({ code: 'link' });
  const subscription = service.subscription('damaged');
  subscription.keys.p256dh = 'A'.repeat(87);
  const damaged = await post(club, PATHS.push, {
    link: link(created.seats[1]),
    subscription,
    on: true,
  });
  expect(damaged.body).toMatchObject({ code: 'malformed' });
  for (let n = 0; n < LIMITS.browsersToldPerLink; n++) await ask(true, `browser-${n}`);
  expect([await ask(), await ask(undefined, 'browser-0')]).toEqual([{ on: false }, { on: true }]);
  expect(await ask(false, 'browser-0')).toEqual({ on: false });
});

const data = scratchFolder();

test('unless it is told of the stand-in, a server neither takes its address nor posts to it', async () => {
  const { service, club, created, link, join } = await told({}, data);
  await club.server.close();
  const strict = await openClub({ data });
  const subscription = service.subscription('laptop');
  const asked = await post(strict, PATHS.push, {
    link: link(created.seats[1]),
    subscription,
    on: true,
  });
  expect(asked.body).toMatchObject({ code: 'forbidden' });
  const hare = await join(0, strict);
  await playUntil(hare, 1);
  await hare.must({ type: 'chat', text: 'Well?' });
  expect([service.posts, strict.faults]).toEqual([[], []]);
});
