import { defineRule } from '../../engine/rule.ts';
import { acrossOf, alongOf } from '../../table/geometry.ts';
import { NONE, type Battle, type Unit } from './battle.ts';
import { clamp, edgeOf, shifted, SLACK, type Face } from './footprint.ts';
import { hasRoom } from './terrain.ts';
import { foesOf, unitOf } from './units.ts';

export const stayingEngaged = defineRule({
  id: 'FB-BREAK-5',
  name: 'Engaged',
  explanation:
    'A unit in a fight cannot move or change its facing. When losses open a gap, the units are nudged together. Left touching no enemy, it is free again.',
  ruling: 'Only a unit with no other enemy to fight is nudged, and only where there is room.',
});

/** The least length of edge that two engaged units share. */
export const LEAST_CONTACT = 0.3;

export function engage(unit: Unit, face: Face, enemy: Unit, enemyFace: Face): void {
  unit.foes = [...unit.foes, { id: enemy.id, face }];
  enemy.foes = [...enemy.foes, { id: unit.id, face: enemyFace }];
}

/** The face of `unit` that `enemy` touches. */
export function faceTouched(unit: Unit, enemy: Unit): Face {
  return unit.foes.find(({ id }) => id === enemy.id)!.face;
}

function forget(unit: Unit, enemy: Unit): void {
  unit.foes = unit.foes.filter(({ id }) => id !== enemy.id);
  unit.lapping = 0;
  if (unit.foes.length > 0) return;
  unit.foes = NONE;
  unit.impetus = null;
  unit.hindered = null;
  unit.rounds = 0;
  unit.won = false;
  for (const model of unit.models) {
    model.grip = model.rival = null;
    // A character who went to a flank or the rear returns to the front.
    if (model.post?.rank) model.post = undefined;
  }
}

function part(unit: Unit, enemy: Unit): void {
  forget(unit, enemy);
  forget(enemy, unit);
}

export function disengage(battle: Battle, unit: Unit): void {
  for (const enemy of foesOf(battle, unit)) part(unit, enemy);
}

/** Every unit that is linked to this one by contact, itself first. */
export function fightOf(battle: Battle, first: Unit): Unit[] {
  const units = [first];
  for (const unit of units) {
    for (const foe of foesOf(battle, unit)) if (!units.includes(foe)) units.push(foe);
  }
  return units;
}

/** Whether `unit` touches `enemy`, after moving up to it if it may. */
function closesOn(battle: Battle, unit: Unit, enemy: Unit): boolean {
  const theirs = edgeOf(enemy.at, faceTouched(enemy, unit));
  const ours = edgeOf(unit.at, faceTouched(unit, enemy));
  const limit = theirs.halfWidth + ours.halfWidth - LEAST_CONTACT;
  const across = acrossOf(theirs, ours);
  const aside = clamp(across, -limit, limit) - across;
  const ahead = -alongOf(theirs, ours);
  if (Math.abs(ahead) < SLACK && Math.abs(aside) < LEAST_CONTACT - 0.01) return true;
  if (unit.foes.length > 1) return false;
  const { ux, uy } = theirs;
  const at = shifted(unit.at, ux * ahead - uy * aside, uy * ahead + ux * aside);
  if (!hasRoom(battle, unit, at)) return false;
  unit.at = at;
  return true;
}

/** Mends or ends the contacts that losses have opened. */
export function closeUp(battle: Battle, unit: Unit): void {
  for (const { id, face } of unit.foes) {
    const enemy = unitOf(battle, id);
    if (face !== 'front' && faceTouched(enemy, unit) === 'front') continue;
    if (!closesOn(battle, unit, enemy) && !closesOn(battle, enemy, unit)) part(unit, enemy);
  }
}
