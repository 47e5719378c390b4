import type { ReactNode } from 'react';
import { sum } from '../../engine/collections.ts';
import type { EnteredSide } from '../../mordheim/campaign/core/index.ts';
import { allWares } from '../../mordheim/roster/index.ts';
import { isGift } from '../../mordheim/roster/access.ts';
import { NumberField, SelectField } from '../common/fields.tsx';
import { Toggle, toggled } from './parts.tsx';
import type { Fallen, SideProps } from './SideResult.tsx';

type Spoil = NonNullable<EnteredSide['loot']>[number];

const MOST = 99;

interface StepperProps {
  readonly label: string;
  readonly value: number;
  readonly onChange: (value: number) => void;
}

function Stepper({ label, value, onChange }: StepperProps): ReactNode {
  return (
    <div className="count-field" role="group" aria-label={label}>
      <span>{label}</span>
      <button
        className="btn"
        aria-label="Less"
        disabled={value <= 0}
        onClick={() => onChange(value - 1)}
      >
        −
      </button>
      <output>{value}</output>
      <button
        className="btn"
        aria-label="More"
        disabled={value >= MOST}
        onClick={() => onChange(value + 1)}
      >
        +
      </button>
    </div>
  );
}

/** A kind of loot that is only an amount. */
function amountOf({ side, onChange }: SideProps, kind: Spoil['kind'], name: string): StepperProps {
  const { loot = [] } = side;
  const others = loot.filter((spoil) => spoil.kind !== kind);
  return {
    label: name,
    value: sum(loot, (spoil) => (spoil.kind === kind ? spoil.count : 0)),
    onChange: (count) =>
      onChange({ ...side, loot: count > 0 ? [...others, { kind, name, count }] : others }),
  };
}

export function Loot(props: SideProps): ReactNode {
  return <Stepper {...amountOf(props, 'wyrdstone', 'Wyrdstone carried off')} />;
}

function Items({ side, onChange }: SideProps): ReactNode {
  const { loot = [] } = side;
  const names = allWares()
    .filter((ware) => !isGift(ware))
    .map(({ name }) => name);
  return (
    <>
      <SelectField
        label="Items found"
        value=""
        choices={[
          ['', 'Add one…'],
          ...[...new Set(names)].sort().map((name) => [name, name] as const),
        ]}
        onChange={(name) =>
          onChange({ ...side, loot: [...loot, { kind: 'item', name, count: 1 }] })
        }
      />
      {loot.map(
        ({ kind, name, count }, i) =>
          (kind === 'item' || kind === 'artefact') && (
            <button
              key={i}
              className="btn minor"
              aria-label={`Remove ${name}`}
              onClick={() => onChange({ ...side, loot: loot.toSpliced(i, 1) })}
            >
              {count > 1 && count} {name} ×
            </button>
          ),
      )}
    </>
  );
}

/** What most games do not need. */
export function Extras(props: SideProps & { nameOf: (model: Fallen) => string }): ReactNode {
  const { side, seat, seats, onChange, nameOf } = props;
  const { experience = [], absent = [], fallen = [] } = side;
  const { fighters } = seats[seat]!;

  function award(member: string, points: number): void {
    const others = experience.filter((each) => each.member !== member);
    onChange({ ...side, experience: points > 0 ? [...others, { member, points }] : others });
  }

  function toggleAbsent(member: string): void {
    const isOther = (line: { member: string }): boolean => line.member !== member;
    onChange({
      ...side,
      absent: toggled(absent, member),
      fallen: fallen.filter(isOther),
      experience: experience.filter(isOther),
    });
  }

  return (
    <details>
      <summary>Gold, items, extra experience and absences</summary>
      <div className="stack">
        <div className="fields">
          <NumberField {...amountOf(props, 'gold', 'Gold crowns')} max={99_999} />
          <Items {...props} />
        </div>
        <h3>Extra experience</h3>
        <p className="muted">
          Surviving, leading the winners, felling enemies and being the underdog are counted for
          you.
        </p>
        {fighters
          .filter(({ member }) => !absent.includes(member))
          .map(({ member, name }) => (
            <Stepper
              key={member}
              label={name}
              value={sum(experience, (each) => (each.member === member ? each.points : 0))}
              onChange={(points) => award(member, points)}
            />
          ))}
        <h3>Did not fight</h3>
        <div className="buttons" role="group" aria-label="Did not fight">
          {fighters.map(({ member, name }) => (
            <Toggle
              key={member}
              className="minor"
              pressed={absent.includes(member)}
              onPress={() => toggleAbsent(member)}
            >
              {name}
            </Toggle>
          ))}
        </div>
        {fallen.length > 0 && <h3>Lost for good, with no injury roll</h3>}
        <div className="buttons" role="group" aria-label="Lost for good">
          {fallen.map((model, i) => (
            <Toggle
              key={i}
              className="minor"
              pressed={model.lost ?? false}
              onPress={() =>
                onChange({ ...side, fallen: fallen.with(i, { ...model, lost: !model.lost }) })
              }
            >
              {nameOf(model)}
            </Toggle>
          ))}
        </div>
      </div>
    </details>
  );
}
