import type { ReactNode } from 'react';
import {
  fightsIn,
  isUnfinished,
  statusOf,
  titleOf,
  type CampaignBattle,
  type Side,
  type Way,
} from '../../mordheim/campaign/core/index.ts';
import { useCampaign } from './context.ts';

export const WAY_NAMES: Readonly<Record<Way, string>> = {
  online: 'Online',
  screen: 'On one screen',
  referee: 'With the referee',
  table: 'Without the app',
};

const AND = new Intl.ListFormat('en');

/** Where a battle has got to, in a line. */
export function describeStatus(battle: CampaignBattle): string {
  const { sides, way, result } = battle;
  const those = (test: (side: Side) => boolean): string =>
    AND.format(sides.filter(test).map(({ name }) => name));
  const what = result ? 'A correction' : 'The result';
  switch (statusOf(battle)) {
    case 'challenged':
      return `A challenge, which ${those(({ accepted }) => !accepted)} has yet to accept`;
    case 'underWay':
      return way ? `Being played ${WAY_NAMES[way].toLowerCase()}` : 'To be played';
    case 'reported':
      return `${what} waits to be confirmed`;
    case 'disputed':
      return `${what} is disputed`;
    case 'postBattle':
      return `Post-battle sequence to come for ${those(isUnfinished)}`;
    case 'finished':
      return 'Finished';
    case 'cancelled':
      return result ? 'Struck out: it counts for nothing' : 'Called off';
  }
}

/** Challenges, battles under way and results that wait, with the player's own first. */
export function Battles(): ReactNode {
  const { campaign, me, link } = useCampaign();
  const isMine = (battle: CampaignBattle): boolean => fightsIn(campaign, me, battle);
  const battles = campaign.battles.toSorted((a, b) => Number(isMine(b)) - Number(isMine(a)));
  if (battles.length === 0) return null;
  return (
    <section className="panel stack" aria-label="Battles">
      <h2>Battles</h2>
      <ul className="rows">
        {battles.map((battle) => (
          <li key={battle.id} aria-label={titleOf(battle)}>
            <span>
              <a href={link('battle', battle.id)}>{titleOf(battle)}</a>
              <small>
                {[
                  battle.round && `Round ${battle.round}`,
                  battle.scenario?.title,
                  describeStatus(battle),
                ]
                  .filter(Boolean)
                  .join(' · ')}
              </small>
            </span>
            {isMine(battle) && statusOf(battle) === 'underWay' && (
              <a className="btn primary" href={link('battle', battle.id)}>
                {battle.way ? 'Go on' : 'Play'}
              </a>
            )}
          </li>
        ))}
      </ul>
    </section>
  );
}
