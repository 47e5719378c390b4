import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Refusal } from '../../engine/decision.ts';
import type { Band } from '../../mordheim/campaign/index.ts';
import { Dialog } from '../common/Dialog.tsx';
import { messageOf } from '../common/text.ts';
import { afterRivalsFight, fitBands } from './battles.ts';
import type { Keeper } from './keeper.ts';

interface Props {
  readonly keeper: Keeper;
  readonly bands: readonly Band[];
  readonly onClose: () => void;
}

/** Modal, so that the campaign cannot change under the game. */
function Fighting({ keeper: { campaign, change }, bands, onClose }: Props): ReactNode {
  const fight = useEffectEvent(async (signal: AbortSignal) => {
    const result = await afterRivalsFight(campaign, bands, signal).catch(
      (error: unknown) => new Refusal(messageOf(error)),
    );
    if (signal.aborted) return;
    change(result);
    onClose();
  });
  useEffect(() => {
    const fighting = new AbortController();
    void fight(fighting.signal);
    return () => fighting.abort();
  }, []);
  return (
    <Dialog title={bands.map(({ roster }) => roster.name).join(' v ')} onClose={onClose}>
      <p role="status">They are fighting it out. Close this to call the battle off.</p>
    </Dialog>
  );
}

export function RivalsFight({ keeper }: Pick<Props, 'keeper'>): ReactNode {
  const [fighting, setFighting] = useState(false);
  const bands = fitBands(keeper.campaign)
    .filter(({ rival }) => rival)
    .slice(0, 2);
  if (bands.length < 2 || keeper.campaign.underWay) return null;
  return (
    <>
      <button className="btn" onClick={() => setFighting(true)}>
        Let two rivals fight
      </button>
      {fighting && <Fighting keeper={keeper} bands={bands} onClose={() => setFighting(false)} />}
    </>
  );
}
