import type { ReactNode } from 'react';
import {
  maxSizeOf,
  ratingOf,
  sizeOf,
  totalOf,
  type Line,
  type Roster,
  type Terms,
} from '../../mordheim/roster/index.ts';
import { warbandRating } from '../../mordheim/roster/rating.ts';
import { RuleTip } from '../rules/RuleTip.tsx';

/** The figures that a player watches, with any more that the screen adds. */
export function Figures({ roster, children }: { roster: Roster; children?: ReactNode }): ReactNode {
  return (
    <div className="figures">
      <span className={roster.gold < 0 ? 'refusal' : undefined}>
        <b>{roster.gold}</b> gold left
      </span>
      <RuleTip rule={warbandRating} className="plain">
        <b>{ratingOf(roster)}</b> rating
      </RuleTip>
      <span>
        <b>{sizeOf(roster)}</b> of {maxSizeOf(roster)} warriors
      </span>
      {roster.wyrdstone > 0 && (
        <span>
          <b>{roster.wyrdstone}</b> wyrdstone
        </span>
      )}
      {children}
    </div>
  );
}

function sumText(lines: readonly Line[]): string {
  return lines
    .map(({ label, cost, working }) => `${label}\u00a0${cost}${working ? ` (${working})` : ''}`)
    .join(' + ');
}

/** The total, with its arithmetic. */
export function Ledger({ roster, terms }: { roster: Roster; terms: Terms }): ReactNode {
  const { members, stash, cost } = totalOf(roster, terms);
  return (
    <table className="ledger" aria-label="Total">
      <tbody>
        {members.map(({ member, name, lines, each, count, cost }) => (
          <tr key={member}>
            <td>
              {name}
              <small>
                {sumText(lines)}
                {count > 1 && `: ${count}\u00a0×\u00a0${each}`}
              </small>
            </td>
            <td>{cost}</td>
          </tr>
        ))}
        {stash.map(({ label, cost, working }, i) => (
          <tr key={i}>
            <td>
              {label}, stashed
              <small>{working}</small>
            </td>
            <td>{cost}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <td>Total, in gold crowns</td>
          <td>{cost}</td>
        </tr>
      </tfoot>
    </table>
  );
}
