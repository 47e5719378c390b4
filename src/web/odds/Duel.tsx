import type { ReactNode } from 'react';
import type { DuelOdds } from '../../lab/odds/exact.ts';
import type { Role } from '../../lab/odds/kit.ts';
import { chanceText, lengthText } from '../../lab/odds/text.ts';
import { percent } from '../common/text.ts';

export type Names = Readonly<Record<Role, string>>;

function share(chance: number): string {
  return `${100 * chance}%`;
}

/** Who wins, as two figures over one bar. */
export function Verdict({ duel, names }: { duel: DuelOdds; names: Names }): ReactNode {
  const figure = (role: Role): ReactNode => (
    <p className={role}>
      <b>{chanceText(duel[role], 1)}</b> <span>{names[role]} wins</span>
    </p>
  );
  return (
    <>
      {figure('charger')}
      {figure('defender')}
      <div className="split" aria-hidden>
        <i className="charger" style={{ width: share(duel.charger) }} />
        <i className="defender" style={{ width: share(duel.defender) }} />
      </div>
    </>
  );
}

/** Nearly every duel is over by the last round shown. */
const SETTLED = 0.995;
const FEWEST_ROUNDS = 4;

interface Props {
  readonly duel: DuelOdds;
  readonly reversed: DuelOdds;
  readonly names: Names;
}

export function Duel({ duel, reversed, names }: Props): ReactNode {
  const settled = duel.byRound.findIndex((by) => by.charger + by.defender + by.neither > SETTLED);
  const rounds = duel.byRound.slice(
    0,
    settled < 0 ? undefined : Math.max(FEWEST_ROUNDS, settled + 1),
  );
  return (
    <>
      <p>
        {lengthText(duel)}
        {duel.endless > 0 && ` The chance of that is ${chanceText(duel.endless, 1)}.`}
        {duel.neither > 0 && ` The chance that both fall is ${chanceText(duel.neither, 1)}.`}{' '}
        Charged instead, {names.charger} wins <b>{chanceText(reversed.defender, 1)}</b>.
        {!duel.exact &&
          ' These are estimates from played duels: there are too many outcomes to count.'}
      </p>
      <table className="by-round">
        <caption>Who has won by the end of each round</caption>
        <thead>
          <tr>
            <th>Round</th>
            <th className="charger">{names.charger}</th>
            <th>Undecided</th>
            <th className="defender">{names.defender}</th>
          </tr>
        </thead>
        <tbody>
          {rounds.map(({ charger, defender }, round) => (
            <tr key={round}>
              <th scope="row">{round + 1}</th>
              <td className="charger">{percent(charger)}</td>
              <td>
                <div className="split" role="img" aria-label={percent(1 - charger - defender)}>
                  <i className="charger" style={{ width: share(charger) }} />
                  <i className="defender" style={{ width: share(defender) }} />
                </div>
              </td>
              <td className="defender">{percent(defender)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
