import { useEffect, useState, type ReactNode } from 'react';
import { Stage } from '../board/Stage.tsx';
import { Actions } from '../common/Actions.tsx';
import { useKeys } from '../common/keys.ts';
import { goTo, linkTo } from '../common/route.ts';
import { useStore } from '../common/store.ts';
import { useGame, type Shown } from '../game/game.ts';
import { Bar } from '../panels/Bar.tsx';
import { Screen } from '../panels/Screen.tsx';
import { Sides } from '../panels/Sides.tsx';
import { Playback } from '../playback/playback.ts';

/** Stopped at the first turn, with both sides on the table. */
function cued({ events, scene }: Shown): Playback {
  const playback = new Playback(events, scene);
  playback.pause(true);
  playback.seek(events.findIndex(({ round }) => round > 0) + 1 || events.length);
  return playback;
}

interface Props {
  readonly game: { readonly id: string; readonly session: Shown };
  /** The way back to the game, if it is not a saved one. */
  readonly onLeave?: () => void;
  readonly leaveLabel?: string;
}

export function ReplayScreen({
  game: { id, session },
  onLeave = () => goTo('game', id),
  leaveLabel = session.result ? 'The result' : 'Continue',
}: Props): ReactNode {
  const game = useGame(session);
  const [playback] = useState(() => cued(session));
  const frame = useStore(playback);
  const { scene, shown, events, paused } = frame;

  const [inspected, setInspected] = useState<string | null>(null);
  const [level, setLevel] = useState(0);
  useEffect(() => () => playback.pause(true), [playback]);

  function scrubTo(count: number): void {
    playback.pause(true);
    playback.seek(Math.min(events.length, Math.max(1, count)));
  }
  const playing = !paused && shown < events.length;
  function toggle(): void {
    if (shown === events.length) scrubTo(1);
    playback.pause(playing);
  }
  useKeys({ ArrowLeft: () => scrubTo(shown - 1), ArrowRight: () => playback.step() });

  if (!game) return null;
  const { scenario, state } = session;
  const home = (
    <a className="btn menu" href={linkTo()} aria-label="Title screen">
      ←
    </a>
  );
  return (
    <Screen
      game={game}
      frame={frame}
      bar={
        <Bar scene={scene} menu={home}>
          <label className="prompt">
            <span>
              Replay: event {shown} of {events.length}
            </span>
            <input
              type="range"
              min={1}
              max={events.length}
              value={shown}
              onChange={(event) => scrubTo(event.target.valueAsNumber)}
            />
          </label>
          <Actions
            actions={[
              { label: 'Back', run: () => scrubTo(shown - 1) },
              { label: 'Step', run: () => playback.step() },
              { label: playing ? 'Pause' : 'Play', key: ' ', primary: true, run: toggle },
              { label: leaveLabel, run: onLeave },
            ]}
          />
        </Bar>
      }
      sides={<Sides game={game} scene={scene} scenario={scenario} onPick={setInspected} />}
      card={game.card(scene, state, game.find(state, inspected ?? ''))}
    >
      <Stage
        frame={frame}
        level={level}
        onLevel={setLevel}

        selected={inspected}
        onPress={(_, pressed) => setInspected(pressed)}
      >
        {game.notice?.(frame)}
      </Stage>
    </Screen>
  );
}
