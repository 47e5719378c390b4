import { Refusal } from '../../../engine/decision.ts';
import { missileWeaponsOf, planShot } from '../../../mordheim/battle/aiming.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { hasRouts } from '../../../mordheim/battle/rout.ts';
import { chanceToHurt } from '../../../mordheim/battle/stages.ts';
import {
  findWarrior,
  imaginedAt,
  isEngaged,
  isStanding,
  opponentsOf,
  within,
} from '../../../mordheim/battle/warriors.ts';
import { TOUCHING } from '../../../table/contact.ts';
import { distance } from '../../../table/geometry.ts';
import { dutyOf, isBearer, isHurrying } from './aims.ts';
import { Reckoner } from './fights.ts';
import {
  chanceToReach,
  fireAt,
  guardedFrom,
  harriedFrom,
  outlookOf,
  screenOf,
  shotFrom,
  supportedFrom,
} from './outlook.ts';
import type { Tactic } from './tactics.ts';

// What an order does, in a player's words. Each reads the same judgements that chose the order.

type OrderOf<T extends Order['type']> = Extract<Order, { type: T }>;

function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

function nameOf({ card }: Warrior): string {
  return card.name;
}

function whyHim(battle: Battle, target: Warrior): string | false {
  if (isBearer(battle, target)) return `${nameOf(target)} has the prize, and must be stopped.`;
  if (target.card.rank === 'leader' && hasRouts(battle))
    return 'Without their leader they test to rout on a lower Leadership.';
  return (
    isHurrying(battle, target) && `It holds up ${nameOf(target)}, who is making for the objective.`
  );
}

export function whyCharge(battle: Battle, order: OrderOf<'charge'>): string {
  const [charger, target] = [findWarrior(battle, order.who)!, findWarrior(battle, order.target)!];
  const fighting = opponentsOf(battle, target).filter(({ side }) => side === charger.side);
  const [fallen, ally] = [fighting.find((each) => !isStanding(each)), fighting.find(isStanding)];
  const name = nameOf(target);
  const chance = percent(new Reckoner(battle).chanceToFell(charger, target));
  const blows = !isStanding(target)
    ? `${name} is down, and can be finished off before getting up.`
    : ally
      ? `It gangs up on ${name} with ${nameOf(ally)}: if one floors the enemy, the other can finish the job.`
      : fallen
        ? `${name} would finish off ${nameOf(fallen)}, but must now fight ${nameOf(charger)} instead.`
        : `A charger strikes first, here with a ${chance} chance of flooring ${name}.`;
  return [blows, whyHim(battle, target)].filter(Boolean).join(' ');
}

export function whyShoot(battle: Battle, order: OrderOf<'shoot'>): string {
  const [shooter, target] = [findWarrior(battle, order.who)!, findWarrior(battle, order.target)!];
  const weapon = missileWeaponsOf(shooter).find(({ id }) => id === order.weapon)!;
  const shot = planShot(battle, shooter, target, weapon, order.twice);
  const chance =
    shot instanceof Refusal || weapon.missile.sweeps
      ? ''
      : `, with a ${percent(chanceToHurt(shot.attack))} chance to wound`;
  return `Of the shots that ${nameOf(shooter)} may take, this does most harm${chance}.`;
}

/** The two best things about the spot where the move ends. */
export function whyMove(
  battle: Battle,
  { who, path, hide }: OrderOf<'move'>,
  tactic: Tactic,
): string {
  const warrior = findWarrior(battle, who)!;
  if (path.length === 0 && !isStanding(warrior))
    return `${nameOf(warrior)} is down, and gains nothing by crawling.`;
  if (path.length === 0 && isEngaged(battle, warrior))
    return `${nameOf(warrior)} stays to finish off a fallen enemy.`;
  const there = imaginedAt(warrior, path.at(-1) ?? warrior);
  const outlook = outlookOf(battle, warrior);
  const { chargers, enemies } = outlook;
  const goal = dutyOf(battle, warrior, tactic)?.goal;
  const inReach = chargers.filter(({ enemy }) => chanceToReach(enemy, there) > 0);
  const screen = inReach.map((charger) => screenOf(charger, there)).find(Boolean);
  const [ward, friend] = [guardedFrom(outlook, there)?.friend, supportedFrom(outlook, there)];
  const [runner] = harriedFrom(outlook, there);
  const shot = shotFrom(outlook, there);
  const prey = enemies.find((enemy) => chanceToReach(there, enemy) > 0);
  const nears = (spot: { x: number; y: number } | undefined): boolean =>
    !!spot && distance(there, spot) < distance(warrior, spot) - 0.5;
  const isAGoal = goal && goal !== warrior && !enemies.includes(goal as Warrior);
  const merits = [
    isAGoal &&
      (within(TOUCHING, there, goal)
        ? 'reaches the objective'
        : nears(goal) && 'gains ground towards the objective'),
    ward && `can intercept a charge at ${nameOf(ward)}`,
    hide && 'can hide from shots and charges',
    runner && `keeps ${nameOf(runner)} from running`,
    inReach.length === 0 &&
      chargers[0] &&
      `stays out of ${nameOf(chargers[0].enemy)}’s charge range`,
    screen && `is screened by ${nameOf(screen)}`,
    shot && `has a line of fire to ${nameOf(shot.target)}${there.z > 2 ? ' from above' : ''}`,
    fireAt(outlook, there) < 0.75 * fireAt(outlook, warrior) &&
      'is harder for their missile troops to hit',
    friend
      ? `is near enough to come to ${nameOf(friend)}’s aid`
      : prey && `can charge ${nameOf(prey)} next turn`,
    nears(enemies[0]) && `closes on ${nameOf(enemies[0]!)}`,
  ].filter((merit) => typeof merit === 'string');
  if (merits.length > 0)
    return `${path.length > 0 ? 'There' : 'Here'} ${nameOf(warrior)} ${merits.slice(0, 2).join(' and ')}.`;
  return path.length > 0
    ? `It is the best ground that ${nameOf(warrior)} can reach on the way forward.`
    : `No spot within ${nameOf(warrior)}’s reach is better than this one.`;
}
