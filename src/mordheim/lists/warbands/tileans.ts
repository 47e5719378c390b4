import { bar, whyNot } from '../../battle/actions.ts';
import type { Referee } from '../../battle/battle.ts';
import { strike } from '../../battle/blows.ts';
import { addEffect } from '../../battle/effects.ts';
import { defineItem, type Weapon } from '../../battle/equipment.ts';
import { mainWeaponOf } from '../../battle/hands.ts';
import { reveal } from '../../battle/hiding.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { canSee, enemiesNear, spotOf } from '../../battle/warriors.ts';
import { asBuckler } from '../armour.ts';
import { changeHit, weaponOf } from '../attacks.ts';
import { special } from '../define.ts';
import { faces, hatredOf } from '../hatreds.ts';
import { defineWarband } from '../pack.ts';
import { REROLLS_ROUTS } from '../resolve.ts';
import { heroes, leader, prices, row, type Row } from '../rows.ts';
import { rare, ware } from '../wares.ts';
import { MAN } from './mercenaries.ts';
import { RAPIERS } from './rapier.ts';

const REACH = 3;

const pike: Weapon = defineItem({
  id: 'tilean-pike',
  name: 'Tilean pike',
  explanation: `Takes both hands, and makes only one attack. In the first round it strikes before all others. Out of combat he may attack an enemy within ${REACH}" with it.`,
  ruling:
    'That attack is made in his shooting phase, in place of a shot, at an enemy that he can see.',
  cost: 12,
  melee: { grip: 'twoHands', priority: ({ locked }) => (locked ? undefined : 'opening') },
  swings(swings, who) {
    if (mainWeaponOf(who) === pike) swings.length = 1;
  },
  feats(stage, who, battle) {
    if (
      stage !== 'shooting' ||
      mainWeaponOf(who) !== pike ||
      who.turn.shotWith ||
      whyNot(battle, who, 'shoot')
    )
      return [];
    return enemiesNear(battle, who, REACH)
      .filter((enemy) => canSee(battle, who, enemy))
      .map((enemy) => ({
        id: `${pike.id}-${enemy.id}`,
        rule: pike,
        label: `Thrust the pike at ${enemy.card.name}`,
        at: spotOf(enemy),
        worth: enemy.posture === 'standing' ? 0.25 : 0.7,
        perform(ctx: Referee) {
          bar(who, 'used his pike this turn', 'shoot', 'cast');
          reveal(ctx, who);
          strike(battle, ctx, who, enemy, [pike]);
        },
      }));
  },
});

const cloakAndDagger: SpecialRule = special(
  'cloak-and-dagger',
  'Cloak and dagger',
  'His cloak counts as a buckler, and takes no hand.',
  {
    parries: asBuckler(() => cloakAndDagger),
  },
);

const crossbowman = special(
  'miraglean-crossbowman',
  'Born to the crossbow',
  '+1 to hit with a crossbow.',
  {
    attacking(attack) {
      if (weaponOf(attack).missile?.sort === 'crossbow') changeHit(attack, 'Miraglean', 1);
    },
  },
);

const deadEye = special(
  'miraglean-marksman',
  'Deadly accurate',
  '+1 to hit with any missile weapon.',
  {
    attacking(attack) {
      if (attack.kind === 'shot') changeHit(attack, 'Miraglean', 1);
    },
  },
);

const redPox = hatredOf('memory-of-the-red-pox', 'skaven', 'Hates Skaven', 'Skaven warbands');

const defiant = special(
  'defying-the-druchii',
  'Defying the Druchii',
  'The warband re-rolls its failed Rout tests.',
  REROLLS_ROUTS,
);

const sackOfRemas = special(
  'sack-of-remas',
  'The sack of Remas',
  'Against Dark Elves the warband re-rolls its failed Rout tests.',
  {
    beforeSetUp(who, battle) {
      if (faces(battle, who, 'dark-elf')) addEffect(battle, who, defiant);
    },
  },
);

const DUELLING = { 'duelling-pistol': 25 };
const equipment = prices(
  'dagger club axe sword spear halberd tilean-pike morning-star 2H rapier crossbow pistol bow light shield buckler helmet',
  DUELLING,
);

interface City {
  readonly champions: string;
  readonly youngbloods: string;
  /** Everyone's. */
  readonly rules?: readonly SpecialRule[];
  readonly heroRules?: readonly SpecialRule[];
  readonly marksmanRules?: readonly SpecialRule[];
  /** Added to the Heroes' Leadership. */
  readonly steadiness?: number;
}

