import type { ReactElement } from 'react';
import type { Icon } from '../../engine/look.ts';

export type { Icon };

/** SVG that a scenario's code brings. Nothing that is stored or typed comes here. */
export function Markup({ svg }: { svg: string }): ReactElement {
  return <g dangerouslySetInnerHTML={{ __html: svg }} />;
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
