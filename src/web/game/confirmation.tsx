import { useCallback, useState, type ReactNode } from 'react';
import { isSame } from '../../engine/scene.ts';
import type { Choice, Decision, Option } from '../../engine/decision.ts';
import { Confirm } from '../common/Dialog.tsx';
import { counted } from '../common/text.ts';
import { Resign } from './Concede.tsx';
import type { Match } from './match.ts';

interface Held {
  readonly asking: Decision;
  readonly answers: readonly unknown[];
}

function resignationIn({ asking, answers }: Held): Option | undefined {
  const { options } = asking as Partial<Choice>;
  return options?.find(({ id, resigns }) => resigns && id === answers[0]);
}

/** Holding back from charging ends no phase: the moves are still to come. */
function endsPhase({ asking, answers }: Held): boolean {
  const { kind, stage } = asking as Decision & { stage?: string };
  return kind === 'orders' && stage !== 'charges' && isSame(answers, [{ type: 'done' }]);
}

/** Whether anything has happened since this screen first asked for an order in the present phase. */
function useHasActed({ session }: Match, asking: Decision | undefined): boolean {
  const { clock } = session.scene.game;
  const { length } = session.events;
  const [first, setFirst] = useState<{ clock: unknown; length: number }>();
  if (isSame(first?.clock, clock)) return length > first!.length;
  if (asking?.kind === 'orders') setFirst({ clock, length });
  return false;
}

export interface Confirmation {
  /** Gives the answers, or holds them for a second thought. */
  readonly give: (...answers: unknown[]) => void;
  /** The question, while answers are held. `waiting` is how many could still be given an order. */
  readonly dialog: (waiting: number) => ReactNode;
}

/** Asks before an answer that gives up the game, or ends a phase in which nobody has acted. */
export function useConfirmation(match: Match, asking: Decision | undefined): Confirmation {
  const [held, setHeld] = useState<Held>();
  const hasActed = useHasActed(match, asking);
  const give = useCallback(
    (...answers: unknown[]): void => {
      const given = asking && { asking, answers };
      if (given && (resignationIn(given) || (!hasActed && endsPhase(given)))) setHeld(given);
      else match.give(answers);
    },
    [match, asking, hasActed],
  );

  function dialog(waiting: number): ReactNode {
    if (!held || held.asking !== asking) return null;
    const buttons = {
      onClose: () => setHeld(undefined),
      onConfirm: () => match.give(held.answers),
    };
    const resignation = resignationIn(held);
    if (resignation) return <Resign option={resignation} {...buttons} />;
    const phase = match.session.scene.game.clock.phase.toLowerCase();
    const idle = waiting > 0 ? counted(waiting, match.game.words.actor.toLowerCase()) : 'Your side';
    return (
      <Confirm title={`End the ${phase} phase?`} action="End the phase" routine {...buttons}>
        {idle} could still act in it.
      </Confirm>
    );
  }
  return { give, dialog };
}
