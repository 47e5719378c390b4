import { useState, type ReactNode } from 'react';
import {
  LONGEST_TITLE,
  openLedger,
  TITLE_OPTION,
  withRoster,
  type Guide,
} from '../../companion/index.ts';
import { InputError } from '../../engine/errors.ts';
import type { Force, Options } from '../../engine/scenario.ts';
import type { Warband } from '../../mordheim/battle/warband.ts';
import { findBand, type Campaign } from '../../mordheim/campaign/core/index.ts';
import { forcesFor } from '../../mordheim/campaign/pre-battle.ts';
import { fitBands, houseRulesFor, offerOf } from '../campaign/battles.ts';
import { readableCampaigns } from '../campaign/storage.ts';
import { Alert } from '../common/Alert.tsx';
import { CheckField, TextField } from '../common/fields.tsx';
import { useLoaded } from '../common/loading.ts';
import { refuse } from '../common/refusal.ts';
import { goTo, linkTo } from '../common/route.ts';
import { kindOf, offerFor, readyMadeOf, type Offers } from '../home/forces.ts';
import { OptionFields } from '../home/OptionFields.tsx';
import { SideButtons } from '../home/sides.tsx';
import { newSeed } from '../storage/database.ts';
import { warbandKind } from '../warbands/kind.tsx';
import { tables } from './stored.ts';
import { countedForce, COUNTED, newSide, SideField, type SideChoice } from './SideField.tsx';

/** They are about the table on the screen, or have a field of their own. */
export const SCREEN_OPTIONS = ['terrain', 'measuring', 'escape', TITLE_OPTION.key];

interface Stock {
  readonly offers: Offers;
  readonly campaigns: readonly Campaign[];
}

function hasWarbands({ scenario }: Guide): boolean {
  return kindOf(scenario) === warbandKind;
}

async function stockFor(guide: Guide): Promise<Stock> {
  const { scenario } = guide;
  const all = hasWarbands(guide) ? await readableCampaigns() : [];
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

/** Names a scenario that the app does not have. */
export function TitleField({
  options,
  onChange,
}: {
  readonly options: Options;
  readonly onChange: (options: Options) => void;
}): ReactNode {
  const { key } = TITLE_OPTION;
  return (
    <TextField
      label="The scenario’s name"
      value={options[key] ?? ''}
      max={LONGEST_TITLE}
      onChange={(title) => onChange({ ...options, [key]: title })}
    />
  );
}

function Form({ guide, stock }: { readonly guide: Guide; readonly stock: Stock }): ReactNode {
  const { scenario } = guide;
  const isWarband = hasWarbands(guide);
  const [sides, setSides] = useState<readonly SideChoice[]>(() =>
    scenario.defaultForces.map((id, seat) => newSide(seat, isWarband ? COUNTED : id)),
  );
  const [options, setOptions] = useState<Options>({});
  const [appRolls, setAppRolls] = useState(false);
  const campaign = stock.campaigns.find((each) => sides.some(({ key }) => findBand(each, key)));
  const defaults = campaign && houseRulesFor(campaign, scenario);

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
    const request = {
      scenario: scenario.id,
      seed: newSeed(),
      options: { ...defaults, ...options },
      forces,
    };
    goTo('referee', await tables.add(openLedger(request, appRolls)));
  }

  return (
    <>
      {guide.isNamed && <TitleField options={options} onChange={setOptions} />}
      {sides.map((side, seat) => (
        <SideField
          key={seat}
          seat={seat}
          role={scenario.roles?.[seat]}
          side={side}
          isWarband={isWarband}
          offers={stock.offers}
          onChange={(changed) => setSides(sides.with(seat, changed))}
        />
      ))}
      <SideButtons
        sides={sides}
        limits={scenario.seats}
        newcomer={({ length }) => newSide(length)}
        onChange={setSides}
      />
      <details className="panel">
        <summary>Options</summary>
        <div className="options">
          <OptionFields
            scenario={scenario}
            sides={sides.length}
            options={options}
            defaults={defaults}
            hidden={SCREEN_OPTIONS}
            onChange={setOptions}
          />
        </div>
      </details>
      <CheckField checked={appRolls} onChange={setAppRolls}>
        The app rolls every die
        <small>Otherwise you choose at each roll: your own dice, or the app’s.</small>
      </CheckField>
      <button className="btn primary begin" onClick={() => void begin().catch(refuse)}>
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
        {howToWin} {!guide.isNamed && <a href={linkTo('print', id)}>Print a sheet instead</a>}
      </p>
      <Alert lead="This browser’s storage has failed:" problem={error} />
      {stock && <Form guide={guide} stock={stock} />}
    </main>
  );
}
