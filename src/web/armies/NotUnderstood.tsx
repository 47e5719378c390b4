import type { ReactNode } from 'react';
import type { Unmatched } from '../../fantasy/lists/army.ts';

interface Props {
  readonly things: readonly Unmatched[];
  readonly onDrop: (thing: Unmatched) => void;
}

export function NotUnderstood({ things, onDrop }: Props): ReactNode {
  return things.map((thing, i) => (
    <p key={i} className="notice" role="note">
      <b>Not understood:</b> {thing.name}. It costs {thing.cost} points, and has no effect in play.{' '}
      <button className="btn minor" aria-label={`Drop ${thing.name}`} onClick={() => onDrop(thing)}>
        Drop it
      </button>
    </p>
  ));
}
