import type { ReactNode } from 'react';
import type { TableScene } from '../../table/scene.ts';
import { SideMark } from '../map/index.ts';

/** Each side's meters in one line, for a screen on which the sides are out of sight. */
export function Tally({ scene }: { readonly scene: TableScene }): ReactNode {
  return (
    <ul className="side-tally">
      {Object.entries(scene.standings).map(([seat, { name, meters }]) => {
        const counts = meters.flatMap(({ label, value, of }) =>
          value > 0 ? `${label} ${value}/${of}` : [],
        );
        return (
          counts.length > 0 && (
            <li key={seat} aria-label={`${name}: ${counts.join(', ')}`}>
              <SideMark side={Number(seat)} /> {counts.join(' · ')}
            </li>
          )
        );
      })}
    </ul>
  );
}
