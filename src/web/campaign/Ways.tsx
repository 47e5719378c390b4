import type { ReactNode } from 'react';
import { fightsIn, type CampaignBattle, type Way } from '../../mordheim/campaign/core/index.ts';
import { useLoaded } from '../common/loading.ts';
import { refuse } from '../common/refusal.ts';
import { goTo, linkTo } from '../common/route.ts';
import { database } from '../storage/database.ts';
import { WAY_NAMES } from './Battles.tsx';
import { useCampaign } from './context.ts';
import { RivalsFight } from './RivalsFight.tsx';

const ABOUT: Readonly<Record<Way, string>> = {
  online: 'Each on your own device. The result arrives by itself',
  screen: 'The whole game on this device',
  referee: 'At a real table, with the app keeping the books',
  table: 'Play as you like, then enter the result',
};

/** The way back into the game that has been begun. */
function Resume({ battle, game }: { battle: CampaignBattle; game: string }): ReactNode {
  const { campaign, me, connection } = useCampaign();
  const isTable = battle.way === 'referee';
  const { value: saved } = useLoaded(async () =>
    (await database()).count(isTable ? 'tables' : 'summaries', game),
  );
  if (battle.way === 'online' && connection) {
    const join = (): void =>
      void connection
        .seat(battle.id)
        .then((seat) => goTo('online', seat.game, seat.secret), refuse);
    return (
      <button className="btn primary" onClick={join}>
        {fightsIn(campaign, me, battle) ? 'Go to the game' : 'Watch the game'}
      </button>
    );
  }
  if (saved === 0) return <p className="muted">Its game is not saved on this device.</p>;
  return (
    <a className="btn primary" href={linkTo(isTable ? 'referee' : 'game', game)}>
      Go on with the game
    </a>
  );
}

/** The four ways to play an agreed battle. */
export function Ways({
  battle,
  mayStart,
}: {
  battle: CampaignBattle;
  mayStart: boolean;
}): ReactNode {
  const { organises, connection, link } = useCampaign();
  const { id, game, sides } = battle;
  const hasOutsider = sides.some(({ band }) => band === null);
  const ways = (Object.keys(ABOUT) as Way[]).filter(
    (way) => way === 'table' || (!hasOutsider && (way !== 'online' || connection)),
  );
  const isOnline = battle.way === 'online' && game !== null;
  const choices = mayStart && (organises || !isOnline) && (
    <div className="option-cards">
      {ways.map((way) => (
        <a key={way} className="btn" href={link(way === 'table' ? 'result' : way, id)}>
          {WAY_NAMES[way]} <small>{ABOUT[way]}</small>
        </a>
      ))}
    </div>
  );
  if (game === null) {
    return (
      <>
        {organises && <RivalsFight battle={battle} />}
        {choices}
      </>
    );
  }
  return (
    <>
      <Resume key={game} battle={battle} game={game} />
      {choices && (
        <details>
          <summary>Play it afresh, or enter its result</summary>
          {choices}
        </details>
      )}
    </>
  );
}
