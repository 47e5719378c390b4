import type { ReactNode } from 'react';
import { PLAYERS } from '../../session/index.ts';
import { PLAYER_NAMES } from '../common/text.ts';
import { BY_LINK } from '../online/hosting.ts';
import { ForcePicker } from './ForcePicker.tsx';
import { offerFor, type ForceKind, type Offers } from './forces.ts';
import { SideFields } from './sides.tsx';

export interface SeatChoice {
  /** The key of an offer. */
  readonly force: string;
  readonly player: string;
}

const [HERE, ...BOTS] = PLAYERS.map((player) => [player, PLAYER_NAMES[player]] as const);

/** Who may take a seat, and what the list of them is called. */
export interface Players {
  readonly label: string;
  readonly choices: readonly (readonly [player: string, name: string])[];
}

const ANYONE: Players = {
  label: 'Played by',
  choices: [HERE!, [BY_LINK, 'A person, by link'], ...BOTS],
};

interface Props {
  readonly index: number;
  /** Its role in the scenario, such as "attacker". */
  readonly part?: string | undefined;
  readonly seat: SeatChoice;
  readonly kind: ForceKind;
  readonly offers: Offers;
  readonly players?: Players;
  readonly onChange: (seat: SeatChoice) => void;
}

export function SeatPicker({
  index,
  part,
  seat,
  kind,
  offers,
  players = ANYONE,
  onChange,
}: Props): ReactNode {
  function choose(key: string): void {
    const usual = seat.player === BY_LINK ? undefined : offerFor(key, offers).player;
    onChange({ force: key, player: usual ?? seat.player });
  }
  return (
    <SideFields seat={index} legend={part && `Side ${index + 1}: the ${part}`}>
      <ForcePicker chosen={seat.force} kind={kind} offers={offers} onChoose={choose}>
        <label>
          {players.label}
          <select
            value={seat.player}
            onChange={({ target }) => onChange({ ...seat, player: target.value })}
          >
            {players.choices.map(([player, name]) => (
              <option key={player} value={player}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </ForcePicker>
    </SideFields>
  );
}
