import type { ReactNode } from 'react';
import { isDeploying } from '../../session/delegation.ts';
import { Actions, type Action } from '../common/Actions.tsx';
import { useKeys } from '../common/keys.ts';
import { sideName } from '../common/sides.ts';
import { useStore } from '../common/store.ts';
import type { Frame } from '../playback/playback.ts';
import type { Hinting } from './hint.tsx';
import type { Match } from './match.ts';
import type { Tool } from './tool.ts';

interface Props {
  readonly match: Match;
  readonly frame: Frame;
  readonly tool: Tool | undefined;
  readonly hinting: Hinting;
  /** Set once the game is over. */
  readonly showResult: (() => void) | undefined;
}

/** What to do now, and the buttons that do it. */
export function Prompt({ match, frame, tool, hinting, showResult }: Props): ReactNode {
  const { session, playback } = match;
  const { asking, refused, awaited, deciding, thinking } = useStore(match);
  const refusal = refused?.at === session.decision ? refused?.reason : undefined;
  const watching = session.setup.seats.every(({ player }) => player !== 'person');
  const undo = (): void => match.undo();
  useKeys({ 'Ctrl+z': match.whyNoUndo ? undefined : undo });

  function actions(): Action[] {
    const back = { label: 'Undo', key: 'u', whyNot: match.whyNoUndo, repeats: true, run: undo };
    if (showResult) return [back, { label: 'The result', primary: true, run: showResult }];
    if (!asking) {
      const skip = { label: 'Skip', key: ' ', run: () => match.hurry() };
      const { paused } = frame;
      const pause = {
        label: paused ? 'Play on' : 'Pause',
        key: 'p',
        run: () => playback.pause(!paused),
      };
      if (deciding !== undefined) return match.seats.length > 0 ? [back] : [];
      return watching ? [pause, skip] : [skip];
    }
    if (tool?.prompt) return [back, ...tool.actions];
    const own = tool?.actions ?? [];
    const inSetUp = session.state.round === 0;
    const deploys = isDeploying(session);
    const delegate = {
      label: deploys ? 'Deploy for me' : 'Do the rest for me',
      key: 'd',
      primary: inSetUp && deploys && !own.some(({ primary }) => primary),
      run: () => match.delegate(),
    };
    const hint = match.offersHints ? [{ label: 'Hint', key: 'c', run: hinting.ask }] : [];
    return inSetUp ? [back, ...hint, ...own, delegate] : [back, ...hint, delegate, ...own];
  }

  const side = deciding ?? frame.scene.game.clock.side;
  const passing = frame.paused ? 'Paused.' : `${sideName(frame.scene, side)} to play…`;
  const progress = hinting.progress ?? thinking;
  const pondering =
    hinting.progress === undefined ? 'The computer is thinking.' : 'Looking for a hint.';
  const waits = progress === undefined ? undefined : pondering;
  const usual = asking || showResult ? tool?.hint : 'Press the map to skip ahead.';
  return (
    <>
      {progress !== undefined && (
        <progress className="thinking" aria-label={pondering} value={progress} />
      )}
      <div className="prompt" role="status" data-asking={asking?.kind}>
        <strong>
          {showResult ? session.result?.summary : (tool?.prompt ?? asking?.prompt ?? passing)}
        </strong>
        <span className={refusal && 'refusal'}>{refusal ?? awaited ?? waits ?? usual}</span>
      </div>
      <Actions actions={actions()} />
    </>
  );
}
