import { z } from 'zod';
import { PATHS } from '../../online/api.ts';
import { subscribing, type Subscribing } from '../../online/push.ts';
import type { Campaigns } from '../campaigns/campaigns.ts';
import { Denial, deny, WRONG_LINK } from '../refusal.ts';
import type { Routes } from '../routes.ts';
import { hashOf } from '../secrets.ts';

export function addPush({ call }: Routes, campaigns: Campaigns): void {
  const { push, rooms } = campaigns.services;

  function requirePlayer(link: Subscribing['link']): void {
    if ('campaign' in link) return void campaigns.enter(link);
    const { role } = rooms.find(link) ?? deny(WRONG_LINK);
    if (typeof role !== 'number') throw new Denial('forbidden', 'Notices are for a seat’s link.');
  }

  call(PATHS.pushKey, z.object({}), () => ({ key: push.keys.publicKey }));
  call(PATHS.push, subscribing, ({ link, subscription, on }, _, site) => {
    requirePlayer(link);
    const hash = hashOf(link.secret);
    if (on) push.add(hash, subscription, site);
    else if (on === false) push.remove(hash, subscription);
    return { on: push.has(hash, subscription) };
  });
}
