import { adjusted, profile, type Profile } from '../../../warhammer/profile.ts';
import { defineSpecialRule, type SpecialRule } from '../../battle/special.ts';
import { buckler, helmet, lightArmour, shield } from '../armour.ts';
import { entry, henchmen, hero, warband, type Entry } from '../list.ts';
import { blunderbuss, bow, crossbow, handgun, longBow, pistol } from '../missiles.ts';
import {
  axe,
  club,
  dagger,
  doubleHanded,
  halberd,
  hammer,
  isSword,
  mace,
  spear,
  sword,
} from '../weapons.ts';

const expertSwordsman: SpecialRule = defineSpecialRule({
  id: 'expert-swordsman',
  name: 'Expert swordsman',
  explanation: 'On the turn he charges, he re-rolls misses with a sword.',
  attacking(attack, { turn }) {
    if (turn.charged && isSword(attack.source)) attack.rerollMisses ??= expertSwordsman;
  },
});

const reiklandDiscipline = defineSpecialRule({
  id: 'reikland-discipline',
  name: 'Reikland discipline',
  explanation: 'His Leadership reaches 12" instead of 6".',
  leaderRange: 12,
});

const CAPTAIN = entry('Captain', 'leader', 60, profile(4, 4, 4, 3, 3, 1, 4, 1, 8));
const CHAMPION = entry('Champion', 'hero', 35, profile(4, 4, 3, 3, 3, 1, 3, 1, 7));
const YOUNGBLOOD = entry('Youngblood', 'hero', 15, profile(4, 2, 2, 3, 3, 1, 3, 1, 6));
const WARRIOR = entry('Warrior', 'henchman', 25, profile(4, 3, 3, 3, 3, 1, 3, 1, 7));
const MARKSMAN = entry('Marksman', 'henchman', 25, profile(4, 3, 3, 3, 3, 1, 3, 1, 7));
const SWORDSMAN = entry(
  'Swordsman',
  'henchman',
  35,
  profile(4, 4, 3, 3, 3, 1, 3, 1, 7),
  expertSwordsman,
);

function improved(base: Entry, by: Partial<Profile>): Entry {
  return { ...base, profile: adjusted(base.profile, by) };
}

const REIKLAND_MARKSMAN = improved(MARKSMAN, { BS: 1 });

export const reikland = warband(
  'reikland',
  'Reikland',
  'Drilled mercenaries, with the best marksmen in the Empire.',
  [
    hero({ ...CAPTAIN, rules: [reiklandDiscipline.id] }, 'Captain Brandt', [
      sword,
      dagger,
      pistol,
      pistol,
      helmet,
    ]),
    hero(CHAMPION, 'Ulric Voss', [sword, club, dagger]),
    hero(CHAMPION, 'Magda Roth', [axe, club, dagger, helmet]),
    hero(YOUNGBLOOD, 'Pieter', [club, dagger]),
    hero(YOUNGBLOOD, 'Liesl', [spear, shield, dagger]),
    henchmen(WARRIOR, 'Warriors', ['Gunther', 'Otto', 'Klaus'], [club, dagger]),
    henchmen(REIKLAND_MARKSMAN, 'Archers', ['Hans', 'Greta', 'Emil'], [dagger, bow]),
    henchmen(REIKLAND_MARKSMAN, 'Crossbowman', ['Dieter'], [dagger, crossbow]),
  ],
);

export const middenheim = warband(
  'middenheim',
  'Middenheim',
  'Northern brawlers whose Captain and Champions have Strength 4.',
  [
    hero(improved(CAPTAIN, { S: 1 }), 'Captain Wolfram', [
      hammer,
      axe,
      dagger,
      lightArmour,
      helmet,
    ]),
    hero(improved(CHAMPION, { S: 1 }), 'Bjorn Eisen', [hammer, hammer, dagger, helmet]),
    hero(improved(CHAMPION, { S: 1 }), 'Sigrun', [doubleHanded, dagger, helmet]),
    hero(YOUNGBLOOD, 'Arno', [hammer, dagger]),
    hero(YOUNGBLOOD, 'Falk', [hammer, dagger]),
    henchmen(WARRIOR, 'Hammerers', ['Torsten', 'Rolf', 'Hagen'], [hammer, dagger]),
    henchmen(SWORDSMAN, 'Swordsmen', ['Volker', 'Ragna'], [sword, dagger]),
    henchmen(MARKSMAN, 'Hunters', ['Jurgen', 'Inga'], [dagger, longBow]),
  ],
);

export const marienburg = warband(
  'marienburg',
  'Marienburg',
  'Merchants’ hirelings, with a fifth more gold to spend on steel and powder.',
  [
    hero(CAPTAIN, 'Captain van Haal', [sword, dagger, pistol, pistol, lightArmour, helmet]),
    hero(CHAMPION, 'Joost de Wit', [sword, buckler, dagger]),
    hero(CHAMPION, 'Saskia', [halberd, dagger]),
    hero(YOUNGBLOOD, 'Wim', [mace, dagger]),
    hero(YOUNGBLOOD, 'Anneke', [mace, dagger]),
    henchmen(WARRIOR, 'Marines', ['Piet', 'Dirk'], [spear, shield, dagger]),
    henchmen(SWORDSMAN, 'Duellists', ['Maarten', 'Femke'], [sword, dagger]),
    henchmen(MARKSMAN, 'Handgunner', ['Kees'], [dagger, handgun]),
    henchmen(MARKSMAN, 'Boarder', ['Bram'], [dagger, blunderbuss]),
    henchmen(MARKSMAN, 'Archer', ['Lotte'], [dagger, bow]),
  ],
);
