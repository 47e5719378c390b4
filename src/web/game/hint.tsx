import { useEffect, useRef, useState } from 'react';
import type { Decision } from '../../engine/decision.ts';
import type { Progress } from '../../engine/scenario.ts';
import { messageOf } from '../common/text.ts';
import type { Draft } from './draft.ts';
import type { Game } from './game.ts';
import type { Match } from './match.ts';
import type { Bench, Tool } from './tool.ts';

export interface Hinting {
  /** How far the search has got, while there is one. */
  readonly progress: number | undefined;
  readonly ask: () => void;
}

/** Asks the strong bot what it would do, and puts its answer in the draft. */
export function useHint(
  match: Match,
  asking: Decision | undefined,
  edit: (changes: Partial<Draft>) => void,
): Hinting {
  const [wanted, setWanted] = useState<Decision>();
  const [progress, setProgress] = useState(0);
  // So that the hints of one phase follow one plan, and only the first takes time.
  const plan = useRef<unknown>(undefined);
  const searching = asking !== undefined && wanted === asking;
  useEffect(() => {
    if (!searching) return;
    const puzzle = { ...match.session.puzzle('strong'), plan: plan.current };
    return match.thinker.think(puzzle, {
      explained: true,
      progress: setProgress,
      done({ answer, reason, plan: kept }) {
        plan.current = kept;
        const { who } = answer as { who?: string };
        edit({ ...match.game.cleared, picked: who ? [who] : [], hint: { answer, reason } });
        setWanted(undefined);
      },
      failed(error) {
        match.refuse(`There is no hint. ${messageOf(error)}`);
        setWanted(undefined);
      },
    });
  }, [searching, match, edit]);
  return {
    progress: searching ? progress : undefined,
    ask() {
      setProgress(0);
      setWanted(asking);
    },
  };
}

/** The tool for a decision, holding out the draft's hint if it has one. */
export function toolWithHint(game: Game, bench: Bench<Decision, Progress, Draft>): Tool {
  const tool = game.toolFor(bench);
  const { hint } = bench.draft;
  if (!hint) return tool;
  const { title, marks, details, view = [] } = game.advice(bench, hint.answer);
  return {
    ...tool,
    view: [...game.focusOf(bench.battle, tool), ...view],
    palette: undefined,
    proposal: {
      below: true,
      title: `Hint: ${title}`,
      marks,
      details: (
        <>
          {hint.reason && <p className="reason">{hint.reason}</p>}
          {details}
        </>
      ),
      commit: { label: 'Do it', run: () => bench.give(hint.answer) },
    },
  };
}
