import { sum } from '../../../../engine/collections.ts';
import { AUTOMATIC } from '../../../../warhammer/charts.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import { setCounter, type Warrior } from '../../../battle/battle.ts';
import { addEffect } from '../../../battle/effects.ts';
import { has } from '../../../battle/special.ts';
import type { Casting, Spell } from '../../../battle/spell.ts';
import { isEngaged, isSteady } from '../../../battle/warriors.ts';
import { changeHit } from '../../attacks.ts';
import { spell } from '../../define.ts';
import { judging, stunning } from '../../spells/chaos.ts';
import { defineLore } from '../../spells/lore.ts';
import { enchant, flying } from '../../spells/patterns.ts';
import { around, endSpell, smite, whyNotEnemy, worthOfHits } from '../../spells/workings.ts';

const spectre: Spell = spell(
  'spectre-of-hashut',
  'Spectre of Hashut',
  9,
  'The closest enemy within 10" is stunned, or knocked down if he cannot be stunned.',
  stunning(() => spectre, 10),
);

const statue: Spell = spell(
  'stone-statue',
  'Stone Statue',
  9,
  'Until the end of his next turn an enemy within 12" does nothing. Blows hit him automatically, and missiles have +1 to hit.',
  {
    aim: 'model',
    range: 12,
    whyNot: whyNotEnemy,
    worth: ({ battle, target }) => (!isSteady(target) ? 0 : isEngaged(battle, target) ? 0.8 : 0.3),
    cast: (casting, ctx) => enchant(ctx, statue, casting, casting.target),
    forbids: () => 'turned to stone',
    defending(attack) {
      if (attack.kind === 'blow') attack.toHit = AUTOMATIC;
      if (attack.kind === 'shot') changeHit(attack, statue.name, 1);
    },
    turnEnds(who, battle, ctx) {
      if (who.side === battle.side) endSpell(battle, ctx, statue, who);
    },
  },
);

const fireball: Spell = spell(
  'hashut-fireball',
  'Fireball of Hashut',
  7,
  'An enemy within 16" takes a Strength 4 hit.',
  {
    aka: ['Fireball'],
    fiery: true,
    aim: 'model',
    range: 16,
    whyNot: whyNotEnemy,
    worth: (casting) => worthOfHits(casting, casting.target, 4),
    cast: (casting, ctx) => smite(ctx, fireball, casting, casting.target, { strength: 4 }),
  },
);

const vanish: Spell = spell(
  'vanish',
  'Vanish',
  7,
  'The caster moves anywhere within 6", even out of combat. Contact counts as a charge.',
  flying(() => vanish, 6),
);

function scalded({ battle, caster }: Casting): Warrior[] {
  return around(battle, caster, eruption.range);
}

const eruption: Spell = spell(
  'eruption',
  'Eruption',
  8,
  'Everyone else within 4", friend or foe, takes a Strength 4 hit. The caster then has -1 Toughness, and casts nothing.',
  {
    ruling: 'Both last until the end of his next turn.',
    fiery: true,
    aim: 'self',
    range: 4,
    catches: scalded,
    whyNot: (casting) => (scalded(casting).length === 0 ? 'nobody is within 4"' : undefined),
    worth: (casting) => sum(scalded(casting), (other) => worthOfHits(casting, other, 4)) - 0.2,
    cast(casting, ctx) {
      const { battle, caster } = casting;
      for (const other of scalded(casting)) smite(ctx, eruption, casting, other, { strength: 4 });
      if (caster.place !== 'table') return;
      addEffect(battle, caster, eruption, caster);
      setCounter(caster, eruption.id, battle.turn);
    },
    profile: (profile) => adjusted(profile, { T: -1 }),
    forbids: (action) => (action === 'cast' ? 'spent by the Eruption' : undefined),
    turnEnds(who, battle, ctx) {
      if (who.side === battle.side && who.counters[eruption.id] !== battle.turn)
        endSpell(battle, ctx, eruption, who);
    },
  },
);

const eye: Spell = spell(
  'eye-of-hashut',
  'Eye of Hashut',
  6,
  'Works once a battle, on a friend within 12". On a 1 he is out of action, with no injury roll afterwards; on 2-5 he gains +1 to a characteristic; on a 6, to all of them. A Hobgoblin has -1 on that roll.',
  {
    ...judging(
      () => eye,
      12,
      (who) => (has(who, 'greenskin') ? [{ name: 'Hobgoblin', value: -1 }] : []),
    ),
    whyNot({ caster, target }) {
      if (caster.counters[eye.id]) return 'it works only once a battle';
      return target.side === caster.side ? undefined : 'it is cast at a friend';
    },
  },
);

export const chaosDwarfMagic = defineLore('chaos-dwarf-magic', 'Chaos Dwarf Magic', [
  spectre,
  statue,
  fireball,
  vanish,
  eruption,
  eye,
]);
