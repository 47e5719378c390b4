import type { Settings } from '../../src/mordheim/campaign/core/index.ts';
import { band } from './camp.ts';
import { League } from './league.ts';

/** A Captain and a Champion have lost to outsiders, and the Champion was put out of action. */
export function begun(settings?: Partial<Settings>): League {
  return League.ofPlayers({ ours: band('reikland', 'captain', 'champion') }, settings).enter(
    'game',
    { band: 'ours', won: false, fallen: [{ member: 'm2' }] },
    { band: null, won: true },
  );
}

/** All of its sequence: a leg wound, two shards sold for 60 gold crowns, and an axe bought. */
export const INPUTS = [
  [2],
  [2],
  [6],
  '2',
  [3, 4],
  'nothing',
  { deal: 'buy', item: 'axe' },
  { deal: 'done' },
];
