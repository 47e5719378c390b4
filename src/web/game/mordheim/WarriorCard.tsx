import type { ReactNode } from 'react';
import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { itemOf } from '../../../mordheim/battle/equipment.ts';
import type { TableScene } from '../../../table/scene.ts';
import { Actions, type Action } from '../../common/Actions.tsx';
import { sideStyle } from '../../common/sides.ts';
import { Portrait } from '../../map/index.ts';
import { RuleChips } from '../../rules/RuleTip.tsx';
import { ProfileTable } from '../../panels/ProfileTable.tsx';
import { Hatreds } from './Hatreds.tsx';

interface Props {
  readonly scene: TableScene;
  readonly battle: Battle;
  readonly warrior: Warrior | undefined;
  readonly actions?: readonly Action[] | undefined;
}

const STATES = {
  reserve: 'off the table',
  outOfAction: 'out of action',
  fled: 'fled',
  escaped: 'escaped',
  lost: 'lost for good',
  standing: '',
  knockedDown: 'knocked down',
  stunned: 'stunned',
} as const;

/** Whatever changes in a battle is read from the scene, so that a replay shows it as it was. */
export function WarriorCard({ scene, battle, warrior, actions = [] }: Props): ReactNode {
  const figure = warrior && scene.figures[warrior.id];
  if (!figure) return <p className="card empty">Pick any warrior to see his profile and rules.</p>;
  const { card, hands, spells } = warrior;
  const { place, posture, wounds, maxWounds, marks, side, changed, kit = card.equipment } = figure;
  const gone = card.equipment.filter((id) => !kit.includes(id));
  const notes = [
    card.title,
    STATES[place === 'table' ? posture : place],
    wounds > 0 && wounds < maxWounds && `${wounds} of ${maxWounds} Wounds`,
  ];
  return (
    <section className="card" style={sideStyle(side)} aria-label="Warrior">
      <header>
        <Portrait figure={figure} size={48} />
        <div>
          <h2>{card.name}</h2>
          <span>{notes.filter(Boolean).join(' · ')}</span>
        </div>
      </header>
      {figure.warning && <span className="refusal">{figure.warning}</span>}
      <Actions actions={actions.filter(({ minor }) => !minor)} />
      <ProfileTable profile={{ ...card.profile, ...changed }} usual={card.profile} />
      <p className="chips">
        <RuleChips ids={kit} />
        <span className="special">
          <RuleChips ids={[...new Set([...card.rules, ...spells, ...marks])]} />
        </span>
      </p>
      {gone.length > 0 && (
        <p className="chips muted">
          <small>Used up or left behind:</small> <RuleChips ids={gone} />
        </p>
      )}
      {card.baggage && (
        <small className="muted">No effect in play: {card.baggage.join(', ')}.</small>
      )}
      <Hatreds scene={scene} battle={battle} warrior={warrior} />
      {hands.length > 0 && (
        <details>
          <summary>In hand: {hands.map((id) => itemOf(id).name.toLowerCase()).join(' + ')}</summary>
          <Actions actions={actions.filter(({ minor }) => minor)} />
          {!actions.some(({ minor }) => minor) && 'There is no other choice for now.'}
        </details>
      )}
    </section>
  );
}
