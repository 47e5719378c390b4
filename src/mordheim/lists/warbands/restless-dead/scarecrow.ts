import { toWound } from '../../../../warhammer/charts.ts';
import { leadershipTest } from '../../../../warhammer/tests.ts';
import { plainAttack } from '../../../battle/attack.ts';
import { setCounter } from '../../../battle/battle.ts';
import { postureTo } from '../../../battle/blows.ts';
import { addEffect, hasEffect } from '../../../battle/effects.ts';
import { suffer } from '../../../battle/harm.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { rollInjury } from '../../../battle/stages.ts';
import { onTable } from '../../../battle/warriors.ts';
import { isFire } from '../../attacks.ts';
import { comradesOf, sourceOf } from '../../belongings.ts';
import { special } from '../../define.ts';

const AGAINST_MISSILES = 6;

export const noSubstance = special(
  'no-substance',
  'No substance',
  'Against missiles and spells it counts as Toughness 6, and takes no critical hits, unless they are fire. It catches fire on a roll 1 lower.',
  {
    ruling: 'Any spell that rolls to wound counts as a magical missile.',
    aka: ['Flammable'],
    traits: ['fire:tinder'],
    defending(attack, { profile }) {
      if (attack.kind === 'blow' || attack.kind === 'hazard' || isFire(attack)) return;
      attack.criticals = false;
      const needed = (toughness: number): number => toWound(attack.strength, toughness) ?? 7;
      if (attack.woundsOn === undefined)
        attack.woundModifiers.push({
          name: 'no substance',
          value: needed(profile.T) - needed(AGAINST_MISSILES),
        });
    },
  },
);

export const construct: SpecialRule = special(
  'straw-construct',
  'Construct',
  'It re-rolls an injury that would put it out of action, unless fire caused it.',
  {
    ruling: 'The second roll has no modifiers.',
    says: '{who} is only straw, and rolls its injury again',
    befalls(happening, who) {
      if (happening.kind !== 'wounded') return;
      const { attack } = happening;
      const isRolled =
        attack.kind !== 'blow' ||
        !attack.attacker ||
        postureTo(attack.attacker, who) === 'standing';
      setCounter(who, construct.id, Number(isRolled && !isFire(attack)));
    },
    avoids(threat, who, ctx) {
      if (threat.kind !== 'injury' || !who.counters[construct.id]) return false;
      setCounter(who, construct.id, 0);
      if (threat.injury !== 'outOfAction') return false;
      ctx.note({ rule: construct, who });
      if (
        rollInjury(ctx.dice, plainAttack('hazard', construct, undefined, who, 0), 1) ===
        'outOfAction'
      )
        return false;
      suffer(threat.battle, ctx, who, 'knockedDown', undefined, construct);
      return true;
    },
  },
);

export const CONTROLLERS = ['liche', 'necromancer'];

const controlling: SpecialRule = special(
  'animated-construct.bond',
  'Controls a Scarecrow',
  'Whenever he loses a Wound he tests his own Leadership, or his Scarecrow is out of action.',
  {
    says: '{who} tests Leadership to keep {whom} moving',
    befalls({ kind }, who, battle, ctx) {
      const whom =
        kind === 'wounded' &&
        onTable(battle).find((other) => sourceOf(battle, other, strings) === who);
      if (whom && !leadershipTest(ctx.dice, who.profile.Ld, { rule: controlling, who, whom }))
        suffer(battle, ctx, whom, 'outOfAction', undefined, controlling);
    },
  },
);

const strings = special(
  'animated-construct.strings',
  'Animated',
  'A wizard’s will keeps it moving.',
);

export const animated: SpecialRule = special(
  'animated-construct',
  'Animated construct',
  'The Liche and the Necromancer each control one, which misses any battle that he misses. Whenever he loses a Wound he tests Leadership, or it is out of action.',
  {
    ruling: 'Before each battle the first Scarecrow goes to the first of them who is there.',
    says: '{name} stays behind, with nobody to animate it',
    needs: [controlling, strings],
    beforeSetUp(who, battle, ctx) {
      const wizard = comradesOf(battle, who).find(
        (each) => CONTROLLERS.includes(each.card.kind) && !hasEffect(each, controlling),
      );
      if (wizard) {
        addEffect(battle, wizard, controlling);
        return addEffect(battle, who, strings, wizard);
      }
      ctx.note({ rule: animated, side: who.side, facts: { name: who.card.name } });
      battle.warriors = battle.warriors.filter((other) => other !== who);
    },
  },
);
