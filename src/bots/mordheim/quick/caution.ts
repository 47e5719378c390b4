import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { allowanceOf, runOf, walkOf } from '../../../mordheim/battle/movement.ts';
import { forecastOf } from '../../../mordheim/battle/travel.ts';
import {
  clearOfEnemies,
  isEnemy,
  isFreeToAct,
  levelGapBetween,
  moverOf,
  warriorsOf,
} from '../../../mordheim/battle/warriors.ts';
import {
  centreOf,
  compass,
  direction,
  distance,
  length,
  offset,
  rotated,
  type Spot,
} from '../../../table/geometry.ts';
import { cutShort, legsOf, type Leg } from '../../../table/legs.ts';
import { stride } from '../../../table/stride.ts';
import { isMarksman } from './judgement.ts';

/** He is free to charge as far as the other, or would be if he were `margin` inches nearer. */
export function couldReach(battle: Battle, charger: Warrior, other: Warrior, margin = 0): boolean {
  return levelGapBetween(other, charger) < runOf(charger) + margin && isFreeToAct(battle, charger);
}

export function menacesOf(battle: Battle, warrior: Warrior, margin: number): Warrior[] {
  return battle.warriors.filter(
    (enemy) => isEnemy(warrior, enemy) && couldReach(battle, enemy, warrior, margin),
  );
}

const HEADINGS = compass(1);
const LEAST_STEP = 1;
/** Where one enemy in reach counts 1: an inch from his friends or into the margin, and a lost shot. */
const AN_INCH = 0.02;
const LOST_SHOT = 0.3;

/** The straight move that leaves the fewest enemies within `margin` of a charge, if any is better than none. */
export function givingGround(battle: Battle, warrior: Warrior, margin: number): Leg[] {
  const allowance = allowanceOf(battle, warrior);
  const walk = walkOf(warrior);
  const menaces = menacesOf(battle, warrior, allowance + margin);
  const middle = centreOf(warriorsOf(battle, warrior.side));
  const perilAt = ({ x, y }: Spot, inches: number): number => {
    let peril = AN_INCH * length(x - middle.x, y - middle.y);
    for (const enemy of menaces) {
      const spare = length(enemy.x - x, enemy.y - y) - enemy.radius - warrior.radius - runOf(enemy);
      peril += Number(spare < 0.1) + AN_INCH * Math.max(0, margin - spare);
    }
    return peril + (inches > walk && isMarksman(warrior) ? LOST_SHOT : 0);
  };
  const mover = moverOf(battle, warrior);
  const away = direction(centreOf(menaces), warrior);
  let best: Leg[] = [];
  let least = perilAt(warrior, 0) - AN_INCH;
  for (const pace of allowance > walk && isMarksman(warrior) ? [walk, allowance] : [allowance]) {
    const inches = pace - 0.01;
    for (const turn of HEADINGS) {
      const heading = rotated(away, turn);
      // Most headings are no use even over open ground, and need no look at the terrain.
      if (perilAt(offset(warrior, heading, inches), inches) >= least) continue;
      const { to } = stride(mover, warrior, heading, inches);
      if (distance(warrior, to) < LEAST_STEP || perilAt(to, inches) >= least) continue;
      const whole = legsOf(mover, warrior, [to]);
      if (typeof whole === 'string') continue;
      const legs = cutShort(mover, whole, inches, clearOfEnemies(battle, warrior));
      // He must not back into whatever a rule gives notice of, such as leaving the table.
      if (legs.length === 0 || forecastOf(battle, warrior, legs).length > 0) continue;
      const peril = perilAt(legs.at(-1)!.to, inches);
      if (peril < least) [best, least] = [legs, peril];
    }
  }
  return best;
}
