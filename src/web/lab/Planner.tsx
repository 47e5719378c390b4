import type { ReactNode } from 'react';
import type { Scenario } from '../../engine/scenario.ts';
import type { Study } from '../../lab/study.ts';
import { BOT_NAMES } from '../../session/setup.ts';
import { CheckField, NumberField, SelectField } from '../common/fields.tsx';
import { useLoaded } from '../common/loading.ts';
import { refuse } from '../common/refusal.ts';
import { useStore } from '../common/store.ts';
import { capitalised, messageOf } from '../common/text.ts';
import { kindOf, readyMadeOf, type Offers } from '../home/forces.ts';
import { OptionFields } from '../home/OptionFields.tsx';
import { SeatPicker, type SeatChoice } from '../home/SeatPicker.tsx';
import { SideButtons } from '../home/sides.tsx';
import { bench } from './bench.ts';
import { forms, studyFrom, usualForm, variablesFor, type Form } from './form.ts';
import { Changes, Entrants, Sweep, type FormProps } from './Variations.tsx';

const MOST_GAMES = 1_000_000;

const KINDS: Readonly<Record<Study['kind'], readonly [name: string, about: string]>> = {
  batch: ['One batch', 'Many games of one set-up: who wins, how, and where.'],
  comparison: [
    'Compare two',
    'A is the set-up below. B plays the same seeds with something changed.',
  ],
  sweep: ['Sweep a setting', 'The same seeds with each value of one setting.'],
  grid: ['Grid of forces', 'Every force against every other, from both seats.'],
};

const BOTS = BOT_NAMES.map((name) => [name, capitalised(name)] as const);

function Seats({
  scenario,
  form,
  groups,
  onChange,
}: FormProps & { readonly groups: Offers }): ReactNode {
  const { seats } = form;
  /** A comparison or a sweep may have been about the side that is going. */
  function resize(changed: readonly SeatChoice[]): void {
    if (changed.length > seats.length) return onChange({ seats: changed });
    const fewer = { seats: changed };
    const left = variablesFor(scenario, fewer).map(({ key }) => key);
    const { changes, swept, values } = usualForm(scenario);
    onChange({
      ...fewer,
      ...(form.changes.some(({ key }) => !left.includes(key)) && { changes }),
      ...(!left.includes(form.swept) && { swept, values }),
    });
  }
  return (
    <>
      <div className="seats">
        {seats.map((seat, index) => (
          <SeatPicker
            key={index}
            index={index}
            seat={seat}
            kind={kindOf(scenario)}
            offers={groups}
            players={{ label: 'Bot', choices: BOTS }}
            onChange={(changed) => onChange({ seats: seats.with(index, changed) })}
          />
        ))}
      </div>
      <SideButtons
        sides={seats}
        limits={scenario.seats}
        newcomer={([first]) => first}
        onChange={resize}
      />
    </>
  );
}

function Size({ form, onChange }: FormProps): ReactNode {
  const { kind, seats, seed, swap } = form;
  const count = kind === 'grid' ? 'gamesAPairing' : 'games';
  return (
    <div className="fields lab-size">
      <NumberField
        key={count}
        label={kind === 'batch' ? 'Games' : kind === 'grid' ? 'Games a pairing' : 'Games a setting'}
        value={form[count]}
        min={1}
        max={MOST_GAMES}
        onChange={(games) => onChange({ [count]: games })}
      />
      <NumberField
        label="Seed"
        value={seed}
        max={1e15}
        onChange={(value) => onChange({ seed: value })}
      />
      {kind === 'grid' ? (
        <SelectField
          label="Bot"
          value={seats[0]!.player}
          choices={BOTS}
          onChange={(player) => onChange({ seats: seats.map((seat) => ({ ...seat, player })) })}
        />
      ) : (
        seats.length > 1 && (
          <CheckField checked={swap} onChange={(on) => onChange({ swap: on })}>
            Rotate the seats from game to game
          </CheckField>
        )
      )}
    </div>
  );
}

export function Planner({ scenario }: { readonly scenario: Scenario }): ReactNode {
  const { value: own, error } = useLoaded(kindOf(scenario).own);
  const kept = useStore(forms)[scenario.id] ?? usualForm(scenario);
  if (!own && error === undefined) return null;

  const groups = { 'Your own': own ?? [], 'Ready-made': readyMadeOf(scenario) };
  const offers = Object.values(groups).flat();
  // A saved force may have been deleted since it was chosen.
  const seated = kept.seats.every(({ force }) => offers.some(({ key }) => key === force));
  const form = seated ? kept : usualForm(scenario);
  function onChange(changes: Partial<Form>): void {
    forms.set({ [scenario.id]: { ...form, ...changes } });
  }
  function begin(): void {
    try {
      void bench.start(studyFrom(form, scenario, offers));
    } catch (refusal) {
      refuse(refusal);
    }
  }

  const { kind, seats, options } = form;
  const props = { scenario, offers, form, onChange };
  return (
    <div className="stack lab-planner">
      {!own && <p className="refusal">Your own forces cannot be reached: {messageOf(error)}</p>}
      <div className="panel stack">
        <div className="buttons" role="group" aria-label="Kind of study">
          {(Object.keys(KINDS) as Study['kind'][]).map((each) => (
            <button
              key={each}
              className="btn"
              aria-pressed={each === kind}
              onClick={() => onChange({ kind: each })}
            >
              {KINDS[each][0]}
            </button>
          ))}
        </div>
        <p className="muted">{KINDS[kind][1]}</p>
        {kind === 'comparison' && <Changes {...props} />}
        {kind === 'sweep' && <Sweep {...props} />}
        {kind === 'grid' && <Entrants {...props} />}
      </div>
      {kind !== 'grid' && <Seats {...props} groups={groups} />}
      <details className="panel">
        <summary>Options and house rules</summary>
        <div className="options">
          <OptionFields
            scenario={scenario}
            sides={kind === 'grid' ? 2 : seats.length}
            options={options}
            onChange={(chosen) => onChange({ options: chosen })}
          />
        </div>
      </details>
      <div className="lab-go">
        <Size {...props} />
        <button className="btn primary grand" onClick={begin}>
          Play the games
        </button>
      </div>
      {seats.some(({ player }) => player === 'strong') && (
        <p className="notice">
          The strong bot takes many seconds over each game. Stop whenever you like: the results so
          far are kept.
        </p>
      )}
    </div>
  );
}
