import { remembering } from '../../engine/memory.ts';
import { listed } from '../../engine/words.ts';
import {
  ACROSS_A_LADDER,
  ACROSS_A_WALL,
  baseAt,
  gapBetween,
  gapOver,
  inContact,
  type Base,
} from '../../table/contact.ts';
import type { Mover } from '../../table/footing.ts';
import { EPSILON, isPlaced, length, type Spot } from '../../table/geometry.ts';
import { sightOf, type Sight } from '../../table/sight.ts';
import { withPieces, type Table } from '../../table/terrain.ts';
import { copyOf, type Battle, type Warrior } from './battle.ts';
import { has, rulesOf, type Hooks } from './special.ts';

export function findWarrior(battle: Battle, id: string): Warrior | undefined {
  return battle.warriors.find((warrior) => warrior.id === id);
}

export function onTable(battle: Battle): Warrior[] {
  return battle.warriors.filter((warrior) => warrior.place === 'table');
}

/** Those on the table that a seat commands. */
export function warriorsOf(battle: Battle, side: number): Warrior[] {
  return battle.warriors.filter((warrior) => warrior.side === side && warrior.place === 'table');
}

export function reservesOf(battle: Battle, side: number): Warrior[] {
  return battle.warriors.filter(
    (warrior) => warrior.side === side && warrior.place === 'reserve' && !has(warrior, 'carried'),
  );
}

export function leaderOf(battle: Battle, side: number): Warrior | undefined {
  return battle.warriors.find(
    (warrior) => warrior.owner === side && warrior.card.rank === 'leader',
  );
}

/** Their names, as a sentence lists them. */
export function namesOf(warriors: readonly Warrior[]): string {
  return listed(warriors.map(({ card }) => card.name));
}

export function isEnemy(warrior: Warrior, other: Warrior): boolean {
  return other.side !== warrior.side && other.place === 'table';
}

export function enemiesOf(battle: Battle, warrior: Warrior): Warrior[] {
  return battle.warriors.filter((other) => isEnemy(warrior, other));
}

export function friendsOf(battle: Battle, warrior: Warrior): Warrior[] {
  return warriorsOf(battle, warrior.side).filter((other) => other !== warrior);
}

export function isStanding(warrior: Warrior): boolean {
  return warrior.posture === 'standing' && warrior.place === 'table';
}

/** On his feet and not running away. */
export function isSteady(warrior: Warrior): boolean {
  return isStanding(warrior) && !warrior.fleeing;
}

export function within(inches: number, a: Base, b: Base): boolean {
  return gapBetween(a, b) <= inches + EPSILON;
}

export function nearest<T extends Base>(warrior: Base, others: readonly T[]): T | undefined {
  let best: T | undefined;
  let least = Infinity;
  for (const other of others) {
    const gap = gapBetween(warrior, other);
    if (gap >= least) continue;
    best = other;
    least = gap;
  }
  return best;
}

/** Between two bases as seen from above. It reads only warriors, so it is quicker than `gapBetween`. */
export function levelGapBetween(a: Warrior, b: Warrior): number {
  return length(a.x - b.x, a.y - b.y) - a.radius - b.radius;
}

/** Those who are within `inches` by some measure, nearest first. */
export function byNearness(
  warriors: readonly Warrior[],
  measure: (warrior: Warrior) => number,
  inches = Infinity,
): Warrior[] {
  const near: { warrior: Warrior; gap: number }[] = [];
  for (const warrior of warriors) {
    const gap = measure(warrior);
    if (gap <= inches) near.push({ warrior, gap });
  }
  return near.sort((a, b) => a.gap - b.gap).map(({ warrior }) => warrior);
}

export function enemiesNear(battle: Battle, warrior: Warrior, inches: number): Warrior[] {
  const gapTo = (enemy: Warrior): number =>
    gapOver(levelGapBetween(warrior, enemy), warrior.z - enemy.z);
  return byNearness(enemiesOf(battle, warrior), gapTo, inches);
}

/** Rules out all but his neighbours. It reads only warriors, so it is far quicker than `inContact`. */
function mayTouch(warrior: Warrior, x: number, y: number, z: number, other: Warrior): boolean {
  const dx = other.x - x;
  const dy = other.y - y;
  const reach = warrior.radius + other.radius + (other.z === z ? ACROSS_A_WALL : ACROSS_A_LADDER);
  return dx * dx + dy * dy <= reach * reach;
}

