import { plainAttack } from '../../battle/attack.ts';
import { addEffect, hasEffect, removeEffect } from '../../battle/effects.ts';
import type { Item, Missile } from '../../battle/equipment.ts';
import { takeHits } from '../../battle/harm.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { isSteady } from '../../battle/warriors.ts';
import { item, special } from '../define.ts';
import { missileWeapon } from '../missiles.ts';
import { ware } from '../wares.ts';
import { throwsOf } from './thrown.ts';

// Hunters' weapons, which are on the lists of several warbands.

export const JAVELINS = ware(
  missileWeapon(
    'javelins',
    'Javelins',
    5,
    'No penalty for range or for moving.',
    { range: 8, thrown: true },
    { aka: ['Javelin'], ruling: 'One list prints a range of 10". All have the usual 8" here.' },
  ),
);

const entangled: SpecialRule = special(
  'entangled',
  'Entangled',
  'He cannot move, and has -2 Weapon Skill in combat, until he rolls 4+ in his recovery phase.',
  {
    says: '{who} struggles with the bolas',
    outcomes: { passed: 'gets free', failed: 'is still caught' },
    forbids: (action) => (action === 'move' ? 'entangled' : undefined),
    weaponSkill: ({ profile }) => -Math.min(2, profile.WS),
    recoveryStarts(who, battle, ctx) {
      if (who.side === battle.side && ctx.dice.atLeast(4, { rule: entangled, who }))
        removeEffect(battle, who, entangled);
    },
  },
);

const THROW: Missile = {
  range: 16,
  strength: 0,
  reload: Infinity,
  thrown: false,
  mishap(_, who, battle, ctx) {
    takeHits(battle, ctx, plainAttack('hazard', bolas, undefined, who, 3), 1);
    return false;
  },
};

const bolas: Item = item(
  'bolas',
  'Bolas',
  5,
  'One throw a battle, at up to 16". Whoever they hit is unhurt, but cannot move and has -2 Weapon Skill until he rolls 4+ in his recovery phase. A 1 to hit is a Strength 3 hit on the thrower.',
  {
    says: '{whom} is caught in the bolas of {who}',
    feats: (stage, who, battle) =>
      stage === 'shooting'
        ? throwsOf(battle, who, bolas, THROW, (enemy) =>
            isSteady(enemy) && !hasEffect(enemy, entangled) ? 0.3 : 0,
          )
        : [],
    fired({ weapon, shooter: who }, whom, _, battle, ctx) {
      if (weapon.id !== bolas.id || whom?.place !== 'table') return;
      addEffect(battle, whom, entangled);
      ctx.note({ rule: bolas, who, whom });
    },
  },
);

export const BOLAS = ware(bolas, { category: 'missile' });
