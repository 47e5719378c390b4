import type { ReactNode } from 'react';
import type { EnteredSide, Fighter } from '../../mordheim/campaign/core/index.ts';
import { modelName, ROSTER_LIMITS, type Roster } from '../../mordheim/roster/index.ts';
import { NumberField, TextField } from '../common/fields.tsx';
import { sideStyle } from '../common/sides.ts';
import { Extras, Loot } from './SideExtras.tsx';
import { Toggle } from './parts.tsx';

/** One side of a result, as it took the field. An outsider has no roster and no fighters. */
export interface Seat {
  readonly name: string;
  readonly roster: Roster | undefined;
  readonly fighters: readonly Fighter[];
}

export type Fallen = NonNullable<EnteredSide['fallen']>[number];

export interface SideProps {
  readonly side: EnteredSide;
  readonly seat: number;
  readonly seats: readonly Seat[];
  readonly onChange: (side: EnteredSide) => void;
}

export function nameOfModel(
  { roster, fighters }: Seat,
  { member, place = 0 }: Pick<Fallen, 'member' | 'place'>,
): string {
  const fighter = fighters.find((each) => each.member === member);
  if (!fighter) return member;
  const listed = roster?.members.find(({ id, count }) => id === member && count === fighter.count);
  if (listed) return modelName(listed, place);
  return fighter.count > 1 ? `${fighter.name} ${place + 1}` : fighter.name;
}

/** Only a Hero earns experience for it, so the rest of a warband are one choice. */
function culpritsOf(seats: readonly Seat[], victim: number): { label: string; by: Fallen['by'] }[] {
  return seats.flatMap(({ name, fighters }, side) => {
    if (side === victim) return [];
    const heroes = fighters
      .filter(({ rank }) => rank === 'leader' || rank === 'hero')
      .map((hero) => ({ label: hero.name, by: { side, member: hero.member } }));
    return seats.length > 2 ? [...heroes, { label: `Any of ${name}`, by: { side } }] : heroes;
  });
}

function Culprits({ side, seat, seats, onChange }: SideProps): ReactNode {
  const { fallen = [] } = side;
  const culprits = culpritsOf(seats, seat);
  return fallen.map((victim, i) => {
    const name = nameOfModel(seats[seat]!, victim);
    const isBy = (by: Fallen['by']): boolean =>
      victim.by?.side === by?.side && victim.by?.member === by?.member;
    const blame = (by: Fallen['by']): void =>
      onChange({ ...side, fallen: fallen.with(i, { ...victim, by: isBy(by) ? undefined : by }) });
    return (
      <div key={i} className="culprits buttons" role="group" aria-label={`${name} fell to`}>
        <span>
          <b>{name}</b> fell{culprits.length > 0 && ' to'}
        </span>
        {culprits.map(({ label, by }, key) => (
          <Toggle key={key} className="minor" pressed={isBy(by)} onPress={() => blame(by)}>
            {label}
          </Toggle>
        ))}
      </div>
    );
  });
}

function Models({ side, seat, seats, onChange }: SideProps): ReactNode {
  const { fallen = [], absent = [] } = side;
  const models = seats[seat]!.fighters.filter(({ member }) => !absent.includes(member)).flatMap(
    ({ member, count }) => Array.from({ length: count }, (_, place) => ({ member, place })),
  );
  return (
    <div className="models buttons" role="group" aria-label="Out of action">
      {models.map((model) => {
        const at = fallen.findIndex(
          ({ member, place = 0 }) => member === model.member && place === model.place,
        );
        const changed = at < 0 ? [...fallen, model] : fallen.toSpliced(at, 1);
        return (
          <Toggle
            key={`${model.member} ${model.place}`}
            pressed={at >= 0}
            onPress={() => onChange({ ...side, fallen: changed })}
          >
            {nameOfModel(seats[seat]!, model)}
          </Toggle>
        );
      })}
    </div>
  );
}

const MOST_FALLEN = 60;

function Outsider({ side, onChange }: SideProps): ReactNode {
  const { fallen = [] } = side;
  const resized = (length: number): Fallen[] =>
    Array.from({ length }, (_, i) => fallen[i] ?? { member: `Enemy ${i + 1}` });
  return (
    <div className="fields">
      <TextField
        label="Their name"
        value={side.name ?? ''}
        max={ROSTER_LIMITS.name}
        onChange={(name) => onChange({ ...side, name })}
      />
      <NumberField
        label="Rating"
        value={side.rating ?? 0}
        max={9999}
        onChange={(rating) => onChange({ ...side, rating })}
      />
      <NumberField
        label="Out of action"
        value={fallen.length}
        max={MOST_FALLEN}
        onChange={(count) => onChange({ ...side, fallen: resized(count) })}
      />
    </div>
  );
}

/** What became of one warband: who fell and to whom, and what it carried off. */
export function SideResult(props: SideProps & { onRemove: (() => void) | undefined }): ReactNode {
  const { side, seat, seats, onRemove } = props;
  const { name } = seats[seat]!;
  return (
    <section className="side-result panel stack" style={sideStyle(seat)} aria-label={name}>
      <h2>{name}</h2>
      {side.band === null ? (
        <Outsider {...props} />
      ) : (
        <>
          <p className="muted">Tap those who went out of action, then any Hero who felled them.</p>
          <Models {...props} />
        </>
      )}
      <Culprits {...props} />
      {side.band !== null && <Loot {...props} />}
      {side.band !== null && (
        <Extras {...props} nameOf={(model) => nameOfModel(seats[seat]!, model)} />
      )}
      {side.band === null && onRemove && (
        <div className="buttons">
          <button className="btn minor" onClick={onRemove}>
            Remove them
          </button>
        </div>
      )}
    </section>
  );
}
