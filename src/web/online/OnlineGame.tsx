import { useState, type ReactNode } from 'react';
import { writeRecord } from '../../session/index.ts';
import { Dialog } from '../common/Dialog.tsx';
import { ReplayScreen } from '../ending/ReplayScreen.tsx';
import { useGame, type Game } from '../game/game.ts';
import { Play } from '../game/Play.tsx';
import { download } from '../storage/download.ts';
import { usePing } from './ping.tsx';
import { Chat } from './Chat.tsx';
import { seatOf, type Seated } from './connection.ts';
import { DiceTable } from './DiceTable.tsx';
import { Invitations } from './Invitations.tsx';
import { LineStatus, LineTrouble } from './Line.tsx';
import { linkToGame } from './links.ts';
import { OnlineMatch } from './match.ts';
import { People } from './People.tsx';
import { Proposal, Rewind } from './Rewind.tsx';
import { Standing } from './Standing.tsx';
import { TellMe } from './TellMe.tsx';

export function OnlineGame(seated: Seated): ReactNode {
  const game = useGame(seated.mirror.session!);
  return game && <OnlinePlay {...seated} game={game} />;
}

function Rematch({ connection, mirror }: Seated): ReactNode {
  const [problem, setProblem] = useState<string>();
  const addressFor = (game: string): string => linkToGame({ ...connection.link, game });
  async function ask(): Promise<void> {
    const reason = await connection.ask({ type: 'rematch' });
    if (reason) setProblem(reason);
    else location.assign(addressFor(connection.get().mirror!.room.rematch!));
  }
  if (mirror.room.rematch) {
    return (
      <a className="btn primary" href={addressFor(mirror.room.rematch)}>
        Join the rematch
      </a>
    );
  }
  if (seatOf(mirror) === undefined) return null;
  return (
    <>
      <button className="btn primary" onClick={() => void ask()}>
        {mirror.room.campaign ? 'A friendly rematch' : 'Rematch, with seats swapped'}
      </button>
      {problem && (
        <span className="refusal" role="alert">
          {problem}
        </span>
      )}
    </>
  );
}

type Aside = 'Links' | 'Dice' | 'Standing choices' | 'Tell me' | 'Go back';

function OnlinePlay({ game, ...seated }: Seated & { readonly game: Game }): ReactNode {
  const { connection, mirror } = seated;
  const [match] = useState(() => new OnlineMatch(connection, game));
  const [aside, setAside] = useState<Aside>();
  const [replaying, setReplaying] = useState(false);
  const ping = usePing(seated);
  if (replaying) return <ReplayScreen game={match} onLeave={() => setReplaying(false)} />;

  const { id, session } = match;
  const seat = seatOf(mirror);
  const playing = seat !== undefined && !session.result;
  const close = (): void => setAside(undefined);
  const asides: Record<Aside, ReactNode> = {
    Links: <Invitations {...seated} />,
    Dice: <DiceTable session={session} />,
    'Standing choices': playing && <Standing match={match} />,
    'Tell me': playing && <TellMe link={connection.link} />,
    'Go back': playing && <Rewind match={match} mirror={mirror} onAsked={close} />,
  };
  const opener = (name: Aside, className: string): ReactNode =>
    asides[name] && (
      <button key={name} className={className} onClick={() => setAside(name)}>
        {name}
      </button>
    );
  const keepsakes = (
    <>
      <button className="btn" onClick={() => setReplaying(true)}>
        Replay
      </button>
      <button
        className="btn"
        onClick={() => download(`wyrdtable ${id}`, writeRecord(session.record()))}
      >
        Export
      </button>
    </>
  );
  const panel = (
    <aside className="company" aria-label="At the table">
      <People mirror={mirror} />
      <div className="buttons">
        {Object.keys(asides).map((name) => opener(name as Aside, 'btn minor'))}
      </div>
      <Chat {...seated} />
    </aside>
  );
  return (
    <Play
      match={match}
      menu={keepsakes}
      status={<LineStatus connection={connection} />}
      afterwards={
        <>
          <Rematch {...seated} />
          {keepsakes}
          {opener('Dice', 'btn')}
        </>
      }
      company={{ label: 'Chat', unread: mirror.you.unread, panel }}
      ping={ping}
    >
      <div className="notices">
        <LineTrouble connection={connection} />
        <Proposal match={match} mirror={mirror} />
      </div>
      {aside && (
        <Dialog title={aside} onClose={close}>
          {asides[aside]}
        </Dialog>
      )}
    </Play>
  );
}
