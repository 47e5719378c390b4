import { useState, type ReactNode } from 'react';
import type { Options, Scenario } from '../../engine/scenario.ts';
import { Alert } from '../common/Alert.tsx';
import { messageOf } from '../common/text.ts';
import { isOnline } from '../online/hosting.ts';
import type { GameRequest } from '../storage/games.ts';
import { kindOf, offerFor, type Offers } from './forces.ts';
import { OptionFields } from './OptionFields.tsx';
import { SeatPicker, type SeatChoice } from './SeatPicker.tsx';
import { SideButtons } from './sides.tsx';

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

/** The seats, the options and the seed of one game. */
export function Muster(props: Props): ReactNode {
  const { scenario, offers, usual, newcomer, fixed, note, onBegin } = props;
  const [seats, setSeats] = useState(usual);
  const [options, setOptions] = useState<Options>({});
  const [seed, setSeed] = useState('');
  const [problem, setProblem] = useState<string>();
  // A second press must not make a second game.
  const [busy, setBusy] = useState(false);
  const online = isOnline(seats);

  const illegal = kindOf(scenario).strict
    ? seats.map((seat) => offerFor(seat.force, offers)).find(({ problems }) => problems.length > 0)
    : undefined;
  const objection =
    illegal && `${illegal.force.name} is not a legal force. ${illegal.problems.join(' ')}`;
  const objected = objection !== undefined && problem === objection;

  function reseat(changed: readonly SeatChoice[]): void {
    setSeats(changed);
    setProblem(undefined);
  }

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
            part={scenario.roles?.[index]}
            seat={seat}
            kind={kindOf(scenario)}
            offers={offers}
            onChange={(changed) => reseat(seats.with(index, changed))}
          />
        ))}
      </div>
      <SideButtons sides={seats} limits={scenario.seats} newcomer={newcomer} onChange={reseat} />
      {online && (
        <p className="muted">Each person who is sent a link may bring another force instead.</p>
      )}
      {note?.(seats)}
      <div className="options panel">
        <OptionFields
          scenario={scenario}
          sides={seats.length}
          options={options}
          hidden={Object.keys(fixed ?? {})}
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
      <div className="begin">
        <Alert problem={problem} />
        <button className="btn primary grand" onClick={() => void begin()}>
          {objected ? 'Play it anyway' : online ? 'Get the links' : 'Begin the battle'}
        </button>
      </div>
    </>
  );
}
