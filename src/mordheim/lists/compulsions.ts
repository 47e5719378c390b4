import type { Rule } from '../../engine/rule.ts';
import { offset, type Point } from '../../table/geometry.ts';
import { cutShort, legsOf, type Leg } from '../../table/legs.ts';
import { routeToContact } from '../../table/route.ts';
import { stride } from '../../table/stride.ts';
import type { Patch, Piece } from '../../table/terrain.ts';
import { bar, whyNot } from '../battle/actions.ts';
import { legsTowards, stepApart } from '../battle/approach.ts';
import type { Battle, Referee, Warrior } from '../battle/battle.ts';
import { strike } from '../battle/blows.ts';
import { planCharge, type Charge } from '../battle/charge-plan.ts';
import { charging, makeCharge, strikeHome } from '../battle/charging.ts';
import { fall } from '../battle/harm.ts';
import { reveal } from '../battle/hiding.ts';
import { allowanceOf, running, runOf, walking, walkOf } from '../battle/movement.ts';
import { has } from '../battle/special.ts';
import { swingsOf } from '../battle/swings.ts';
import { strays, travel } from '../battle/travel.ts';
import {
  clearOfEnemies,
  isEngaged,
  isFreeToAct,
  isStanding,
  isSteady,
  moverOf,
} from '../battle/warriors.ts';

// Moves that a rule makes for a warrior, whatever his player wants.

/** In his own turn, on his feet, out of combat and free to move. */
export function isAtLiberty(battle: Battle, who: Warrior): boolean {
  return who.side === battle.side && isFreeToAct(battle, who) && !whyNot(battle, who, 'move');
}

export function routeToFriend(battle: Battle, who: Warrior, friend: Warrior): Leg[] | undefined {
  return routeToContact(
    moverOf(battle, who),
    who,
    friend,
    { budget: runOf(who) },
    clearOfEnemies(battle, who),
  );
}

/** One round of combat with a friend that he has run into, after which they part. */
function scuffle(battle: Battle, ctx: Referee, who: Warrior, friend: Warrior): void {
  who.turn.charged = true;
  for (const [attacker, victim] of [
    [who, friend],
    [friend, who],
  ] as const) {
    if (!isStanding(attacker) || victim.place !== 'table') continue;
    const weapons = swingsOf(battle, attacker, [victim]).map(({ weapon }) => weapon);
    strike(battle, ctx, attacker, victim, weapons);
  }
  if (who.place === 'table' && !has(who, 'held')) stepApart(battle, ctx, who, [friend]);
}

export function setUpon(battle: Battle, ctx: Referee, who: Warrior, friend: Warrior): void {
  if (strays(battle, ctx, who)) return;
  const arrives = travel(battle, ctx, who, routeToFriend(battle, who, friend)!, charging, friend);
  if (arrives) scuffle(battle, ctx, who, friend);
}

export function chargeAt(battle: Battle, ctx: Referee, who: Warrior, enemy: Warrior): void {
  makeCharge(battle, ctx, planCharge(battle, who, enemy) as Charge);
}

/** At full speed, stopping short of contact. */
export function hurryTowards(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  enemy: Warrior,
  reason: string,
): void {
  if (strays(battle, ctx, who)) return;
  const inches = allowanceOf(battle, who);
  const runs = inches > walkOf(who);
  travel(battle, ctx, who, legsTowards(battle, who, enemy, inches), runs ? running : walking);
  bar(who, reason, 'move', 'hide');
  if (runs) bar(who, 'ran this turn', 'shoot');
}

/** What stopped a warrior who was sent in a straight line. */
export type Bump = Warrior | 'wall' | undefined;

/** Sends him in a straight line until something stops him. He falls if that is a drop. */
export function hurtle(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  heading: Point,
  inches: number,
  rule: Rule,
): Bump {
  if (has(who, 'held') || who.z < 0) return undefined;
  const mover = moverOf(battle, who);
  const { to, stoppedBy, obstacle } = stride(mover, who, heading, inches);
  const legs = legsOf(mover, who, [to]);
  if (typeof legs === 'string') return undefined;
  reveal(ctx, who);
  const arrives = travel(
    battle,
    ctx,
    who,
    cutShort(mover, legs, Infinity, () => true),
    rule,
  );
  if (!arrives || who.place !== 'table') return undefined;
  if (stoppedBy === 'drop') fall(battle, ctx, who, offset(to, heading, who.radius));
  if (stoppedBy !== 'obstacle') return undefined;
  return battle.warriors.find((other) => other === obstacle) ?? 'wall';
}

/** As `hurtle`, and he counts as charging whomever he meets. */
export function careen(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  heading: Point,
  inches: number,
  rule: Rule,
): Bump {
  const bump = hurtle(battle, ctx, who, heading, inches, rule);
  if (!isSteady(who)) return bump;
  if (isEngaged(battle, who)) strikeHome(battle, ctx, who);
  else if (typeof bump === 'object' && bump.side === who.side) scuffle(battle, ctx, who, bump);
  return bump;
}

/** Adds to this turn's move, run or charge. */
export function lengthenMove(who: Warrior, inches: number): void {
  who.turn.spent -= inches;
}

/** A piece of scenery whose difficult ground, where `isEasy`, costs nothing extra. */
export function easedOf(piece: Piece, isEasy: (patch: Patch) => boolean): Piece {
  return {
    ...piece,
    patches: piece.patches.map((patch) => (isEasy(patch) ? { ...patch, cost: 1 } : patch)),
  };
}
