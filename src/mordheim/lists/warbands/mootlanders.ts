import { NO_ARMOUR } from '../../../warhammer/charts.ts';
import { plainAttack, type Attack } from '../../battle/attack.ts';
import type { Battle, Warrior } from '../../battle/battle.ts';
import { isA, itemOf, type Item, type Weapon } from '../../battle/equipment.ts';
import { mainWeaponOf } from '../../battle/hands.ts';
import { has, type SpecialRule } from '../../battle/special.ts';
import { warriorsOf, within } from '../../battle/warriors.ts';
import { changeHit } from '../attacks.ts';
import { dropItem } from '../belongings.ts';
import { defineWarband } from '../pack.ts';
import { item, special } from '../define.ts';
import { ITEMS } from '../known.ts';
import { HALFLING } from '../races.ts';
import { heroes, leader, prices, row, type Row } from '../rows.ts';
import { ware, type Trade } from '../wares.ts';
import { axe, changeSave, club, dagger } from '../weapons.ts';

const inspiredCooking: SpecialRule = special(
  'inspired-cooking',
  'Inspired cooking',
  'The warband’s Halflings within 6" of him re-roll their misses in combat.',
  {
    ruling: 'He is one of them, and need not be on his feet. Hired swords gain nothing.',
    traits: ['moot:chef'],
  },
);

const puny = special('puny-halfling', 'Puny', 'An injury roll of 2 stuns him.', {
  defending(attack) {
    attack.injuries = attack.injuries.map(([upTo, injury]) => [
      injury === 'knockedDown' ? 1 : upTo,
      injury,
    ]);
  },
  // Every Halfling of the list has this rule, so it is here that he smells the cooking.
  attacking(attack, who, battle) {
    const isNearChef = (friend: Warrior): boolean =>
      has(friend, 'moot:chef') && within(6, who, friend);
    if (attack.kind === 'blow' && warriorsOf(battle, who.side).some(isNearChef))
      attack.rerollMisses ??= inspiredCooking;
  },
});

const sneaky = special('sneaky-thief', 'Sneaky', 'Missiles are -1 to hit him.', {
  defending(attack) {
    if (attack.kind === 'shot') changeHit(attack, 'sneaky', -1);
  },
});

const keenEyesight = special(
  'scouts-eyesight',
  'Keen eyesight',
  'He finds the hidden at twice his Initiative in inches.',
  { traits: ['keenEyed'] },
);

function utensil(id: string, name: string, cost: number, like: Weapon, aka: string[] = []): Item {
  const explanation = `It fights as ${like === axe ? 'an' : 'a'} ${like.name.toLowerCase()} does.`;
  return item(id, name, cost, explanation, { melee: like.melee, aka });
}

export const CLEAVER = ware(utensil('cleaver', 'Cleaver', 3, axe), { only: ['tag:halfling'] });

/** The points of save that his suit of armour gives against an attack. */
function suitOf({ source, attacker, victim }: Attack, battle: Battle): number {
  const bare = plainAttack('blow', source, attacker, victim, 0);
  for (const worn of victim.equipment.map(itemOf))
    if (worn.armour && !worn.guard) worn.defending?.(bare, victim, battle);
  return NO_ARMOUR - bare.armour;
}

const ladle: Item = item(
  'ladle',
  'Ladle',
  2,
  'A suit of armour is no help against it, though a shield is. A 6 to hit makes the victim drop his weapon.',
  {
    ruling:
      'He drops his main weapon once this round’s blows are struck, and has it back after the battle. A thick hide still saves, and a helmet still keeps him from being stunned.',
    says: '{who} raps the knuckles of {whom}, who drops {the weapon}',
    melee: {
      grip: 'oneHand',
      adjust(attack, _, battle) {
        attack.tellsSixes = true;
        const suit = suitOf(attack, battle);
        if (suit > 0) changeSave(attack, 'ladle', -suit);
      },
    },
    befalls(happening, who, battle, ctx) {
      if (
        happening.kind !== 'wounds' ||
        happening.hits.sixes === 0 ||
        !isA(happening.attack.source, ladle)
      )
        return;
      const whom = happening.attack.victim;
      const weapon = mainWeaponOf(whom);
      if (ITEMS[weapon.id]?.category !== 'melee' || weapon.melee.strappedOn) return;
      dropItem(battle, whom, weapon);
      ctx.note({ rule: ladle, who, whom, facts: { weapon: weapon.id } });
    },
  },
);

