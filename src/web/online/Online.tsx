import { useEffect, useState, type ReactNode } from 'react';
import type { Link } from '../../online/protocol.ts';
import { catalogue } from '../../session/catalogue.ts';
import { Mishap } from '../common/Mishap.tsx';
import { linkTo, type Route } from '../common/route.ts';
import { useStore } from '../common/store.ts';
import { NewGame } from '../home/NewGame.tsx';
import { Connection, seatOf } from './connection.ts';
import { Lobby } from './Lobby.tsx';
import { OnlineGame } from './OnlineGame.tsx';
import { Outdated } from './Outdated.tsx';
import './online.css';

const UNOPENED = 'This game cannot be opened';

/** `#/online/GAME/SECRET` opens a game, and `#/online/SCENARIO` sets one up. */
export function Online({ id, part }: Route): ReactNode {
  if (part) return <Room key={`${id} ${part}`} game={id} secret={part} />;
  if (id && !catalogue.scenarios.some((scenario) => scenario.id === id))
    return <Mishap title={UNOPENED} error="This link is cut short. Copy the whole of it." />;
  return <NewGame id={id} part="" online />;
}

/** Tells a player who is in another tab that the game waits. */
function useCall(awaited: boolean): void {
  useEffect(() => {
    if (!awaited) return;
    const { title } = document;
    document.title = `Your turn · ${title}`;
    return () => void (document.title = title);
  }, [awaited]);
}

function Room(link: Link): ReactNode {
  const [connection] = useState(() => new Connection(link));
  useEffect(() => connection.open(), [connection]);
  const { mirror, status, turnedAway, ended } = useStore(connection);
  useCall(!ended && !!mirror?.session && mirror.head.asked === seatOf(mirror));

  if (ended?.code === 'outdated') return <Outdated unsent={ended.unsent} />;
  if (ended) return <Mishap title={UNOPENED} error={ended.reason} />;
  if (!mirror) {
    return (
      <main className="page mishap">
        <h1>Joining the game</h1>
        <p role="status">
          {status === 'lost' && `${turnedAway ?? 'The server does not answer.'} Trying again…`}
        </p>
        <a className="btn" href={linkTo()}>
          Title screen
        </a>
      </main>
    );
  }
  const Page = mirror.session ? OnlineGame : Lobby;
  return <Page connection={connection} mirror={mirror} />;
}
