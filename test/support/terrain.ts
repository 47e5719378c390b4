// Scenery by hand. Places are table inches: x runs east, y south, z up.

type Range = [from: number, to: number];

function rect([west, east]: Range, [north, south]: Range) {
  const [halfLength, halfWidth] = [(east - west) / 2, (south - north) / 2];
  return { x: west + halfLength, y: north + halfWidth, ux: 1, uy: 0, halfLength, halfWidth };
}

function piece(footprint, parts) {
  const { x, y, halfLength, halfWidth } = footprint;
  return {
    kind: 'wall',
    x,
    y,
    radius: Math.hypot(halfLength, halfWidth) + 0.1,
    footprint,
    building: false,
    solids: [],
    floors: [],
    ladders: [],
    patches: [],
    ...parts,
  };
}

export function wall(x: Range, y: Range, top = 3, bottom = 0) {
  return piece(rect(x, y), { solids: [{ ...rect(x, y), bottom, top, material: 'stone' }] });
}

/** A platform with nothing under it. */
export function floor(x: Range, y: Range, z = 3) {
  return piece(rect(x, y), { floors: [{ ...rect(x, y), z }] });
}

/** A floor whose footprint counts as one building. */
export function building(x: Range, y: Range, z = 3) {
  return { ...floor(x, y, z), building: true };
}

/** A solid block with a flat roof, which can be climbed. */
export function tower(x: Range, y: Range, z = 3) {
  return { ...wall(x, y, z), floors: floor(x, y, z).floors };
}

export function ladder([x, y, z = 0]: number[], [headX, headY, headZ]: number[]) {
  const ladders = [{ foot: { x, y, z }, head: { x: headX, y: headY, z: headZ } }];
  return piece(rect([x - 2, x + 2], [y - 2, y + 2]), { ladders });
}

/** Ground where an inch costs `cost`. Mire, so that it gives no cover. */
export function patch([x, y]: number[], radius: number, cost = 2) {
  const patches = [{ x, y, radius, cost, material: 'mire' }];
  return piece(rect([x - radius, x + radius], [y - radius, y + radius]), { patches });
}
