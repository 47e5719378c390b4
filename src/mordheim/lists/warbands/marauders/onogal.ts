import { TOUCHING } from '../../../../table/contact.ts';
import { addEffect, hasEffect } from '../../../battle/effects.ts';
import { setCounter } from '../../../battle/battle.ts';
import { affects, type Spell } from '../../../battle/spell.ts';
import { findWarrior, opponentsOf, warriorsOf } from '../../../battle/warriors.ts';
import { spell } from '../../define.ts';
import { defineLore } from '../../spells/lore.ts';
import { endSpell, tell } from '../../spells/workings.ts';
import { nurgleRituals } from '../carnival/nurgle.ts';
import { claim, CLAIMED, conjured, PLAGUE_BEARER } from './summoning.ts';

const touch: Spell = spell(
  'touch-of-onogal',
  'Touch of Onogal',
  10,
  `If he puts this opponent out of action in the coming combat, a Plague Bearer may take the victim’s place, unless there is one already. ${CLAIMED}`,
  {
    ruling: 'It appears as the turn ends.',
    aim: 'model',
    range: 1 + TOUCHING,
    whyNot({ battle, caster, target }) {
      if (warriorsOf(battle, caster.side).some((each) => hasEffect(each, conjured)))
        return 'he has a Daemon already';
      return opponentsOf(battle, caster).includes(target)
        ? undefined
        : 'it is cast at an opponent in combat';
    },
    worth: ({ target }) => (target.posture === 'standing' ? 0.1 : 0.4),
    cast({ battle, caster, target }, ctx) {
      if (!affects(touch, target, ctx)) return;
      addEffect(battle, caster, touch, caster);
      setCounter(caster, touch.id, Number(target.id.slice(1)));
      tell(ctx, touch, target, 'holds', caster);
    },
    turnEnds(seer, battle, ctx) {
      const victim = findWarrior(battle, `w${seer.counters[touch.id]}`);
      endSpell(battle, ctx, touch, seer);
      if (victim?.place === 'outOfAction' && victim.felledBy === seer.id)
        claim(battle, ctx, seer, victim, PLAGUE_BEARER);
    },
  },
);

export const onogalRituals = defineLore('onogal-rituals', 'Onogal Rituals', [
  touch,
  ...nurgleRituals.spells.slice(1),
]);
