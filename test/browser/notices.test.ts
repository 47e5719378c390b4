import { expect, onTestFinished, test } from 'vitest';
import { PATHS } from '../../src/online/api.ts';
import { create, joinAll, post } from '../server/player.ts';
import { pushService } from '../server/push-service.ts';
import { launchApp } from './launch.ts';

/** The browser must never reach its real push service, so it is given the stand-in's subscription. */
const subscribingTo = (subscription: object) => `
  const subscription = ${JSON.stringify(subscription)};
  Notification.requestPermission = async () => 'granted';
  PushManager.prototype.getSubscription = async () => localStorage.key_ ? subscription : null;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.key_ = applicationServerKey;
    return subscription;
  };`;

test('a player asks to be told, and the service worker shows what the server sends', async () => {
  const service = await pushService();
  const app = await launchApp({ isPushService: service.isPushService });
  onTestFinished(() => app.close());
  const script = subscribingTo(service.subscription('phone'));
  const page = await app.visit({ serviceWorkers: 'allow', script });
  const site = { url: new URL(page.url()).origin };
  const seats = [{ player: 'person' }, { player: 'person' }];
  const created = await create(site, { scenario: 'skirmish', seats });
  await page.goto(`${site.url}/#/online/${created.game}/${created.seats[1]}`);
  const tellMe = page.getByRole('checkbox', { name: /Tell me/ });
  await tellMe.click();
  await expect.poll(() => tellMe.isChecked(), { timeout: 30_000 }).toBe(true);
  expect(await page.evaluate('localStorage.key_')).toBe(
    (await post(site, PATHS.pushKey, {})).body.key,
  );
  await page.reload();
  await expect.poll(() => tellMe.isChecked(), { timeout: 30_000 }).toBe(true);

  await page.getByRole('button', { name: 'I am ready' }).click();
  await page.getByRole('button', { name: 'I am not ready after all' }).waitFor();
  await page.goto(site.url);
  const [rival] = await joinAll(site, { ...created, seats: [created.seats[0]!] });
  await rival!.until(() => !rival!.mirror.presence.connected[1]);
  await post(site, PATHS.options, {
    game: created.game,
    secret: created.host,
    options: {},
    hints: true,
  });
  await expect.poll(() => service.posts).toHaveLength(1);

  const { notice } = service.posts[0]!;
  const [worker] = page.context().serviceWorkers();
  const shown = await worker!.evaluate(`new Promise((shown) => {
    registration.showNotification = async (title, { body, data }) => shown({ title, body, route: data });
    dispatchEvent(new PushEvent('push', { data: ${JSON.stringify(JSON.stringify(notice))} }));
  })`);
  expect(shown).toEqual({ ...notice, route: `#/online/${created.game}` });
});
