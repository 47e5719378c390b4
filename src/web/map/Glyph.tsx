import type { ReactElement } from 'react';

/** A bundled icon: SVG markup that fills a 512-unit square with the current colour. */
export interface Icon {
  readonly body: string;
}

/** An icon `size` across, centred on the origin. */
export function Glyph({ icon, size }: { icon: Icon; size: number }): ReactElement {
  return (
    <g
      transform={`scale(${size / 512}) translate(-256 -256)`}
      dangerouslySetInnerHTML={{ __html: icon.body }}
    />
  );
}
