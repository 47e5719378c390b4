import type { ReactNode } from 'react';
import { messageOf } from './text.ts';

interface Props {
  /** A reason in words, or whatever was thrown. */
  readonly problem: unknown;
  /** What it means for the player, said first. */
  readonly lead?: string;
}

/** Shows and announces a problem for as long as there is one. For a press that is refused, see `refuse`. */
export function Alert({ problem, lead }: Props): ReactNode {
  if (!problem) return null;
  return (
    <p className="refusal" role="alert">
      {lead && `${lead} `}
      {messageOf(problem)}
    </p>
  );
}
