import flame from '@iconify-icons/game-icons/flame';
import type { Badge } from '../../../engine/look.ts';
import type { Rule } from '../../../engine/rule.ts';
import { inContact } from '../../../table/contact.ts';
import { bar } from '../../battle/actions.ts';
import { plainAttack } from '../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../battle/battle.ts';
import { addEffect, hasEffect, removeEffect } from '../../battle/effects.ts';
import { defineItem, type Item, type Weapon } from '../../battle/equipment.ts';
import { takeHits } from '../../battle/harm.ts';
import { canCarry } from '../../battle/markers.ts';
import { spaceOf } from '../../battle/space.ts';
import { defineSpecialRule, has, type SpecialRule } from '../../battle/special.ts';
import { friendsOf, isSteady } from '../../battle/warriors.ts';
import { weaponOf } from '../attacks.ts';
import { useUp } from '../belongings.ts';
import { CONCUSSION } from '../weapons.ts';

const FLAMES =
  'M.88-.35Q1.15 0 1.5-.35 1.6 .1 .88 .35ZM.9 .3Q.8 .96 1.15 .61 1.25 1.06 .45 .84ZM.5 .81Q-.09 1.48 .26 1.13 .36 1.58-.19 .93ZM-.14 .94Q-1.1 1.3-.75 .95-.65 1.4-.74 .59ZM-.71 .63Q-1.76 .51-1.41 .16-1.31 .61-.95-.03ZM-.95 .03Q-1.76-.51-1.41-.86-1.31-.41-.71-.63ZM-.74-.59Q-1.1-1.3-.75-1.65-.65-1.2-.14-.94ZM-.19-.93Q-.09-1.48 .26-1.83 .36-1.38 .5-.81ZM.45-.84Q.8-.96 1.15-1.31 1.25-.86 .9-.3Z';

const ON_FIRE: Badge = {
  icon: flame,
  colour: '#ffc93c',
  under: `<path d="${FLAMES}" fill="#ffc93c" stroke="#d9381a" stroke-width=".12"/>`,
};

/** A scenario may lend him one that is not his. */
function burnOut(who: Warrior, rule: Rule): void {
  if (who.card.equipment.includes(rule.id)) useUp(who, rule);
}

/** The roll, under `rule`, for whether a hit sets its victim on fire. */
export function kindle(
  battle: Battle,
  ctx: Referee,
  rule: Rule,
  needed: number,
  who: Warrior,
  whom: Warrior | undefined,
): void {
  if (whom?.place !== 'table' || hasEffect(whom, burning)) return;
  if (ctx.dice.atLeast(needed - Number(has(whom, 'fire:tinder')), { rule, who, whom }))
    addEffect(battle, whom, burning);
}

export const KINDLED = { passed: 'the fire takes hold', failed: 'it goes out' };

export const torch: Weapon = defineItem({
  id: 'torch',
  name: 'Torch',
  explanation:
    'Animals fear whoever has it in hand. He finds the hidden 4" farther off. In combat it is a club at -1 to hit. It can light a powder keg, and lasts one battle.',
  cost: 2,
  afterBattle: (who) => burnOut(who, torch),
  fiery: true,
  spotBonus: 4,
  frightens: (enemy, bearer) => has(enemy, 'animal') && bearer.hands.includes(torch.id),
  melee: {
    grip: 'oneHand',
    adjust(attack) {
      attack.injuries = CONCUSSION;
      attack.hitModifiers.push({ name: 'torch', value: -1 });
    },
  },
});

const CATCHES_ON = 4;

export const burning: SpecialRule = defineSpecialRule({
  id: 'burning',
  name: 'On fire',
  badge: ON_FIRE,
  explanation:
    'In his recovery phase he puts it out on 4+, and each friend touching him may try too. Otherwise he takes a Strength 4 hit, and can do nothing but move that turn.',
  due: [{ phase: 'Recovery', text: 'Those on fire try to put it out.', isPlayed: true }],
  says: '{who} beats at the flames',
  outcomes: { passed: 'they go out', failed: 'they burn on' },
  fiery: true,
  warning: () => 'On fire.',
  recoveryStarts(whom, battle, ctx) {
    if (whom.side !== battle.side) return;
    const helpers = spaceOf(ctx).which(
      { rule: burning, prompt: `${whom.card.name} is on fire. Which friends touch him?` },
      friendsOf(battle, whom).filter((friend) => isSteady(friend) && canCarry(friend)),
      (friend) => inContact(battle.table, whom, friend),
    );
    if (
      [whom, ...helpers].some((who) => ctx.dice.atLeast(CATCHES_ON, { rule: burning, who, whom }))
    ) {
      return removeEffect(battle, whom, burning);
    }
    bar(whom, 'on fire', 'charge', 'hide', 'shoot', 'cast', 'attack');
    takeHits(battle, ctx, plainAttack('hazard', burning, undefined, whom, 4), 1);
  },
});

export const fireArrows: Item = defineItem({
  id: 'fire-arrows',
  name: 'Fire arrows',
  explanation:
    'A hit from a bow sets the victim on fire on 4+. They can light a powder keg, and last one battle.',
  says: 'The burning arrow lodges in {whom}',
  outcomes: KINDLED,
  needs: [burning],
  cost: 30,
  afterBattle: (who) => burnOut(who, fireArrows),
  attacking(attack) {
    attack.alight ||= weaponOf(attack).missile?.family === 'bow';
  },
  fired({ shooter: who, weapon }, whom, _, battle, ctx) {
    if (weapon.missile.family === 'bow') kindle(battle, ctx, fireArrows, CATCHES_ON, who, whom);
  },
});
