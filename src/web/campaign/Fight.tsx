import { useState, type ReactNode } from 'react';
import { InputError } from '../../engine/errors.ts';
import { Random } from '../../engine/random.ts';
import type { Scenario } from '../../engine/scenario.ts';
import type { Warband } from '../../mordheim/battle/warband.ts';
import { activeBands, findBand, type Campaign } from '../../mordheim/campaign/core/index.ts';
import { forcesFor, whoChooses } from '../../mordheim/campaign/pre-battle.ts';
import {
  canRollScenario,
  choosingScenario,
  rollScenario,
  type ScenarioRoll,
} from '../../mordheim/campaign/scenario-table.ts';
import { ratingOf, rosterOf } from '../../mordheim/roster/index.ts';
import { catalogue } from '../../session/catalogue.ts';
import { offerFor, readyMadeOf, type Offer, type Offers } from '../home/forces.ts';
import { Muster } from '../home/Muster.tsx';
import type { SeatChoice } from '../home/SeatPicker.tsx';
import { beginGame, isOnline } from '../online/hosting.ts';
import { RuleTip } from '../rules/RuleTip.tsx';
import { newId, newSeed } from '../storage/database.ts';
import { newSession, playAsNew, type GameRequest } from '../storage/games.ts';
import { fitBands, houseRulesFor, offerOf, scenariosOf, whyNotReady } from './battles.ts';
import { useCampaign } from './context.ts';
import { SubPage, Toggle } from './parts.tsx';
import { PrivateCampaign } from './private.ts';
import { ScenarioPanel, WhoChooses } from './ScenarioPanel.tsx';
import { hasAttacker } from './ScenarioRoll.tsx';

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

interface Rolled {
  readonly roll: ScenarioRoll;
  /** As they sat when it was made. */
  readonly seats: readonly SeatChoice[];
  /** The parts have since been exchanged. */
  readonly swaps: boolean;
}

/** Its battle is made only as the game begins, so this roll is the page's and binds nobody. */
function rollFor(campaign: Campaign, seats: readonly SeatChoice[], offers: Offers): Rolled {
  const contenders = seats.map(({ force: key, player }) => {
    const force = offerFor(key, offers).force as Warband;
    const rating = force.rating ?? ratingOf(rosterOf(force));
    return { name: force.name, rating, isBot: Object.hasOwn(catalogue.bots, player) };
  });
  const random = Random.seeded(newSeed(), 1, 'dice');
  const roll = rollScenario(contenders, campaign.settings.scenarios, random);
  return { roll, seats, swaps: roll.swaps };
}

function Parts(props: { rolled: Rolled; onChange: (rolled: Rolled) => void }): ReactNode {
  const { rolled, onChange } = props;
  return (
    <div className="buttons" role="group" aria-label="The roller’s part">
      {['Attack', 'Defend'].map((label, seat) => {
        const swaps = seat !== rolled.roll.roller;
        return (
          <Toggle
            key={label}
            pressed={swaps === rolled.swaps}
            onPress={() => onChange({ ...rolled, swaps })}
          >
            {label}
          </Toggle>
        );
      })}
    </div>
  );
}

/** A private campaign's next game, against a rival, a friend or a ready-made outsider. */
export function Fight(): ReactNode {
  const { campaign, source } = useCampaign();
  const scenarios = scenariosOf(campaign);
  const [scenario, setScenario] = useState(scenarios[0]);
  // Beginning the battle makes its warbands busy, while their seats are still on show.
  const [ours] = useState(() => offersOf(campaign));
  const [rolled, setRolled] = useState<Rolled>();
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
  const offers = { 'In this campaign': ours, 'Outsiders, who do not develop': outsiders };
  const seated = rolled?.swaps ? rolled.seats.toReversed() : rolled?.seats;

  function choose(chosen: Scenario): void {
    setScenario(chosen);
    if (rolled?.roll.scenario) setRolled(undefined);
  }

  function roll(seats: readonly SeatChoice[]): void {
    const made = rollFor(campaign, seats, offers);
    setRolled(made);
    setScenario(scenarios.find(({ id }) => id === made.roll.scenario?.id) ?? scenario);
  }

  function noteOn(seats: readonly SeatChoice[]): ReactNode {
    const bands = seats.flatMap(({ force }) => findBand(campaign, force) ?? []);
    if (rolled && seated?.every(({ force }, seat) => force === seats[seat]?.force))
      return (
        <div className="panel stack">
          <p role="status">
            {rolled.roll.text} <RuleTip rule={choosingScenario} />
          </p>
          {rolled.roll.isOpen && hasAttacker(scenario?.id) && (
            <Parts rolled={rolled} onChange={setRolled} />
          )}
        </div>
      );
    const hasMap = (whoChooses(bands)?.rule ?? choosingScenario) !== choosingScenario;
    return (
      <>
        <WhoChooses bands={bands} />
        {seats.length === 2 && !hasMap && canRollScenario(campaign.settings.scenarios) && (
          <p>
            <button className="btn" onClick={() => roll(seats)}>
              Roll for the scenario
            </button>
          </p>
        )}
      </>
    );
  }

  return (
    <SubPage title={title}>
      <div className="set-up">
        <ScenarioPanel scenarios={scenarios} scenario={scenario} onChoose={choose} />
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
            key={`${scenario.id}/${seated?.[0]?.force}/${rolled?.swaps}`}
            scenario={scenario}
            offers={offers}
            usual={seated ?? queue.slice(0, scenario.defaultForces.length)}
            newcomer={(seats) =>
              queue.find((next) => seats.every(({ force }) => force !== next.force))
            }
            fixed={houseRulesFor(campaign, scenario)}
            note={noteOn}
            onBegin={(request, seed) => begin(campaign, source, scenario, request, seed)}
          />
        </section>
      </div>
    </SubPage>
  );
}
