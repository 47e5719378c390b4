import type { CSSProperties } from 'react';
import { colourOf } from '../map/index.ts';

/** Sets `--side`, for CSS to tint an element with a seat's colour. */
export function sideStyle(side: number | undefined): CSSProperties | undefined {
  return side === undefined ? undefined : ({ '--side': colourOf(side) } as CSSProperties);
}
