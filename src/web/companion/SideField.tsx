import type { ReactNode } from 'react';
import { plainArmy, plainWarband, type HeadCount } from '../../companion/forces.ts';
import type { Force } from '../../engine/scenario.ts';
import { LIST_IDS, LISTS } from '../../fantasy/lists/lists.ts';
import { ROSTER_LIMITS } from '../../mordheim/roster/index.ts';
import { MOST_WARRIORS } from '../../mordheim/scenario.ts';
import { NumberField, SelectField, TextField } from '../common/fields.tsx';
import { OfferOptions } from '../home/ForcePicker.tsx';
import { offerFor, type Offers } from '../home/forces.ts';
import { SideFields } from '../home/sides.tsx';

/** The key of a force that is only names and a count. */
export const COUNTED = 'counted';

/** Those of the seats. */
const COLOURS = ['Orange', 'Blue', 'Yellow', 'Green', 'Pink', 'White'];

const LARGEST_UNIT = 100;

export interface SideChoice extends HeadCount {
  /** That of an offer, or `COUNTED`. */
  readonly key: string;
  /** For an army. */
  readonly units: readonly { readonly troops: string; readonly size: number }[];
}

export function newSide(seat: number, key = COUNTED): SideChoice {
  return { key, name: COLOURS[seat]!, models: 10, heroes: 4, names: '', units: [] };
}

export function countedForce(side: SideChoice, seat: number, isWarband: boolean): Force {
  return isWarband ? plainWarband(side, seat) : plainArmy(LIST_IDS[seat]!, side.name, side.units);
}

interface Props {
  readonly seat: number;
  readonly side: SideChoice;
  readonly onChange: (side: SideChoice) => void;
}

function Heads({ side, onChange }: Props): ReactNode {
  const count = (key: 'models' | 'heroes', label: string): ReactNode => (
    <NumberField
      label={label}
      value={side[key]}
      min={1}
      max={MOST_WARRIORS}
      onChange={(value) => onChange({ ...side, [key]: value })}
    />
  );
  return (
    <>
      <div className="fields">
        {count('models', 'Models')}
        {count('heroes', 'Of them Heroes')}
      </div>
      <TextField
        label="Their names, if you like: leader first, with commas"
        value={side.names}
        max={ROSTER_LIMITS.notes}
        lines={1}
        onChange={(names) => onChange({ ...side, names })}
      />
    </>
  );
}

function Units({ seat, side, onChange }: Props): ReactNode {
  const { troops } = LISTS[LIST_IDS[seat]!];
  const { units } = side;
  const kindOf = (id: string): (typeof troops)[number] => troops.find((each) => each.id === id)!;
  const change = (changed: SideChoice['units']): void => onChange({ ...side, units: changed });
  return (
    <>
      {units.map((unit, i) => (
        <div key={i} className="fields unit">
          <NumberField
            label={kindOf(unit.troops).name}
            value={unit.size}
            min={1}
            max={Math.min(LARGEST_UNIT, kindOf(unit.troops).size[1])}
            onChange={(size) => change(units.with(i, { ...unit, size }))}
          />
          <button className="btn" onClick={() => change(units.toSpliced(i, 1))}>
            Remove
          </button>
        </div>
      ))}
      <SelectField
        label="Add a unit"
        value=""
        choices={[['', 'Choose…'], ...troops.map(({ id, name }) => [id, name] as const)]}
        onChange={(id) => change([...units, { troops: id, size: kindOf(id).size[0] }])}
      />
    </>
  );
}

interface FieldProps extends Props {
  readonly isWarband: boolean;
  readonly offers: Offers;
  readonly role: string | undefined;
}

export function SideField({ isWarband, offers, role, ...props }: FieldProps): ReactNode {
  const { seat, side, onChange } = props;
  const offer = side.key === COUNTED ? undefined : offerFor(side.key, offers);
  return (
    <SideFields seat={seat} legend={role && `The ${role}`} className="side-field panel stack">
      <label className="field">
        {isWarband ? 'Warband' : 'Army'}
        <select
          value={side.key}
          onChange={({ target }) => onChange({ ...side, key: target.value })}
        >
          <option value={COUNTED}>Just names and a count</option>
          <OfferOptions offers={offers} />
        </select>
      </label>
      {offer ? (
        <p className="muted">{offer.force.description}</p>
      ) : (
        <>
          <TextField
            label="Name"
            value={side.name}
            max={ROSTER_LIMITS.name}
            onChange={(name) => onChange({ ...side, name })}
          />
          {isWarband ? <Heads {...props} /> : <Units {...props} />}
        </>
      )}
    </SideFields>
  );
}
