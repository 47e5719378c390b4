import type { Disc, Rect } from '../../table/geometry.ts';
import type { TableScene } from '../../table/scene.ts';

/** Where a regiment stands, or the one that it has joined. */
export function blockOf({ regiments }: TableScene, id: string | undefined): Rect | undefined {
  const regiment = regiments[id ?? ''];
  return regiment?.at ?? regiments[regiment?.host ?? '']?.at ?? undefined;
}

/** The middle of a warrior or a regiment on the table, and how far it reaches north of that. */
export function discOf(scene: TableScene, id: string | undefined): Disc | undefined {
  const figure = scene.figures[id ?? ''];
  if (figure?.at) return { x: figure.at.x, y: figure.at.y, radius: figure.radius };
  const block = blockOf(scene, id);
  if (!block) return undefined;
  const { x, y, ux, uy, halfLength, halfWidth } = block;
  return { x, y, radius: Math.abs(uy) * halfLength + Math.abs(ux) * halfWidth };
}
