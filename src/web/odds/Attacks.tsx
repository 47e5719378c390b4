import type { ReactNode } from 'react';
import { LONGEST_SHOT, type Attacks, type Range, type Shooting } from '../../lab/odds/attacks.ts';
import { chanceText } from '../../lab/odds/text.ts';
import { HARM_NAMES, HARMS } from '../../mordheim/planning/harm.ts';
import { scoreText } from '../../warhammer/charts.ts';
import { CheckField, NumberField, SelectField } from '../common/fields.tsx';

/** The scores that some attacks need, and a bar of what comes of them. */
export function Harms({ title, attacks }: { title: string; attacks: Attacks }): ReactNode {
  const harms = HARMS.filter((harm) => attacks[harm] > 0).reverse();
  return (
    <figure className="harms">
      <figcaption>
        <b>{title}</b>
        {attacks.lines.map(({ count, weapon, toHit, toWound, toSave }, i) => (
          <span key={i}>
            {count} × {weapon}: hit {scoreText(toHit)}, wound {scoreText(toWound)},{' '}
            {toSave > 6 ? 'no save' : `save ${scoreText(toSave)}`}
          </span>
        ))}
      </figcaption>
      <div className="shares" aria-hidden>
        {harms.map((harm) => (
          <i key={harm} className={harm} style={{ flexGrow: 1000 * attacks[harm] }} />
        ))}
      </div>
      <ul>
        {harms.map((harm) => (
          <li key={harm} className={harm}>
            <b>{chanceText(attacks[harm], 1)}</b> {HARM_NAMES[harm].toLowerCase()}
          </li>
        ))}
      </ul>
    </figure>
  );
}

interface ShotProps {
  readonly title: string;
  readonly weapons: readonly string[];
  readonly range: Range;
  readonly shot: Shooting | undefined;
  readonly onChange: (range: Range) => void;
}

export function Shot({ title, weapons, range, shot, onChange }: ShotProps): ReactNode {
  const change = (changes: Partial<Range>): void => onChange({ ...range, ...changes });
  return (
    <>
      <div className="fields">
        <SelectField
          label="Missile weapon"
          value={range.weapon!}
          choices={weapons.map((name) => [name, name])}
          onChange={(weapon) => change({ weapon })}
        />
        <NumberField
          label="Inches"
          value={range.inches}
          max={LONGEST_SHOT}
          fractional
          onChange={(inches) => change({ inches })}
        />
        <div>
          <CheckField checked={range.cover ?? false} onChange={(cover) => change({ cover })}>
            Target in cover
          </CheckField>
          <CheckField checked={range.moved ?? false} onChange={(moved) => change({ moved })}>
            Shooter moved
          </CheckField>
        </div>
      </div>
      {shot &&
        ('refused' in shot ? (
          <p className="notice">{shot.refused}</p>
        ) : (
          <Harms title={title} attacks={shot} />
        ))}
    </>
  );
}
