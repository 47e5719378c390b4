import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import type { Decision } from '../../engine/decision.ts';
import { markUnseen } from '../common/presses.ts';

interface Props {
  readonly asking: Decision | undefined;
  /** Events are being played out. */
  readonly playing: boolean;
  readonly children: ReactNode;
}

/** Quick presses on a game's map and buttons all count, for as long as the decision is the same. */
export function PressScope({ asking, playing, children }: Props): ReactNode {
  const [seen, setSeen] = useState({ asking, count: 0 });
  if (seen.asking !== asking) setSeen({ asking, count: seen.count + 1 });

  // A press that was meant to skip the playback may arrive just after its end.
  const couldSkip = useRef(false);
  useLayoutEffect(() => {
    if (asking && couldSkip.current) markUnseen();
    couldSkip.current = playing && !asking;
  }, [asking, playing]);

  return (
    <div className="contents" data-repeat={seen.count}>
      {children}
    </div>
  );
}
