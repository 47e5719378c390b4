import { defineRule, remembering, type Battle, type Options } from '../../kit/index.ts';
import {
  compass,
  direction,
  distance,
  length,
  offset,
  pieceOf,
  rotated,
  solidOf,
  type Piece,
  type Point,
  type Rect,
  type Region,
  type Solid,
  type Spot,
  type Table,
} from '../../kit/table.ts';
import { numberOf } from './options.ts';

export const layout = defineRule({
  id: 'GAUNT-1',
  name: 'The dungeon',
  explanation:
    'Each warband has a corridor 8" wide: 4" to deploy in, then the trap zone, then the round chamber where the Great Treasure lies among rubble and D3 wyrdstones. The highest D6 goes first.',
  ruling:
    'Up to six warbands play, clockwise. Those who do not fit in the deployment zone stand as near as they can. Whoever carries wyrdstone at the end keeps it. Warriors who flee make for their own deployment zone.',
  says: '{side|rolls|roll} for the first turn',
});

const HALF_WIDTH = 4;
const HOME_DEPTH = 4;
/** Thin, since the walls of six corridors all but meet at the chamber. */
const HALF_WALL = 0.1;
const MARGIN = 4;

/** The cosine of the angle from one corridor to the next, by their number. */
const COSINES = [1, -1, -0.5, 0, (Math.sqrt(5) - 1) / 4, 0.5];

function turnBetween(corridors: number): Point {
  const x = COSINES[corridors - 1]!;
  return { x, y: Math.sqrt(1 - x * x) };
}

export function whyNotBuild(options: Options, corridors: number): string | undefined {
  const across = numberOf(options, 'chamber');
  const needed =
    corridors < 3
      ? 0
      : Math.ceil((2 * HALF_WIDTH) / Math.sqrt((1 - turnBetween(corridors).x) / 2) - 0.001);
  if (across >= needed) return undefined;
  return `${corridors} corridors 8" wide do not fit round a chamber ${across}" across. It must be at least ${needed}".`;
}

function wallBetween(a: Point, b: Point): Solid {
  const { x: ux, y: uy } = direction(a, b);
  const x = (a.x + b.x) / 2 + uy * HALF_WALL;
  const y = (a.y + b.y) / 2 - ux * HALF_WALL;
  return solidOf({ x, y, ux, uy, halfLength: distance(a, b) / 2, halfWidth: HALF_WALL }, 'rock');
}

/** Grows with the clockwise angle from east, for a vector of any length. */
function bearing({ x, y }: Point): number {
  const cos = x / length(x, y);
  return y >= 0 ? 1 - cos : 3 + cos;
}

export interface Dungeon {
  readonly table: Table;
  readonly regions: readonly Region[];
  readonly centre: Spot;
}

export function buildDungeon(options: Options, corridors: number): Dungeon {
  const radius = numberOf(options, 'chamber') / 2;
  const zoneEnd = radius + numberOf(options, 'trapZone');
  const end = zoneEnd + HOME_DEPTH;
  const mouth = Math.sqrt(radius * radius - HALF_WIDTH * HALF_WIDTH);
  const centre = { x: end + MARGIN, y: end + MARGIN, z: 0 };
  const turn = turnBetween(corridors);
  const nextMouth = rotated({ x: mouth, y: -HALF_WIDTH }, turn);
  const ownMouth = { x: mouth, y: HALF_WIDTH };
  const arc = compass(2)
    .map(({ x, y }) => ({ x: x * radius, y: y * radius }))
    .filter((p) => bearing(p) > bearing(ownMouth) && bearing(p) < bearing(nextMouth))
    .filter((p) => distance(p, ownMouth) > 1 && distance(p, nextMouth) > 1);

  const pieces: Piece[] = [];
  const regions: Region[] = [];
  const chamberWalls: Solid[] = [];
  for (
    let side = 0, heading = { x: -1, y: 0 };
    side < corridors;
    side++, heading = rotated(heading, turn)
  ) {
    const { x: ux, y: uy } = heading;
    const at = (p: Point): Spot => offset(centre, rotated(p, heading), 1);
    const stretch = (near: number, far: number): Rect => {
      const { x, y } = at({ x: (near + far) / 2, y: 0 });
      return { x, y, ux, uy, halfLength: (far - near) / 2, halfWidth: HALF_WIDTH };
    };
    const solids = [
      wallBetween(at({ x: mouth, y: -HALF_WIDTH }), at({ x: end, y: -HALF_WIDTH })),
      wallBetween(at({ x: end, y: HALF_WIDTH }), at(ownMouth)),
      solidOf(stretch(end, end + 2 * HALF_WALL), 'dark'),
    ];
    pieces.push(
      pieceOf(`corridor${side}`, 'corridor', stretch(mouth, end), {
        solids,
        grounds: [stretch(mouth, end)],
      }),
    );
    regions.push(
      {
        id: `traps${side}`,
        name: 'Trap zone',
        purpose: 'danger',
        side: null,
        area: stretch(radius, zoneEnd),
      },
      {
        id: `home${side}`,
        name: 'Deployment zone',
        purpose: 'home',
        side,
        area: stretch(zoneEnd, end),
      },
      { id: `exit${side}`, name: 'The way in', purpose: 'exit', side, area: stretch(end, end) },
    );
    const rim = [ownMouth, ...arc, nextMouth].map(at);
    for (let i = 1; i < rim.length; i++) {
      if (distance(rim[i - 1]!, rim[i]!) > 0.01)
        chamberWalls.push(wallBetween(rim[i - 1]!, rim[i]!));
    }
  }
  const chamber = { x: centre.x, y: centre.y, radius };
  pieces.push(pieceOf('chamber', 'chamber', chamber, { solids: chamberWalls, grounds: [chamber] }));
  return {
    table: { width: 2 * centre.x, depth: 2 * centre.y, setting: 'dungeon', pieces },
    regions,
    centre,
  };
}

const trapZonesAmong = remembering((regions: readonly Region[]) =>
  regions.filter(({ purpose }) => purpose === 'danger').map(({ area }) => area as Rect),
);

export function trapZonesOf({ regions }: Battle): readonly Rect[] {
  return trapZonesAmong(regions);
}

export function homeOf({ regions }: Battle, seat: number): Rect {
  return regions.find(({ purpose, side }) => purpose === 'home' && side === seat)!.area as Rect;
}

export function isSolo(battle: Battle): boolean {
  return battle.sides.length === 1;
}

export function chamberOf({ table }: Battle): Spot {
  return { x: table.width / 2, y: table.depth / 2, z: 0 };
}
