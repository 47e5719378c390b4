import type { ReactNode } from 'react';
import type { KitWorth } from '../../lab/odds/kit.ts';
import { pointsText } from '../../lab/odds/text.ts';
import { itemOf } from '../../mordheim/battle/equipment.ts';
import { RuleTip } from '../rules/RuleTip.tsx';

const WORTH_TELLING = 0.001;

export function Kit({ kit }: { readonly kit: readonly KitWorth[] }): ReactNode {
  const best = Math.max(...kit.map(({ perCrown }) => perCrown ?? 0));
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
        {rows.map(({ id, cost, gain, perCrown }) => (
          <tr key={id}>
            <th scope="row">
              <RuleTip rule={itemOf(id)} className="" />
            </th>
            <td>{cost}</td>
            <td>{pointsText(gain)}</td>
            <td>{pointsText(perCrown)}</td>
            <td aria-hidden>
              {gain > 0 && <i style={{ width: `${(100 * (perCrown ?? 0)) / best}%` }} />}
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
