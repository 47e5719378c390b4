import type { Battle, Warrior } from '../../../mordheim/battle/battle.ts';
import { blowOf } from '../../../mordheim/battle/blows.ts';
import { armedAsAdvised } from '../../../mordheim/battle/pistols.ts';
import { hasRouts, isCasualty, membersOf, ROUT_SHARE } from '../../../mordheim/battle/rout.ts';
import { chanceToHurt } from '../../../mordheim/battle/stages.ts';
import { swingsOf } from '../../../mordheim/battle/swings.ts';
import { NOBODY } from '../../../table/scene.ts';
import { prowess } from '../quick/judgement.ts';
import { isBearer } from './aims.ts';
import { WEIGHTS } from './weights.ts';

/** The chance that a round of his blows floors the other, as if he were standing. */
function chanceToFell(battle: Battle, who: Warrior, victim: Warrior): number {
  const attacker = armedAsAdvised(battle, who, victim);
  let [unhurt, each] = [1, 0];
  let last;
  for (const { weapon } of swingsOf(battle, attacker, [victim])) {
    if (weapon !== last) each = chanceToHurt(blowOf(battle, attacker, victim, weapon));
    last = weapon;
    unhurt *= 1 - each;
  }
  // On the ground every blow hits, which is about as good as two rounds.
  if (victim.posture !== 'standing') return 1 - Math.sqrt(unhurt);
  return (1 - unhurt) / Math.max(1, victim.wounds);
}

/** What one more casualty means to a side: most just before its Rout tests, and little after. */
function stakeOf(battle: Battle, side: number): number {
  const members = membersOf(battle, side);
  const toSpare = Math.ceil(ROUT_SHARE * members.length) - members.filter(isCasualty).length;
  return toSpare <= 0 ? WEIGHTS.pastRouting : toSpare === 1 ? WEIGHTS.nearRouting : WEIGHTS.body;
}

/** What warriors are worth and what they would do to each other, for one position. */
export class Reckoner {
  readonly battle: Battle;
  readonly #stakes: readonly number[] | undefined;
  readonly #chances = new Map<Warrior, Map<Warrior, number>>();

  constructor(battle: Battle) {
    this.battle = battle;
    this.#stakes = hasRouts(battle)
      ? battle.sides.map((_, side) => stakeOf(battle, side))
      : undefined;
  }

  /** What his loss would mean. A plain warrior is about 1. */
  worthOf(warrior: Warrior): number {
    if (warrior.owner === NOBODY || warrior.summoned) return WEIGHTS.creature;
    if (isBearer(this.battle, warrior)) return WEIGHTS.bearer;
    const stakes = this.#stakes;
    const leads = stakes && warrior.card.rank === 'leader';
    return (
      (stakes?.[warrior.owner] ?? WEIGHTS.body) +
      WEIGHTS.prowess * prowess(warrior) +
      (leads ? WEIGHTS.leader : 0)
    );
  }

  chanceToFell(attacker: Warrior, victim: Warrior): number {
    let known = this.#chances.get(attacker);
    if (!known) this.#chances.set(attacker, (known = new Map<Warrior, number>()));
    let chance = known.get(victim);
    if (chance === undefined)
      known.set(victim, (chance = chanceToFell(this.battle, attacker, victim)));
    return chance;
  }
}
