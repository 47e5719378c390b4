import { useState, type ReactNode } from 'react';
import { begin, cancel, deedsOf, resume, type Ledger } from '../../companion/index.ts';
import { Refusal } from '../../engine/decision.ts';
import { Confirm } from '../common/Dialog.tsx';
import { refuse } from '../common/refusal.ts';
import { useStore } from '../common/store.ts';
import { messageOf } from '../common/text.ts';
import type { OpenDocument } from '../storage/documents.ts';

/** The id of the table's deed that gives up the game. */
const CONCEDE = 'concede';

export type Change = (ledger: Ledger) => Ledger | Refusal;

interface Acting {
  readonly ledger: Ledger;
  /** Stores what comes of a tap, or shows why it is refused. */
  readonly act: (change: Change) => void;
  /** Breaks into the deed under way. Absent if nobody can concede now. */
  readonly concede: (() => void) | undefined;
  readonly dialog: ReactNode;
}

function attempt(change: Change, ledger: Ledger): Ledger | undefined {
  try {
    const result = change(ledger);
    if (!(result instanceof Refusal)) return result;
    refuse(result.reason);
  } catch (error) {
    // A fault in a rule must not cost the players their game.
    refuse(`That could not be played, and nothing has changed: ${messageOf(error)}`);
  }
  return undefined;
}

/** A concession is played on a copy of the books, so that backing out leaves a half-entered deed as it was. */
export function useActing(draft: OpenDocument<Ledger>): Acting {
  const stored = resume(useStore(draft).value);
  const [copy, setCopy] = useState<Ledger>();
  const conceding = copy?.underWay ? copy : undefined;
  const ledger = conceding ?? stored;

  function act(change: Change): void {
    const result = attempt(change, ledger);
    if (!result) return;
    if (conceding && result.underWay) return setCopy(result);
    setCopy(undefined);
    if (!conceding || result.state !== conceding.state) draft.change(result);
  }

  const mayConcede =
    ledger.underWay?.deed !== CONCEDE && deedsOf(ledger, null).some(({ id }) => id === CONCEDE);
  const concede = (): void => setCopy(attempt((now) => begin(cancel(now), CONCEDE), stored));
  // A lone warband's concession has no question of its own.
  const dialog = copy && !conceding && (
    <Confirm
      title="Concede the battle?"
      action="Concede"
      onClose={() => setCopy(undefined)}
      onConfirm={() => draft.change(copy)}
    >
      What is half entered will be dropped.
    </Confirm>
  );
  return { ledger, act, concede: mayConcede ? concede : undefined, dialog };
}
