import { Refusal } from '../../engine/decision.ts';
import type { Formation } from '../../table/field.ts';
import type { Rect } from '../../table/geometry.ts';
import { weaponsOf, whyNotFire, type Weapon } from '../battle/aiming.ts';
import type { Battle, Unit } from '../battle/battle.ts';
import { fromTheRanks, planJoining, type Joining } from '../battle/characters.ts';
import { cloneUnit } from '../battle/copies.ts';
import { gap } from '../battle/footprint.ts';
import { groundOf } from '../battle/ground.ts';
import { allowanceOf, type Manoeuvre } from '../battle/manoeuvres.ts';
import { arrive, planMove, type Move } from '../battle/movement.ts';
import { moverOf } from '../battle/orders.ts';
import { formationOf } from '../battle/scene.ts';
import { is, type Risk } from '../battle/special.ts';
import { featuresMet } from '../battle/terrain.ts';
import { enemiesOf, holderOf, isEngaged, unitsOf } from '../battle/units.ts';
import { risksOf } from './survey.ts';

/** What each dangerous piece of terrain along a path may cost. */
export function risksOn(
  battle: Battle,
  unit: Unit,
  path: readonly Rect[],
  tracks?: Move['tracks'],
): Risk[] {
  return featuresMet(battle, unit, fromTheRanks(battle, unit, path), tracks).flatMap((feature) =>
    risksOf(battle, unit, feature),
  );
}

export interface MovePreview {
  readonly at: Rect;
  /** The unit as it would then stand. */
  readonly unit: Unit;
  readonly formation: Formation;
  readonly path: readonly Rect[];
  readonly tracks: Move['tracks'];
  readonly spent: number;
  /** Inches left at a walk, and at most: the same if it cannot march. */
  readonly walkLeft: number;
  readonly left: number;
  readonly marches: boolean;
  /** The id of the rule that keeps it from marching. */
  readonly noMarch: string | null;
  readonly exits: boolean;
  readonly risks: readonly Risk[];
  /** Weapons with an enemy in range, which the move would keep it from firing. */
  readonly shotsLost: readonly Weapon[];
  /** It would have reloaded by standing still. */
  readonly reloadLost: boolean;
}

function shotsLostBy(battle: Battle, unit: Unit, { course, marches }: Move): Weapon[] {
  const moves = course.spent > unit.turn.spent;
  const inRange = (inches: number): boolean =>
    enemiesOf(battle, unit).some(
      (enemy) =>
        !isEngaged(enemy) && Math.min(gap(unit.at, enemy.at), gap(course.at, enemy.at)) <= inches,
    );
  return weaponsOf(unit).filter((weapon) => {
    const { moveOrFire, range } = weapon.missile;
    const barred = marches || course.reformed || (moves && moveOrFire);
    return barred && !whyNotFire(unit, weapon) && inRange(range);
  });
}

/** Where a move order would leave a unit. With no steps, what it has left. */
export function previewMove(
  battle: Battle,
  unit: Unit,
  steps: readonly Manoeuvre[],
): MovePreview | Refusal {
  const mover = moverOf(battle, unit);
  if (mover instanceof Refusal) return mover;
  const move = planMove(battle, mover, steps);
  if (move instanceof Refusal) return move;
  const { course, path, marches, tracks } = move;
  const { at, spent, noMarch, exits } = course;
  const ground = groundOf(battle, mover);
  const after = cloneUnit(mover);
  arrive(after, move);
  return {
    at,
    unit: after,
    formation: formationOf(after),
    path,
    tracks,
    spent,
    walkLeft: Math.max(0, ground.movement - spent),
    left: Math.max(0, allowanceOf(ground, course) - spent),
    marches,
    noMarch,
    exits,
    risks: risksOn(battle, mover, path, tracks),
    shotsLost: exits ? [] : shotsLostBy(battle, mover, move),
    reloadLost: !exits && is(mover, 'reloading') && !mover.turn.moved && spent > mover.turn.spent,
  };
}

/** The units that a character could move to join now. */
export function hostsFor(battle: Battle, unit: Unit): Unit[] {
  const mover = moverOf(battle, unit);
  if (mover instanceof Refusal) return [];
  return unitsOf(battle, unit.side).filter(
    (host) =>
      host.id !== holderOf(battle, unit).id &&
      !(planJoining(battle, mover, host) instanceof Refusal),
  );
}

export interface JoiningPreview extends Joining {
  readonly risks: readonly Risk[];
}

/** A character's way to a unit, and what the ground on it may cost him. */
export function previewJoining(
  battle: Battle,
  unit: Unit,
  host: Unit,
  files?: number,
): JoiningPreview | Refusal {
  const mover = moverOf(battle, unit);
  if (mover instanceof Refusal) return mover;
  const plan = planJoining(battle, mover, host, files);
  return plan instanceof Refusal ? plan : { ...plan, risks: risksOn(battle, mover, plan.path) };
}
