import type { ReactNode } from 'react';
import type { Warrior } from '../../../mordheim/battle/battle.ts';
import { itemOf } from '../../../mordheim/battle/equipment.ts';
import type { TableScene } from '../../../table/scene.ts';
import { Actions, type Action } from '../../common/Actions.tsx';
import { sideStyle } from '../../common/sides.ts';
import { Portrait } from '../../map/index.ts';
import { RuleChips } from '../../rules/RuleTip.tsx';
import { ProfileTable } from '../../panels/ProfileTable.tsx';

interface Props {
  readonly scene: TableScene;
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

export function WarriorCard({ scene, warrior, actions = [] }: Props): ReactNode {
  const figure = warrior && scene.figures[warrior.id];
  if (!figure) return <p className="card empty">Pick any warrior to see his profile and rules.</p>;
  const { card, profile, hands, spells } = warrior;
  const { place, posture, wounds, maxWounds, marks, side } = figure;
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
      <ProfileTable profile={profile} usual={card.profile} />
      <p className="chips">
        <RuleChips ids={warrior.equipment} />
        <span className="special">
          <RuleChips ids={[...new Set([...card.rules, ...spells, ...marks])]} />
        </span>
      </p>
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
