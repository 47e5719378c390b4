import { buildingAt } from '../../../../table/footing.ts';
import type { Battle, Warrior } from '../../../battle/battle.ts';
import { addEffect, hasEffect, removeEffect } from '../../../battle/effects.ts';
import type { MissileWeapon } from '../../../battle/equipment.ts';
import { defineHatred } from '../../../battle/psychology.ts';
import { has } from '../../../battle/special.ts';
import { changeHit } from '../../attacks.ts';
import { item, skillList, special } from '../../define.ts';
import { burning, kindle, KINDLED } from '../../items/fire.ts';
import { missileWeapon } from '../../missiles.ts';
import { defineWarband } from '../../pack.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { inEveryMetal, rare, ware, type Trade } from '../../wares.ts';
import { changeSave } from '../../weapons.ts';
import { elementalMagic } from './elements.ts';

const hatesUndead = defineHatred(
  { id: 'hates-undead', name: 'Hate Undead', whom: 'the Undead, if he is a Hero' },
  (enemy, _, { card }) => card.rank !== 'henchman' && has(enemy, 'undead'),
);

const desertTrader = special(
  'desert-trader',
  'Desert trader',
  'While the warband has a Bedouin, its Heroes have +1 on their rolls to find rare items.',
  {
    between: {
      bargain: (_, { roster }) => ({
        rarity: Number(roster.members.some(({ kind }) => kind === 'bedouin')),
      }),
    },
  },
);

const onSand = special(
  'sand-worm.outdoors',
  'Ready to burrow',
  'He is out of doors, and can hide with nothing to hide behind.',
  { traits: ['shrouded'] },
);

function feelTheGround(who: Warrior, battle: Battle): void {
  if (who.z !== 0 || buildingAt(battle.table, who)) removeEffect(battle, who, onSand);
  else if (!hasEffect(who, onSand)) addEffect(battle, who, onSand);
}

const sandWorm = special(
  'sand-worm',
  'Sand Worm',
  'He can hide in the open, though not in a building.',
  {
    ruling: 'He must be on the ground, and have begun his move out of doors.',
    needs: [onSand],
    turnStarts: feelTheGround,
    moved: (_, who, battle) => feelTheGround(who, battle),
  },
);

const hitAndRun = special(
  'nomad-hit-and-run',
  'Hit and Run',
  'He may shoot after running, at a further -1 to hit.',
  {
    shootingStarts({ turn }) {
      if (turn.ran && turn.barred.shoot === 'ran this turn')
        turn.barred = { ...turn.barred, shoot: null };
    },
    attacking(attack, { turn }) {
      if (attack.kind === 'shot' && turn.ran) changeHit(attack, 'ran', -1);
    },
  },
);

const weatherTolerant = special(
  'weather-tolerant',
  'Weather Tolerant',
  'Heat and other weather do not affect him.',
  { playedAtTable: true },
);

const katar = item('katar', 'Katar', 5, 'An extra -1 to the victim’s armour save.', {
  melee: { grip: 'oneHand', adjust: (attack) => changeSave(attack, 'katar', -1) },
});

function isDry(who: Warrior): boolean {
  return has(who, 'tomb:mummy');
}

const tufenk: MissileWeapon = missileWeapon(
  'tufenk',
  'Tufenk',
  15,
  'It fires every other turn, and a hit sets its victim on fire on 4+. Against a Mummy it has Strength 3, and does so on 2+.',
  {
    range: 8,
    strength: 2,
    reload: 2,
    adjust: (attack) => (attack.strength += Number(isDry(attack.victim))),
  },
  {
    says: 'The burning oil splashes {whom}',
    outcomes: KINDLED,
    fiery: true,
    needs: [burning],
    fired({ shooter, weapon }, whom, _, battle, ctx) {
      if (weapon.id === tufenk.id && whom)
        kindle(battle, ctx, tufenk, isDry(whom) ? 2 : 4, shooter, whom);
    },
  },
);

const OWN: Trade = { only: ['list:tomb-raiders'] };
const NOMAD = {
  equipment: prices(
    'dagger club sword spear flail 2H short-bow bow tufenk handgun shield buckler helmet',
    { 'light-armour': 50 },
  ),
  rules: [hatesUndead],
};

export const tombRaiders = defineWarband({
  id: 'tomb-raiders',
  name: 'Arabian Tomb Raiders',
  source: 'Town Cryer 20',
  grade: '1b',
  aka: ['Tomb Raiders', 'Arab Tomb Raiders', 'Araby Nomads', 'Arabians'],
  peoples: ['Nomad', 'Nomadic', 'Arabian'],
  tags: ['human', 'arab'],
  rules: [desertTrader],
  skills: [skillList('araby', 'Araby', [sandWorm, hitAndRun, weatherTolerant])],
  items: [...inEveryMetal(katar, { ...rare(4), ...OWN }), ware(tufenk, { ...rare(10), ...OWN })],
  entries: [
    row('sheikh', 'Sheikh', 60, '4 4 4 3 3 1 4 1 8', {
      emblem: 'turban',
      aka: ['Sheik'],
      ...leader('C Sh A St Sp araby'),
      ...NOMAD,
    }),
    row('nomad-champion', 'Champion', 40, '4 4 3 3 3 1 3 1 7', {
      emblem: 'crossed-sabres',
      ...heroes(2, 8, 'C St Sp araby'),
      ...NOMAD,
    }),
    row('nomad-mystic', 'Mystic', 40, '4 2 2 3 3 1 3 1 7', {
      emblem: 'fire',
      ...heroes(1, 8, 'A Sp araby'),
      ...NOMAD,
      rules: [hatesUndead, elementalMagic],
    }),
    row('bedouin', 'Bedouin', 35, '4 3 3 3 3 1 3 1 7', { emblem: 'two-coins', max: 2, ...NOMAD }),
    row('nomad-warrior', 'Nomad Warrior', 25, '4 3 3 3 3 1 3 1 7', {
      emblem: 'sparkling-sabre',
      aka: ['Warrior'],
      ...NOMAD,
    }),
    row('nomad-slave', 'Slave', 15, '4 2 2 3 3 1 3 1 6', {
      emblem: 'crossed-chains',
      max: 5,
      talent: 'dies',
      equipment: prices('dagger club katar sword spear shield'),
    }),
  ],
  readyMade: {
    name: 'Desert Caravan',
    about: 'Nomads of Araby, with a mystic who commands the elements.',
    units: [
      ['sheikh', 'Sheikh Harun', 'sword club dagger bow'],
      ['nomad-champion', 'Zafir', 'club club dagger'],
      ['nomad-champion', 'Layla', 'flail dagger'],
      ['nomad-mystic', 'Old Idris', 'club dagger'],
      ['nomad-warrior', 'Archers', 'club dagger bow', 'Nasir, Samira, Tariq, Yusuf'],
      ['nomad-warrior', 'Kinsmen', 'club dagger', 'Farid'],
      ['nomad-slave', 'Bearers', 'club dagger', 'Bram, Odo, Nico, Pell, Wat'],
    ],
  },
});
