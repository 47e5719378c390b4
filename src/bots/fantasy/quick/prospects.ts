import { best } from '../../../engine/collections.ts';
import { weaponsOf, type Missile } from '../../../fantasy/battle/aiming.ts';
import type { Battle, Unit } from '../../../fantasy/battle/battle.ts';
import { nearer, separation } from '../../../fantasy/battle/footprint.ts';
import type { Ground } from '../../../fantasy/battle/ground.ts';
import { Sweep } from '../../../fantasy/battle/sweep.ts';
import { isEngaged, strengthOf } from '../../../fantasy/battle/units.ts';
import { HOLDING_STRENGTH, quarterOf } from '../../../fantasy/battle/victory.ts';
import type { Rect } from '../../../table/geometry.ts';
import { turnsLeft } from './judgement.ts';
import { chanceOfWound } from './odds.ts';
import { isAhead, isInArc, type Outlook, type Rival } from './rivals.ts';
import { WEIGHTS } from './weights.ts';

const sweep = new Sweep();

// What a place is worth to a unit that ends its move there, in victory points.

/** What the enemy's charges may cost a unit that stands at `at`, next turn or the turn after. */
export function perilAt(
  outlook: Outlook,
  rivals: readonly Rival[],
  at: Rect,
  delay: number,
): number {
  const turns = turnsLeft(outlook.battle);
  if (outlook.bold || turns === 1) return 0;
  const fear = delay ? WEIGHTS.runFear : WEIGHTS.fear;
  let peril = 0;
  for (const rival of rivals) {
    const { reach } = rival;
    if (reach === 0 || !nearer(at, rival.at, 2 * reach)) continue;
    const apart = separation(at, rival.at);
    if (apart < reach + 0.1 && rival.faces(at))
      peril += fear * (rival.threat(isAhead(at, rival.at)) + delay);
    else if (turns > 3)
      peril += outlook.dread * Math.min(1, 2 - apart / reach) * rival.threat(true);
  }
  return peril;
}

const NO_QUARTERS = [0, 0, 0, 0];

/** What being in each quarter of the table adds to its side's lead, as the others stand. */
function quartersFor(battle: Battle, unit: Unit): readonly number[] {
  const points = WEIGHTS.quarter * (battle.scoring['quarter'] ?? 0);
  if (points === 0 || turnsLeft(battle) > 4) return NO_QUARTERS;
  // By quarter: 1 for a unit that contests it, and 2 for one that could hold it.
  const friends = [0, 0, 0, 0];
  const enemies = [0, 0, 0, 0];
  const claimOf = (other: Unit): number => (strengthOf(other) >= HOLDING_STRENGTH ? 2 : 1);
  for (const other of battle.units) {
    if (other.place !== 'table' || other.fleeing || other === unit) continue;
    const claims = other.side === unit.side ? friends : enemies;
    const quarter = quarterOf(battle, other.at);
    if (claims[quarter]! < 2) claims[quarter] = claimOf(other);
  }
  return enemies.map((theirs, quarter) => {
    const takes = theirs === 0 && friends[quarter]! < 2 && claimOf(unit) === 2;
    return takes || (theirs === 2 && friends[quarter] === 0) ? points : 0;
  });
}

/** Of the shots fired, the share that hit. */
const ACCURACY = 0.4;
/** The shooters that a template or a bolt is as good as. */
const BARRAGE = 8;

/** Weighs places for one move of one unit. */
export class Prospects {
  /** The enemies near enough to matter. */
  readonly near: readonly Rival[];
  readonly #ground: Ground;
  readonly #outlook: Outlook;
  readonly #missile: Missile | undefined;
  readonly #turns: number;
  readonly #delay: number;
  readonly #quarters: readonly number[];
  readonly #nearest: Rect | undefined;

  constructor(ground: Ground, outlook: Outlook, escaping: boolean) {
    const { battle, unit, movement } = ground;
    this.#missile = weaponsOf(unit)[0]?.missile;
    this.#turns = turnsLeft(battle);
    const range = Math.max(3 * movement, movement + (this.#missile?.range ?? 0));
    // The unbreakable go straight at the enemy, whatever he may do about it.
    const heedless = outlook.bold && !this.#missile;
    this.near = heedless
      ? []
      : outlook.rivals.filter(({ apart, reach }) => apart < Math.max(range, 2 * movement + reach));
    this.#ground = ground;
    this.#outlook = outlook;
    this.#delay = escaping ? WEIGHTS.delay * outlook.party.worth : 0;
    this.#quarters = quartersFor(battle, unit);
    this.#nearest = outlook.bold
      ? undefined
      : best(this.near, ({ apart, reach }) => (apart < 2 * reach ? -apart : -Infinity))?.at;
  }

  perilAt(at: Rect): number {
    return perilAt(this.#outlook, this.near, at, this.#delay);
  }

  /** Whether an enemy could charge it there next turn, and would gain by it. */
  isThreatened(at: Rect): boolean {
    return this.near.some(
      (rival) =>
        nearer(at, rival.at, rival.reach) &&
        rival.faces(at) &&
        rival.threat(isAhead(at, rival.at)) > 0,
    );
  }

  /** How far it can advance from there and stay out of reach of every charge. */
  safeAdvance(at: Rect): number {
    let safe = Infinity;
    sweep.of(at);
    for (const rival of this.near) {
      if (rival.reach > 0 && sweep.meetsWithin(rival.at, rival.reach + 0.2, safe))
        safe = sweep.from;
    }
    return safe;
  }

  at(at: Rect, spent: number): number {
    const quarter = this.#quarters[quarterOf(this.#ground.battle, at)]!;
    if (this.near.length === 0) return quarter;
    const turned =
      this.#nearest && !this.#delay && !isInArc(at, this.#nearest)
        ? WEIGHTS.back * this.#outlook.party.worth
        : 0;
    return quarter - turned + this.#chargeFrom(at) + this.#volleyFrom(at, spent) - this.perilAt(at);
  }

  /** The best charge that it could hope to make next turn. */
  #chargeFrom(at: Rect): number {
    const { movement, gait } = this.#ground;
    if (this.#turns < 3) return 0;
    let most = 0;
    for (const rival of this.near) {
      if (gait !== 'skirmisher' && !isAhead(at, rival.at)) continue;
      if (!nearer(at, rival.at, 2 * movement - 1)) continue;
      const hope = isEngaged(rival.unit) ? WEIGHTS.sureHope : WEIGHTS.hope;
      const prize = rival.prize(isAhead(rival.at, at));
      if (hope * prize > most && !rival.hidden) most = Math.max(most, hope * (prize - rival.risk));
    }
    return most;
  }

  #volleyFrom(at: Rect, spent: number): number {
    const { unit, movement, gait } = this.#ground;
    const missile = this.#missile;
    if (!missile || spent > (missile.moveOrFire ? 0 : movement)) return 0;
    // One that cannot shoot for now must keep still to reload.
    if (missile.whyNot?.(unit)) return spent === 0 && this.#turns > 2 ? WEIGHTS.reload : 0;
    let most = 0;
    for (const rival of this.near) {
      if (isEngaged(rival.unit) || !nearer(at, rival.at, missile.range - 1)) continue;
      if (gait !== 'skirmisher' && !isInArc(at, rival.at)) continue;
      const { party } = rival;
      const hits =
        ACCURACY * missile.shots * (missile.lands || missile.fires ? BARRAGE : unit.files);
      const wounds = Math.min(party.life, hits * chanceOfWound(missile.hit.strength, party));
      most = Math.max(most, (wounds * party.worth) / party.life);
    }
    return WEIGHTS.shot * most;
  }
}
