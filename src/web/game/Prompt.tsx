import type { ReactNode } from 'react';
import type { Decision } from '../../engine/decision.ts';
import { Actions, type Action } from '../common/Actions.tsx';
import { useKeys } from '../common/keys.ts';
import { sideName } from '../common/sides.ts';
import type { Frame } from '../playback/playback.ts';
import type { Match } from './match.ts';
import type { Tool } from './tool.ts';

interface Props {
  readonly match: Match;
  readonly frame: Frame;
  readonly asking: Decision | undefined;
  readonly tool: Tool | undefined;
  /** Why the last answer was refused. */
  readonly refusal: string | undefined;
  /** Set once the game is over. */
  readonly showResult: (() => void) | undefined;
}

/** What to do now, and the buttons that do it. */
export function Prompt({ match, frame, asking, tool, refusal, showResult }: Props): ReactNode {
  const { session, playback } = match;
  const watching = session.setup.seats.every(({ player }) => player !== 'person');
  const undo = (): void => match.undo();
  useKeys({ 'Ctrl+z': session.canUndo ? undo : undefined });

  function actions(): Action[] {
    const back = { label: 'Undo', key: 'u', whyNot: session.whyNoUndo, run: undo };
    if (showResult) return [back, { label: 'The result', primary: true, run: showResult }];
    if (!asking) {
      const skip = { label: 'Skip', key: ' ', run: () => match.hurry() };
      const { paused } = frame;
      const pause = {
        label: paused ? 'Play on' : 'Pause',
        key: 'p',
        run: () => playback.pause(!paused),
      };
      return watching ? [pause, skip] : [skip];
    }
    const inSetUp = session.state.round === 0;
    const delegate = {
      label: inSetUp || asking.kind === 'deployment' ? 'Deploy for me' : 'Do the rest for me',
      key: 'd',
      primary: inSetUp,
      run: () => match.delegate(),
    };
    const own = tool?.actions ?? [];
    return inSetUp ? [back, ...own, delegate] : [back, delegate, ...own];
  }

  const { side } = frame.scene.game.clock;
  const passing = frame.paused ? 'Paused.' : `${sideName(frame.scene, side)} to play…`;
  return (
    <>
      <div className="prompt" role="status" data-asking={asking?.kind}>
        <strong>{showResult ? session.result?.summary : (asking?.prompt ?? passing)}</strong>
        <span className={refusal && 'refusal'}>
          {refusal ?? (asking || showResult ? tool?.hint : 'Press the map to skip ahead.')}
        </span>
      </div>
      <Actions actions={actions()} />
    </>
  );
}
