import { defineRule } from '../../../../engine/rule.ts';
import { leadershipTest } from '../../../../warhammer/tests.ts';
import type { Attack } from '../../../battle/attack.ts';
import { basisOf } from '../../../battle/reasons.ts';
import { comradesOf, remember } from '../../belongings.ts';
import { special } from '../../define.ts';
import { plagueCart } from './cart.ts';

/** A Daemon's save, which magic cuts through. */
export function daemonicAura(attack: Attack, save: number): void {
  if (!attack.magical) attack.armour = Math.min(attack.armour, save);
}

const banished = defineRule({
  id: 'daemon.banished',
  name: 'Daemonic instability',
  explanation: 'When its warband routs, a Daemon passes a Leadership test or is destroyed.',
  between: { destroyed: true },
  says: '{who} clings to the world',
  outcomes: { passed: 'holds on', failed: 'is destroyed' },
});

export const daemon = special(
  'daemon',
  'Daemon',
  'It has a 5+ save against all but magic, and its own attacks are magical. It is immune to poison and gains no experience. It is destroyed on 1-3 if put out of action, or by failing a Leadership test if its warband routs.',
  {
    aka: ['Daemonic', 'Daemonic Aura', 'Daemonic Instability'],
    between: { lostOn: 3 },
    traits: ['daemon', 'naturalWeapons', 'noExperience', 'immuneToPoison'],
    attacking: (attack) => (attack.magical = true),
    defending: (attack) => daemonicAura(attack, 5),
    afterBattle(who, battle, ctx) {
      if (!battle.sides[who.owner]?.beaten || who.place === 'outOfAction' || who.place === 'lost')
        return;
      const hasCart = comradesOf(battle, who).some(({ card }) =>
        card.equipment.includes(plagueCart.id),
      );
      const reasons = basisOf(who, 'Ld');
      const test = {
        rule: banished,
        who,
        reasons,
        rerollFailures: hasCart ? plagueCart : undefined,
      };
      if (!leadershipTest(ctx.dice, who.profile.Ld, test)) remember(who, banished);
    },
  },
);
