import type { ReactNode } from 'react';
import { HIRED_SWORDS, LISTS, SKILLS } from '../../mordheim/lists/index.ts';
import {
  allWares,
  lessOne,
  nameOf,
  ROSTER_LIMITS,
  type Rank,
  type Roster,
} from '../../mordheim/roster/index.ts';
import { CHARACTERISTICS, type Profile } from '../../warhammer/profile.ts';
import { NumberField, SelectField } from '../common/fields.tsx';
import { Holdings } from './Holdings.tsx';

export const ALL_SKILLS = Object.values(SKILLS).flatMap((skills) => skills.map(({ id }) => id));

/** Every rule that some kind of warrior has or can learn. */
export function allRules(): string[] {
  const entries = [...Object.values(LISTS).flatMap((list) => list.entries), ...HIRED_SWORDS];
  return [...entries.flatMap(({ rules }) => rules), ...ALL_SKILLS];
}

interface Props<T> {
  readonly value: T;
  readonly onChange: (value: T) => void;
}

export function ProfileFields({ value, onChange }: Props<Profile>): ReactNode {
  return (
    <div className="profile-fields">
      {CHARACTERISTICS.map((key) => (
        <NumberField
          key={key}
          label={key}
          value={value[key]}
          max={30}
          onChange={(score) => onChange({ ...value, [key]: score })}
        />
      ))}
    </div>
  );
}

export function RankField({ value, onChange }: Props<Rank>): ReactNode {
  const choices = [
    ['hero', 'Hero'],
    ['henchman', 'Henchman'],
    ['hiredSword', 'Hired sword'],
  ] as const;
  return (
    <SelectField
      label="Rank"
      value={value}
      choices={choices}
      onChange={(rank) => onChange(rank as Rank)}
    />
  );
}

interface ListProps extends Props<readonly string[]> {
  readonly roster: Roster;
  readonly label: string;
  /** The ids that can be added. */
  readonly choices: readonly string[];
  readonly max?: number;
}

/** A list of items or rules, to which anything may be added whatever the rules say. */
export function ListField(props: ListProps): ReactNode {
  const { roster, label, value, choices, max = ROSTER_LIMITS.perMember, onChange } = props;
  const named = [...new Set(choices)]
    .map((id) => [id, nameOf(roster, id)] as const)
    .sort((a, b) => a[1].localeCompare(b[1]));
  return (
    <div className="list-field">
      <span className="muted">{label}</span>
      <p className="chips">
        <Holdings roster={roster} ids={value} onRemove={(id) => onChange(lessOne(value, id))} />
      </p>
      {named.length > 0 && (
        <select
          aria-label={`Add to ${label}`}
          value=""
          disabled={value.length >= max}
          onChange={({ target }) => onChange([...value, target.value])}
        >
          <option value="">Add…</option>
          {named.map(([id, name]) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}

export function allItems(roster: Roster): string[] {
  return [...allWares(), ...roster.customItems].map(({ id }) => id);
}
