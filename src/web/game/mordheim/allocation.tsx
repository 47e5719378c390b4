import type { Warrior } from '../../../mordheim/battle/battle.ts';
import type { Allocation } from '../../../mordheim/battle/combat.ts';
import { itemOf } from '../../../mordheim/battle/equipment.ts';
import { findWarrior } from '../../../mordheim/battle/warriors.ts';
import { oddsOfBlows } from '../../../mordheim/planning/odds.ts';
import { withRoom } from '../choice.tsx';
import { OddsTable } from './details.tsx';
import { warriorsNamed, type Bench, type Tool } from './tool.ts';

export function allocationTool({ decision, battle, draft, edit, give }: Bench<Allocation>): Tool {
  const { attacks } = decision;
  const attacker = findWarrior(battle, decision.who)!;
  const next = attacks[draft.blows.length]!;
  const open = draft.split ? next.targets : attacks.flatMap(({ targets }) => targets);
  const targets = warriorsNamed(battle, open);

  function strike({ id }: Warrior): void {
    const blows = draft.split
      ? [...draft.blows, id]
      : attacks.map(({ targets }) => (targets.includes(id) ? id : targets[0]!));
    if (blows.length === attacks.length) give(blows);
    else edit({ blows });
  }

  return withRoom<Warrior>({
    hint: draft.split
      ? `Attack ${draft.blows.length + 1} of ${attacks.length}: ${itemOf(next.weapon).name}.`
      : 'Pick an enemy to take every attack.',
    selected: [attacker],
    targets,
    actions: [
      ...targets.map((target, i) => ({
        label: target.card.name,
        key: String(i + 1),
        run: () => strike(target),
      })),
      {
        label: 'Split the attacks',
        key: 's',
        pressed: draft.split,
        whyNot: attacks.length === 1 ? 'There is only one attack.' : undefined,
        run: () => edit({ split: !draft.split, blows: [] }),
      },
    ],
    preview({ model }) {
      if (!model || !targets.includes(model)) return undefined;
      return {
        title: `Attack ${model.card.name}`,
        details: <OddsTable odds={oddsOfBlows(battle, attacker, model)} />,
        commit: { label: 'Attack', run: () => strike(model) },
      };
    },
  });
}
