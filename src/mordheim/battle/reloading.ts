import { setCounter, type Battle, type Warrior } from './battle.ts';
import type { MissileWeapon } from './equipment.ts';
import { countOf } from './special.ts';

// A counter holds the round in which a gun was last fired, and another does so for its fellow in a brace.

/** The round of his present turn, or of his last. */
function ownRoundOf({ sides, firstSide, side, round }: Battle, warrior: Warrior): number {
  const placeOf = (seat: number): number =>
    sides[seat] ? (seat - firstSide + sides.length) % sides.length : sides.length;
  return placeOf(warrior.side) <= placeOf(side) ? round : round - 1;
}

/** His own turns begun since a round. Between turns, a turn spent reloading counts as over. */
function turnsSince(battle: Battle, warrior: Warrior, round: number | undefined): number {
  if (round === undefined) return Infinity;
  const turns = ownRoundOf(battle, warrior) - round;
  return turns > 0 && battle.side !== warrior.side ? turns + 1 : turns;
}

function fellowOf({ id }: MissileWeapon): string {
  return `${id}.fellow`;
}

function isBrace({ equipment }: Warrior, { id, missile }: MissileWeapon): boolean {
  return missile.sort === 'pistol' && countOf(id, equipment) > 1;
}

/** The loaded barrels of each of his guns of one kind that has any, fullest first. */
export function loadsOf(battle: Battle, warrior: Warrior, weapon: MissileWeapon): number[] {
  const { reload = 0, barrels = 1 } = weapon.missile;
  const loads: number[] = [];
  for (const gun of isBrace(warrior, weapon) ? [fellowOf(weapon), weapon.id] : [weapon.id]) {
    const turns = turnsSince(battle, warrior, warrior.counters[gun]);
    if (turns >= reload)
      loads.push(turns === Infinity ? barrels : Math.min(barrels, turns - reload + 1));
  }
  return loads;
}

/** The barrels of his next shot. Even a brace fires two only every other turn. */
export function barrelsOf(battle: Battle, warrior: Warrior, weapon: MissileWeapon): number {
  if (turnsSince(battle, warrior, warrior.counters[weapon.id]) === 1) return 1;
  return loadsOf(battle, warrior, weapon)[0] ?? 1;
}

/** Empties whichever of his guns of one kind has waited longest. */
export function discharge(battle: Battle, warrior: Warrior, weapon: MissileWeapon): void {
  const last = warrior.counters[weapon.id];
  if (last !== undefined && isBrace(warrior, weapon)) setCounter(warrior, fellowOf(weapon), last);
  setCounter(warrior, weapon.id, ownRoundOf(battle, warrior));
}
