import type { ReactNode } from 'react';
import type { Card, Warband } from '../../mordheim/battle/warband.ts';
import { emblemOf } from '../map/emblems.ts';
import { ProfileTable } from '../panels/ProfileTable.tsx';
import { RuleChips } from '../rules/RuleTip.tsx';
import { Badge } from './Badge.tsx';

export function Emblem({ kind }: { readonly kind: string }): ReactNode {
  return <Badge icon={emblemOf(kind)} />;
}

/** A line for each Hero and each group of Henchmen. */
export function Roster({ warband }: { readonly warband: Warband }): ReactNode {
  const units = new Map<string, Card[]>();
  for (const card of warband.cards) {
    const name = card.group ?? card.name;
    units.set(name, [...(units.get(name) ?? []), card]);
  }
  return (
    <ul className="roster">
      {[...units].map(([name, cards]) => {
        const { kind, title, profile, equipment, rules, spells = [] } = cards[0]!;
        return (
          <li key={name}>
            <h3>
              <Emblem kind={kind} /> {name}{' '}
              <small>{cards.length > 1 ? `${cards.length} × ${title}` : title}</small>
            </h3>
            <ProfileTable profile={profile} />
            <p className="chips">
              <RuleChips ids={equipment} />
              <span className="special">
                <RuleChips ids={[...rules, ...spells]} />
              </span>
            </p>
          </li>
        );
      })}
    </ul>
  );
}
