import type { ReactNode } from 'react';
import { tallyOf, type Battle } from '../../../fantasy/planning/index.ts';
import { sideStyle } from '../../common/sides.ts';
import { SideMark } from '../../map/index.ts';

/** Each side's victory points, item by item. */
export function Awards({ battle }: { readonly battle: Battle }): ReactNode {
  return (
    <div className="earnings awards">
      {tallyOf(battle).sides.map(({ awards, total }, seat) => {
        const { name } = battle.sides[seat]!;
        return (
          <section key={seat} style={sideStyle(seat)} aria-label={`Victory points of ${name}`}>
            <h3>
              <span>
                <SideMark side={seat} /> {name}
              </span>
              <b>{total}</b>
            </h3>
            <ul>
              {awards.map(({ label, points }, i) => (
                <li key={i}>
                  {label} <span>{points}</span>
                </li>
              ))}
              {awards.length === 0 && <li className="muted">No points</li>}
            </ul>
          </section>
        );
      })}
    </div>
  );
}
