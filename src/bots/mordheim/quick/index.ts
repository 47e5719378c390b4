import type { Choice, Decision } from '../../../engine/decision.ts';
import type { Random } from '../../../engine/random.ts';
import type { Battle } from '../../../mordheim/battle/battle.ts';
import type { BattleDecision } from '../../../mordheim/battle/decisions.ts';
import { featsOf } from '../../../mordheim/battle/feats.ts';
import type { Order, Orders } from '../../../mordheim/battle/orders.ts';
import { warriorsOf } from '../../../mordheim/battle/warriors.ts';
import { nextCharge } from './charging.ts';
import { chooseReserves, deploy } from './deploying.ts';
import { allocate } from './fighting.ts';
import { bestBy } from './judgement.ts';
import { nextMove } from './moving.ts';
import { nextShot } from './shooting.ts';

const NEXT_ORDER = { charges: nextCharge, moves: nextMove, shooting: nextShot };

function best({ options }: Choice, random: Random): string {
  const willing = options.filter(({ resigns }) => !resigns);
  const most = Math.max(...willing.map(({ worth = 0 }) => worth));
  return random.pick(willing.filter(({ worth = 0 }) => worth === most)).id;
}

function nextFeat(battle: Battle, { side, stage }: Orders): Order | undefined {
  for (const warrior of warriorsOf(battle, side)) {
    const feat = bestBy(featsOf(battle, warrior, stage), ({ worth }) => worth, 0);
    if (feat) return { type: 'feat', who: warrior.id, feat: feat.id };
  }
  return undefined;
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
      return (
        nextFeat(battle, decision) ??
        NEXT_ORDER[decision.stage](battle, decision.side) ?? { type: 'done' }
      );
    case 'allocation':
      return allocate(battle, decision);
  }
}
