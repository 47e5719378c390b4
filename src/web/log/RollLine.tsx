import type { ReactNode } from 'react';
import { reasonsText, type Narration } from '../../session/index.ts';
import { Die } from '../playback/Die.tsx';

/** The dice of an event: what was needed and why, what was rolled, and what came of it. */
export function RollLine({ narration }: { readonly narration: Narration }): ReactNode {
  const { needed, faces, rerolled, score, outcome } = narration;
  const reasons = narration.reasons.length > 0 && (
    <span className="why">({reasonsText(narration)})</span>
  );
  if (faces.length === 0)
    return (
      <>
        {reasons && <> {reasons}</>}
        {outcome && <b className="outcome"> {outcome}</b>}
      </>
    );
  const terms = [score, needed && `${narration.rule.needing ?? 'needs'} ${needed}`]
    .filter(Boolean)
    .join(', ');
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
      {terms && <span>{outcome ? `${terms}:` : terms}</span>}
      {outcome && <b className="outcome">{outcome}</b>}
      {reasons}
      {rerolled && <span className="why">re-rolled for {rerolled.by.name}</span>}
    </span>
  );
}
