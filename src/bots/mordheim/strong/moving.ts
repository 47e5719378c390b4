import { Refusal } from '../../../engine/decision.ts';
import { missileWeaponsOf } from '../../../mordheim/battle/aiming.ts';
import { wayTo } from '../../../mordheim/battle/approach.ts';
import { freshTurn, type Battle, type Warrior } from '../../../mordheim/battle/battle.ts';
import { allowanceOf, planMove, walkOf } from '../../../mordheim/battle/movement.ts';
import type { Objective } from '../../../mordheim/battle/objective.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { forecastOf } from '../../../mordheim/battle/travel.ts';
import { imaginedAt, isEngaged, isStanding, within } from '../../../mordheim/battle/warriors.ts';
import { TOUCHING } from '../../../table/contact.ts';
import {
  between,
  centreOf,
  direction,
  distance,
  EPSILON,
  type Spot,
} from '../../../table/geometry.ts';
import { costOfLegs, type Leg } from '../../../table/legs.ts';
import { NOBODY } from '../../../table/scene.ts';
import { bestBy, isMarksman } from '../quick/judgement.ts';
import { dutyOf, patienceOf } from './aims.ts';
import {
  fireAt,
  neighboursAt,
  outlookOf,
  perilAt,
  shotFrom,
  teamworkAt,
  type Outlook,
} from './outlook.ts';
import { routesAbreast, routesAlong, routesAloft, routesAround, routesToCover } from './routes.ts';
import type { Tactic } from './tactics.ts';
import { WEIGHTS } from './weights.ts';

/** An enemy who cannot be got at is passed over for the next, up to this many. */
const QUARRIES = 3;
/** Lines of sight are worked out only for so many of the best spots. */
const SHORTLIST = 5;
/** A move must gain this much, or he would shuffle about. */
const BOTHER = 0.01;

/** The chance of a mishap above which warriors spread out, since a trap may take several. */
const RISKY = 0.15;

/** A move, and what it is worth so far. */
interface Prospect {
  readonly legs: readonly Leg[];
  readonly there: Warrior;
  worth: number;
}

function wayOf(
  { battle, enemies, friends }: Outlook,
  warrior: Warrior,
  duty: Objective | undefined,
): Leg[] {
  if (duty?.goal === warrior) return [];
  const rivals = enemies.filter(({ side }) => side !== NOBODY);
  // The warband makes for the same few enemies, and so outnumbers them.
  const middle = centreOf([warrior, ...friends]);
  const farness = (enemy: Warrior): number =>
    distance(warrior, enemy) + WEIGHTS.together * distance(middle, enemy);
  const goals = (rivals.length > 0 ? rivals : enemies)
    .toSorted((a, b) => farness(a) - farness(b))
    .slice(0, QUARRIES);
  for (const { x, y, z, radius } of duty ? [duty.goal, ...goals] : goals) {
    const way = wayTo(battle, warrior, { x, y, z: Math.max(0, z), radius });
    if (way) return way;
  }
  return [];
}

/** The inches that a spot off the way gains, judged by a point on it just beyond his move. */
function gainBeside(warrior: Warrior, way: readonly Leg[], pace: number): (spot: Spot) => number {
  let [mark, cost]: [Spot, number] = [warrior, 0];
  for (const leg of way) {
    const share = Math.min(1, (pace + 4 - cost) / Math.max(EPSILON, leg.cost));
    [mark, cost] = [between(leg.from, leg.to, share), cost + leg.cost * share];
    if (share < 1) break;
  }
  const start = distance(warrior, mark);
  // The more the way winds, the less a straight line to that point means.
  const trust = start / Math.max(EPSILON, cost);
  return (spot) => {
    const gain = start - distance(spot, mark);
    return gain > 0 ? gain * trust * trust * 0.95 : gain;
  };
}

function perInch(warrior: Warrior, duty: Objective | undefined, advance: number): number {
  if (duty) return WEIGHTS.errand * advance;
  return WEIGHTS.closing * advance * (isMarksman(warrior) ? WEIGHTS.standingOff : 1);
}

/** What his shots are worth there: this turn's, unless he ran, and the next. */
function shootingAt(outlook: Outlook, warrior: Warrior, { legs, there }: Prospect): number {
  const shotIf = (moved: boolean): number => {
    there.turn = Object.assign(freshTurn(), warrior.turn, { moved });
    return shotFrom(outlook, there)?.chance ?? 0;
  };
  const standing = shotIf(false);
  if (standing === 0) return 0;
  const later = WEIGHTS.nextShot * standing + (there.z > 2 ? WEIGHTS.height : 0);
  if (warrior.turn.barred.shoot || costOfLegs(legs) > walkOf(warrior) + EPSILON) return later;
  return later + WEIGHTS.shot * (legs.length > 0 || warrior.turn.moved ? shotIf(true) : standing);
}

