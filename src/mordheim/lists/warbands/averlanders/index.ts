import { small } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { HALFLING } from '../../races.ts';
import { heroes, leader, prices, row, skillLists } from '../../rows.ts';
import { CAPTAIN, MAN, MARKSMAN, MERCENARY, VETERAN, YOUTH } from '../mercenaries.ts';
import { setTraps } from './traps.ts';

const equipment = MERCENARY;
const SCOUT = 'dagger club axe sword bow light buckler helmet';

export const averlanders = defineWarband({
  id: 'averlanders',
  name: 'Averlanders',
  source: 'Mordheim Annual 2002',
  grade: '1a',
  place: 3,
  aka: ['Averland'],
  peoples: ['Mercenary', 'Averland'],
  tags: ['human', 'mercenary'],
  entries: [
    row('captain', 'Captain', 60, CAPTAIN, {
      emblem: 'crested-helmet',
      ...leader('C Sh A St Sp'),
      equipment,
    }),
    row('sergeant', 'Sergeant', 35, VETERAN, {
      emblem: 'halberd',
      ...heroes(1, 8, 'C St Sp'),
      equipment,
    }),
    row('bergjaeger', 'Bergjaeger', 35, '4 2 4 3 3 1 3 1 7', {
      emblem: 'hunting-horn',
      aka: ['Bergjäger'],
      ...heroes(2, 4, 'Sh Sp'),
      equipment: prices(`${SCOUT} long-bow`, { 'hunting-arrows': 35 }),
      rules: [setTraps],
    }),
    row('youngblood', 'Youngblood', 15, YOUTH, {
      emblem: 'plain-dagger',
      ...heroes(1, 0, 'C Sh Sp'),
      equipment,
    }),
    row('mountainguard', 'Mountainguard', 30, VETERAN, { emblem: 'mountains', equipment }),
    row('marksman', 'Marksman', 25, MAN, {
      emblem: 'crossbow',
      equipment: prices(`${MARKSMAN} buckler`),
    }),
    row('averland-halfling', 'Halfling Scout', 20, '4 2 4 2 2 1 4 1 8', {
      emblem: 'shiny-apple',
      aka: ['Halfling'],
      max: 3,
      race: HALFLING,
      equipment: prices(SCOUT),
      rules: [small],
      promotedSkillLists: skillLists('C Sh A Sp'),
    }),
  ],
  readyMade: {
    name: 'Averland Company',
    about: 'Mountain soldiers, with trappers and Halfling archers.',
    units: [
      ['captain', 'Captain Leitdorf', 'sword club dagger pistol helmet'],
      ['sergeant', 'Sergeant Huber', 'axe club dagger helmet'],
      ['bergjaeger', 'Alois', 'dagger long-bow'],
      ['bergjaeger', 'Resi', 'dagger long-bow'],
      ['youngblood', 'Seppl', 'club dagger'],
      ['mountainguard', 'Mountainguard', 'club dagger', 'Anton, Xaver, Vroni, Korbin'],
      ['averland-halfling', 'Scouts', 'dagger bow', 'Pip, Bramble, Tansy'],
    ],
  },
});
