import { bearerOf, canCarry, isEngaged, isSteady, onTable, type Battle } from '../../kit/index.ts';
import { distance, NOBODY } from '../../kit/table.ts';
import { waysOutByNearness } from '../../kit/warriors.ts';
import { eggOf } from './egg.ts';

/** What the egg is worth at the way out, and the inches from it at which it is worth half that. */
const AT_THE_DOOR = 6;
const HALF_WAY = 8;

/** The egg counts for whoever has it or is nearest to it, the more the nearer he is to getting it out. */
export function prospects(side: number, battle: Battle): number {
  const egg = eggOf(battle);
  if (!egg) return 0;
  const bearer = bearerOf(battle, egg);
  const [carrier] = bearer
    ? [bearer]
    : onTable(battle)
        .filter((each) => each.side !== NOBODY && canCarry(each) && isSteady(each))
        .sort((a, b) => distance(a, egg.at) - distance(b, egg.at));
  if (!carrier) return 0;
  const from = bearer ?? egg.at;
  const inches =
    distance(carrier, from) + distance(from, waysOutByNearness(battle, carrier)[0] ?? from);
  const isFree = isSteady(carrier) && !isEngaged(battle, carrier);
  const worth = (AT_THE_DOOR * HALF_WAY) / (HALF_WAY + inches) / (isFree ? 1 : 3);
  return carrier.side === side ? worth : -worth;
}
