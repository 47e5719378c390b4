import type { ReactNode } from 'react';
import { ROSTER_LIMITS as LIMITS, type Roster } from '../../mordheim/roster/index.ts';
import { NumberField, TextField } from '../common/fields.tsx';
import { Custom } from './Custom.tsx';
import { allItems, ListField } from './pickers.tsx';

interface Props {
  readonly roster: Roster;
  readonly onChange: (roster: Roster) => void;
}

/** Whatever belongs to the warband as a whole. */
export function Treasury({ roster, onChange }: Props): ReactNode {
  const edit = (change: Partial<Roster>): void => onChange({ ...roster, ...change });
  return (
    <section className="panel stack">
      <h2>Treasury and stash</h2>
      <div className="fields">
        <NumberField
          label="Gold crowns"
          value={roster.gold}
          min={-LIMITS.gold}
          max={LIMITS.gold}
          onChange={(gold) => edit({ gold })}
        />
        <NumberField
          label="Wyrdstone"
          value={roster.wyrdstone}
          max={LIMITS.gold}
          onChange={(wyrdstone) => edit({ wyrdstone })}
        />
      </div>
      <ListField
        roster={roster}
        label="Stash"
        value={roster.stash}
        choices={allItems(roster)}
        max={LIMITS.stash}
        onChange={(stash) => edit({ stash })}
      />
      {roster.unknown.length > 0 && (
        <ListField
          roster={roster}
          label="Not understood"
          value={roster.unknown}
          choices={[]}
          onChange={(unknown) => edit({ unknown })}
        />
      )}
      <TextField
        label="Notes"
        value={roster.notes}
        max={LIMITS.notes}
        lines={2}
        onChange={(notes) => edit({ notes })}
      />
      <Custom roster={roster} onChange={onChange} />
    </section>
  );
}
