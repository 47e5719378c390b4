import { memo, useState, type ReactNode } from 'react';
import type { GameEvent } from '../../engine/event.ts';
import { findRule } from '../../engine/rule.ts';
import { narrate } from '../../session/index.ts';
import type { Clock, TableScene } from '../../table/scene.ts';
import { sideName, sideStyle } from '../common/sides.ts';
import { clockOf, isSameTurn } from '../playback/beats.ts';
import type { Frame } from '../playback/playback.ts';
import { RuleTip } from '../rules/RuleTip.tsx';
import { RollLine } from './RollLine.tsx';

interface Turn {
  readonly clock: Clock;
  readonly events: GameEvent[];
}

/** Older turns draw nothing until they are opened, which keeps a long game's log quick. */
const OPEN_TURNS = 2;

function turnsOf(events: readonly GameEvent[]): Turn[] {
  const turns: Turn[] = [];
  for (const event of events) {
    const clock = clockOf(event);
    const last = turns.at(-1);
    if (clock && !(last && isSameTurn(last.clock, clock))) turns.push({ clock, events: [] });
    if (!findRule(event.rule)?.heading) turns.at(-1)?.events.push(event);
  }
  return turns;
}

const Entry = memo(
  function Entry({ event, scene }: { event: GameEvent; scene: TableScene }): ReactNode {
    const narration = narrate(event, scene);
    return (
      <li style={sideStyle(event.side)}>
        <RuleTip rule={narration.rule} className="entry">
          {narration.sentence}
          {narration.ruling && (
            <span className="ours" aria-label="by a ruling of ours">
              †
            </span>
          )}
        </RuleTip>
        <RollLine narration={narration} />
      </li>
    );
  },
  // The scene only lends names, and those do not change.
  (a, b) => a.event === b.event,
);

interface TurnProps extends Turn {
  readonly scene: TableScene;
  readonly recent: boolean;
}

function TurnLog({ clock, events, scene, recent }: TurnProps): ReactNode {
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? recent;
  const { round, side } = clock;
  return (
    <section>
      <button className="log-turn" aria-expanded={open} onClick={() => setChosen(!open)}>
        {round === 0 ? 'Set-up' : `Round ${round} · ${sideName(scene, side)}`}
      </button>
      {open && (
        <ol>
          {events.map((event) => (
            <Entry key={event.seq} event={event} scene={scene} />
          ))}
        </ol>
      )}
    </section>
  );
}

export const Log = memo(function Log({ frame }: { readonly frame: Frame }): ReactNode {
  const turns = turnsOf(frame.events.slice(0, frame.shown));
  // The set-up folds away once the first turn has something to tell.
  const hasBegun = !!turns[1]?.events.length;
  return (
    <section className="log" aria-label="Log">
      <div>
        <p className="muted legend">† A ruling of ours decided this. Press the line to read it.</p>
        {turns.map((turn, i) => (
          <TurnLog
            key={i}
            {...turn}
            scene={frame.scene}
            recent={i >= turns.length - (turn.clock.round === 0 && hasBegun ? 0 : OPEN_TURNS)}
          />
        ))}
      </div>
    </section>
  );
});
