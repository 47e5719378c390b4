import { useState, type ReactNode } from 'react';
import { tallyOf, type Battle } from '../../../fantasy/planning/index.ts';
import { scoringText, type Scoring as Values } from '../../../fantasy/scoring.ts';
import { catalogue } from '../../../session/catalogue.ts';
import { Session } from '../../../session/index.ts';
import { Actions } from '../../common/Actions.tsx';
import { Dialog } from '../../common/Dialog.tsx';
import { refuse } from '../../common/refusal.ts';
import { ScoringFields } from '../../home/ScoringFields.tsx';
import type { OpenGame } from '../../storage/games.ts';
import { loadGame, saveGame } from '../../storage/saves.ts';
import { Awards } from './Awards.tsx';

/** Stores the game as if it had been set up with these values. No roll or order depends on them. */
async function rescore({ id, session }: OpenGame, scoring: Values): Promise<void> {
  const record = session.record();
  const options = { ...record.setup.options, scoring: scoringText(scoring) };
  const step = { ...record.step, state: { ...record.step.state, options, scoring } };
  const changed = Session.resume(
    { ...record, setup: { ...record.setup, options }, step, trail: [] },
    catalogue,
  );
  if (!(await saveGame(id, (await loadGame(id)).revision, changed)))
    throw new Error('The game was being saved. Try again.');
  location.reload();
}

function whyNotNow({ session, saver }: OpenGame): string | undefined {
  if (session.result) return 'The game is over, and its result stands.';
  if (saver.get().status !== 'saved') return 'The game must be saved first.';
  const between = session.player === 'person' && session.decision?.kind !== 'choice';
  return between ? undefined : 'Values change while you are deploying or giving orders.';
}

interface Props {
  readonly battle: Battle;
  readonly game: OpenGame;
}

function Editor({ battle, game, onClose }: Props & { readonly onClose: () => void }): ReactNode {
  const [scoring, setScoring] = useState(battle.scoring);
  const apply = (): void => void rescore(game, scoring).catch(refuse);
  const rescored = { ...battle, scoring };
  return (
    <Dialog title="Victory points" className="scoring" onClose={onClose}>
      <ScoringFields scoring={scoring} onChange={setScoring} />
      <Awards battle={rescored} />
      <p>A lead of {tallyOf(rescored).winningLead} wins.</p>
      <Actions
        actions={[
          { label: 'Use these values', primary: true, whyNot: whyNotNow(game), run: apply },
        ]}
      />
    </Dialog>
  );
}

/** Lets a player who has another scoring table put it in. */
export function Scoring(props: Props): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <div>
      <button className="btn minor" onClick={() => setOpen(true)}>
        Edit the victory points
      </button>
      {open && <Editor {...props} onClose={() => setOpen(false)} />}
    </div>
  );
}
