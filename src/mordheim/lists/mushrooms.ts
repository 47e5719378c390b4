import { choose } from '../../engine/context.ts';
import type { Battle, Warrior } from '../battle/battle.ts';
import { addEffect, removeEffect } from '../battle/effects.ts';
import { waysToWield } from '../battle/hands.ts';
import { leaveAtHome } from '../battle/muster.ts';
import { defineSpecialRule, type SpecialRule } from '../battle/special.ts';
import { enemiesNear, isSteady } from '../battle/warriors.ts';
import { isReal } from '../real-table/telling.ts';

const MUSHROOMS = 'mad-cap-mushrooms';
/** What is of no use to him until he has eaten. */
const SAVED = [MUSHROOMS, 'ball-and-chain'];
/** An enemy this near is usually worth it. */
const WORTH_IT_WITHIN = 12;

const sober: SpecialRule = defineSpecialRule({
  id: 'mad-cap-mushrooms.saved',
  name: 'Saving his mushrooms',
  explanation:
    'A Goblin may take his mad cap mushrooms at the start of any turn. Until then he is not frenzied, and cannot wield a ball and chain.',
  ruling: 'He is asked in his own turns, if he is on his feet and free to act.',
  says: '{who} takes his mushrooms',
  recoveryStarts(who, battle, ctx) {
    if (who.side !== battle.side || !isSteady(who) || who.turn.barred.move) return;
    const take = { id: 'take', who: who.id, label: 'Take them now' };
    const save = { id: 'save', label: 'Not yet' };
    const isDue = enemiesNear(battle, who, WORTH_IT_WITHIN).length > 0;
    const options = (isDue ? [take, save] : [save, take]).map((option, i) => ({
      ...option,
      worth: -i,
    }));
    const prompt = `Does ${who.card.name} take his mad cap mushrooms?`;
    if (choose(ctx, { side: who.side, rule: sober, prompt }, options).id === save.id) return;
    const saved = who.card.equipment.filter((id) => SAVED.includes(id));
    who.equipment = [...who.equipment, ...saved];
    removeEffect(battle, who, sober);
    if (saved.some((id) => id !== MUSHROOMS)) who.hands = waysToWield(who)[0]!;
    ctx.note({ rule: sober, who });
  },
});

/** At a real table the players see to it themselves. */
export function saveMushrooms(who: Warrior, battle: Battle): void {
  if (!who.equipment.includes(MUSHROOMS) || isReal(battle)) return;
  leaveAtHome(battle, who, ({ id }) => SAVED.includes(id));
  addEffect(battle, who, sober);
}
