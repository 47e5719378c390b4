import { defineRule, defineStep, type Random } from '../../kit/index.ts';
import {
  compass,
  distance,
  pieceOf,
  pointOn,
  solidOf,
  type Disc,
  type Piece,
  type Table,
} from '../../kit/table.ts';

export const openGround = defineRule({
  id: 'DOWNS-1',
  name: 'The Downs',
  explanation:
    'A Skirmish on open ground, with a few low hills, some rocks, and a wall or a hedge.',
  ruling: 'A hill slows nobody, and hides those behind it from those who are not on it.',
  says: 'The moor is laid out',
});

const HEADINGS = compass(3);
const EDGE_MARGIN = 2.5;
const TRIES = 20;

type Draw = (id: string, site: Disc, random: Random) => Piece;

const hill: Draw = (id, site) =>
  pieceOf(id, 'hill', site, { patches: [{ ...site, cost: 1, material: 'hill' }] });

const crag: Draw = (id, site, random) => {
  const { x: ux, y: uy } = random.pick(HEADINGS);
  const rock = {
    x: site.x,
    y: site.y,
    ux,
    uy,
    halfLength: site.radius * 0.75,
    halfWidth: site.radius * 0.55,
  };
  return pieceOf(id, 'crag', rock, { solids: [solidOf(rock, 'stone', random.between(1.2, 3))] });
};

/** Two lengths with a gap between them. */
const fieldWall: Draw = (id, site, random) => {
  const { x: ux, y: uy } = random.pick(HEADINGS);
  const material = random.pick(['stone', 'hedge'] as const);
  const line = {
    x: site.x,
    y: site.y,
    ux,
    uy,
    halfLength: site.radius,
    halfWidth: material === 'stone' ? 0.2 : 0.3,
  };
  const halfLength = site.radius / 2 - 0.5;
  const solids = [-1, 1].map((end) =>
    solidOf(
      { ...line, ...pointOn(line, end * (site.radius - halfLength), 0), halfLength },
      material,
      0.8,
    ),
  );
  return pieceOf(id, 'field-wall', line, { solids });
};

/** What to draw, the fewest and most of it, and its least and greatest radius. */
const FEATURES: readonly [Draw, number, number, number, number][] = [
  [hill, 3, 4, 3, 4.5],
  [fieldWall, 1, 2, 4, 6],
  [crag, 5, 8, 0.7, 1.5],
];

function moorOf({ width, depth }: Table, random: Random): Piece[] {
  const pieces: Piece[] = [];
  for (const [draw, fewest, most, least, greatest] of FEATURES) {
    for (let wanted = random.int(fewest, most), tries = 0; wanted > 0 && tries < TRIES; tries++) {
      const radius = random.between(least, greatest);
      const margin = radius + EDGE_MARGIN;
      const site = {
        x: random.between(margin, width - margin),
        y: random.between(margin, depth - margin),
        radius,
      };
      if (pieces.some((other) => distance(other, site) < other.radius + radius + 2)) continue;
      pieces.push(draw(`p${pieces.length}`, site, random));
      wanted--;
    }
  }
  return pieces;
}

export const layOutMoor = defineStep({
  title: 'Lay out the moor',
  rules: [openGround],
  play(battle, ctx) {
    const { width, depth } = battle.table;
    battle.table = { width, depth, setting: 'moor', pieces: moorOf(battle.table, ctx.scenery) };
    ctx.note({ rule: openGround });
    return true;
  },
});
