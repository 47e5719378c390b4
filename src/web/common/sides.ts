import type { CSSProperties } from 'react';
import { NOBODY, type TableScene } from '../../table/scene.ts';
import { colourOf } from '../map/index.ts';

export function sideName({ standings }: TableScene, side: number): string {
  return side === NOBODY ? 'Creatures' : (standings[side]?.name ?? '');
}

/** Sets `--side`, for CSS to tint an element with a seat's colour. */
export function sideStyle(side: number | undefined): CSSProperties | undefined {
  return side === undefined ? undefined : ({ '--side': colourOf(side) } as CSSProperties);
}
