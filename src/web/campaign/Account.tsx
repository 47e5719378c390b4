import type { ReactNode } from 'react';
import { sum } from '../../engine/collections.ts';
import {
  findBand,
  resultsOf,
  type BattleResult,
  type CampaignBattle,
} from '../../mordheim/campaign/core/index.ts';
import type { Fate } from '../../mordheim/campaign/outcome.ts';
import { readRef } from '../../mordheim/roster/warband.ts';
import { useCampaign } from './context.ts';
import { Changes, ResultChip } from './parts.tsx';
import { nameOfModel, type Seat } from './SideResult.tsx';

function describeFate(seats: readonly Seat[], seat: number, fate: Fate): string {
  const { end, felledBy } = fate;
  const enemy = felledBy && seats[felledBy.side];
  const hero = enemy?.fighters.find(
    ({ member }) => member === readRef(felledBy?.hero ?? '').member,
  );
  const culprit = hero?.name ?? (seats.length > 2 ? enemy?.name : undefined);
  const what = end === 'lost' ? 'was lost for good' : culprit ? 'fell' : 'went out of action';
  return `${nameOfModel(seats[seat]!, fate)} ${what}${culprit ? ` to ${culprit}` : ''}`;
}

/** All that a result says, so that an opponent can check it. */
export function Account({
  battle,
  result,
}: {
  battle: CampaignBattle;
  result: BattleResult;
}): ReactNode {
  const { campaign } = useCampaign();
  const { outcome, lineUps, date, notes } = result;
  const results = resultsOf(outcome);
  const seats = outcome.reports.map(({ name }, seat): Seat => {
    const roster = findBand(campaign, battle.sides[seat]?.band ?? null)?.roster;
    return { name, roster, fighters: lineUps[seat] ?? [] };
  });
  return (
    <>
      <p className="muted">{[outcome.scenario, date].filter(Boolean).join(' · ')}</p>
      <div className="account">
        {outcome.reports.map(({ name, fates, spoils, awards, forfeited }, seat) => {
          const { fighters } = seats[seat]!;
          // An outsider's models are known only by their ids.
          const fallen = fighters.length > 0 ? fates.filter(({ end }) => end !== 'unharmed') : [];
          const lines = [
            ...(forfeited ? ['It gave up, and earns no experience'] : []),
            ...fallen.map((fate) => describeFate(seats, seat, fate)),
            ...spoils.map((spoil) => `Loot: ${spoil.count} × ${spoil.name}`),
          ];
          const earned = fighters.flatMap(({ member, name: who }) => {
            const his = awards.filter((award) => award.member === member);
            const reasons = his.map(({ points, reason }) => `+${points} ${reason.toLowerCase()}`);
            return his.length > 0 ? `${who}: ${reasons.join(', ')}` : [];
          });
          return (
            <div key={seat}>
              <h3>
                {name} <ResultChip result={results[seat]!} />
              </h3>
              {lines.length > 0 && <Changes lines={lines} />}
              {earned.length > 0 && (
                <details>
                  <summary className="muted">
                    Experience: {sum(awards, ({ points }) => points)}
                  </summary>
                  <Changes lines={earned} />
                </details>
              )}
            </div>
          );
        })}
      </div>
      {notes && <p className="notes">{notes}</p>}
    </>
  );
}
