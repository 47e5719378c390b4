import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { whyNotInZone, type Placement, type Zone } from '../../../mordheim/battle/deployment.ts';
import { hasRouts } from '../../../mordheim/battle/rout.ts';
import {
  enemiesOf,
  findWarrior,
  imaginedAt,
  moverOf,
  sightBetween,
} from '../../../mordheim/battle/warriors.ts';
import { viewOf } from '../../../table/areas.ts';
import { levelsAt, whyNotStand } from '../../../table/footing.ts';
import { direction, distance, offset, type Spot } from '../../../table/geometry.ts';
import { isEnclosed } from '../../../table/terrain.ts';
import { meanOf } from '../../strong/race.ts';
import { bestBy, isMarksman } from '../quick/judgement.ts';

/** How far from his place in the line he looks for a better one, and how finely. Cover at a corner is a narrow strip. */
const AROUND = 5;
const GRID = { marksman: 0.25, other: 0.5 };
/** What a clear shot is worth beside being in clear view, and what an inch out of the line costs. */
const A_SHOT = 1.5;
const AN_INCH = 0.04;
const IN_COVER = 0.6;
const WATCHERS = 4;
/** Where the enemy's front rank is expected in a tunnel: how far along it, and to either hand. */
const DOWN_THE_TUNNEL = 20;
const FILES = [-0.6, 0.6];

function exposureOf(battle: Battle, viewer: Warrior, target: Warrior): number {
  const { seen, scenery, bystander } = sightBetween(battle, viewer, target);
  if (!seen) return 0;
  return (scenery ?? bystander) ? IN_COVER : 1;
}

/** The nearest enemies, or stand-ins for those who have yet to be placed. */
function watchersOf(battle: Battle, warrior: Warrior, zone: Zone, spot: Spot): Warrior[] {
  const enemies = enemiesOf(battle, warrior).sort((a, b) => distance(spot, a) - distance(spot, b));
  const unplaced = battle.warriors.find(({ side }) => side !== warrior.side);
  if (enemies.length > 0 || !unplaced || !isEnclosed(battle.table))
    return enemies.slice(0, WATCHERS);
  const { x, y } = zone.areas[0]!;
  const ahead = direction({ x, y }, viewOf(battle.table));
  const front = offset({ x, y, z: 0 }, ahead, DOWN_THE_TUNNEL);
  return FILES.map((inches) =>
    imaginedAt(unplaced, offset(front, { x: -ahead.y, y: ahead.x }, inches)),
  );
}

function* spotsAround(battle: Battle, warrior: Warrior, zone: Zone, middle: Spot): Generator<Spot> {
  const mover = moverOf(battle, warrior);
  const step = isMarksman(warrior) ? GRID.marksman : GRID.other;
  yield middle;
  for (let x = middle.x - AROUND; x <= middle.x + AROUND; x += step) {
    for (let y = middle.y - AROUND; y <= middle.y + AROUND; y += step) {
      if (distance({ x, y }, middle) > AROUND) continue;
      const spot = { x, y, z: isMarksman(warrior) ? levelsAt(battle.table, { x, y }).at(-1)! : 0 };
      if (!whyNotStand(mover, spot) && !whyNotInZone(battle, warrior, spot, zone)) yield spot;
    }
  }
}

/** Near the usual place but out of the enemy's sight; or, for a marksman, in cover with a clear shot. */
export function inCover(battle: Battle, zone: Zone, usual: Placement): Placement {
  const warrior = findWarrior(battle, usual.who)!;
  // Where only the objective can win, his place in the line is the start of a race.
  const watchers = hasRouts(battle) ? watchersOf(battle, warrior, zone, usual.at) : [];
  if (watchers.length === 0) return usual;
  const at = bestBy(spotsAround(battle, warrior, zone, usual.at), (spot) => {
    const there = imaginedAt(warrior, spot);
    const seen = meanOf(watchers.map((enemy) => exposureOf(battle, enemy, there)));
    const sees = isMarksman(warrior)
      ? Math.max(...watchers.map((enemy) => exposureOf(battle, there, enemy)))
      : 0;
    return A_SHOT * sees - seen - AN_INCH * distance(spot, usual.at);
  })!;
  return { who: usual.who, at };
}
