import type { ReactElement, ReactNode } from 'react';

interface Props {
  /** The height of the type and the place of its baseline, in inches. */
  readonly size: number;
  readonly x?: number;
  readonly y?: number;
  readonly transform?: string;
  readonly className?: string;
  readonly children: ReactNode;
}

const FONT_SIZE = 32;

/**
 * Text on a drawing in inches. It is set large and scaled down, since WebKit draws no font of 1px or
 * less, and a browser may have a minimum size of its own. Its strokes are therefore given in `em`.
 */
export function Lettering({ size, x = 0, y = 0, transform = '', ...text }: Props): ReactElement {
  return (
    <text
      {...text}
      fontSize={FONT_SIZE}
      transform={`${transform} translate(${x} ${y}) scale(${size / FONT_SIZE})`}
    />
  );
}
