import { useState, type ReactNode } from 'react';
import type { GameEvent } from '../../engine/event.ts';
import type { Mirror } from '../../online/mirror.ts';
import { narrate, type Session } from '../../session/index.ts';
import { Alert } from '../common/Alert.tsx';
import { SelectField } from '../common/fields.tsx';
import { counted } from '../common/text.ts';
import { seatOf } from './connection.ts';
import type { OnlineMatch } from './match.ts';
import { playerAt, playersAt } from './names.ts';

/** How many of the latest moments of the log are offered. */
const MOMENTS = 150;

function told(event: GameEvent, { scene }: Session): string {
  const { sentence } = narrate(event, scene);
  return `${event.round > 0 ? `Round ${event.round}` : 'Set-up'}: ${sentence}`;
}

interface Props {
  readonly match: OnlineMatch;
  readonly mirror: Mirror;
}

/** Asks everyone's consent to go back further than undo does. */
export function Rewind({ match, mirror, onAsked }: Props & { onAsked: () => void }): ReactNode {
  const [moment, setMoment] = useState('');
  const [problem, setProblem] = useState<string>();
  const { session, connection } = match;
  const moments = session.events
    .filter(({ dice }) => !dice)
    .slice(-MOMENTS)
    .reverse();

  async function ask(): Promise<void> {
    const event = moment === '' ? undefined : Number(moment);
    const reason = await connection.ask({ type: 'rewind', at: mirror.head.version, event });
    if (reason) setProblem(reason);
    else onAsked();
  }

  return (
    <div className="stack">
      <p className="muted">
        Undo stops at the last roll. If everyone agrees, the game goes further back, and its dice
        are thrown afresh.
      </p>
      <SelectField
        label="Go back to before"
        value={moment}
        choices={[
          ['', 'My last move'],
          ...moments.map((event) => [String(event.seq), told(event, session)] as const),
        ]}
        onChange={setMoment}
      />
      <Alert problem={problem} />
      <button className="btn primary" onClick={() => void ask()}>
        Ask everyone
      </button>
    </div>
  );
}

/** A request to go back, while it stands. */
export function Proposal({ match, mirror }: Props): ReactNode {
  const { proposal, seats } = mirror.room;
  if (!proposal) return null;
  const { id, by, events, agreed } = proposal;
  const seat = seatOf(mirror);
  const undone = match.session.events.slice(events);
  const rolls = undone.filter(({ dice }) => dice).length;
  const awaited = seats.flatMap(({ player }, each) =>
    player === 'person' && !agreed.includes(each) ? each : [],
  );
  const answer = (label: string, agree: boolean): ReactNode => (
    <button
      className={agree ? 'btn primary' : 'btn'}
      onClick={() => match.ask({ type: 'consent', proposal: id, agree })}
    >
      {label}
    </button>
  );
  const asked = seat !== undefined && awaited.includes(seat);
  return (
    <div className="trouble panel request" role="alert">
      <p>
        {by === seat ? 'You ask' : `${playerAt(seats, by)} asks`} to go back
        {undone[0] ? ` to before “${told(undone[0], match.session)}”` : ' a move'}, over{' '}
        {counted(rolls, 'roll')}. {!asked && `Waiting for ${playersAt(seats, awaited)}.`}
      </p>
      <div className="buttons">
        {asked && answer('Agree', true)}
        {seat !== undefined && answer(asked ? 'Refuse' : 'Withdraw', false)}
      </div>
    </div>
  );
}
