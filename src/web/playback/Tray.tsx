import type { ReactNode } from 'react';
import { narrate } from '../../session/index.ts';
import { sideStyle } from '../common/sides.ts';
import { RollLine } from '../log/RollLine.tsx';
import { justPlayed } from './Effects.tsx';
import type { Frame } from './playback.ts';

const ROWS = 4;

/** The latest rolls and what they led to, tumbling in over the map. The log keeps them. */
export function Tray({ frame }: { readonly frame: Frame }): ReactNode {
  const notable = justPlayed(frame, 2 * ROWS).filter(
    ({ dice, whom, who, round }) => dice ?? whom ?? (round === 0 && !who),
  );
  return (
    <ol className="tray" aria-hidden>
      {notable.slice(-ROWS).map((event) => {
        const narration = narrate(event, frame.scene);
        return (
          <li key={event.seq} style={sideStyle(event.side)}>
            <span>{narration.sentence}</span>
            <RollLine narration={narration} />
          </li>
        );
      })}
    </ol>
  );
}
