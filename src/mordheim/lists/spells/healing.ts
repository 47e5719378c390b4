import { defineRule } from '../../../engine/rule.ts';
import type { Warrior } from '../../battle/battle.ts';
import { setPosture } from '../../battle/harm.ts';
import { affects, type Casting, type Spell } from '../../battle/spell.ts';
import { woundsLost, type Workings } from './patterns.ts';
import { around } from './workings.ts';

const healed = defineRule({
  id: 'healing-hand.healed',
  name: 'Healing',
  explanation:
    'The prayer restores one warrior’s Wounds, and brings fallen friends nearby to their feet.',
  outcomes: { whole: '{who} is made whole', standing: '{who} rises, ready to fight' },
});

function raised({ battle, caster }: Casting, range: number): Warrior[] {
  return around(battle, caster, range).filter(
    ({ side, posture }) => side === caster.side && posture !== 'standing',
  );
}

/** The parts of a prayer that makes one model whole, and raises the friends about its caster. */
export function healing(spell: () => Spell, range: number): Workings {
  return {
    aim: 'model',
    range,
    whyNot: (casting) =>
      woundsLost(casting.target) + raised(casting, range).length === 0
        ? 'nobody there needs it'
        : undefined,
    worth: (casting) =>
      raised(casting, range).length +
      0.2 * woundsLost(casting.target) * (casting.target.side === casting.caster.side ? 1 : -1),
    cast(casting, ctx) {
      const { target } = casting;
      if (woundsLost(target) > 0 && affects(spell(), target, ctx)) {
        target.wounds = target.profile.W;
        ctx.note({ rule: healed, who: target, outcome: 'whole' });
      }
      for (const who of raised(casting, range)) {
        setPosture(who, 'standing');
        ctx.note({ rule: healed, who, outcome: 'standing' });
      }
    },
  };
}
