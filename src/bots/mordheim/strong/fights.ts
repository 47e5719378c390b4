import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { blowOf } from '../../../mordheim/battle/blows.ts';
import { hasRouts } from '../../../mordheim/battle/rout.ts';
import { chanceToHurt } from '../../../mordheim/battle/stages.ts';
import { swingsOf } from '../../../mordheim/battle/swings.ts';
import { NOBODY } from '../../../table/scene.ts';
import { prowess } from '../quick/judgement.ts';
import { WEIGHTS } from './weights.ts';

/** What his loss would mean. A plain warrior is about 1. */
export function worthOf(battle: Battle, warrior: Warrior): number {
  if (warrior.side === NOBODY || warrior.summoned) return WEIGHTS.creature;
  const leads = warrior.card.rank === 'leader' && hasRouts(battle);
  return 0.75 + 0.25 * prowess(warrior) + (leads ? WEIGHTS.leader : 0);
}

/** The chance that a round of his blows floors someone standing, or finishes someone down. */
export function chanceToFell(battle: Battle, attacker: Warrior, victim: Warrior): number {
  let [unhurt, each] = [1, 0];
  let last;
  for (const { weapon } of swingsOf(battle, attacker, [victim])) {
    if (weapon !== last) each = chanceToHurt(blowOf(battle, attacker, victim, weapon));
    last = weapon;
    unhurt *= 1 - each;
  }
  return (1 - unhurt) / (victim.posture === 'standing' ? Math.max(1, victim.wounds) : 1);
}

/** The chances of what has become of a warrior, part of the way through a round of combat. */
export interface Fate {
  readonly standing: number;
  readonly knockedDown: number;
  readonly stunned: number;
}

export function fateOf({ posture }: Warrior): Fate {
  return { standing: 0, knockedDown: 0, stunned: 0, [posture]: 1 };
}

/** After one more attacker, who has this chance to fell him as he is now. */
export function struck(fate: Fate, chance: number, victim: Warrior): Fate {
  // On the ground every blow hits, which about doubles the chance.
  const finish = victim.posture === 'standing' ? chance * (2 - chance) : chance;
  const floored = (fate.standing * chance) / 3;
  return {
    standing: fate.standing * (1 - chance),
    knockedDown: fate.knockedDown * (1 - finish) + floored,
    stunned: floored,
  };
}

/** How much of him is gone. One who lies unattended will get up again. */
export function lossIn({ standing, knockedDown, stunned }: Fate, attended = true): number {
  const down = knockedDown * WEIGHTS.knockedDown + stunned * WEIGHTS.stunned;
  return 1 - standing - knockedDown - stunned + down * (attended ? 1 : 0.3);
}

/** What a round of his blows is likely to cost a standing enemy. */
export function harmOf(battle: Battle, attacker: Warrior, victim: Warrior): number {
  const fate = struck(fateOf(victim), chanceToFell(battle, attacker, victim), victim);
  return lossIn(fate) * worthOf(battle, victim);
}
