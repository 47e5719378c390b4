import { useState, type ReactNode } from 'react';
import { openLedger, withRoster, type Guide } from '../../companion/index.ts';
import { InputError } from '../../engine/errors.ts';
import type { Force, Options, ScenarioOption } from '../../engine/scenario.ts';
import type { Warband } from '../../mordheim/battle/warband.ts';
import {
  battleOptionsOf,
  findBand,
  forcesFor,
  type Campaign,
} from '../../mordheim/campaign/index.ts';
import { defaultOf } from '../../session/setup.ts';
import { fitBands, offerOf } from '../campaign/battles.ts';
import { campaigns } from '../campaign/shelf.ts';
import { CheckField } from '../common/fields.tsx';
import { useLoaded } from '../common/loading.ts';
import { goTo, linkTo } from '../common/route.ts';
import { messageOf } from '../common/text.ts';
import { kindOf, readyMadeOf, type Offer } from '../home/forces.ts';
import { OptionField } from '../home/OptionField.tsx';
import { offerFor } from '../home/SeatPicker.tsx';
import { newSeed } from '../storage/database.ts';
import { warbandKind } from '../warbands/kind.tsx';
import { tables } from './shelf.ts';
import { countedForce, COUNTED, newSide, SideField, type SideChoice } from './SideField.tsx';

/** They are about the table on the screen. */
const SCREEN_OPTIONS = ['terrain', 'measuring', 'escape'];

interface Stock {
  readonly offers: Readonly<Record<string, readonly Offer[]>>;
  readonly campaigns: readonly Campaign[];
}

function hasWarbands({ scenario }: Guide): boolean {
  return kindOf(scenario) === warbandKind;
}

async function stockFor(guide: Guide): Promise<Stock> {
  const { scenario } = guide;
  const stored = hasWarbands(guide) ? await campaigns.list() : [];
  const all = stored.flatMap(({ value }) => value ?? []);
  const readyMade = readyMadeOf(scenario).map((offer) =>
    hasWarbands(guide) ? { ...offer, force: withRoster(offer.force as Warband) } : offer,
  );
  const inCampaigns = all.flatMap((each) => fitBands(each).map((band) => offerOf(each, band)));
  const own = await kindOf(scenario).own();
  return {
    offers: { 'Your own': own, 'In your campaigns': inCampaigns, 'Ready-made': readyMade },
    campaigns: all,
  };
}

function Form({ guide, stock }: { readonly guide: Guide; readonly stock: Stock }): ReactNode {
  const { scenario } = guide;
  const isWarband = hasWarbands(guide);
  const [sides, setSides] = useState(() =>
    scenario.defaultForces.map((id, seat) => newSide(seat, isWarband ? COUNTED : id)),
  );
  const [options, setOptions] = useState<Options>({});
  const [appRolls, setAppRolls] = useState(false);
  const [problem, setProblem] = useState<unknown>();
  const campaign = stock.campaigns.find((each) => sides.some(({ key }) => findBand(each, key)));
  const chosen = { ...(campaign && battleOptionsOf(campaign)), ...options };

  const isOpen = ({ key, onlyWith = {} }: ScenarioOption): boolean =>
    !SCREEN_OPTIONS.includes(key) &&
    Object.entries(onlyWith).every(([other, value]) => chosen[other] === value);

  function forceOf(side: SideChoice, seat: number): Force {
    if (side.key === COUNTED) return countedForce(side, seat, isWarband);
    return offerFor(side.key, stock.offers).force;
  }

  async function begin(): Promise<void> {
    let forces = sides.map(forceOf);
    if (campaign) {
      const seats = forces.map((force) => findBand(campaign, force.id) ?? (force as Warband));
      if (new Set(seats).size < seats.length)
        throw new InputError('A warband cannot fight itself.');
      forces = forcesFor(seats);
    }
    const request = { scenario: scenario.id, seed: newSeed(), options: chosen, forces };
    goTo('referee', await tables.add(openLedger(request, appRolls)));
  }

  return (
    <>
      {sides.map((side, seat) => (
        <SideField
          key={seat}
          seat={seat}
          side={side}
          isWarband={isWarband}
          offers={stock.offers}
          onChange={(changed) => setSides(sides.with(seat, changed))}
        />
      ))}
      <div className="buttons">
        {sides.length < scenario.seats.max && (
          <button className="btn" onClick={() => setSides([...sides, newSide(sides.length)])}>
            Add a side
          </button>
        )}
        {sides.length > scenario.seats.min && (
          <button className="btn" onClick={() => setSides(sides.slice(0, -1))}>
            Remove a side
          </button>
        )}
      </div>
      <details className="panel">
        <summary>Options</summary>
        <div className="options">
          {scenario.options.filter(isOpen).map((option) => (
            <OptionField
              key={option.key}
              option={option}
              value={chosen[option.key] ?? defaultOf(option, sides.length)}
              onChange={(value) => setOptions({ ...options, [option.key]: value })}
            />
          ))}
        </div>
      </details>
      <CheckField checked={appRolls} onChange={setAppRolls}>
        The app rolls every die
        <small>Otherwise you choose at each roll: your own dice, or the app’s.</small>
      </CheckField>
      {problem !== undefined && (
        <p className="refusal" role="alert">
          {messageOf(problem)}
        </p>
      )}
      <button className="btn primary" onClick={() => void begin().catch(setProblem)}>
        Set up the table
      </button>
    </>
  );
}

export function NewTable({ guide }: { readonly guide: Guide }): ReactNode {
  const { value: stock, error } = useLoaded(() => stockFor(guide));
  const { id, title, howToWin } = guide.scenario;
  return (
    <main className="page referee-page stack">
      <a href={linkTo('referee')}>← At a real table</a>
      <h1>{title}</h1>
      <p>
        {howToWin} <a href={linkTo('print', id)}>Print a sheet instead</a>
      </p>
      {error !== undefined && (
        <p className="refusal" role="alert">
          This browser’s storage has failed: {messageOf(error)}
        </p>
      )}
      {stock && <Form guide={guide} stock={stock} />}
    </main>
  );
}
