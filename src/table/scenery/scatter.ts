// Each function draws one kind of small scenery and returns its footprint.
import type { Patch } from '../terrain.ts';
import { boxAt } from './builder.ts';
import type { Box, PieceBuilder } from './builder.ts';

export function lowWall(draft: PieceBuilder): Box {
  const box = boxAt(0, 0, 3.4 + 0.8 * draft.size, 0.5);
  draft.solid({ ...box, north: -0.17, south: 0.17, west: box.west + 0.5 }, 0.7);
  draft.solid({ ...box, east: box.west + 0.5 }, draft.random.between(1.3, 2));
  return box;
}

export function barricade(draft: PieceBuilder): Box {
  const box = boxAt(0, 0, 2.8 + 0.6 * draft.size, 1);
  draft.solid({ ...box, east: box.west + 1 }, draft.random.between(1.3, 1.8), 'timber');
  draft.solid({ ...box, west: box.west + 1, north: -0.2 }, 0.7, 'timber');
  return box;
}

export function statue(draft: PieceBuilder): Box {
  const side = 1.5 + 0.2 * draft.size;
  const plinth = boxAt(0, 0, side, side);
  draft.solid(plinth, 0.6);
  draft.solid(boxAt(0, 0, side - 0.6, side - 0.6), draft.random.between(2.6, 3.6));
  return plinth;
}

export function well(draft: PieceBuilder): Box {
  const side = 1.4 + 0.15 * draft.size;
  const box = boxAt(0, 0, side, side);
  draft.solid(box, 0.8);
  return box;
}

/** A large patch with a smaller one against it. */
export function spread(material: Patch['material']): (draft: PieceBuilder) => Box {
  return (draft) => {
    const large = 1.1 + 0.2 * draft.size;
    const small = large * draft.random.between(0.55, 0.8);
    const box = boxAt(0, 0, 2 * large + small, 2 * large);
    const y = (large - small) * draft.random.between(-1, 1);
    draft.patch(box.west + large, 0, large, material);
    draft.patch(box.east - small, y, small, material);
    return box;
  };
}
