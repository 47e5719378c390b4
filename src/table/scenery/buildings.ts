// Each function draws one kind of building and returns its footprint.
import type { Point } from '../geometry.ts';
import { boxAt } from './builder.ts';
import type { Box, PieceBuilder } from './builder.ts';

const EAST: Point = { x: 1, y: 0 };
const SOUTH: Point = { x: 0, y: 1 };

/** Past the 0.6" by which floors must overlap to join. */
const WALKWAY_OVERLAP = 0.8;
const WALKWAY_WIDTH = 1.6;

export function house(draft: PieceBuilder): Box {
  const { size, random } = draft;
  const box = boxAt(0, 0, 7.8 + 0.7 * size, 5.8 + 0.4 * size);
  draft.walls(box, {
    north: random.pick(['2w1', '2p1', '2pd1']),
    south: random.pick(['pd1', '2d1', '2ds']),
    west: random.pick(['p', '2p']),
    east: random.pick(['s', '1_', '1s']),
  });
  const edge = box.west + random.between(3.2, 4.2);
  draft.floor({ ...box, east: edge }, 1);
  draft.ladder({ x: edge, y: box.south - 1.7 }, EAST, 1);
  if (random.chance(0.5)) draft.floor({ ...box, east: edge + 1.8, south: box.north + 2 }, 1);
  else draft.patch(box.east - 1.5, box.north + 1.5, 1.1, 'rubble');
  return box;
}

export function tenement(draft: PieceBuilder): Box {
  const { size, random } = draft;
  const box = boxAt(0, 0, 9.2 + 0.6 * size, 6.6 + 0.4 * size);
  draft.walls(box, {
    north: random.pick(['32w1', '3pd1']),
    south: random.pick(['Ppd1', '3pds']),
    west: random.pick(['3P', 'P']),
    east: random.pick(['1_', '1s']),
  });
  const first = box.east - 3;
  const second = box.west + random.between(2.6, 3.1);
  draft.floor({ ...box, east: first }, 1);
  draft.floor({ ...box, east: second }, 2);
  draft.ladder({ x: first, y: box.north + 1.8 }, EAST, 1);
  draft.ladder({ x: second, y: box.south - 1.8 }, EAST, 2);
  return box;
}

export function tower(draft: PieceBuilder): Box {
  const { size, random } = draft;
  const side = 5.4 + 0.4 * size;
  const box = boxAt(0, 0, side, side);
  draft.walls(box, {
    north: random.pick(['3P', 'P3']),
    south: random.pick(['2d1', 'pd1']),
    west: random.pick(['Pp', 'P2']),
    east: random.pick(['P1', '3s']),
  });
  draft.floor({ ...box, east: 0.7 }, 1);
  draft.floor({ ...box, south: 0 }, 2);
  draft.ladder({ x: 0.7, y: 1.1 }, EAST, 1);
  draft.ladder({ x: -1, y: 0 }, SOUTH, 2);
  return box;
}

export function chapel(draft: PieceBuilder): Box {
  const { size, random } = draft;
  const box = boxAt(0, 0, 10.8 + 0.5 * size, 7.2);
  draft.walls(box, {
    north: random.pick(['2w1_', '2_1']),
    south: random.pick(['pd1s', '2ds']),
    west: '2',
    east: '1d1',
  });
  const gallery = box.west + 2.8;
  draft.floor({ ...box, east: gallery }, 1);
  draft.ladder({ x: gallery, y: 0 }, EAST, 1);
  // Spaced so that a Large base passes down the nave and both aisles.
  for (const x of [box.east - 4.9, box.east - 2.5]) {
    for (const y of [-1.15, 1.15]) {
      if (random.chance(0.2)) draft.patch(x, y, 0.9, 'rubble');
      else draft.solid(boxAt(x, y, 0.55, 0.55), random.between(1.8, 4.8));
    }
  }
  return box;
}

export function corner(draft: PieceBuilder): Box {
  const { size, random } = draft;
  const box = boxAt(0, 0, 6 + 0.5 * size, 5.2 + 0.4 * size);
  draft.walls(box, {
    south: random.pick(['2p1', '2w1', 'p2s']),
    west: random.pick(['sp', '12']),
    north: random.pick(['1_', 's_', '']),
  });
  const edge = box.west + 3;
  draft.floor({ ...box, east: edge, north: box.south - 3 }, 1);
  draft.ladder({ x: edge, y: box.south - 1.7 }, EAST, 1);
  draft.patch(box.east - 1.3, box.north + 1.2, 1.15, 'rubble');
  return box;
}

export function hovel(draft: PieceBuilder): Box {
  const { size, random } = draft;
  const box = boxAt(0, 0, 4.8 + 0.5 * size, 4 + 0.3 * size);
  draft.walls(box, {
    north: random.pick(['1s', '1']),
    south: '1d1',
    west: '1',
    east: random.pick(['s', '', 's']),
  });
  return box;
}

export function walkway(draft: PieceBuilder): Box {
  return housesAcross(draft, 3.2, 0);
}

export function brokenWalkway(draft: PieceBuilder): Box {
  return housesAcross(draft, 4.2, draft.random.between(2, 2.8));
}

/** Two houses whose upper floors face each other over an alley. */
function housesAcross(draft: PieceBuilder, alley: number, gap: number): Box {
  const { size, random } = draft;
  const box = boxAt(0, 0, alley + 10.6, 5.6 + 0.4 * size);
  const y = random.between(-1, 1);
  const planks = boxAt(0, y, alley + 2 * WALKWAY_OVERLAP, WALKWAY_WIDTH);
  const near = alley / 2;
  const far = near + 2.7;

  draft.walls({ ...box, east: -near }, { north: '12', south: 'dp', west: '1', east: 'u' });
  draft.floor({ ...box, west: -far, east: -near }, 1);
  draft.ladder({ x: -far, y: -1 }, { x: -1, y: 0 }, 1);

  draft.walls({ ...box, west: near }, { north: 'pd', south: '2s', west: 'u', east: 's' });
  draft.floor({ ...box, west: near, east: far }, 1);
  draft.ladder({ x: far, y: 1 }, EAST, 1);

  if (gap === 0) {
    draft.floor(planks, 1);
  } else {
    draft.floor({ ...planks, east: -gap / 2 }, 1);
    draft.floor({ ...planks, west: gap / 2 }, 1);
  }
  return box;
}
