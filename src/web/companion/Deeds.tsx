import type { ReactNode } from 'react';
import { begin, type Deed } from '../../companion/index.ts';
import type { Refereed } from './Table.tsx';

interface Props extends Pick<Refereed, 'act'> {
  readonly deeds: readonly Omit<Deed<unknown>, 'perform'>[];
  readonly who?: string;
}

/** Labels as short as these are laid out as a keypad. */
export function areKeys(labels: readonly { readonly label: string }[]): boolean {
  return labels.every(({ label }) => label.length <= 3 && /^\d/.test(label));
}

/** A button for each deed, under its heading. */
export function Deeds({ deeds, who, act }: Props): ReactNode {
  const groups = [...new Set(deeds.map(({ group }) => group))];
  return groups.map((group) => {
    const own = deeds.filter((deed) => deed.group === group);
    return (
      <section key={group} className="deeds" aria-label={group}>
        <h3>{group}</h3>
        <div className={areKeys(own) ? 'choices keypad' : 'choices'}>
          {own.map(({ id, label, hint }) => (
            <button key={id} className="btn" onClick={() => act((now) => begin(now, id, who))}>
              {label} {hint && <small>{hint}</small>}
            </button>
          ))}
        </div>
      </section>
    );
  });
}