function chanceOfMishap(battle: Battle, warrior: Warrior, legs: readonly Leg[]): number {
  return 1 - forecastOf(battle, warrior, legs).reduce((safe, { danger }) => safe * (1 - danger), 1);
}

/** Off his way, he must not wander into whatever a rule gives notice of, such as leaving the table. */
function isUneventful(battle: Battle, warrior: Warrior, legs: readonly Leg[]): boolean {
  return legs.length > 0 && forecastOf(battle, warrior, legs).every(({ danger }) => danger > 0);
}

function prospectsOf(
  outlook: Outlook,
  warrior: Warrior,
  duty: Objective | undefined,
  tactic: Tactic,
): Prospect[] {
  const { battle, chargers, shooters, enemies } = outlook;
  const patience = patienceOf(battle);
  const caution = tactic.caution * patience;
  const rate = perInch(warrior, duty, Math.max(tactic.advance, 4 * (1 - patience)));
  const prospect = (legs: readonly Leg[], gain: number): Prospect => {
    const there = imaginedAt(warrior, legs.at(-1)?.to ?? warrior);
    const arrives = duty && within(TOUCHING, there, duty.goal) && duty.goal !== warrior;
    const danger = chanceOfMishap(battle, warrior, legs);
    const ground =
      rate * gain * (1 - Math.max(0, danger - tactic.daring) / (1 - tactic.daring)) +
      (arrives ? WEIGHTS.arriving : 0);
    const risk = WEIGHTS.mishap * outlook.worth * patience * danger;
    const worth =
      ground - risk + teamworkAt(outlook, there) * patience - caution * perilAt(outlook, there);
    return { legs, there, worth: worth - (legs.length > 0 ? BOTHER : 0) };
  };
  const way = wayOf(outlook, warrior, duty);
  const along = routesAlong(battle, warrior, way, duty?.urgent === true)
    .filter((legs) => legs.length > 0)
    .map((legs) => prospect(legs, costOfLegs(legs)));
  const gainAt = gainBeside(warrior, way, allowanceOf(battle, warrior));
  const aside = (routes: Leg[][]): Prospect[] =>
    routes
      .filter((legs) => isUneventful(battle, warrior, legs))
      .map((legs) => prospect(legs, gainAt(legs.at(-1)!.to)));
  const shoots = isMarksman(warrior) && !duty?.urgent;
  const [nearest] = enemies;
  const isNearEnemy = nearest && (chargers.length > 0 || shoots);
  const around = isNearEnemy
    ? aside(routesAround(battle, warrior, direction(warrior, nearest)))
    : [];
  const pace = bestBy(along, ({ worth }) => worth);
  const isRisky = pace && chanceOfMishap(battle, warrior, pace.legs) > RISKY;
  const abreast = isRisky ? aside(routesAbreast(battle, warrior, pace.legs)) : [];
  for (const each of abreast)
    each.worth +=
      WEIGHTS.bunching * (neighboursAt(outlook, pace!.there) - neighboursAt(outlook, each.there));
  const open = [...along, ...around, ...abreast].sort((a, b) => b.worth - a.worth);
  const walks = open.slice(SHORTLIST).filter(({ legs }) => costOfLegs(legs) <= walkOf(warrior));
  const shortlist = [
    prospect([], 0),
    ...open.slice(0, SHORTLIST),
    ...(missileWeaponsOf(warrior).length > 0 ? walks.slice(0, 3) : []),
    ...(shooters[0] && !duty?.urgent ? aside(routesToCover(battle, warrior, shooters[0])) : []),
    ...(shoots ? aside(routesAloft(battle, warrior)) : []),
  ];
  for (const each of shortlist)
    each.worth += shootingAt(outlook, warrior, each) - caution * fireAt(outlook, each.there);
  return shortlist.sort((a, b) => b.worth - a.worth);
}

/** The move that his tactic makes best. He hides at the end of it if he can, and has no shot. */
export function moveOf(battle: Battle, warrior: Warrior, tactic: Tactic): Order {
  const who = warrior.id;
  const duty = dutyOf(battle, warrior, tactic);
  if (isStanding(warrior) && (duty?.urgent || !isEngaged(battle, warrior))) {
    const outlook = outlookOf(battle, warrior);
    const wouldHide =
      outlook.shooters.length + outlook.chargers.length > 0 && outlook.runners.length === 0;
    for (const { legs, there } of prospectsOf(outlook, warrior, duty, tactic)) {
      const path = legs.map(({ to }) => to);
      const isLegal = (hide: boolean): boolean =>
        !(planMove(battle, warrior, path, hide) instanceof Refusal);
      if (wouldHide && !shotFrom(outlook, there) && isLegal(true))
        return { type: 'move', who, path, hide: true };
      if (isLegal(false)) return { type: 'move', who, path };
    }
  }
  return { type: 'move', who, path: [] };
}
