import type { Sight } from '../../table/sight.ts';
import type { Table } from '../../table/terrain.ts';
import { shotAt, type Shot } from '../battle/aiming.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import type { MissileWeapon } from '../battle/equipment.ts';

// Two warriors alone on bare ground, so that the rules of a fight or a shot can be played from facts.

export const BARE_GROUND: Table = { width: 120, depth: 48, setting: 'streets', pieces: [] };

/**
 * A view of the battle with only these two in it, `inches` apart, for `strikeHome`, `fightNextCombat`,
 * `strike` or `shoot`. They are moved, and whatever befalls them there befalls them in `battle` too.
 */
export function ringOf(battle: Battle, first: Warrior, second: Warrior, inches = 0): Battle {
  const x = 10;
  Object.assign(first, { x, y: 24, z: 0 });
  Object.assign(second, { x: x + first.radius + inches + second.radius, y: 24, z: 0 });
  return {
    ...battle,
    table: BARE_GROUND,
    regions: [],
    markers: [],
    visibility: null,
    warriors: [first, second],
    side: first.side,
    stage: inches === 0 ? 'combat' : 'shooting',
  };
}

/** What players at a real table can say of a shot. Whether he moved is in the shooter's `turn`. */
export interface Aim {
  readonly inches: number;
  readonly cover: boolean;
  /** It is one of a pair of shots, at -1. */
  readonly twice?: boolean | undefined;
}

const CLEAR: Sight<Warrior> = { seen: true, scenery: undefined, bystander: undefined };
const COVERED: Sight<Warrior> = {
  ...CLEAR,
  scenery: { x: 0, y: 0, radius: 0, cost: 1, material: 'rubble' },
};

/** The least gap at which two bases are not in a fight. */
const POINT_BLANK = 0.1;

/** A shot between two warriors with no table. Play it with `shoot(ring, ctx, shot)`. */
export function shotInRing(
  battle: Battle,
  shooter: Warrior,
  target: Warrior,
  weapon: MissileWeapon,
  aim: Aim,
): { ring: Battle; shot: Shot } {
  const ring = ringOf(battle, shooter, target, Math.max(POINT_BLANK, aim.inches));
  return { ring, shot: shotFrom(ring, shooter, target, weapon, aim) };
}

/** A shot between two who already stand that far apart. */
export function shotFrom(
  battle: Battle,
  shooter: Warrior,
  target: Warrior,
  weapon: MissileWeapon,
  { cover, twice }: Aim,
): Shot {
  return shotAt(battle, shooter, target, weapon, twice, cover ? COVERED : CLEAR);
}
