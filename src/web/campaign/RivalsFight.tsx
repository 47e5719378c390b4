import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { InputError } from '../../engine/errors.ts';
import {
  findBand,
  seatOf,
  type Band,
  type Campaign,
  type CampaignBattle,
  type Command,
} from '../../mordheim/campaign/core/index.ts';
import { forcesFor } from '../../mordheim/campaign/pre-battle.ts';
import { Dialog } from '../common/Dialog.tsx';
import { refuse } from '../common/refusal.ts';
import { newId } from '../storage/database.ts';
import { newSession } from '../storage/games.ts';
import { fitBands, houseRulesFor, outcomeOfGame, scenariosOf, today } from './battles.ts';
import { useCampaign } from './context.ts';

/** The page gets a turn this often, in milliseconds. */
const SLICE = 30;

/** Plays a game unseen, and gives its result. Unless one is chosen, the scenarios take turns. */
async function fight(
  campaign: Campaign,
  { bands, battle }: Props,
  signal: AbortSignal,
): Promise<Command> {
  const fitting = scenariosOf(campaign, bands.length);
  const scenario =
    fitting.find(({ id }) => id === battle?.scenario?.id) ??
    fitting[campaign.games % fitting.length];
  if (!scenario) throw new InputError(`No scenario of this campaign takes ${bands.length} sides.`);
  const session = newSession({
    scenario: scenario.id,
    options: houseRulesFor(campaign, scenario),
    seats: forcesFor(bands).map((force) => ({ force, player: 'quick' })),
  });
  while (!session.result) {
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    const until = performance.now() + SLICE;
    while (!session.result && performance.now() < until) session.playBot();
  }
  const id = battle?.id ?? newId();
  const outcome = outcomeOfGame(id, session);
  return {
    type: 'reportGame',
    battle: id,
    revision: battle?.revision,
    outcome,
    scenario: scenario.id,
    date: today(),
  };
}

interface Props {
  readonly bands: readonly Band[];
  readonly battle: CampaignBattle | undefined;
}

function Fighting({ onClose, ...props }: Props & { readonly onClose: () => void }): ReactNode {
  const { campaign, source } = useCampaign();
  const play = useEffectEvent(async (signal: AbortSignal) => {
    const problem = await fight(campaign, props, signal).then(
      (command) => source.send(command),
      (error: unknown) => error,
    );
    if (signal.aborted) return;
    onClose();
    // Once the dialog has gone, so that the reason shows beside the button.
    if (problem !== undefined) setTimeout(() => refuse(problem));
  });
  useEffect(() => {
    const fighting = new AbortController();
    void play(fighting.signal);
    return () => fighting.abort();
  }, []);
  return (
    <Dialog title={props.bands.map(({ roster }) => roster.name).join(' v ')} onClose={onClose}>
      <p role="status">They are fighting it out. Close this to call the battle off.</p>
    </Dialog>
  );
}

/** Has the computer play one battle between rivals, or a new one between the two that have played least. */
export function RivalsFight({ battle }: { readonly battle?: CampaignBattle }): ReactNode {
  const { campaign } = useCampaign();
  const [fighting, setFighting] = useState<readonly Band[]>();
  const rivals = fitBands(campaign).filter(({ owner }) => owner === null);
  const bands = battle
    ? battle.sides.flatMap(({ band }) => findBand(campaign, band) ?? [])
    : rivals.slice(0, 2);
  const isOpen = battle
    ? rivals.filter(({ id }) => seatOf(battle, id) >= 0).length === battle.sides.length
    : bands.length === 2;
  return (
    <>
      {isOpen && (
        <button className={battle ? 'btn primary' : 'btn minor'} onClick={() => setFighting(bands)}>
          {battle ? 'Let them fight' : 'Let two rivals fight'}
        </button>
      )}
      {fighting && (
        <Fighting bands={fighting} battle={battle} onClose={() => setFighting(undefined)} />
      )}
    </>
  );
}
