import { Refusal } from '../engine/decision.ts';
import type { Change, Override } from '../engine/override.ts';
import { whyNotStand } from '../table/footing.ts';
import type { Spot } from '../table/geometry.ts';
import { freshTurn, type Battle, type Posture, type Warrior } from './battle/battle.ts';
import { removeEffect } from './battle/effects.ts';
import { setPosture, takeOffTable } from './battle/harm.ts';
import { pickUpPrizes } from './battle/markers.ts';
import { specialRule } from './battle/special.ts';
import { findWarrior, isEngaged, moverOf } from './battle/warriors.ts';

const POSTURES: readonly (readonly [Posture, string])[] = [
  ['standing', 'Standing'],
  ['knockedDown', 'Knocked down'],
  ['stunned', 'Stunned'],
];

function changesFor(battle: Battle, who: Warrior): Change<Battle>[] {
  const changes: Change<Battle>[] = [];
  const offer = (label: string, make: Change<Battle>['make']): void =>
    void changes.push({ id: label, label, make });
  for (const [posture, label] of POSTURES) {
    if (posture === who.posture) continue;
    offer(label, () => setPosture(who, posture));
  }
  offer('Out of action', (ctx) => {
    takeOffTable(battle, ctx, who, 'outOfAction');
    who.fellOnTurn = battle.turn;
  });
  if (who.wounds > 1) offer('Loses a wound', () => who.wounds--);
  if (who.wounds < who.profile.W) offer('Regains a wound', () => who.wounds++);
  offer(who.hidden ? 'Seen' : 'Hidden', () => (who.hidden = !who.hidden));
  if (who.fleeing || (who.posture === 'standing' && who.z >= 0))
    offer(who.fleeing ? 'Rallied' : 'Fleeing', () => (who.fleeing = !who.fleeing));
  if (who.side === battle.side) offer('May act again', () => (who.turn = freshTurn()));
  // What he carries, and the hole that he is in, are more than effects on him.
  for (const rule of who.z < 0 ? [] : who.effects.map(({ rule }) => specialRule(rule))) {
    if ('look' in rule) continue;
    offer(`No longer: ${rule.name}`, (ctx) => {
      removeEffect(battle, who, rule);
      rule.lapses?.(who, battle, ctx);
    });
  }
  return changes;
}

/** Whoever was credited with putting him out of action no longer is. */
function bringBack(battle: Battle, who: Warrior): void {
  const by = who.felledBy === null ? undefined : findWarrior(battle, who.felledBy);
  if (by && by.owner !== who.owner) by.kills--;
  Object.assign(who, { place: 'table', fellOnTurn: null, felledBy: null });
  who.wounds = Math.max(1, who.wounds);
  setPosture(who, 'standing');
}

function moveTo(battle: Battle, who: Warrior, { x, y, z }: Spot): Change<Battle> | Refusal {
  if (who.place === 'table' && who.z < 0)
    return new Refusal('He is down a hole. Put him out of action, and then bring him back.');
  const reason = whyNotStand(moverOf(battle, who), { x, y, z });
  if (reason) return new Refusal(reason);
  return {
    id: 'move',
    label: who.place === 'table' ? 'Moved' : 'Put on the table',
    make(ctx) {
      if (who.place !== 'table') bringBack(battle, who);
      Object.assign(who, { x, y, z });
      who.locked &&= isEngaged(battle, who);
      pickUpPrizes(battle, ctx, who);
    },
  };
}

export function override(battle: Battle, id: string): Override<Battle> | Refusal {
  const who = findWarrior(battle, id);
  if (!who) return new Refusal('There is no such warrior.');
  if (battle.sides[who.owner]?.beaten) return new Refusal('His warband has left the battle.');
  return {
    who,
    changes: who.place === 'table' ? changesFor(battle, who) : [],
    moveTo: (spot) => moveTo(battle, who, spot),
  };
}
