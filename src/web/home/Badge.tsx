import type { ReactNode } from 'react';
import { Glyph, type Icon } from '../map/Glyph.tsx';

export function Badge({ icon }: { readonly icon: Icon }): ReactNode {
  return (
    <svg className="emblem" viewBox="-1 -1 2 2" aria-hidden>
      <Glyph icon={icon} size={2} />
    </svg>
  );
}
