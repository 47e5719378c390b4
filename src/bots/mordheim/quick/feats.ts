import type { Battle, Stage, Warrior } from '../../../mordheim/battle/battle.ts';
import { featsOf } from '../../../mordheim/battle/feats.ts';
import type { Order } from '../../../mordheim/battle/orders.ts';
import { bestBy } from './judgement.ts';

/** The best of his feats, if any is worth doing. */
export function featOf(battle: Battle, warrior: Warrior, stage: Stage): Order | undefined {
  const feat = bestBy(featsOf(battle, warrior, stage), ({ worth }) => worth, 0);
  return feat && { type: 'feat', who: warrior.id, feat: feat.id };
}
