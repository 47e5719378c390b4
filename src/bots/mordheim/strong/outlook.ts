import { missileWeaponsOf, shotAt } from '../../../mordheim/battle/aiming.ts';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { allowanceOf, runOf, TOO_CLOSE_TO_RUN } from '../../../mordheim/battle/movement.ts';
import { chanceToHurt } from '../../../mordheim/battle/stages.ts';
import {
  enemiesOf,
  friendsOf,
  isEngaged,
  isSteady,
  leaderOf,
  sightBetween,
  within,
} from '../../../mordheim/battle/warriors.ts';
import { gapBetween, type Base } from '../../../table/contact.ts';
import { between, distance } from '../../../table/geometry.ts';
import { Line } from '../../../table/line.ts';
import { NOBODY } from '../../../table/scene.ts';
import { isFree, isHurrying } from './aims.ts';
import { Reckoner } from './fights.ts';
import { WEIGHTS } from './weights.ts';

/** How far from its victim a trap may reach. */
const BLAST = 2;
const INTERCEPTS_WITHIN = 2;
const CLOSE_ORDER = 3;
const EARSHOT = 6;
/** Sight is dear, so only so many of the nearest enemies are looked at. */
const LOOKED_AT = 4;

interface Charger {
  readonly enemy: Warrior;
  readonly harm: number;
  /** The friends who could step into his way. */
  readonly screens: readonly Warrior[];
}

/** A friend who would be a greater loss, by how much, and the enemies who could charge him. */
interface Ward {
  readonly friend: Warrior;
  readonly stake: number;
  readonly enemies: readonly Warrior[];
}

/** What matters about the others on the table, wherever a warrior ends his move. */
export interface Outlook {
  readonly battle: Battle;
  readonly worth: number;
  /** Nearest first. */
  readonly enemies: readonly Warrior[];
  readonly friends: readonly Warrior[];
  /** The friends who will stay where they are this turn. */
  readonly settled: readonly Warrior[];
  readonly chargers: readonly Charger[];
  readonly wards: readonly Ward[];
  /** Friends who are in a fight, or are about to be. */
  readonly pressed: readonly Warrior[];
  /** Enemies in a hurry whom no friend is yet keeping from a run. */
  readonly runners: readonly Warrior[];
  readonly shooters: readonly Warrior[];
  readonly leader: Warrior | undefined;
}

/** How sure a charge is to arrive: routes are seldom quite straight, and every inch up is one more to go. */
export function chanceToReach(charger: Warrior, target: Base): number {
  const run = runOf(charger) + charger.turn.spent;
  const inches =
    distance(charger, target) - charger.radius - target.radius + Math.abs(charger.z - target.z);
  return inches > run + 0.1 ? 0 : Math.min(1, 0.6 + (run - inches) / 5);
}

export function outlookOf(battle: Battle, warrior: Warrior): Outlook {
  const reckoner = new Reckoner(battle);
  const worth = reckoner.worthOf(warrior);
  const enemies = enemiesOf(battle, warrior).sort(
    (a, b) => gapBetween(warrior, a) - gapBetween(warrior, b),
  );
  const friends = friendsOf(battle, warrior).filter(isSteady);
  const settled = friends.filter((each) => each.turn.barred.move || isEngaged(battle, each));
  const pace = allowanceOf(battle, warrior);
  const near = enemies.filter((each) => within(pace + runOf(each) + 1, warrior, each));
  const free = near.filter((each) => isFree(battle, each));
  const guards = settled.filter((each) => isFree(battle, each));
  const chargers = free.map((enemy) => {
    const screens = guards.filter((each) => chanceToReach(enemy, each) > 0);
    const hasOthers = settled.some((each) => chanceToReach(enemy, each) > 0);
    const harm = reckoner.chanceToFell(enemy, warrior) * worth * (hasOthers ? WEIGHTS.shared : 1);
    return { enemy, harm, screens };
  });
  const leader = leaderOf(battle, warrior.side);
  return {
    battle,
    worth,
    enemies,
    friends,
    settled,
    chargers,
    wards: settled
      .map((friend) => ({
        friend,
        stake: reckoner.worthOf(friend) - worth,
        enemies: free.filter((enemy) => chanceToReach(enemy, friend) > 0),
      }))
      .filter(({ stake }) => stake > 0.5),
    pressed: settled.filter(
      (each) => isEngaged(battle, each) || free.some((enemy) => chanceToReach(enemy, each) > 0),
    ),
    runners: free.filter(
      (enemy) =>
        !settled.some((each) => within(TOO_CLOSE_TO_RUN, each, enemy)) && isHurrying(battle, enemy),
    ),
    shooters: enemies
      .filter((each) => missileWeaponsOf(each).length > 0 && isFree(battle, each))
      .slice(0, LOOKED_AT),
    leader: leader && friends.includes(leader) ? leader : undefined,
  };
}

