import { useState, type ReactNode } from 'react';
import { InputError } from '../../engine/errors.ts';
import { isUnfinished } from '../../mordheim/campaign/core/index.ts';
import { ROSTER_LIMITS } from '../../mordheim/roster/index.ts';
import { CheckField, SelectField } from '../common/fields.tsx';
import { refuse } from '../common/refusal.ts';
import { campaignLink } from './context.ts';
import { toggled } from './parts.tsx';
import { emptyCampaign, PrivateCampaign } from './private.ts';
import { enrolmentOf, type Entrant, type Found, type GameResult, type Played } from './results.ts';
import { addCampaign, deleteCampaign } from './storage.ts';

async function enrol(id: string, result: GameResult, chosen: readonly Entrant[]): Promise<void> {
  const source = await PrivateCampaign.load(id);
  const commands = enrolmentOf(source.get().campaign!, result, chosen);
  const reason = await source.send(...commands);
  if (reason) throw new InputError(reason);
  const band = (await source.battle(result.battle))?.sides.find(isUnfinished)?.band;
  location.hash = band ? campaignLink(id, 'after', band) : campaignLink(id);
}

async function found(result: GameResult, chosen: readonly Entrant[]): Promise<void> {
  const name = `The campaign of ${chosen[0]!.roster.name}`.slice(0, ROSTER_LIMITS.name);
  const id = await addCampaign(emptyCampaign(name));
  await enrol(id, result, chosen).catch(async (error: unknown) => {
    await deleteCampaign(id);
    throw error;
  });
}

/** Takes a one-off game into a private campaign. Only the warbands that are ticked join it. */
export function Enrolment({
  game,
  result,
  campaigns,
}: Found & { readonly game: Played }): ReactNode {
  const { entrants } = result;
  const { seats } = game.session.setup;
  const first = entrants.find(({ seat }) => seats[seat]!.player === 'person') ?? entrants[0]!;
  const [chosen, setChosen] = useState([first]);
  const [target, setTarget] = useState(
    campaigns.find(({ bands }) => bands.some(({ origin }) => origin === first.origin))?.id ?? '',
  );
  // A second press must not make a second campaign.
  const [busy, setBusy] = useState(false);

  function take(): void {
    if (chosen.length === 0) return refuse('Tick a warband first.');
    setBusy(true);
    void (target ? enrol(target, result, chosen) : found(result, chosen))
      .catch(refuse)
      .finally(() => setBusy(false));
  }

  return (
    <>
      {entrants.length > 1 &&
        entrants.map((entrant) => (
          <CheckField
            key={entrant.seat}
            checked={chosen.includes(entrant)}
            onChange={() => setChosen(toggled(chosen, entrant))}
          >
            {entrant.name}
          </CheckField>
        ))}
      <p>
        <SelectField
          label={`${entrants.length > 1 ? 'Those ticked' : first.roster.name} can take these results into`}
          value={target}
          choices={[
            ['', 'A new campaign'],
            ...campaigns.map(({ id, name }) => [id, name] as const),
          ]}
          onChange={setTarget}
        />
        <button className="btn primary" aria-busy={busy} onClick={busy ? undefined : take}>
          Post-battle sequence
        </button>
      </p>
    </>
  );
}
