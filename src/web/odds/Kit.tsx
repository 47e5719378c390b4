import type { ReactNode } from 'react';
import type { KitWorth } from '../../lab/odds/kit.ts';
import { pointsText } from '../../lab/odds/text.ts';
import { itemOf } from '../../mordheim/battle/equipment.ts';
import { RuleTip } from '../rules/RuleTip.tsx';

const WORTH_TELLING = 0.001;

/** Each group's bars are to the scale of its own best. */
function widthOf({ perCrown }: KitWorth, group: readonly KitWorth[]): string {
  return `${(100 * perCrown!) / Math.max(...group.map((worth) => worth.perCrown ?? 0))}%`;
}

export function Kit({ kit }: { readonly kit: readonly KitWorth[] }): ReactNode {
  const group = (heading: string, rows: readonly KitWorth[]): ReactNode =>
    rows.length > 0 && (
      <tbody>
        <tr>
          <th scope="col">{heading}</th>
          <th scope="col">Crowns</th>
          <th scope="col">Adds</th>
          <th scope="col" colSpan={2}>
            Per crown
          </th>
        </tr>
        {rows.map((worth) => (
          <tr key={worth.id}>
            <th scope="row">
              <RuleTip rule={itemOf(worth.id)} className="" />
            </th>
            <td>{worth.cost}</td>
            <td>{pointsText(worth.gain)}</td>
            <td>{pointsText(worth.perCrown)}</td>
            <td aria-hidden>
              {(worth.perCrown ?? 0) > 0 && <i style={{ width: widthOf(worth, rows) }} />}
            </td>
          </tr>
        ))}
      </tbody>
    );
  const owned = kit.filter((worth) => worth.owned);
  const buys = kit.filter((worth) => !worth.owned && worth.gain >= WORTH_TELLING);
  return (
    <table className="kit">
      {group('Carried', owned)}
      {group('Worth buying', buys)}
    </table>
  );
}