function touches({ table }: Battle, warrior: Warrior, other: Warrior): boolean {
  return (
    mayTouch(warrior, warrior.x, warrior.y, warrior.z, other) && inContact(table, warrior, other)
  );
}

function isOpponent(battle: Battle, warrior: Warrior, other: Warrior): boolean {
  return isEnemy(warrior, other) && touches(battle, warrior, other);
}

/** The enemies in contact with him. */
export function opponentsOf(battle: Battle, warrior: Warrior): Warrior[] {
  return battle.warriors.filter((other) => isOpponent(battle, warrior, other));
}

/** The enemies that he would be in contact with at a spot. */
export function opponentsAt(battle: Battle, warrior: Warrior, spot: Spot): Warrior[] {
  const { x, y, z } = spot;
  return battle.warriors.filter(
    (other) =>
      isEnemy(warrior, other) &&
      mayTouch(warrior, x, y, z, other) &&
      inContact(battle.table, baseAt(spot, warrior.radius), other),
  );
}

/** Everyone in contact with him, friend or foe. */
export function touching(battle: Battle, warrior: Warrior): Warrior[] {
  return battle.warriors.filter(
    (other) => other.place === 'table' && other !== warrior && touches(battle, warrior, other),
  );
}

/** Him and everyone linked to him by a chain of opponents, of the pairs that `counts`. */
export function pressAround(
  battle: Battle,
  warrior: Warrior,
  counts: (a: Warrior, b: Warrior) => boolean = () => true,
): Warrior[] {
  const press = [warrior];
  for (const fighter of press) {
    for (const opponent of opponentsOf(battle, fighter)) {
      if (counts(fighter, opponent) && !press.includes(opponent)) press.push(opponent);
    }
  }
  return press;
}

export function isEngaged(battle: Battle, warrior: Warrior): boolean {
  for (const other of battle.warriors) if (isOpponent(battle, warrior, other)) return true;
  return false;
}

/** Steady, and in no fight: one who could charge, say. */
export function isFreeToAct(battle: Battle, warrior: Warrior): boolean {
  return isSteady(warrior) && !isEngaged(battle, warrior);
}

/** A test for the spots where he would touch no enemy. */
export function clearOfEnemies(battle: Battle, warrior: Warrior): (spot: Spot) => boolean {
  return (spot) => opponentsAt(battle, warrior, spot).length === 0;
}

/** A table as it is to some feet. It is kept, since a list of pieces is indexed when first used. */
export const underfoot = remembering((footing: Hooks['footing']) =>
  remembering((table: Table) => withPieces(table, table.pieces.map(footing))),
);

export function tableFor({ table }: Battle, warrior: Warrior): Table {
  for (const { footing } of rulesOf(warrior).footing) table = underfoot(footing)(table);
  return table;
}

export function moverOf(battle: Battle, warrior: Warrior): Mover {
  return {
    table: tableFor(battle, warrior),
    radius: warrior.radius,
    height: warrior.stature,
    bases: battle.warriors.filter((other) => other !== warrior && other.place === 'table'),
    clears: rulesOf(warrior).clears,
  };
}

export function spotOf({ x, y, z }: Spot): Spot {
  return { x, y, z };
}

/** A stand-in for asking what would be so if he stood elsewhere. */
export function imaginedAt(warrior: Warrior, { x, y, z }: Spot): Warrior {
  const copy = copyOf(warrior);
  copy.x = x;
  copy.y = y;
  copy.z = z;
  return copy;
}

export function isBeyondSight({ visibility }: Battle, viewer: Warrior, target: Base): boolean {
  return visibility === null ? !isPlaced(viewer) : !within(visibility, viewer, target);
}

export function sightBetween(battle: Battle, viewer: Warrior, target: Warrior): Sight<Warrior> {
  if (isBeyondSight(battle, viewer, target))
    return { seen: false, scenery: undefined, bystander: undefined };
  const counts = ({ place, id }: Warrior): boolean =>
    place === 'table' && id !== viewer.id && id !== target.id;
  return sightOf(battle.table, viewer, target, battle.warriors, counts);
}

export function canSee(battle: Battle, viewer: Warrior, target: Warrior): boolean {
  if (has(viewer, 'allSeeing')) return true;
  if (target.hidden && target.side !== viewer.side) return false;
  return sightBetween(battle, viewer, target).seen;
}
