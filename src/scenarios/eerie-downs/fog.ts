import {
  addEffect,
  definePart,
  defineSpecialRule,
  passesLeadership,
  setCounter,
  type Battle,
  type Dice,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import { chanceOfLeadership, spotOf } from '../../kit/warriors.ts';
import { lost, wander } from './lost.ts';

export const thickFog: SpecialRule = defineSpecialRule({
  id: 'DOWNS-2',
  name: 'Thick fog',
  explanation:
    'At the start of each player’s turn, 4D6" is as far as anyone can see: for shooting, charging, magic and all else.',
  due: [
    { phase: 'Recovery', text: 'Roll for how far anyone can see.', isPlayed: true },
    { phase: 'Shooting', text: 'Nothing beyond sight may be shot at.' },
  ],
  says: 'The fog shifts',
  sideTurnStarts(battle, ctx) {
    const inches = ctx.dice.total(4, { rule: thickFog, side: battle.side });
    battle.visibility = inches;
    ctx.note({ rule: seeing, facts: { inches } });
  },
});

const seeing = definePart(thickFog, 'sight', 'Nobody can see past {inches}"');

function mustTestForFog(dice: Dice, who: Warrior): boolean {
  return !dice.atLeast(2, { rule: gettingLost, who, outcomes: ['clear', 'test'] });
}

export const gettingLost: SpecialRule = defineSpecialRule({
  id: 'DOWNS-3',
  name: 'Getting lost',
  explanation: 'Before moving, roll a D6. On a 1, pass a Leadership test or be lost.',
  ruling: 'Each warrior rolls for himself, when he is about to move or charge.',
  due: [{ phase: 'Movement', text: 'Each warrior rolls for the fog before he moves or charges.' }],
  says: '{who} peers into the fog',
  outcomes: { clear: 'finds the way', test: 'falters' },
  forecast(_, warrior, battle) {
    const danger = hasRolled(battle, warrior)
      ? 0
      : (1 - chanceOfLeadership(battle, warrior, keepingBearings)) / 6;
    return danger > 0
      ? [{ rule: gettingLost, text: 'Gets lost and wanders instead', at: spotOf(warrior), danger }]
      : [];
  },
  strays(who, battle, ctx) {
    if (hasRolled(battle, who)) return false;
    setCounter(who, gettingLost.id, battle.turn);
    if (!mustTestForFog(ctx.dice, who) || passesLeadership(battle, ctx, who, keepingBearings))
      return false;
    addEffect(battle, who, lost);
    ctx.note({ rule: lost, who });
    wander(who, battle, ctx);
    return true;
  },
});

const keepingBearings = definePart(gettingLost, 'test', '{who} tests Leadership to keep on course');

function hasRolled(battle: Battle, warrior: Warrior): boolean {
  return warrior.counters[gettingLost.id] === battle.turn;
}
