import type { ReactNode } from 'react';
import type { Answer, Doubt } from '../../rosters/doubts.ts';
import { counted } from '../common/text.ts';
import { allNotes, keepNote } from './notes.ts';
import './not-understood.css';

interface Props<T> {
  readonly value: T;
  readonly doubtsOf: (value: T) => readonly Doubt<T>[];
  readonly onChange: (value: T) => void;
}

const MOST_SHOWN = 20;

const noteFor = (key: string): string => `wyrdtable-answer ${key}`;

function earlierAnswer<T>({ key, matches, others }: Doubt<T>): Answer<T> | undefined {
  const id = allNotes()[noteFor(key)];
  return [...matches, ...others].find((answer) => answer.id === id);
}

/** The names that an import did not know. Each answer is remembered, and offered again in one press. */
export function NotUnderstood<T>({ value, doubtsOf, onChange }: Props<T>): ReactNode {
  const doubts = doubtsOf(value);
  if (doubts.length === 0) return null;
  const remembered = doubts.filter(earlierAnswer).length;

  // One answer can settle other doubts, or raise new matches for them.
  function answerAsBefore(to: T): T {
    const answer = doubtsOf(to).map(earlierAnswer).find(Boolean);
    return answer ? answerAsBefore(answer.apply(to)) : to;
  }

  return (
    <section className="notice not-understood stack" role="note" aria-label="Not understood">
      <p>
        <b>Not understood</b>, so kept with no effect in play. Say what each is:
      </p>
      {remembered > 0 && (
        <button className="btn primary" onClick={() => onChange(answerAsBefore(value))}>
          Settle {counted(remembered, 'name')} as I did before
        </button>
      )}
      {doubts.slice(0, MOST_SHOWN).map((doubt, i) => (
        <div key={i} role="group" aria-label={doubt.name} className="buttons">
          <b>{doubt.name}</b>
          {[...doubt.matches, ...doubt.others].map((answer) => (
            <button
              key={answer.id}
              className={`btn minor${answer === earlierAnswer(doubt) ? ' primary' : ''}`}
              onClick={() => {
                keepNote(noteFor(doubt.key), answer.id);
                onChange(answer.apply(value));
              }}
            >
              {doubt.matches.includes(answer) ? `It is ${answer.label}` : answer.label}
            </button>
          ))}
        </div>
      ))}
      {doubts.length > MOST_SHOWN && (
        <p className="muted">And {doubts.length - MOST_SHOWN} more.</p>
      )}
    </section>
  );
}
