import { useState, type ReactNode } from 'react';
import { InputError } from '../../engine/errors.ts';
import type { Scenario } from '../../engine/scenario.ts';
import type { Warband } from '../../mordheim/battle/warband.ts';
import { activeBands, findBand, type Campaign } from '../../mordheim/campaign/core/index.ts';
import { forcesFor } from '../../mordheim/campaign/pre-battle.ts';
import { readyMadeOf, type Offer } from '../home/forces.ts';
import { Muster } from '../home/Muster.tsx';
import { beginGame, isOnline } from '../online/hosting.ts';
import { newId } from '../storage/database.ts';
import { newSession, playAsNew, type GameRequest } from '../storage/games.ts';
import { fitBands, houseRulesFor, offerOf, scenariosOf, whyNotReady } from './battles.ts';
import { useCampaign } from './context.ts';
import { SubPage } from './parts.tsx';
import { PrivateCampaign } from './private.ts';
import { ScenarioPanel, WhoChooses } from './ScenarioPanel.tsx';

/** A player's warband first, and then the rivals. */
function offersOf(campaign: Campaign): Offer[] {
  const bands = fitBands(campaign);
  const first = bands.filter(({ owner }) => owner !== null).slice(0, 1);
  const rivals = bands.filter(({ owner }) => owner === null);
  return [...new Set([...first, ...rivals, ...bands])].map((band) => offerOf(campaign, band));
}

async function begin(
  campaign: Campaign,
  source: PrivateCampaign,
  { id, title }: Scenario,
  request: GameRequest,
  seed: number | undefined,
): Promise<void> {
  const sides = request.seats.map(
    ({ force }) => findBand(campaign, (force as Warband).id) ?? (force as Warband),
  );
  const ours = sides.filter((side) => 'roster' in side);
  if (ours.length === 0) throw new InputError('Choose a warband of this campaign.');
  if (new Set(ours).size < ours.length) throw new InputError('A warband cannot fight itself.');
  // Whoever is sent a link may bring another warband, so that battle is made when it has ended.
  if (isOnline(request.seats)) return beginGame(request, seed);
  const seats = forcesFor(sides).map((force, i) => ({ ...request.seats[i]!, force }));
  const [battle, game] = [newId(), newId()];
  const session = newSession({ ...request, seats, campaign: { id: campaign.id, battle } }, seed);
  const bands = sides.map((side) => ('roster' in side ? side.id : { name: side.name }));
  const reason = await source.send(
    { type: 'challenge', battle, bands, agreed: true },
    { type: 'startBattle', battle, revision: 0, way: 'screen', scenario: { id, title }, game },
  );
  if (reason) throw new InputError(reason);
  playAsNew(session, game);
}

/** A private campaign's next game, against a rival, a friend or a ready-made outsider. */
export function Fight(): ReactNode {
  const { campaign, source } = useCampaign();
  const scenarios = scenariosOf(campaign);
  const [scenario, setScenario] = useState(scenarios[0]);
  // Beginning the battle makes its warbands busy, while their seats are still on show.
  const [ours] = useState(() => offersOf(campaign));
  const title = `Game ${campaign.games + 1}`;
  if (!scenario || !(source instanceof PrivateCampaign))
    return (
      <SubPage title={title}>
        This campaign’s settings allow no scenario that the app can play.
      </SubPage>
    );
  const outsiders = readyMadeOf(scenario);
  const queue = [...ours, ...outsiders].map(({ key, player = 'quick' }) => ({
    force: key,
    player,
  }));
  return (
    <SubPage title={title}>
      <div className="set-up">
        <ScenarioPanel scenarios={scenarios} scenario={scenario} onChoose={setScenario} />
        <section>
          {activeBands(campaign).map((band) => {
            const reason = whyNotReady(campaign, band);
            return (
              reason && (
                <p key={band.id} className="notice">
                  {reason}
                </p>
              )
            );
          })}
          <Muster
            key={scenario.id}
            scenario={scenario}
            offers={{ 'In this campaign': ours, 'Outsiders, who do not develop': outsiders }}
            usual={queue.slice(0, scenario.defaultForces.length)}
            newcomer={(seats) =>
              queue.find((next) => seats.every(({ force }) => force !== next.force))
            }
            fixed={houseRulesFor(campaign, scenario)}
            note={(seats) => (
              <WhoChooses bands={seats.flatMap(({ force }) => findBand(campaign, force) ?? [])} />
            )}
            onBegin={(request, seed) => begin(campaign, source, scenario, request, seed)}
          />
        </section>
      </div>
    </SubPage>
  );
}
