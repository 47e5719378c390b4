import type { Choice, Decision } from '../../../engine/decision.ts';
import type { Random } from '../../../engine/random.ts';
import type { Battle } from '../../../mordheim/battle/battle.ts';
import type { BattleDecision } from '../../../mordheim/battle/decisions.ts';
import { nextCharge } from './charging.ts';
import { chooseReserves, deploy } from './deploying.ts';
import { allocate } from './fighting.ts';
import { nextMove } from './moving.ts';
import { nextShot } from './shooting.ts';

const NEXT_ORDER = { charges: nextCharge, moves: nextMove, shooting: nextShot };

function best({ options }: Choice, random: Random): string {
  const willing = options.filter(({ resigns }) => !resigns);
  const most = Math.max(...willing.map(({ worth = 0 }) => worth));
  return random.pick(willing.filter(({ worth = 0 }) => worth === most)).id;
}

/** Plays by rules of thumb, and looks no further ahead than the next order. */
export function quick(battle: Battle, asked: Decision, random: Random): unknown {
  const decision = asked as BattleDecision;
  switch (decision.kind) {
    case 'choice':
      return best(decision, random);
    case 'scenery':
      return { type: 'any' };
    case 'selection':
      return chooseReserves(battle, decision);
    case 'deployment':
      return deploy(battle, decision, random);
    case 'site':
      return decision.suggested;
    case 'orders':
      return NEXT_ORDER[decision.stage](battle, decision.side) ?? { type: 'done' };
    case 'allocation':
      return allocate(battle, decision);
  }
}
