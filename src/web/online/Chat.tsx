import { useEffect, useRef, useState, type FormEvent, type ReactNode, type RefObject } from 'react';
import { LIMITS } from '../../online/api.ts';
import { Alert } from '../common/Alert.tsx';
import { sideStyle } from '../common/sides.ts';
import { useStore } from '../common/store.ts';
import { seatOf, type Seated } from './connection.ts';
import { playerAt } from './names.ts';

/** Tells the server that the chat has been read, once the element is really in sight. */
function useReading({ connection, mirror }: Seated): RefObject<HTMLDivElement | null> {
  const element = useRef<HTMLDivElement>(null);
  const { unread } = mirror.you;
  useEffect(() => {
    if (unread === 0) return;
    // A hidden tab is not painted, so the observer waits for it too.
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) connection.tell({ type: 'read' });
    });
    observer.observe(element.current!);
    return () => observer.disconnect();
  }, [connection, unread]);
  return element;
}

export function Chat({ connection, mirror }: Seated): ReactNode {
  const { outbox, status } = useStore(connection);
  const log = useReading({ connection, mirror });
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
      <div ref={log} role="log" aria-label="Chat" tabIndex={0}>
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
