import { useEffect, useState, type ReactNode } from 'react';
import type { Mirror } from '../../online/mirror.ts';
import type { Link } from '../../online/protocol.ts';
import { catalogue } from '../../session/catalogue.ts';
import { ErrorPage } from '../common/ErrorPage.tsx';
import { linkTo, type Route } from '../common/route.ts';
import { useSecret } from '../common/secret.ts';
import { useStore } from '../common/store.ts';
import { counted } from '../common/text.ts';
import { NewGame } from '../home/NewGame.tsx';
import { Connection, seatOf } from './connection.ts';
import { rememberedLinks } from './links.ts';
import { Lobby } from './Lobby.tsx';
import { OnlineGame } from './OnlineGame.tsx';
import { Outdated } from './Outdated.tsx';
import './online.css';

const UNOPENED = 'This game cannot be opened';

/**
 * `#/online/SCENARIO` sets a game up, and `#/online/GAME/SECRET` opens one. Its address is then
 * `#/online/GAME`, which opens it only in a browser that has had a link.
 */
export function Online({ id, part }: Route): ReactNode {
  const given = useSecret(part, linkTo('online', id));
  if (!part && (!id || catalogue.scenarios.some((scenario) => scenario.id === id)))
    return <NewGame id={id} part="" online />;
  const secret = given ?? rememberedLinks().find(({ game }) => game === id)?.secret;
  if (secret) return <Room key={`${id} ${secret}`} game={id} secret={secret} />;
  return (
    <ErrorPage
      title={UNOPENED}
      error="This address is not an invitation, or is cut short. Ask a player to press Links and send you one."
    />
  );
}

/** Tells a player who is in another tab that the game wants him. */
function useCall(call: string | undefined): void {
  useEffect(() => {
    if (!call) return;
    const { title } = document;
    document.title = `${call} · ${title}`;
    return () => void (document.title = title);
  }, [call]);
}

function callOf(mirror: Mirror): string | undefined {
  const { room, head, you, session } = mirror;
  const seat = seatOf(mirror);
  if (seat === undefined) return undefined;
  if (room.proposal && !room.proposal.agreed.includes(seat)) return 'Go back?';
  if (session && head.asked === seat) return 'Your turn';
  if (!session && !room.seats[seat]!.ready) return 'Are you ready?';
  return you.unread > 0 ? counted(you.unread, 'message') : undefined;
}

function Room(link: Link): ReactNode {
  const [connection] = useState(() => new Connection(link));
  useEffect(() => connection.open(), [connection]);
  const { mirror, status, turnedAway, ended } = useStore(connection);
  useCall(mirror && !ended ? callOf(mirror) : undefined);

  if (ended?.code === 'outdated') return <Outdated unsent={ended.unsent} />;
  if (ended) return <ErrorPage title={UNOPENED} error={ended.reason} />;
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
