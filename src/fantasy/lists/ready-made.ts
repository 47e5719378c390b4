import type { Army } from './army.ts';
import type { Entry } from './list.ts';
import type { ListId } from './lists.ts';

function unit(troops: string, size: number, ...upgrades: string[]): Entry {
  return { troops, size, upgrades };
}

function one(troops: string, ...upgrades: string[]): Entry {
  return unit(troops, 1, ...upgrades);
}

function general(troops: string, ...upgrades: string[]): Entry {
  return { ...one(troops, ...upgrades), general: true };
}

function times<T>(count: number, item: T): T[] {
  return Array.from({ length: count }, () => item);
}

function block(size: number, giants: number, troops = 'troll-slayers', ...rest: string[]): Entry {
  return unit(troops, size, ...times(giants, 'champion'), 'musician', 'standard', ...rest);
}

function army(id: string, name: string, description: string, entries: readonly Entry[]): Army {
  const list = id.split('-')[0] as ListId;
  return { id, name, description, list, points: id.endsWith('2000') ? 2000 : 1000, entries };
}

const COMMAND = ['champion', 'musician', 'standard'];
const BRUISER = general('bruiser', 'great-weapon', 'heavy-armour');

export const READY_MADE: readonly Army[] = [
  army('slayers', 'Slayers', 'Three blocks and three Doomseekers, for 1,000 points.', [
    general('dragon-slayer', 'great-weapon', 'deathblow'),
    ...times(2, block(20, 1)),
    block(16, 1),
    ...times(3, one('doomseeker')),
  ]),
  army('ogres', 'Ogres', 'Bulls and Ironguts with a Butcher and cannon, for 1,000 points.', [
    BRUISER,
    one('butcher'),
    unit('bulls', 4, 'ironfist', 'musician'),
    unit('bulls', 3, 'second-weapon'),
    unit('ironguts', 4, 'musician', 'standard'),
    unit('gnoblar-fighters', 26, 'champion'),
    unit('leadbelchers', 3),
  ]),
  army(
    'slayers-hewer',
    'Malakai’s Slayers',
    'The Goblin Hewer and the Brotherhood, for 1,000 points.',
    [
      general('dragon-slayer', 'great-weapon', 'vampireslayer'),
      one('dragon-slayer', 'second-weapon', 'beastslayer'),
      ...times(2, block(15, 0)),
      one('doomseeker'),
      block(15, 0, 'brotherhood'),
      one('goblin-hewer'),
    ],
  ),
  army('ogres-bulls', 'Ogre Bulls', 'Only Bulls, Ironguts and Gnoblars, for 1,000 points.', [
    BRUISER,
    unit('bulls', 6, 'second-weapon', ...COMMAND),
    unit('bulls', 4, 'ironfist', 'light-armour', 'musician'),
    unit('ironguts', 4, ...COMMAND),
    ...times(2, unit('gnoblar-fighters', 24, 'champion')),
    unit('gnoblar-trappers', 8),
  ]),
  army(
    'slayers-2000',
    'Slayer host',
    'A Daemon Slayer with some of everything, for 2,000 points.',
    [
      general('daemon-slayer', 'great-weapon', 'vampireslayer', 'deathblow'),
      one('dragon-slayer', 'battle-standard', 'master-rune-of-grimnir'),
      one('dragon-slayer', 'great-weapon', 'beastslayer'),
      ...times(2, block(24, 2)),
      block(20, 1),
      ...times(3, one('doomseeker')),
      block(21, 2, 'brotherhood', 'rune-of-battle'),
      one('goblin-hewer'),
    ],
  ),
  army('ogres-2000', 'Ogre host', 'A Tyrant, Maneaters and a Slavegiant, for 2,000 points.', [
    general('tyrant', 'great-weapon', 'heavy-armour', 'luck-gnoblar'),
    one('bruiser', 'battle-standard', 'heavy-armour'),
    one('butcher', 'tooth-gnoblar', 'tooth-gnoblar'),
    unit('bulls', 6, 'ironfist', 'light-armour', ...COMMAND),
    unit('bulls', 4, 'second-weapon', 'musician'),
    unit('ironguts', 4, ...COMMAND),
    unit('ironguts', 3),
    unit('gnoblar-fighters', 24),
    unit('gnoblar-trappers', 8),
    unit('leadbelchers', 3),
    unit('maneaters', 2, 'great-weapon', 'great-weapon', 'heavy-armour'),
    one('slavegiant'),
  ]),
  army(
    'slayers-throng-2000',
    'Slayer throng',
    'Five blocks and five Doomseekers, for 2,000 points.',
    [
      general('daemon-slayer', 'great-weapon'),
      ...times(2, one('dragon-slayer', 'great-weapon')),
      ...times(4, block(20, 2)),
      block(25, 2),
      ...times(5, one('doomseeker')),
    ],
  ),
  army(
    'ogres-hunt-2000',
    'Ogre hunting party',
    'A Hunter, Yhetees, a Gorger and a Scraplauncher, for 2,000 points.',
    [
      general('tyrant', 'cathayan-longsword', 'heavy-armour'),
      one('butcher'),
      one('hunter', 'sabretusk', 'sabretusk'),
      unit('bulls', 5, 'musician'),
      unit('bulls', 3),
      unit('ironguts', 6, ...COMMAND),
      ...times(2, unit('gnoblar-fighters', 20)),
      unit('gnoblar-trappers', 8, 'champion'),
      one('scraplauncher'),
      unit('yhetees', 3),
      unit('leadbelchers', 2),
      unit('maneaters', 2),
      one('gorger'),
    ],
  ),
];
