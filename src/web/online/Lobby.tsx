import type { ReactNode } from 'react';
import { catalogue } from '../../session/catalogue.ts';
import { findScenario } from '../../session/index.ts';
import { linkTo } from '../common/route.ts';
import { Briefing } from '../home/Briefing.tsx';
import { Bringing } from './Bringing.tsx';
import { Brought } from './Brought.tsx';
import { Chat } from './Chat.tsx';
import { seatOf, type Seated } from './connection.ts';
import { Invitations } from './Invitations.tsx';
import { LineTrouble } from './Line.tsx';
import { keyringWith } from './links.ts';
import { playersAt } from './names.ts';
import { People } from './People.tsx';
import { TellMe } from './TellMe.tsx';
import { Terms } from './Terms.tsx';

/** Where the players gather. The game begins when the last of them is ready. */
export function Lobby(seated: Seated): ReactNode {
  const { connection, mirror } = seated;
  const { seats, whyNot, campaign } = mirror.room;
  const scenario = findScenario(mirror.room.scenario, catalogue);
  const seat = seatOf(mirror);
  const hosting = keyringWith(connection.link.secret) !== undefined;
  const awaited = seats.flatMap(({ ready }, each) => (ready ? [] : each));
  const others = awaited.filter((each) => each !== seat);
  return (
    <main className="page lobby">
      {campaign ? (
        <a href={linkTo('campaigns', campaign.id)}>← The campaign</a>
      ) : (
        <a href={linkTo()}>← Wyrdtable</a>
      )}
      <h1>{scenario.title}, online</h1>
      <LineTrouble connection={connection} />
      <div className="set-up">
        <section className="stack">
          <div className="panel stack">
            <h2>At the table</h2>
            <People
              mirror={mirror}
              brings={(each) => <Brought {...seated} scenario={scenario} seat={each} />}
            />
            <Chat {...seated} />
          </div>
          <div className="panel">
            <Briefing scenario={scenario} />
          </div>
        </section>
        <section>
          {seat !== undefined && <Bringing {...seated} scenario={scenario} seat={seat} />}
          <p className={whyNot ? 'refusal' : 'muted'} role="status">
            {whyNot ??
              `The battle begins when everyone is ready.${others.length > 0 ? ` Waiting for ${playersAt(seats, others)}.` : ''}`}
          </p>
          {seat !== undefined && <TellMe link={connection.link} />}
          <details className="panel" open={hosting}>
            <summary>{hosting ? 'Send each player a link' : 'Links'}</summary>
            <Invitations {...seated} />
          </details>
          <Terms {...seated} scenario={scenario} />
        </section>
      </div>
    </main>
  );
}
