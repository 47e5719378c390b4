import {
  award,
  defineRule,
  isHero,
  type Battle,
  type Referee,
  type Warrior,
} from '../../kit/index.ts';

export const trapExperience = defineRule({
  id: 'GAUNT-19',
  name: 'Experience from traps',
  explanation: '+1 experience to a Hero for each trap that he survives or escapes.',
  ruling:
    'It goes to those on whom the trap is sprung and to any who fall into its pit: on getting free of a pit, cage or snare, at the end of the battle for poison, and otherwise at once. With no turn limit it can be farmed, so the players may cap it at 3 for each Hero.',
});

const REASON = 'Traps survived';

export function survive(battle: Battle, ctx: Referee, warrior: Warrior): void {
  if (!isHero(warrior) || warrior.place === 'outOfAction') return;
  const earned = warrior.awards.find(({ reason }) => reason === REASON)?.points ?? 0;
  const most = battle.options['trapExperience'];
  if (most === 'unlimited' || earned < Number(most)) award(ctx, warrior, REASON);
}
