import { useState, type ReactNode } from 'react';
import type { Options, Scenario, ScenarioOption } from '../../engine/scenario.ts';
import { defaultOf } from '../../session/setup.ts';
import { messageOf } from '../common/text.ts';
import { isOnline } from '../online/hosting.ts';
import type { GameRequest } from '../storage/games.ts';
import { kindOf } from './forces.ts';
import { OptionField } from './OptionField.tsx';
import { offerFor, SeatPicker, type Offers, type SeatChoice } from './SeatPicker.tsx';

interface Props {
  readonly scenario: Scenario;
  readonly offers: Offers;
  /** Who sits where at first, and who takes each further seat. */
  readonly usual: readonly SeatChoice[];
  readonly newcomer: (seats: readonly SeatChoice[]) => SeatChoice | undefined;
  /** Options that are not the players' to choose. */
  readonly fixed?: Options;
  readonly note?: (seats: readonly SeatChoice[]) => ReactNode;
  /** Throws if the game cannot be played. */
  readonly onBegin: (request: GameRequest, seed: number | undefined) => Promise<void>;
}

interface OptionsProps extends Pick<Props, 'scenario'> {
  readonly sides: number;
  readonly options: Options;
  readonly fixed?: Options | undefined;
  readonly onChange: (options: Options) => void;
}

export function OptionFields({
  scenario,
  sides,
  options,
  fixed,
  onChange,
}: OptionsProps): ReactNode {
  const isOpen = ({ key, onlyWith = {} }: ScenarioOption): boolean =>
    fixed?.[key] === undefined &&
    Object.entries(onlyWith).every(([other, value]) => options[other] === value);
  return scenario.options
    .filter(isOpen)
    .map((option) => (
      <OptionField
        key={option.key}
        option={option}
        value={options[option.key] ?? defaultOf(option, sides)}
        onChange={(value) => onChange({ ...options, [option.key]: value })}
      />
    ));
}

/** The seats, the options and the seed of one game. */
export function Muster(props: Props): ReactNode {
  const { scenario, offers, usual, newcomer, fixed, note, onBegin } = props;
  const [seats, setSeats] = useState(usual);
  const [options, setOptions] = useState<Options>({});
  const [seed, setSeed] = useState('');
  const [problem, setProblem] = useState<string>();
  // A second press must not make a second game.
  const [busy, setBusy] = useState(false);
  const next = seats.length < scenario.seats.max && newcomer(seats);
  const online = isOnline(seats);

  const illegal = kindOf(scenario).strict
    ? seats.map((seat) => offerFor(seat.force, offers)).find(({ problems }) => problems.length > 0)
    : undefined;
  const objection =
    illegal && `${illegal.force.name} is not a legal force. ${illegal.problems.join(' ')}`;
  const objected = objection !== undefined && problem === objection;

  async function begin(): Promise<void> {
    if (busy) return;
    if (objection && !objected) return setProblem(objection);
    const request = {
      scenario: scenario.id,
      seats: seats.map((seat) => ({ ...seat, force: offerFor(seat.force, offers).force })),
      options: { ...options, ...fixed },
    };
    setBusy(true);
    try {
      await onBegin(request, seed === '' ? undefined : Number(seed));
    } catch (error) {
      setProblem(messageOf(error));
      setBusy(false);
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
            kind={kindOf(scenario)}
            offers={offers}
            onChange={(changed) => setSeats(seats.with(index, changed))}
          />
        ))}
      </div>
      <div className="buttons">
        {next && (
          <button className="btn" onClick={() => setSeats([...seats, next])}>
            Add a side
          </button>
        )}
        {seats.length > scenario.seats.min && (
          <button className="btn" onClick={() => setSeats(seats.slice(0, -1))}>
            Remove a side
          </button>
        )}
      </div>
      {online && (
        <p className="muted">Each person who is sent a link may bring another force instead.</p>
      )}
      {note?.(seats)}
      <div className="options panel">
        <OptionFields
          scenario={scenario}
          sides={seats.length}
          options={options}
          fixed={fixed}
          onChange={setOptions}
        />
        {!online && (
          <label>
            Seed
            <input
              type="number"
              min={0}
              placeholder="Any"
              value={seed}
              onChange={({ target }) => setSeed(target.value)}
            />
            <small>The same seed gives the same table and the same dice.</small>
          </label>
        )}
      </div>
      {problem && (
        <p className="refusal" role="alert">
          {problem}
        </p>
      )}
      <button className="btn primary grand" onClick={() => void begin()}>
        {objected ? 'Play it anyway' : online ? 'Get the links' : 'Begin the battle'}
      </button>
    </>
  );
}