function isBetween(guard: Warrior, enemy: Warrior, ward: Warrior): boolean {
  const share = new Line(enemy, ward).nearestShare(guard.x, guard.y);
  return share > 0 && share < 1 && distance(guard, between(enemy, ward, share)) < INTERCEPTS_WITHIN;
}

export function screenOf({ enemy, screens }: Charger, there: Warrior): Warrior | undefined {
  return screens.find((friend) => isBetween(friend, enemy, there));
}

export function guardedFrom({ wards }: Outlook, there: Warrior): Ward | undefined {
  return wards.find(({ friend, enemies }) =>
    enemies.some((enemy) => isBetween(there, enemy, friend)),
  );
}

/** The harm that the next turn's charges are likely to do him there. */
export function perilAt({ chargers }: Outlook, there: Warrior): number {
  let peril = 0;
  for (const charger of chargers) {
    const chance = chanceToReach(charger.enemy, there);
    if (chance > 0)
      peril += chance * charger.harm * (screenOf(charger, there) ? WEIGHTS.screened : 1);
  }
  return WEIGHTS.charged * peril;
}

export function supportedFrom({ pressed }: Outlook, there: Warrior): Warrior | undefined {
  return pressed.find((friend) => chanceToReach(there, friend) > 0.9);
}

export function harriedFrom({ runners }: Outlook, there: Warrior): Warrior[] {
  return runners.filter((enemy) => within(TOO_CLOSE_TO_RUN - 0.1, there, enemy));
}

export function neighboursAt({ settled }: Outlook, there: Warrior): number {
  return settled.filter((friend) => within(BLAST, there, friend)).length;
}

/** What he does for his friends there, and they for him. */
export function teamworkAt(outlook: Outlook, there: Warrior): number {
  const { enemies, friends, leader } = outlook;
  const threatens = enemies.some(
    (each) => each.side !== NOBODY && chanceToReach(there, each) > 0.9,
  );
  const apart = friends.reduce((least, each) => Math.min(least, distance(there, each)), 12);
  return (
    (threatens ? WEIGHTS.threat : 0) +
    (supportedFrom(outlook, there) ? WEIGHTS.support : 0) +
    WEIGHTS.guarding * (guardedFrom(outlook, there)?.stake ?? 0) +
    WEIGHTS.harrying * harriedFrom(outlook, there).length -
    WEIGHTS.straying * Math.max(0, apart - CLOSE_ORDER) -
    (leader && !within(EARSHOT, there, leader) ? WEIGHTS.unled : 0)
  );
}

function bestShotAt(battle: Battle, shooter: Warrior, target: Warrior): number {
  const weapons = missileWeaponsOf(shooter).filter(
    ({ missile }) =>
      within(missile.range, shooter, target) && !(missile.moveOrFire && shooter.turn.moved),
  );
  const sight = weapons.length > 0 && sightBetween(battle, shooter, target);
  if (!sight || !sight.seen) return 0;
  return Math.max(
    ...weapons.map((each) =>
      chanceToHurt(shotAt(battle, shooter, target, each, false, sight).attack),
    ),
  );
}

/** The nearest enemy whom he could shoot from there, and his chance of hurting him. */
export function shotFrom(
  { battle, enemies }: Outlook,
  there: Warrior,
): { target: Warrior; chance: number } | undefined {
  if (missileWeaponsOf(there).length === 0) return undefined;
  let looks = LOOKED_AT;
  for (const target of enemies) {
    if (target.hidden || isEngaged(battle, target)) continue;
    const chance = bestShotAt(battle, there, target);
    if (chance > 0) return { target, chance };
    if (--looks === 0) break;
  }
  return undefined;
}

/** The harm that the next turn's shots are likely to do him there. They go at the nearest target. */
export function fireAt({ battle, worth, shooters, settled }: Outlook, there: Warrior): number {
  let fire = 0;
  for (const shooter of shooters) {
    const gap = gapBetween(shooter, there);
    const nearer = settled.filter((friend) => gapBetween(shooter, friend) < gap).length;
    if (nearer < 3) fire += bestShotAt(battle, shooter, there) / (1 + 2 * nearer);
  }
  return WEIGHTS.shotAt * fire * worth;
}
