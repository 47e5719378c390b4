import { remembering } from '../../../engine/memory.ts';
import { strike } from '../../battle/blows.ts';
import { defineItem, type Weapon } from '../../battle/equipment.ts';
import { neededToHit } from '../../battle/stages.ts';
import { isStanding } from '../../battle/warriors.ts';
import { changeHit } from '../attacks.ts';
import { inEveryMetal, rare } from '../wares.ts';
import { changeSave } from '../weapons.ts';

/** A thrust of a barrage knows how many came before it. */
type Thrust = Weapon & { readonly before?: number };

/** Exact odds cannot follow a barrage for ever, and fewer than one in 10,000 would be longer. */
const LONGEST = 5;

const nextAfter = remembering((last: Thrust): Thrust => ({
  ...last,
  before: (last.before ?? 0) + 1,
}));

const rapier: Weapon = defineItem({
  id: 'rapier',
  name: 'Rapier',
  explanation:
    'Can parry. The victim saves 1 better. Each hit that fails to wound gives another attack, at a further -1 to hit but never needing more than 6.',
  ruling: `A barrage is at most ${LONGEST} more attacks, and is made only at one who is standing.`,
  cost: 15,
  parry: 'blade',
  melee: {
    grip: 'oneHand',
    adjust(attack) {
      const { before = 0 } = attack.source as Thrust;
      const penalty = Math.min(before, 6 - neededToHit(attack));
      if (penalty > 0) changeHit(attack, 'barrage', -penalty);
      changeSave(attack, 'rapier', 1);
      attack.tellsFailures = before < LONGEST;
    },
  },
  befalls(happening, who, battle, ctx) {
    if (happening.kind !== 'wounds' || happening.wounds.failed === 0) return;
    const { source, victim } = happening.attack;
    if (source.id !== this.id || !isStanding(victim)) return;
    const thrusts = Array<Weapon>(happening.wounds.failed).fill(nextAfter(source as Thrust));
    strike(battle, ctx, who, victim, thrusts);
  },
});

export const RAPIERS = inEveryMetal(rapier, {
  ...rare(5),
  only: ['list:reikland', 'list:marienburg'],
});
