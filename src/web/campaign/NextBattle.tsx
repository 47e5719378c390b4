import { useState, type ReactNode } from 'react';
import { InputError } from '../../engine/errors.ts';
import type { Warband } from '../../mordheim/battle/warband.ts';
import { HOUSE_RULES } from '../../mordheim/battle/house-rules.ts';
import {
  battleOptionsOf,
  findBand,
  forcesFor,
  whoChooses,
  type Campaign,
} from '../../mordheim/campaign/index.ts';
import { Briefing } from '../home/Briefing.tsx';
import { readyMadeOf, type Offer } from '../home/forces.ts';
import { Muster } from '../home/Muster.tsx';
import type { SeatChoice } from '../home/SeatPicker.tsx';
import { beginGame } from '../online/hosting.ts';
import { RuleTip } from '../rules/RuleTip.tsx';
import type { GameRequest } from '../storage/games.ts';
import { fitBands, offerOf, SCENARIOS } from './battles.ts';
import type { Keeper } from './keeper.ts';

/** A player's warband first, and then the rivals. */
function offersOf(campaign: Campaign): Offer[] {
  const bands = fitBands(campaign);
  const first = bands.filter(({ rival }) => !rival).slice(0, 1);
  const rivals = bands.filter(({ rival }) => rival);
  return [...new Set([...first, ...rivals, ...bands])].map((band) => offerOf(campaign, band));
}

function begin(campaign: Campaign, request: GameRequest, seed: number | undefined): Promise<void> {
  const sides = request.seats.map(({ force }) => {
    const warband = force as Warband;
    return findBand(campaign, warband.id) ?? warband;
  });
  const bands = sides.filter((side) => 'roster' in side);
  if (bands.length === 0) throw new InputError('Choose a warband of this campaign.');
  if (new Set(bands).size < bands.length) throw new InputError('A warband cannot fight itself.');
  const seats = forcesFor(sides).map((force, i) => ({ ...request.seats[i]!, force }));
  return beginGame({ ...request, seats }, seed);
}

function chooser(campaign: Campaign, seats: readonly SeatChoice[]): ReactNode {
  const bands = seats.flatMap(({ force }) => findBand(campaign, force) ?? []);
  const chooses = bands.length > 1 && whoChooses(bands);
  return (
    chooses && (
      <p className="muted">
        {chooses.band.roster.name} may settle the scenario. <RuleTip rule={chooses.rule} />
      </p>
    )
  );
}

export function NextBattle({ keeper: { campaign, link } }: { readonly keeper: Keeper }): ReactNode {
  const [scenario, setScenario] = useState(SCENARIOS[0]!);
  const [ours, outsiders] = [offersOf(campaign), readyMadeOf(scenario)];
  const queue = [...ours, ...outsiders].map(({ key, player = 'quick' }) => ({
    force: key,
    player,
  }));
  const allOff = Object.fromEntries(HOUSE_RULES.map(({ option }) => [option.key, 'off']));
  const inForce = HOUSE_RULES.filter(({ option }) => campaign.houseRules[option.key] === 'on');
  return (
    <main className="page">
      <a href={link()}>← {campaign.name}</a>
      <h1>Game {campaign.games.length + 1}</h1>
      <div className="set-up">
        <section className="panel">
          <nav className="buttons" aria-label="Scenario">
            {SCENARIOS.map((each) => (
              <button
                key={each.id}
                className="btn"
                aria-pressed={each === scenario}
                onClick={() => setScenario(each)}
              >
                {each.title}
              </button>
            ))}
          </nav>
          <h2>{scenario.title}</h2>
          <Briefing scenario={scenario} />
          {inForce.length > 0 && (
            <p className="chips house">
              {inForce.map(({ rule }) => (
                <RuleTip key={rule.id} rule={rule} />
              ))}
            </p>
          )}
        </section>
        <section>
          <Muster
            key={scenario.id}
            scenario={scenario}
            offers={{ 'In this campaign': ours, 'Outsiders, who do not develop': outsiders }}
            usual={queue.slice(0, scenario.defaultForces.length)}
            newcomer={(seats) =>
              queue.find((next) => seats.every(({ force }) => force !== next.force))
            }
            fixed={{ ...allOff, ...battleOptionsOf(campaign) }}
            note={(seats) => chooser(campaign, seats)}
            onBegin={(request, seed) => begin(campaign, request, seed)}
          />
        </section>
      </div>
    </main>
  );
}
