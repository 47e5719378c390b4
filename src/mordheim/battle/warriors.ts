import { gapBetween, inContact, type Base } from '../../table/contact.ts';
import type { Mover } from '../../table/footing.ts';
import { EPSILON, type Spot } from '../../table/geometry.ts';
import { sightOf, type Sight } from '../../table/sight.ts';
import type { Table } from '../../table/terrain.ts';
import { copyOf, type Battle, type Warrior } from './battle.ts';
import { has, rulesOf, type RuleIndex } from './special.ts';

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
  return battle.warriors.filter((warrior) => warrior.side === side && warrior.place === 'reserve');
}

export function leaderOf(battle: Battle, side: number): Warrior | undefined {
  return battle.warriors.find(
    (warrior) => warrior.owner === side && warrior.card.rank === 'leader',
  );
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
    if (gap < least) [best, least] = [other, gap];
  }
  return best;
}

/** The enemies in contact with him. */
export function opponentsOf(battle: Battle, warrior: Warrior): Warrior[] {
  return opponentsAt(battle, warrior, warrior);
}

/** The enemies that he would be in contact with at a spot. */
export function opponentsAt(battle: Battle, warrior: Warrior, spot: Spot): Warrior[] {
  const base = { x: spot.x, y: spot.y, z: spot.z, radius: warrior.radius };
  return battle.warriors.filter(
    (other) => isEnemy(warrior, other) && inContact(battle.table, base, other),
  );
}

/** Everyone in contact with him, friend or foe. */
export function touching(battle: Battle, warrior: Warrior): Warrior[] {
  return onTable(battle).filter(
    (other) => other !== warrior && inContact(battle.table, warrior, other),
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
  for (const other of battle.warriors) {
    if (isEnemy(warrior, other) && inContact(battle.table, warrior, other)) return true;
  }
  return false;
}

/** A test for the spots where he would touch no enemy. */
export function clearOfEnemies(battle: Battle, warrior: Warrior): (spot: Spot) => boolean {
  return (spot) => opponentsAt(battle, warrior, spot).length === 0;
}

const tablesUnderfoot = new WeakMap<Table, Map<RuleIndex, Table>>();

/** The table as it is to his feet. It is kept, since a list of pieces is indexed when first used. */
function tableUnder(warrior: Warrior, table: Table): Table {
  const rules = rulesOf(warrior);
  if (rules.footing.length === 0) return table;
  const known = tablesUnderfoot.get(table) ?? new Map<RuleIndex, Table>();
  if (!known.has(rules)) {
    const pieces = table.pieces.map((piece) =>
      rules.footing.reduce((sofar, rule) => rule.footing(sofar), piece),
    );
    tablesUnderfoot.set(table, known.set(rules, { ...table, pieces }));
  }
  return known.get(rules)!;
}

export function moverOf(battle: Battle, warrior: Warrior): Mover {
  return {
    table: tableUnder(warrior, battle.table),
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
  return visibility !== null && !within(visibility, viewer, target);
}

export function sightBetween(battle: Battle, viewer: Warrior, target: Warrior): Sight<Warrior> {
  if (isBeyondSight(battle, viewer, target))
    return { seen: false, scenery: undefined, bystander: undefined };
  const bystanders = battle.warriors.filter(
    (other) => other.place === 'table' && other.id !== viewer.id && other.id !== target.id,
  );
  return sightOf(battle.table, viewer, target, bystanders);
}

export function canSee(battle: Battle, viewer: Warrior, target: Warrior): boolean {
  if (has(viewer, 'allSeeing')) return true;
  if (target.hidden && target.side !== viewer.side) return false;
  return sightBetween(battle, viewer, target).seen;
}