function tileans({
  champions,
  youngbloods,
  rules = [],
  heroRules = [],
  marksmanRules = [],
  steadiness = 0,
}: City): Row[] {
  const hero = { equipment, rules: [...rules, ...heroRules] };
  return [
    row('captain', 'Captain', 60, `4 4 4 3 3 1 4 2 ${8 + steadiness}`, {
      emblem: 'crested-helmet',
      ...leader('C Sh A St Sp'),
      ...hero,
    }),
    row('champion', 'Champion', 35, `4 4 3 3 3 1 4 1 ${7 + steadiness}`, {
      emblem: 'visored-helm',
      ...heroes(2, 8, champions),
      ...hero,
    }),
    row('youngblood', 'Youngblood', 15, `4 2 2 3 3 1 3 1 ${6 + steadiness}`, {
      emblem: 'plain-dagger',
      ...heroes(2, 0, youngbloods),
      ...hero,
    }),
    row('warrior', 'Warrior', 25, MAN, { emblem: 'battle-axe', equipment, rules }),
    row('marksman', 'Marksman', 25, MAN, {
      emblem: 'crossbow',
      max: 7,
      equipment: prices(
        'dagger club axe sword crossbow pistol long-bow handgun hunting-rifle light helmet',
        DUELLING,
      ),
      rules: [...rules, ...marksmanRules],
    }),
    row('tilean-duellist', 'Duellist', 35, '4 4 3 3 3 1 4 1 7', {
      emblem: 'cloak-dagger',
      aka: ['Duelist'],
      max: 5,
      equipment,
      rules: [...rules, cloakAndDagger],
    }),
  ];
}

const TILEA = {
  source: 'Town Cryer 14',
  grade: '1b',
  peoples: ['Tilean'],
  tags: ['human', 'mercenary', 'tilean'],
  items: [ware(pike, { ...rare(7), only: ['tag:tilean'] }), ...RAPIERS],
} as const;

export const miragliano = defineWarband({
  id: 'miragliano',
  name: 'Tileans of Miragliano',
  ...TILEA,
  aka: ['Miragleans'],
  entries: tileans({
    champions: 'C Sh Sp',
    youngbloods: 'Sh St Sp',
    rules: [redPox],
    heroRules: [crossbowman],
    marksmanRules: [deadEye],
  }),
  readyMade: {
    name: 'Miragliano',
    about: 'The finest crossbowmen in Tilea, with an old hatred of Skaven.',
    units: [
      ['captain', 'Capitano Orsini', 'sword mace dagger'],
      ['champion', 'Lucrezia', 'dagger crossbow'],
      ['champion', 'Baldo', 'mace mace dagger'],
      ['youngblood', 'Nino', 'mace dagger'],
      ['youngblood', 'Pia', 'mace dagger'],
      ['warrior', 'Soldiers', 'mace dagger', 'Ugo, Tazio, Bice, Gallo, Sandro'],
      ['marksman', 'Crossbowmen', 'dagger crossbow', 'Enzo, Marta, Vito'],
    ],
  },
});

export const remas = defineWarband({
  id: 'remas',
  name: 'Tileans of Remas',
  ...TILEA,
  aka: ['Remasens'],
  entries: tileans({
    champions: 'C A St',
    youngbloods: 'C A Sp',
    rules: [sackOfRemas],
    steadiness: 1,
  }),
  readyMade: {
    name: 'Remas',
    about: 'Pikes and cudgels, under the steadiest officers in Tilea.',
    units: [
      ['captain', 'Capitano Severo', 'sword mace dagger helmet'],
      ['champion', 'Livia', 'mace mace dagger'],
      ['champion', 'Cosimo', 'halberd dagger'],
      ['youngblood', 'Tito', 'mace dagger'],
      ['youngblood', 'Gia', 'mace dagger'],
      ['warrior', 'Pikemen', 'tilean-pike dagger', 'Aldo, Rocco'],
      ['warrior', 'Soldiers', 'mace dagger', 'Nello, Rina, Bruno, Fosca'],
      ['marksman', 'Crossbowmen', 'dagger crossbow', 'Silvio, Ada'],
    ],
  },
});

export const trantio = defineWarband({
  id: 'trantio',
  name: 'Tileans of Trantio',
  ...TILEA,
  aka: ['Trantios'],
  gold: 600,
  entries: tileans({ champions: 'C Sh Sp', youngbloods: 'C Sh St' }),
  readyMade: {
    name: 'Trantio',
    about: 'Duellists and bravos, with a fifth more gold to spend.',
    units: [
      ['captain', 'Capitano Colombo', 'rapier mace dagger helmet'],
      ['champion', 'Fiammetta', 'rapier mace dagger'],
      ['champion', 'Leandro', 'sword mace dagger'],
      ['youngblood', 'Beppe', 'mace dagger'],
      ['youngblood', 'Lisa', 'mace dagger'],
      ['tilean-duellist', 'Duellists', 'sword mace dagger', 'Scaramo, Viola, Tebaldo'],
      ['warrior', 'Soldiers', 'mace dagger', 'Memo, Dino, Pina, Carlo'],
      ['marksman', 'Crossbowmen', 'dagger crossbow', 'Guido, Nera'],
    ],
  },
});
