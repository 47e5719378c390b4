import { choose } from '../../engine/context.ts';
import type { Rule } from '../../engine/rule.ts';
import { viewOf } from '../../table/areas.ts';
import { centreOf, direction, offset, type Point } from '../../table/geometry.ts';
import { cutShort, legsOf, type Leg } from '../../table/legs.ts';
import { routeToContact } from '../../table/route.ts';
import { stride } from '../../table/stride.ts';
import { isEnclosed } from '../../table/terrain.ts';
import { bar, whyNot } from '../battle/actions.ts';
import { legsTowards, stepApart } from '../battle/approach.ts';
import type { Battle, Referee, Warrior } from '../battle/battle.ts';
import { strike } from '../battle/blows.ts';
import { planCharge, type Charge } from '../battle/charge-plan.ts';
import { charging, makeCharge, strikeHome } from '../battle/charging.ts';
import { setDown } from '../battle/deployment.ts';
import { fall } from '../battle/harm.ts';
import { reveal } from '../battle/hiding.ts';
import { allowanceOf, running, runOf, walking, walkOf } from '../battle/movement.ts';
import { askForSite, type Siting } from '../battle/siting.ts';
import { has } from '../battle/special.ts';
import { swingsOf } from '../battle/swings.ts';
import { travel } from '../battle/travel.ts';
import {
  clearOfEnemies,
  enemiesOf,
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

export const SNEAKING =
  'He is set down with the others and then moves, at ground level. Underground there is no way round, and it does nothing.';

/** Lets his player set him down again, somewhere else. */
export function sneakIn(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rule: Rule,
  siting: Pick<Siting, 'clearOfWarriors' | 'unseen'>,
): void {
  const enemies = enemiesOf(battle, who);
  if (!isFreeToAct(battle, who) || enemies.length === 0 || isEnclosed(battle.table)) return;
  const asking = { side: who.side, rule, prompt: `Where does ${who.card.name} appear?` };
  const { id } = choose(
    ctx,
    { ...asking, prompt: `${who.card.name} may take up a new position.` },
    [
      { id: 'move', label: rule.name, worth: 1 },
      { id: 'stay', label: 'Stay with the others', worth: 0 },
    ],
  );
  if (id === 'stay') return;
  const front = { ...centreOf(enemies), z: 0 };
  const wanted = offset(front, direction(front, who), siting.clearOfWarriors + who.radius * 4);
  const ground = { ...siting, radius: who.radius, area: viewOf(battle.table), friendsOf: who.side };
  const at = askForSite(battle, ctx, asking, ground, wanted);
  if (at) setDown(battle, ctx, who, at);
}
