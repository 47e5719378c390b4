import { useState, type ReactNode } from 'react';
import {
  activeBands,
  bandsOf,
  CAMPAIGN_LIMITS,
  enteredSidesOf,
  findBand,
  isSameSet,
  lineUpOf,
  seatOf,
  similarResult,
  unreportedBattles,
  type Campaign,
  type CampaignBattle,
  type Command,
  type CommandOf,
  type EnteredSide,
} from '../../mordheim/campaign/core/index.ts';
import { ROSTER_LIMITS } from '../../mordheim/roster/index.ts';
import { Confirm } from '../common/Dialog.tsx';
import { CheckField, TextField } from '../common/fields.tsx';
import { refuse } from '../common/refusal.ts';
import { newId } from '../storage/database.ts';
import { scenariosOf, today } from './battles.ts';
import { useCampaign } from './context.ts';
import { BusyButton, SubPage, Toggle, toggled } from './parts.tsx';
import { ScenarioField } from './ScenarioField.tsx';
import { SideResult, type Seat } from './SideResult.tsx';
import { useUnfinished } from './unfinished.ts';
import './result-form.css';

function firstSides(campaign: Campaign, me: string | null, battle?: CampaignBattle): EnteredSide[] {
  const result = battle?.claim ?? battle?.result;
  if (battle && result) return enteredSidesOf(battle, result);
  if (battle) return battle.sides.map(({ band, name }) => ({ band, name, won: false }));
  const mine = activeBands(campaign).filter(({ owner }) => owner === me);
  if (mine.length !== 1) return [];
  const { id } = mine[0]!;
  const due = unreportedBattles(campaign).filter((each) => bandsOf(each).includes(id));
  return due.length === 1 ? firstSides(campaign, me, due[0]) : [{ band: id, won: false }];
}

/** The later seats move up, and whoever fell to that side has no culprit. */
function withoutSeat(sides: readonly EnteredSide[], seat: number): EnteredSide[] {
  return sides.toSpliced(seat, 1).map((side) => ({
    ...side,
    fallen: side.fallen?.map(({ by, ...fallen }) =>
      !by || by.side === seat
        ? fallen
        : { ...fallen, by: { ...by, side: by.side - Number(by.side > seat) } },
    ),
  }));
}

interface Props {
  readonly battle?: CampaignBattle | undefined;
  /** One that was entered with no signal, and then refused. */
  readonly draft?: CommandOf<'enterResult'>;
  readonly onSent?: () => void;
}

