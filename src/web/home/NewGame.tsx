import { useState, type ReactNode } from 'react';
import type { Options, Scenario } from '../../engine/scenario.ts';
import type { Battle } from '../../mordheim/battle/battle.ts';
import type { Warband } from '../../mordheim/battle/warband.ts';
import { defaultOf } from '../../session/setup.ts';
import { linkTo } from '../common/route.ts';
import { messageOf } from '../common/text.ts';
import { battles, startGame } from '../storage/games.ts';
import { Briefing } from './Briefing.tsx';
import { Footer } from './Footer.tsx';
import { OptionField } from './OptionField.tsx';
import { SeatPicker, type SeatChoice } from './SeatPicker.tsx';

/** A person in the first seat, and the computer in the rest. */
export function usualSeats({ defaultForces }: Scenario<Battle>): SeatChoice[] {
  return defaultForces.map((force, seat) => ({ force, player: seat === 0 ? 'person' : 'quick' }));
}

function Muster({ scenario }: { readonly scenario: Scenario<Battle> }): ReactNode {
  const [seats, setSeats] = useState(() => usualSeats(scenario));
  const [options, setOptions] = useState<Options>({});
  const [seed, setSeed] = useState('');
  const [problem, setProblem] = useState<string>();
  const { forces, seats: limits } = scenario;
  const newcomer = { force: forces[seats.length % forces.length]!.id, player: 'quick' };

  function begin(): void {
    try {
      startGame({ scenario: scenario.id, seats, options }, seed === '' ? undefined : Number(seed));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <>
      <div className="seats">
        {seats.map((seat, index) => (
          <SeatPicker
            key={index}
            index={index}
            seat={seat}
            warbands={forces as readonly Warband[]}
            onChange={(changed) => setSeats(seats.with(index, changed))}
          />
        ))}
      </div>
      <div className="buttons">
        {seats.length < limits.max && (
          <button className="btn" onClick={() => setSeats([...seats, newcomer])}>
            Add a side
          </button>
        )}
        {seats.length > limits.min && (
          <button className="btn" onClick={() => setSeats(seats.slice(0, -1))}>
            Remove a side
          </button>
        )}
      </div>
      <div className="options panel">
        {scenario.options
          .filter(({ onlyWith = {} }) =>
            Object.entries(onlyWith).every(([key, value]) => options[key] === value),
          )
          .map((option) => (
            <OptionField
              key={option.key}
              option={option}
              value={options[option.key] ?? defaultOf(option, seats.length)}
              onChange={(value) => setOptions({ ...options, [option.key]: value })}
            />
          ))}
        <label>
          Seed
          <input
            type="number"
            min={0}
            placeholder="Any"
            value={seed}
            onChange={({ target }) => setSeed(target.value)}
          />
          <small>The same seed gives the same streets and the same dice.</small>
        </label>
      </div>
      {problem && (
        <p className="refusal" role="alert">
          {problem}
        </p>
      )}
      <button className="btn primary grand" onClick={begin}>
        Begin the battle
      </button>
    </>
  );
}

export function NewGame({ id }: { readonly id: string }): ReactNode {
  const { scenarios } = battles;
  const scenario = scenarios.find((each) => each.id === id) ?? scenarios[0]!;
  return (
    <main className="page">
      <a href={linkTo()}>← Wyrdtable</a>
      <h1>Set up a battle</h1>
      {id && id !== scenario.id && (
        <p className="refusal" role="alert">
          There is no scenario called “{id}”.
        </p>
      )}
      <div className="set-up">
        <section className="panel">
          <nav className="buttons" aria-label="Scenario">
            {scenarios.map((each) => (
              <a
                key={each.id}
                className="btn"
                href={linkTo('new', each.id)}
                aria-current={each === scenario}
              >
                {each.title}
              </a>
            ))}
          </nav>
          <h2>{scenario.title}</h2>
          <Briefing scenario={scenario} />
        </section>
        <section>
          <Muster key={scenario.id} scenario={scenario} />
        </section>
      </div>
      <Footer />
    </main>
  );
}
