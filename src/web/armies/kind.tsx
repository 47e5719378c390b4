import type { ReactNode } from 'react';
import { armyShape, buildArmy, type Army } from '../../fantasy/lists/army.ts';
import type { ForceKind, Offer } from '../home/forces.ts';
import { forceIdOf } from '../warbands/kind.tsx';
import { Emblem } from '../home/Roster.tsx';
import { ProfileTable } from '../panels/ProfileTable.tsx';
import { RuleChips } from '../rules/RuleTip.tsx';
import { armies } from './stored.ts';
import './armies.css';

async function own(): Promise<Offer[]> {
  return (await armies.list()).flatMap(({ id, value }) => {
    if (!value) return [];
    const force = armyShape.parse({ ...value, id: forceIdOf(id) });
    const problems = buildArmy(force).problems.map(({ message }) => message);
    return { key: force.id, force, problems };
  });
}

function Regiments({ army }: { readonly army: Army }): ReactNode {
  return (
    <ul className="army-roll">
      {buildArmy(army).regiments.map(({ name, card, cost, models, general }, i) => (
        <li key={i}>
          <h3>
            <Emblem kind={card.kind} /> {name}{' '}
            <small>
              {general ? 'General' : models.length > 1 && `${models.length} models`} {cost} points
            </small>
          </h3>
          <ProfileTable profile={card.profile} />
          <p className="chips">
            <RuleChips ids={card.rules} />
          </p>
        </li>
      ))}
    </ul>
  );
}

export const armyKind: ForceKind<Army> = {
  noun: 'Army',
  strict: true,
  fits: (force) => 'entries' in force,
  own,
  glance: (army) =>
    buildArmy(army).regiments.map(({ card }, i) => <Emblem key={i} kind={card.kind} />),
  roster: (army) => <Regiments army={army} />,
};
