import type { ReactNode } from 'react';
import type { Battle, Card, Unit } from '../../../fantasy/battle/battle.ts';
import { modelId } from '../../../fantasy/battle/muster.ts';
import { findUnit, guestsOf, ownModels } from '../../../fantasy/battle/units.ts';
import { outfitsOf } from '../../../fantasy/planning/outfits.ts';
import type { TableScene } from '../../../table/scene.ts';
import { Actions, type Action } from '../../common/Actions.tsx';
import { sideStyle } from '../../common/sides.ts';
import { RegimentPortrait } from '../../map/index.ts';
import { ProfileTable } from '../../panels/ProfileTable.tsx';
import { RuleChips } from '../../rules/RuleTip.tsx';
import { conditionOf } from './roll-call.tsx';

interface Props {
  readonly scene: TableScene;
  readonly battle: Battle;
  readonly unit: Unit | undefined;
  readonly actions?: readonly Action[] | undefined;
}

function Other({ card }: { readonly card: Card }): ReactNode {
  return (
    <details>
      <summary>{card.name}</summary>
      <ProfileTable profile={card.profile} />
      <p className="chips">
        <RuleChips ids={card.rules} />
      </p>
    </details>
  );
}

export function RegimentCard({ scene, battle, unit, actions = [] }: Props): ReactNode {
  const regiment = unit && scene.regiments[unit.id];
  if (!regiment) return <p className="card empty">Pick any unit to see its profile and rules.</p>;
  const { card, cost, general, name, side } = unit;
  const { models, size, marks, host, changed } = regiment;
  const own = ownModels(battle, unit);
  // From the scene, as is all that a replay must show as it was.
  const lone = scene.formations[host ?? unit.id]?.models.find(
    ({ id }) => id === modelId(unit.id, 0),
  );
  const others = [
    ...own.map((model) => model.card),
    ...guestsOf(battle, unit).map((guest) => guest.card),
  ];
  const cards = new Map(others.map((other) => [other.name, other]));
  cards.delete(card.name);
  const notes = [
    general && 'General',
    size > 1 ? `${models} of ${size}` : lone && `${lone.wounds} of ${card.profile.W} Wounds`,
    `${cost} points`,
    regiment.place === 'joined'
      ? `with ${findUnit(battle, host ?? '')?.name}`
      : conditionOf(regiment),
  ];
  return (
    <section className="card regiment-card" style={sideStyle(side)} aria-label="Unit">
      <header>
        <RegimentPortrait regiment={regiment} size={48} />
        <div>
          <h2>{name}</h2>
          <span>{notes.filter(Boolean).join(' · ')}</span>
        </div>
      </header>
      <Actions actions={actions} />
      <ProfileTable profile={{ ...card.profile, ...changed }} usual={card.profile} />
      <p className="chips">
        <RuleChips ids={card.rules} />
        <span className="special">
          <RuleChips ids={marks} />
        </span>
      </p>
      {outfitsOf(battle, unit).map(({ title, count, rules }, i) => (
        <p key={i} className="chips outfit">
          <b>{count > 1 ? `${title} ×${count}` : title}</b>
          <RuleChips ids={rules} />
        </p>
      ))}
      {[...cards.values()].map((other) => (
        <Other key={other.name} card={other} />
      ))}
    </section>
  );
}
