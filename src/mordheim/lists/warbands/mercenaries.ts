import type { ListId } from '../tags.ts';
import type { WarbandList } from '../types.ts';
import {
  ALL_HIRED_SWORDS,
  heroes,
  leader,
  prices,
  row,
  skillLists,
  warbandList,
} from './entries.ts';

const MERCENARY = prices(
  'dagger club axe sword morning-star 2H spear halberd crossbow pistol bow light heavy shield buckler helmet',
  { 'duelling-pistol': 25 },
);
const MARKSMAN =
  'dagger club axe sword crossbow pistol bow long-bow blunderbuss handgun hunting-rifle light helmet';
const equipment = MERCENARY;
const MAN = '4 3 3 3 3 1 3 1 7';
const VETERAN = '4 4 3 3 3 1 3 1 7';
const YOUTH = '4 2 2 3 3 1 3 1 6';
const CAPTAIN = '4 4 4 3 3 1 4 1 8';

interface City extends Partial<WarbandList> {
  readonly champions: string;
  readonly youngbloods: string;
  readonly captainRules?: readonly string[];
  readonly heroS?: number;
  readonly marksmanBS?: number;
}

function city(id: ListId, name: string, ways: City): WarbandList {
  const { champions, youngbloods, captainRules = [], heroS = 3, marksmanBS = 3, ...more } = ways;
  return warbandList(id, name, { hiredSwords: ALL_HIRED_SWORDS, ...more }, [
    row('Captain', 60, `4 4 4 ${heroS} 3 1 4 1 8`, {
      ...leader('C Sh A St Sp'),
      equipment,
      rules: captainRules,
    }),
    row('Champion', 35, `4 4 3 ${heroS} 3 1 3 1 7`, { ...heroes(2, 8, champions), equipment }),
    row('Youngblood', 15, YOUTH, { ...heroes(2, 0, youngbloods), equipment }),
    row('Warrior', 25, MAN, { equipment }),
    row('Marksman', 25, `4 3 ${marksmanBS} 3 3 1 3 1 7`, {
      max: 7,
      equipment: prices(`${MARKSMAN} shield`),
    }),
    row('Swordsman', 35, VETERAN, { max: 5, equipment, skills: ['expert-swordsman'] }),
  ]);
}

export const reikland = city('reikland', 'Reikland Mercenaries', {
  champions: 'C Sh St',
  youngbloods: 'C Sh Sp',
  captainRules: ['reikland-discipline'],
  marksmanBS: 4,
});

export const middenheim = city('middenheim', 'Middenheim Mercenaries', {
  champions: 'C St Sp',
  youngbloods: 'C St Sp',
  heroS: 4,
});

export const marienburg = city('marienburg', 'Marienburg Mercenaries', {
  champions: 'C Sh Sp',
  youngbloods: 'C Sh Sp',
  gold: 600,
  between: { rarity: 1 },
});

const SCOUT = 'dagger club axe sword bow light buckler helmet';

export const averlanders = warbandList(
  'averlanders',
  'Averlanders',
  { hiredSwords: ALL_HIRED_SWORDS },
  [
    row('Captain', 60, CAPTAIN, { ...leader('C Sh A St Sp'), equipment }),
    row('Sergeant', 35, VETERAN, { ...heroes(1, 8, 'C St Sp'), equipment }),
    row('Bergjaeger', 35, '4 2 4 3 3 1 3 1 7', {
      ...heroes(2, 4, 'Sh Sp'),
      equipment: prices(`${SCOUT} long-bow`, { 'hunting-arrows': 35 }),
      rules: ['set-traps'],
    }),
    row('Youngblood', 15, YOUTH, { ...heroes(1, 0, 'C Sh Sp'), equipment }),
    row('Mountainguard', 30, VETERAN, { equipment }),
    row('Marksman', 25, MAN, { equipment: prices(`${MARKSMAN} buckler`) }),
    row('Halfling Scout', 20, '4 2 4 2 2 1 4 1 8', {
      kind: 'averland-halfling',
      max: 3,
      race: 'halfling',
      equipment: prices(SCOUT),
      rules: ['small'],
      promotedSkillLists: skillLists('C Sh A Sp'),
    }),
  ],
);

const KISLEV = { equipment: { ...MERCENARY, ...prices('throwing-knives short-bow') } };

export const kislevites = warbandList(
  'kislevites',
  'Kislevites',
  { hiredSwords: ALL_HIRED_SWORDS },
  [
    row('Druzhina Captain', 60, CAPTAIN, {
      ...leader('C Sh A St Sp'),
      ...KISLEV,
      rules: ['inheritance'],
    }),
    row('Esaul', 35, VETERAN, { ...heroes(1, 8, 'C Sh Sp'), ...KISLEV }),
    row('Bear Tamer', 35, '4 3 3 4 3 1 3 1 7', {
      ...heroes(1, 8, 'C St Sp'),
      ...KISLEV,
      rules: ['bear-handler'],
    }),
    row('Youth', 15, YOUTH, { ...heroes(2, 0, 'C St Sp'), ...KISLEV }),
    row('Warrior', 25, MAN, KISLEV),
    row('Cossack', 30, MAN, { ...KISLEV, rules: ['hates-chaos'] }),
    row('Streltsi', 25, MAN, {
      max: 3,
      equipment: prices(
        'dagger club axe sword morning-star 2H spear halberd bow crossbow pistol handgun light shield helmet',
        { 'duelling-pistol': 25 },
      ),
      rules: ['gun-rest'],
    }),
    row('Trained Bear', 125, '6 3 0 5 5 2 2 2 6', {
      max: 1,
      limitedBy: { kinds: ['bear-tamer'], each: 1 },
      rules: ['animal', 'PSY-1', 'LARGE-1', 'PSY-10', 'trained', 'bear-hug'],
    }),
  ],
);

const OSTLAND = 'dagger club axe sword spear 2H bow pistol light shield helmet';
const KIN = { equipment: prices(`${OSTLAND} heavy`) };

export const ostlanders = warbandList(
  'ostlanders',
  'Ostlanders',
  { hiredSwords: ['ogre-bodyguard'] },
  [
    row('Elder', 60, CAPTAIN, { ...leader('C Sh St Sp ostlanders'), ...KIN }),
    row('Blood-Brother', 35, VETERAN, { ...heroes(2, 12, 'C St ostlanders'), ...KIN }),
    row('Priest of Taal', 45, '4 2 3 3 3 1 3 1 7', {
      ...heroes(1, 12, 'C A St Sp ostlanders'),
      equipment: prices(OSTLAND),
      rules: ['prayers-of-taal'],
    }),
    row('Kin', 25, MAN, KIN),
    row('Jaeger', 25, MAN, {
      max: 7,
      equipment: prices(
        'dagger axe sword spear pistol double-barrelled-pistol bow blunderbuss handgun hunting-rifle double-barrelled-rifle light shield helmet',
      ),
    }),
    row('Ruffian', 25, '4 2 2 3 3 1 2 1 10', {
      max: 5,
      equipment: prices('dagger club axe sword 2H light'),
      never: ['missile'],
      neverLeader: true,
      rules: ['unbreakable'],
    }),
    row('Ogre', 160, '6 3 2 4 4 3 3 2 7', {
      max: 1,
      race: 'ostland-ogre',
      equipment: prices('club axe sword 2H light'),
      rules: ['PSY-1', 'LARGE-1'],
      slowLearner: true,
      promotedSkillLists: skillLists('C St'),
    }),
  ],
);
