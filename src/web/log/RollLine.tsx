import type { ReactNode } from 'react';
import { modifierText, type Narration } from '../../session/index.ts';
import { Die } from '../playback/Die.tsx';

/** The dice of an event: what was needed and why, what was rolled, and what came of it. */
export function RollLine({ narration }: { readonly narration: Narration }): ReactNode {
  const { needed, why, faces, rerolled, total, outcome } = narration;
  if (faces.length === 0) return outcome && <b className="outcome"> {outcome}</b>;
  return (
    <span className="roll">
      <span className="dice">
        {rerolled?.faces.map((face, i) => (
          <Die key={i} face={face} spent />
        ))}
        {faces.map((face, i) => (
          <Die key={i} face={face} />
        ))}
      </span>
      {total !== undefined && <span>scores {total}</span>}
      {needed && <span>needs {needed}</span>}
      {why.length > 0 && <span className="why">({why.map(modifierText).join(', ')})</span>}
      {rerolled && <span className="why">re-rolled: {rerolled.by.name}</span>}
      {outcome && <b className="outcome">{outcome}</b>}
    </span>
  );
}
