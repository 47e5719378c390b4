import { Refusal } from '../../../engine/decision.ts';
import type { Rule } from '../../../engine/rule.ts';
import { AUTOMATIC } from '../../../warhammer/charts.ts';
import { planShot } from '../../battle/aiming.ts';
import type { Attack } from '../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../battle/battle.ts';
import { addEffect, removeEffect } from '../../battle/effects.ts';
import type { Item, Missile, MissileWeapon } from '../../battle/equipment.ts';
import type { Feat } from '../../battle/feats.ts';
import { basisOf } from '../../battle/reasons.ts';
import { loadsOf } from '../../battle/reloading.ts';
import { shoot } from '../../battle/shooting.ts';
import { has, type SpecialRule } from '../../battle/special.ts';
import { chanceToHit } from '../../battle/stages.ts';
import { enemiesOf, isSteady, spotOf, within } from '../../battle/warriors.ts';
import { hasUsedUp, useUp } from '../belongings.ts';
import { item, special } from '../define.ts';
import { isUnholy } from '../weapons.ts';

/** A feat for each enemy that the rules of shooting let him throw it at, and that it is `worth` something against. */
export function throwsOf(
  battle: Battle,
  who: Warrior,
  rule: Rule,
  missile: Missile,
  worth: (enemy: Warrior) => number,
): Feat[] {
  const weapon: MissileWeapon = { ...rule, cost: 0, missile: { thrown: true, ...missile } };
  return enemiesOf(battle, who).flatMap((enemy) => {
    if (worth(enemy) === 0 || !within(missile.range, who, enemy)) return [];
    const shot = planShot(battle, who, enemy, weapon);
    if (shot instanceof Refusal) return [];
    const chance = chanceToHit(shot.attack);
    return {
      id: `${rule.id}-${enemy.id}`,
      rule,
      label: `${rule.name} at ${enemy.card.name}: ${Math.round(100 * chance)}% to hit`,
      at: spotOf(enemy),
      worth: chance * worth(enemy),
      perform: (ctx: Referee) => shoot(battle, ctx, shot),
    };
  });
}

function isBurnt(warrior: Warrior): boolean {
  return isUnholy(warrior) || has(warrior, 'daemon');
}

function burnUnholy(attack: Attack): void {
  attack.criticals = false;
  attack.ignoresArmour = true;
  if (isBurnt(attack.victim)) attack.woundsOn = AUTOMATIC;
}

const blessedWater: Item = item(
  'blessed-water',
  'Blessed water',
  10,
  'One throw, at up to twice his Strength in inches, with no penalty for range or moving. It wounds the Undead, Daemons and the Possessed with no roll and no armour save.',
  {
    feats(stage, who, battle) {
      if (stage !== 'shooting' || isUnholy(who) || hasUsedUp(who, blessedWater)) return [];
      const missile = { range: 2 * who.profile.S, strength: 0, adjust: burnUnholy };
      return throwsOf(battle, who, blessedWater, missile, (enemy) => Number(isBurnt(enemy)));
    },
    fired({ shooter, weapon }) {
      if (weapon.id === blessedWater.id) useUp(shooter, blessedWater);
    },
  },
);

export const netted: SpecialRule = special(
  'netted',
  'Netted',
  'In his next turn he cannot move, shoot or cast.',
  {
    forbids: (action) =>
      action === 'move' || action === 'shoot' || action === 'cast' ? 'caught in a net' : undefined,
    turnEnds(who, battle) {
      if (who.side === battle.side) removeEffect(battle, who, netted);
    },
  },
);

export const NET = { range: 8, strength: 0, reload: Infinity };

/** One that he has not yet thrown. */
export function hasNet(who: Warrior, battle: Battle): boolean {
  return (
    who.equipment.includes(net.id) && loadsOf(battle, who, { ...net, missile: NET }).length > 0
  );
}

export const net: Item = item(
  'net',
  'Net',
  5,
  'One throw a battle, at up to 8", with no penalty for range or moving. Whoever it hits rolls a D6; if that is over his Strength, he cannot move, shoot or cast next turn.',
  {
    says: '{who} struggles with the net',
    outcomes: { passed: 'tears it apart', failed: 'is caught' },
    feats: (stage, who, battle) =>
      stage === 'shooting'
        ? throwsOf(battle, who, net, NET, (enemy) =>
            isSteady(enemy) ? Math.max(0, 6 - enemy.profile.S) / 12 : 0,
          )
        : [],
    fired({ weapon }, who, _, battle, ctx) {
      if (weapon.id !== net.id || who?.place !== 'table') return;
      const test = { rule: net, who, reasons: basisOf(who, 'S') };
      if (!ctx.dice.atMost(who.profile.S, test)) addEffect(battle, who, netted);
    },
  },
);
