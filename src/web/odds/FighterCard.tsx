import type { ReactNode } from 'react';
import { waysToFight } from '../../lab/odds/duel.ts';
import { FIGHTER_LIMITS, natures, rangeOf, type Fighter } from '../../lab/odds/fighter.ts';
import { waresOpenTo, type Role } from '../../lab/odds/kit.ts';
import { emptyRoster, lessOne } from '../../mordheim/roster/index.ts';
import { CHARACTERISTICS } from '../../warhammer/profile.ts';
import { NumberField, SelectField } from '../common/fields.tsx';
import { capitalised } from '../common/text.ts';
import { Emblem } from '../home/Roster.tsx';
import { ALL_SKILLS, ListField } from '../warbands/pickers.tsx';
import { cornerOf, type Band, type Corner } from './bands.ts';

/** No fighter here has custom items for a roster to name. */
const NO_ROSTER = emptyRoster('', '');
const RULES = [...ALL_SKILLS, ...natures().map(({ id }) => id)];

interface Props {
  readonly role: Role;
  readonly bands: readonly Band[];
  readonly corner: Corner;
  readonly onChange: (corner: Corner) => void;
}

/** His kit with these things first, since that is what he then fights with. */
function wielding({ equipment }: Fighter, ids: readonly string[]): string[] {
  const held = ids.filter((id) => equipment.includes(id));
  return [...held, ...held.reduce<readonly string[]>(lessOne, equipment)];
}

export function FighterCard({ role, bands, corner, onChange }: Props): ReactNode {
  const { fighter } = corner;
  const band = bands.find(({ id }) => id === corner.band);
  const edit = (changes: Partial<Fighter>): void =>
    onChange({ ...corner, fighter: { ...fighter, ...changes } });
  const ways = waysToFight(fighter);
  const list = { roster: NO_ROSTER, max: FIGHTER_LIMITS.things };
  return (
    <section className={`panel stack fighter ${role}`} aria-label={capitalised(role)}>
      <h2>
        <Emblem kind={fighter.kind} /> The {role}
      </h2>
      <div className="fields">
        <SelectField
          label="Warband"
          value={corner.band}
          choices={bands.map(({ id, name }) => [id, name])}
          onChange={(chosen) => onChange(cornerOf(bands.find(({ id }) => id === chosen)!))}
        />
        <SelectField
          label="Warrior"
          value={String(corner.place)}
          choices={band?.fighters.map(({ name }, place) => [String(place), name]) ?? []}
          onChange={(place) => onChange(cornerOf(band!, Number(place)))}
        />
      </div>
      <div className="profile-fields">
        {CHARACTERISTICS.map((key) => (
          <NumberField
            key={key}
            label={key}
            value={fighter.profile[key]}
            min={rangeOf(key).least}
            max={rangeOf(key).most}
            onChange={(score) => edit({ profile: { ...fighter.profile, [key]: score } })}
          />
        ))}
      </div>
      <ListField
        {...list}
        label="Kit"
        value={fighter.equipment}
        choices={waresOpenTo(fighter).map(({ id }) => id)}
        onChange={(equipment) => edit({ equipment })}
      />
      <ListField
        {...list}
        label="Skills"
        value={fighter.rules}
        choices={RULES.filter((id) => !fighter.rules.includes(id))}
        onChange={(rules) => edit({ rules })}
      />
      <div className="fields">
        <SelectField
          label="Fights with"
          value="0"
          choices={ways.map(({ name }, i) => [String(i), capitalised(name)])}
          onChange={(i) => edit({ equipment: wielding(fighter, ways[Number(i)]!.ids) })}
        />
      </div>
    </section>
  );
}