const cookingPot: Item = item(
  'cooking-pot-helmet',
  'Cooking pot helmet',
  8,
  'On 5+, a stunned result is only knocked down.',
  {
    ruling: 'The Master Chef may wear one, though it is not among his utensils.',
    aka: ['Cooking Pot'],
    says: 'The pot of {who} rings',
    outcomes: { passed: 'he is only knocked down', failed: 'it is not enough' },
    armour: true,
    avoids: (threat, who, { dice }) =>
      threat.kind === 'stun' && threat.isBodily && dice.atLeast(5, { rule: cookingPot, who }),
  },
);

const OWN: Trade = { only: ['tag:halfling'] };
const ARMS = 'dagger spear sword club bow short-bow sling light shield cooking-pot-helmet';

function halfling(arms: string, ...rules: SpecialRule[]): Partial<Row> {
  return { race: HALFLING, equipment: prices(arms), rules: [puny, ...rules] };
}

export const mootlanders = defineWarband({
  id: 'mootlanders',
  name: 'Mootlanders',
  source: 'Citadel Journal 36',
  grade: '1b',
  aka: ['Halflings', 'The Moot'],
  peoples: ['Halfling', 'Moot'],
  tags: ['halfling'],
  maxSize: 20,
  items: [
    CLEAVER,
    ware(utensil('kitchen-knife', 'Kitchen knife', 2, dagger), OWN),
    ware(utensil('tenderiser', 'Tenderiser', 3, club, ['Tenderizer', 'Rolling Pin']), OWN),
    ware(ladle, OWN),
    ware(cookingPot, { ...OWN, worn: 'helmet' }),
  ],
  entries: [
    row('moot-elder', 'Moot Elder', 55, '4 3 5 2 2 1 6 1 9', {
      emblem: 'shiny-apple',
      ...leader('C Sh A Sp'),
      ...halfling(`${ARMS} pistol`),
    }),
    row('master-chef', 'Master Chef', 35, '4 3 4 3 2 1 5 1 9', {
      emblem: 'cooking-pot',
      aka: ['Chef'],
      ...heroes(1, 8, 'C Sh St Sp'),
      ...halfling('kitchen-knife cleaver ladle tenderiser cooking-pot-helmet', inspiredCooking),
    }),
    row('moot-thief', 'Thief', 25, '4 3 4 2 2 1 5 1 9', {
      emblem: 'robber-mask',
      aka: ['Thieves'],
      ...heroes(3, 0, 'Sh A Sp'),
      ...halfling(ARMS, sneaky),
    }),
    row('moot-warrior', 'Halfling Warrior', 15, '4 2 4 2 2 1 5 1 8', {
      emblem: 'pitchfork',
      aka: ['Warrior'],
      ...halfling(ARMS),
    }),
    row('moot-scout', 'Scout', 20, '4 2 4 2 2 1 5 1 8', {
      emblem: 'bow-arrow',
      max: 5,
      ...halfling(ARMS, keenEyesight),
    }),
  ],
  readyMade: {
    name: 'Moot Militia',
    about: 'Halflings: frail, many and deadly with the bow.',
    units: [
      ['moot-elder', 'Gaffer Plumtree', 'club dagger bow'],
      ['master-chef', 'Mother Suet', 'cleaver tenderiser cooking-pot-helmet'],
      ['moot-thief', 'Filch', 'club dagger bow'],
      ['moot-thief', 'Posy Lightfinger', 'club dagger bow'],
      ['moot-thief', 'Nobby', 'dagger bow'],
      ['moot-warrior', 'Fieldwardens', 'dagger bow', 'Barley, Tansy, Hob, Clover, Pip'],
      [
        'moot-warrior',
        'Pie Guard',
        'club dagger short-bow',
        'Dumpling, Crumb, Sorrel, Bramble, Wick',
      ],
      ['moot-scout', 'Scouts', 'dagger short-bow', 'Wren'],
    ],
  },
});
