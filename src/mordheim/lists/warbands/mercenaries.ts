import type { SpecialRule } from '../../battle/special.ts';
import { item, special } from '../define.ts';
import { defineWarband, RULEBOOK } from '../pack.ts';
import { heroes, leader, prices, row, type Row } from '../rows.ts';
import { expertSwordsman } from '../skills/fighting.ts';
import { ware } from '../wares.ts';
import { changeSave } from '../weapons.ts';

const reiklandDiscipline = special(
  'reikland-discipline',
  'Reikland discipline',
  'The Captain’s Leadership reaches 12" instead of 6".',
  {
    ruling: 'Whoever leads in his place has the usual 6", as the game’s designer says.',
    leaderRange: 12,
  },
);

const traders = special(
  'marienburg-traders',
  'Traders',
  '+1 to its Heroes’ rolls to find rare items.',
  {
    between: { rarity: 1 },
  },
);

export const MERCENARY = prices(
  'dagger club axe sword morning-star 2H spear halberd crossbow pistol bow light heavy shield buckler helmet',
  { 'duelling-pistol': 25 },
);
export const MARKSMAN =
  'dagger club axe sword crossbow pistol bow long-bow blunderbuss handgun hunting-rifle light helmet';
const equipment = MERCENARY;
export const MAN = '4 3 3 3 3 1 3 1 7';
export const VETERAN = '4 4 3 3 3 1 3 1 7';
export const YOUTH = '4 2 2 3 3 1 3 1 6';
export const CAPTAIN = '4 4 4 3 3 1 4 1 8';

interface City {
  readonly champions: string;
  readonly youngbloods: string;
  readonly captainRules?: readonly SpecialRule[];
  readonly heroS?: number;
  readonly marksmanBS?: number;
}

function mercenaries({
  champions,
  youngbloods,
  captainRules = [],
  heroS = 3,
  marksmanBS = 3,
}: City): Row[] {
  return [
    row('captain', 'Captain', 60, `4 4 4 ${heroS} 3 1 4 1 8`, {
      emblem: 'crested-helmet',
      ...leader('C Sh A St Sp'),
      equipment,
      rules: captainRules,
    }),
    row('champion', 'Champion', 35, `4 4 3 ${heroS} 3 1 3 1 7`, {
      emblem: 'visored-helm',
      ...heroes(2, 8, champions),
      equipment,
    }),
    row('youngblood', 'Youngblood', 15, YOUTH, {
      emblem: 'plain-dagger',
      ...heroes(2, 0, youngbloods),
      equipment,
    }),
    row('warrior', 'Warrior', 25, MAN, { emblem: 'battle-axe', equipment }),
    row('marksman', 'Marksman', 25, `4 3 ${marksmanBS} 3 3 1 3 1 7`, {
      emblem: 'crossbow',
      max: 7,
      equipment: prices(`${MARKSMAN} shield`),
    }),
    row('swordsman', 'Swordsman', 35, VETERAN, {
      emblem: 'crossed-swords',
      max: 5,
      equipment,
      skills: [expertSwordsman],
    }),
  ];
}

export const reikland = defineWarband({
  id: 'reikland',
  name: 'Reikland Mercenaries',
  ...RULEBOOK,
  place: 1,
  aka: ['Reiklanders'],
  peoples: ['Mercenary', 'Reiklander'],
  tags: ['human', 'mercenary'],
  entries: mercenaries({
    champions: 'C Sh St',
    youngbloods: 'C Sh Sp',
    captainRules: [reiklandDiscipline],
    marksmanBS: 4,
  }),
  readyMade: {
    name: 'Reikland',
    about: 'Drilled mercenaries, with the best marksmen in the Empire.',
    units: [
      ['captain', 'Captain Brandt', 'sword dagger pistol pistol helmet'],
      ['champion', 'Ulric Voss', 'sword club dagger'],
      ['champion', 'Magda Roth', 'axe club dagger helmet'],
      ['youngblood', 'Pieter', 'club dagger'],
      ['youngblood', 'Liesl', 'spear shield dagger'],
      ['warrior', 'Warriors', 'club dagger', 'Gunther, Otto, Klaus'],
      ['marksman', 'Archers', 'dagger bow', 'Hans, Greta, Emil'],
      ['marksman', 'Crossbowman', 'dagger crossbow', 'Dieter'],
    ],
  },
});

const wolfcloak = item(
  'wolfcloak',
  'Wolfcloak',
  10,
  '+1 to his saves against shooting. A Hero pays for the hunt, and tests Strength to kill the wolf. A new warband needs no test.',
  {
    defending(attack) {
      if (attack.kind === 'shot') changeSave(attack, 'wolfcloak', 1);
    },
  },
);

export const middenheim = defineWarband({
  id: 'middenheim',
  name: 'Middenheim Mercenaries',
  ...RULEBOOK,
  place: 2,
  aka: ['Middenheimers'],
  peoples: ['Mercenary', 'Middenheimer'],
  tags: ['human', 'mercenary'],
  entries: mercenaries({ champions: 'C St Sp', youngbloods: 'C St Sp', heroS: 4 }),
  items: [
    ware(wolfcloak, {
      hunted: true,
      paidFirst: true,
      only: ['list:middenheim', 'tag:norse', 'tag:marauder'],
    }),
  ],
  readyMade: {
    name: 'Middenheim',
    about: 'Northern brawlers whose Captain and Champions have Strength 4.',
    units: [
      ['captain', 'Captain Wolfram', 'hammer axe dagger light-armour helmet'],
      ['champion', 'Bjorn Eisen', 'hammer hammer dagger helmet'],
      ['champion', 'Sigrun', 'double-handed-weapon dagger helmet'],
      ['youngblood', 'Arno', 'hammer dagger'],
      ['youngblood', 'Falk', 'hammer dagger'],
      ['warrior', 'Hammerers', 'hammer dagger', 'Torsten, Rolf, Hagen'],
      ['swordsman', 'Swordsmen', 'sword dagger', 'Volker, Ragna'],
      ['marksman', 'Hunters', 'dagger long-bow', 'Jurgen, Inga'],
    ],
  },
});

export const marienburg = defineWarband({
  id: 'marienburg',
  name: 'Marienburg Mercenaries',
  ...RULEBOOK,
  place: 3,
  aka: ['Marienburgers'],
  peoples: ['Mercenary', 'Marienburger'],
  tags: ['human', 'mercenary'],
  gold: 600,
  rules: [traders],
  entries: mercenaries({ champions: 'C Sh Sp', youngbloods: 'C Sh Sp' }),
  readyMade: {
    name: 'Marienburg',
    about: 'Merchants’ hirelings, with a fifth more gold to spend on steel and powder.',
    units: [
      ['captain', 'Captain van Haal', 'sword dagger pistol pistol light-armour helmet'],
      ['champion', 'Joost de Wit', 'sword buckler dagger'],
      ['champion', 'Saskia', 'halberd dagger'],
      ['youngblood', 'Wim', 'mace dagger'],
      ['youngblood', 'Anneke', 'mace dagger'],
      ['warrior', 'Marines', 'spear shield dagger', 'Piet, Dirk'],
      ['swordsman', 'Duellists', 'sword dagger', 'Maarten, Femke'],
      ['marksman', 'Handgunner', 'dagger handgun', 'Kees'],
      ['marksman', 'Boarder', 'dagger blunderbuss', 'Bram'],
      ['marksman', 'Archer', 'dagger bow', 'Lotte'],
    ],
  },
});
