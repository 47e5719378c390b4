import { choose } from '../../../../engine/context.ts';
import { definePart, defineRule } from '../../../../engine/rule.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import type { Battle, Referee, Warrior } from '../../../battle/battle.ts';
import { addEffect } from '../../../battle/effects.ts';
import { itemOf } from '../../../battle/equipment.ts';
import { groupsOf } from '../../../battle/experience.ts';
import { defineHatred, FRENZIED, isFrenzied } from '../../../battle/psychology.ts';
import { countOf, type SpecialRule } from '../../../battle/special.ts';
import { stupidity } from '../../../battle/stupidity.ts';
import { comradesOf, loseItem, remember } from '../../belongings.ts';
import { special } from '../../define.ts';
import { changeSave } from '../../weapons.ts';
import { animosity } from '../orcs/animosity.ts';
import { MUSHROOMS } from './rules.ts';

/** In the order of the die. */
const DRAUGHTS: readonly SpecialRule[] = [
  special('fungus-brew.rowdy', 'Rowdy', 'He fails his animosity test on 1-2.', {
    modifies: (test) => (test === animosity ? -1 : 0),
  }),
  special('fungus-brew.dizzy', 'Dizzy', '-1 Initiative.', {
    profile: (profile) => adjusted(profile, { I: -1 }),
  }),
  special('fungus-brew.fearless', 'Fearless', 'He takes no Fear or All Alone tests.', {
    traits: ['immuneToFear', 'neverAlone'],
  }),
  special(
    'fungus-brew.numbed',
    'Numbed',
    '+1 to his save, which Strength never makes worse than 6.',
    {
      defending(attack) {
        changeSave(attack, 'numbed', 1);
        attack.keepsSave = true;
      },
    },
  ),
  defineHatred(
    { id: 'fungus-brew.belligerent', name: 'Belligerent', whom: 'everyone' },
    () => true,
  ),
  special('fungus-brew.loony', 'Loony', 'He is frenzied, and stupid once that wears off.', {
    ...FRENZIED,
    traits: ['frenzied', 'stupid'],
    spares: (test, who) => test === stupidity && isFrenzied(who),
  }),
];

const brewed = defineRule({
  id: 'fungus-brew.brewed',
  name: 'Into the pot',
  explanation: 'He ate none of his mushrooms himself.',
  between: { unaffected: true },
});

const MOST = 3;

function brew(battle: Battle, ctx: Referee, who: Warrior): void {
  const carried = countOf(MUSHROOMS, who.equipment);
  const groups = groupsOf(
    comradesOf(battle, who).filter(
      ({ card }) => card.kind === 'night-goblin' && card.rank === 'henchman',
    ),
  );
  if (carried === 0 || groups.length === 0) return;
  const asking = (prompt: string) => ({ side: who.side, rule: fungusBrew, prompt });
  const sizes = Array.from({ length: Math.min(MOST, carried) + 1 }, (_, doses) => ({
    id: String(doses),
    label: doses === 0 ? 'None: he eats them' : String(doses),
    worth: doses,
    doses,
  }));
  const { doses } = choose(ctx, asking(`How many mushrooms does ${who.card.name} brew?`), sizes);
  if (doses === 0) return;
  const drinkers = groups.map((group) => {
    const { id, card } = group[0]!;
    return { id, label: card.group ?? card.name, worth: group.length, group };
  });
  const { group } = choose(ctx, asking('Who drinks it?'), drinkers);
  const draughts = Array.from({ length: doses }, () => {
    loseItem(battle, who, itemOf(MUSHROOMS));
    return DRAUGHTS[ctx.dice.total(1, { rule: fungusBrew, who }) - 1]!;
  });
  if (doses === carried) remember(who, brewed);
  if (new Set(draughts).size < doses) return ctx.note({ rule: drinking, who, outcome: 'ruined' });
  for (const draught of draughts) {
    for (const goblin of group) addEffect(battle, goblin, draught);
    ctx.note({ rule: drinking, who, outcome: 'works', facts: { effect: draught.name } });
  }
}

export const fungusBrew: SpecialRule = special(
  'fungus-brew',
  'Fungus brew',
  `Before a battle he may brew up to three of his mad cap mushrooms for one group of Night Goblins, and rolls a D6 for each: ${DRAUGHTS.map(({ name }, i) => `${i + 1}, ${name.toLowerCase()}`).join('; ')}. Two alike ruin the brew.`,
  {
    says: '{who} stirs in a mushroom',
    needs: DRAUGHTS,
    beforeSetUp: (who, battle, ctx) => brew(battle, ctx, who),
  },
);

const drinking = definePart(fungusBrew, 'drunk', undefined, {
  ruined: 'The brew of {who} is ruined',
  works: 'The brew of {who} works: {effect}',
});
