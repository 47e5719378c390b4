import { useState, type ReactNode } from 'react';
import { activeBands, findBand } from '../../mordheim/campaign/core/index.ts';
import { ratingOf } from '../../mordheim/roster/index.ts';
import { Dialog } from '../common/Dialog.tsx';
import { refuse } from '../common/refusal.ts';
import { newId } from '../storage/database.ts';
import { useCampaign } from './context.ts';
import { BusyButton, ownerName, Toggle, toggled } from './parts.tsx';
import { ScenarioField, type ChosenScenario } from './ScenarioField.tsx';
import { WhoChooses } from './ScenarioPanel.tsx';

export function Challenge({ onClose }: { readonly onClose: () => void }): ReactNode {
  const { campaign, me, connection, send, go } = useCampaign();
  const all = activeBands(campaign);
  const mine = all.filter(({ owner }) => owner === me).map(({ id }) => id);
  const [battle] = useState(newId);
  const [bands, setBands] = useState(mine.slice(0, 1));
  const [scenario, setScenario] = useState<ChosenScenario>(null);

  async function challenge(): Promise<void> {
    if (bands.length < 2) return refuse('Choose at least two warbands.');
    const command = { battle, bands, scenario: scenario ?? undefined, agreed: !connection };
    if (await send({ type: 'challenge', ...command })) go('battle', battle);
  }

  return (
    <Dialog title={connection ? 'A challenge' : 'Arrange a battle'} onClose={onClose}>
      <div className="stack">
        <div className="option-cards" role="group" aria-label="Who fights" data-repeat="">
          {all.map((band) => (
            <Toggle
              key={band.id}
              pressed={bands.includes(band.id)}
              onPress={() => setBands(toggled(bands, band.id))}
            >
              {band.roster.name}{' '}
              <small>
                {ownerName(campaign, me, band)} · rating {ratingOf(band.roster)}
              </small>
            </Toggle>
          ))}
        </div>
        <div className="fields">
          <ScenarioField value={scenario} none="Roll or choose later" onChange={setScenario} />
        </div>
        <WhoChooses bands={bands.flatMap((id) => findBand(campaign, id) ?? [])} />
        <BusyButton className="primary" onPress={challenge}>
          {connection ? 'Send the challenge' : 'Arrange it'}
        </BusyButton>
      </div>
    </Dialog>
  );
}
