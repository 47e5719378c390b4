import type { DiceTable } from '../../engine/dice.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import { bar } from '../battle/actions.ts';
import { plainAttack, type Attack } from '../battle/attack.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../battle/battle.ts';
import { takeHits } from '../battle/harm.ts';
import { traitOf } from '../battle/special.ts';
import { useUp } from './belongings.ts';

export const misfiring = defineRule({
  id: 'misfire',
  name: 'Misfire',
  explanation:
    'With an experimental gun, a 1 to hit is a misfire. On a D6: 1, it is destroyed, with a Strength 4 hit on him; 2, it is jammed for the battle; 3, it takes a turn longer to reload; 4-5, nothing; 6, the shot hits with +1 Strength.',
  says: 'The gun of {who} misfires',
  outcomes: {
    bursts: 'it bursts, with a Strength 4 hit on him',
    jams: 'it is jammed for the battle',
    fizzles: 'it takes a turn longer to reload',
    clicks: 'nothing happens',
    roars: 'it hits, with +1 Strength',
  },
});

const MISFIRES: DiceTable<'bursts' | 'jams' | 'fizzles' | 'clicks' | 'roars'> = [
  [1, 'bursts'],
  [2, 'jams'],
  [3, 'fizzles'],
  [5, 'clicks'],
  [6, 'roars'],
];

const FOR_GOOD = 1000;

/** The counter of the last round in which a misfire keeps a gun silent. */
function silenceOf({ id }: Rule): string {
  return `${id}/silent`;
}

/** The counter of the turn in which a gun last failed to go off. */
function dudOf({ id }: Rule): string {
  return `${id}/dud`;
}

export function hasJustFailed(gun: Rule, who: Warrior, battle: Battle): boolean {
  return who.counters[dudOf(gun)] === battle.turn;
}

export function whySilent(gun: Rule, who: Warrior, battle: Battle): string | undefined {
  return battle.round <= (who.counters[silenceOf(gun)] ?? -1) ? 'the gun has misfired' : undefined;
}

/** A 1 to hit with a gun. True if the shot hits after all. */
export function misfire(
  gun: Rule,
  attack: Attack,
  who: Warrior,
  battle: Battle,
  ctx: Referee,
): boolean {
  const drill = traitOf(who, 'guns:drilled');
  if (drill && ctx.dice.atLeast(3, { rule: drill, who })) return false;
  const result = ctx.dice.table(MISFIRES, { rule: misfiring, who });
  bar(who, 'the gun has misfired', 'shoot');
  if (result === 'roars') {
    attack.strength += 1;
    return true;
  }
  setCounter(who, dudOf(gun), battle.turn);
  if (result !== 'clicks')
    setCounter(who, silenceOf(gun), result === 'fizzles' ? battle.round + 2 : FOR_GOOD);
  if (result === 'bursts') {
    useUp(who, gun);
    takeHits(battle, ctx, plainAttack('hazard', gun, undefined, who, 4), 1);
  }
  return false;
}
