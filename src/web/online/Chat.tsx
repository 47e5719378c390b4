import { useState, type FormEvent, type ReactNode } from 'react';
import { LIMITS } from '../../online/api.ts';
import { Alert } from '../common/Alert.tsx';
import { sideStyle } from '../common/sides.ts';
import { useStore } from '../common/store.ts';
import { seatOf, type Seated } from './connection.ts';
import { playerAt } from './names.ts';

export function Chat({ connection, mirror }: Seated): ReactNode {
  const { outbox, status } = useStore(connection);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState<string>();
  const unsent = status === 'live' ? [] : outbox.filter((request) => request.type === 'chat');

  async function say(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (text.trim() === '') return;
    setText('');
    const reason = await connection.ask({ type: 'chat', text });
    setProblem(reason);
    if (reason) setText((typed) => typed || text);
  }

  return (
    <div className="chat">
      <div role="log" aria-label="Chat" tabIndex={0}>
        <div>
          {mirror.chat.map(({ seat, text: said, time }, i) => (
            <p
              key={i}
              className={seat === null ? 'muted' : undefined}
              style={sideStyle(seat ?? undefined)}
              title={new Date(time).toString()}
            >
              {seat !== null && <b>{playerAt(mirror.room.seats, seat)}:</b>} <bdi>{said}</bdi>
            </p>
          ))}
          {unsent.map((line) => (
            <p key={line.id} className="muted">
              <i>Not sent yet:</i> <bdi>{line.text}</bdi>
            </p>
          ))}
        </div>
      </div>
      <Alert problem={problem} />
      {seatOf(mirror) !== undefined && (
        <form onSubmit={(event) => void say(event)}>
          <input
            type="text"
            aria-label="Say something"
            placeholder="Say something"
            autoComplete="off"
            enterKeyHint="send"
            maxLength={LIMITS.chatLength}
            value={text}
            onChange={({ target }) => setText(target.value)}
            // The map's keys do not work from a text box.
            onKeyDown={({ key, currentTarget }) => key === 'Escape' && currentTarget.blur()}
          />
          <button className="btn">Send</button>
        </form>
      )}
    </div>
  );
}