/** Enters a game that was played without the app, or corrects any result. */
export function ResultForm({ battle, draft, onSent }: Props): ReactNode {
  const { campaign, me, source, send, link, leave } = useCampaign();
  const former = battle?.claim ?? battle?.result;
  const form = useUnfinished([campaign.id, me, battle?.id, draft?.battle].join(), () => {
    const sides = draft?.sides ?? firstSides(campaign, me, battle);
    return {
      id: battle?.id ?? newId(),
      // What the form was opened on, so that it cannot overwrite a result that came meanwhile.
      revision: battle?.revision,
      scenario: draft?.scenario ?? battle?.scenario,
      date: draft?.date ?? former?.date ?? today(),
      notes: draft?.notes ?? former?.notes ?? '',
      sides,
      isUnarranged: false,
      drawn: !!(draft ?? former) && !sides.some(({ won }) => won),
    };
  });
  const { revision, date, notes, sides, drawn, isUnarranged } = form.value;
  const setSides = (sides: EnteredSide[]): void => form.change({ sides });
  const [doubting, setDoubting] = useState(false);

  const seats = sides.map(({ band, name }, seat): Seat => {
    const roster = findBand(campaign, band)?.roster;
    const fighters =
      former?.lineUps[band === null ? seat : seatOf(battle!, band)] ??
      (roster ? lineUpOf(roster) : []);
    return { name: roster?.name ?? (name || 'The outsiders'), roster, fighters };
  });
  const bands = sides.flatMap(({ band }) => band ?? []);
  const similar = former ? undefined : similarResult(campaign, bands, date);
  // Left open, their battle would ask for a second result of the same game.
  const arranged = battle
    ? undefined
    : unreportedBattles(campaign).find((each) => isSameSet(bandsOf(each), bands));
  const settled = isUnarranged ? undefined : arranged;
  const id = settled?.id ?? form.value.id;
  const { scenario = settled?.scenario ?? null } = form.value;

  function toggleBand(band: string): void {
    const seat = sides.findIndex((side) => side.band === band);
    setSides(seat < 0 ? [...sides, { band, won: false }] : withoutSeat(sides, seat));
  }

  function chooseWinners(winners: readonly number[], isDraw = false): void {
    const chosen = sides.map((side, seat) => ({ ...side, won: winners.includes(seat) }));
    form.change({ sides: chosen, drawn: isDraw });
  }

  async function enter(another: boolean): Promise<void> {
    if (bands.length === 0) return refuse('Choose the warbands that fought.');
    if (!scenario) return refuse('Choose the scenario, or give its name.');
    const isSolo = scenariosOf(campaign, 1).some((each) => each.id === scenario.id);
    if (!battle && sides.length === 1 && !isSolo)
      return refuse('Choose its opponent too, or add an outsider.');
    if (!drawn && !sides.some(({ won }) => won)) return refuse('Say who won, or that nobody did.');
    if (similar && !another) return setDoubting(true);
    const command: Command = {
      type: 'enterResult',
      battle: id,
      revision: settled?.revision ?? revision,
      scenario,
      date: date || undefined,
      notes,
      another,
      sides: sides.map((side, seat) => ({ ...side, name: seats[seat]!.name || undefined })),
    };
    if (!(await send(command))) return;
    form.discard();
    onSent?.();
    if (source.get().unsent.length === 0) leave('battle', id);
    else leave();
  }

  const isOvertaken = !!former && revision !== battle?.revision;
  const winners = sides.flatMap(({ won }, seat) => (won ? seat : []));
  return (
    <SubPage
      title={former ? 'Correct the result' : 'Enter a result'}
      className="result-form narrow"
    >
      <div className="stack" data-repeat="">
        {(form.isResumed || isOvertaken) && (
          <p className="notice waiting" role="status">
            <span>
              {isOvertaken
                ? 'Someone has changed this battle since you began.'
                : 'This is as you left it. It has not been entered yet.'}
            </span>
            <button className="btn" onClick={form.discard}>
              {isOvertaken && former ? 'Start from its result' : 'Start again'}
            </button>
          </p>
        )}
        <section className="panel stack">
          {!battle && (
            <div role="group" aria-label="Who fought">
              <h2>Who fought?</h2>
              <div className="buttons">
                {activeBands(campaign).map((band) => (
                  <Toggle
                    key={band.id}
                    pressed={bands.includes(band.id)}
                    onPress={() => toggleBand(band.id)}
                  >
                    {band.roster.name}
                  </Toggle>
                ))}
                {sides.length < CAMPAIGN_LIMITS.sides && (
                  <button
                    className="btn minor"
                    onClick={() => setSides([...sides, { band: null, won: false }])}
                  >
                    + An outsider
                  </button>
                )}
              </div>
            </div>
          )}
          {arranged && (
            <CheckField
              checked={!isUnarranged}
              onChange={() => form.change({ isUnarranged: !isUnarranged })}
            >
              This is the battle that they have arranged
              {arranged.round !== null && ` in round ${arranged.round}`}
            </CheckField>
          )}
          <div className="fields">
            <ScenarioField
              key={[form.isResumed, settled?.scenario?.title].join()}
              value={scenario}
              none="Choose…"
              onChange={(scenario) => form.change({ scenario })}
            />
            <label className="field">
              Date
              <input
                type="date"
                value={date}
                onChange={({ target }) => form.change({ date: target.value })}
              />
            </label>
          </div>
          {sides.length > 0 && (
            <div role="group" aria-label="Who won">
              <h2>Who won?</h2>
              <div className="buttons">
                {seats.map(({ name }, seat) => (
                  <Toggle
                    key={seat}
                    pressed={winners.includes(seat)}
                    onPress={() =>
                      chooseWinners(seats.length > 2 ? toggled(winners, seat) : [seat])
                    }
                  >
                    {name}
                  </Toggle>
                ))}
                <Toggle pressed={drawn} onPress={() => chooseWinners([], true)}>
                  Nobody
                </Toggle>
              </div>
            </div>
          )}
        </section>
        {sides.map((side, seat) => (
          <SideResult
            key={side.band ?? seat}
            side={side}
            seat={seat}
            seats={seats}
            onChange={(changed) => setSides(sides.with(seat, changed))}
            onRemove={battle ? undefined : () => setSides(withoutSeat(sides, seat))}
          />
        ))}
        <TextField
          label="Notes, for the chronicle"
          value={notes}
          max={ROSTER_LIMITS.notes}
          lines={2}
          onChange={(notes) => form.change({ notes })}
        />
      </div>
      <BusyButton className="primary submit" onPress={() => enter(false)}>
        {former ? 'Enter the correction' : 'Enter the result'}
      </BusyButton>
      {doubting && similar && (
        <Confirm
          title="Is this another game?"
          action="It is another game"
          onClose={() => setDoubting(false)}
          onConfirm={() => void enter(true)}
        >
          These warbands already have <a href={link('battle', similar.battle)}>a result</a>, of{' '}
          {[similar.scenario, similar.date].filter(Boolean).join(' on ')}.
        </Confirm>
      )}
    </SubPage>
  );
}
