import { sum } from '../../../../engine/collections.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import type { Warrior } from '../../../battle/battle.ts';
import { addEffect, removeEffect } from '../../../battle/effects.ts';
import { affects, type Casting, type Spell } from '../../../battle/spell.ts';
import { isEnemy, isEngaged, isStanding } from '../../../battle/warriors.ts';
import { isLiving, strengthenBlow } from '../../attacks.ts';
import { spell } from '../../define.ts';
import { defineLore } from '../../spells/lore.ts';
import { enchant, fly, flying, inCastersTurn, woundsLost } from '../../spells/patterns.ts';
import {
  around,
  countingHits,
  endSpell,
  smite,
  whyNotEnemy,
  worthOfHits,
} from '../../spells/workings.ts';
import { earthshudder } from './earthshudder.ts';

const stagsLeap: Spell = spell(
  'stags-leap',
  'Stag’s Leap',
  7,
  'He moves anywhere within 9". Contact counts as a charge, with +1 Strength in the first round, and a fleeing enemy takes an automatic hit before he runs on.',
  {
    prayer: true,
    ...flying(() => stagsLeap, 9),
    cast(casting, ctx) {
      addEffect(casting.battle, casting.caster, stagsLeap, casting.caster);
      fly(ctx, stagsLeap, casting);
    },
    attacking: (attack) => strengthenBlow(attack, 1),
    turnEnds: (priest, battle) => removeEffect(battle, priest, stagsLeap),
  },
);

function reeling({ battle, caster }: Casting): Warrior[] {
  return around(battle, caster, blessedAle.range).filter(
    (other) => isEnemy(caster, other) && isLiving(other),
  );
}

const blessedAle: Spell = spell(
  'blessed-ale',
  'Blessed Ale',
  5,
  'He or one model within 2" regains all his Wounds. Living enemies within 2" lose an attack in the next round of combat.',
  {
    says: '{who} is made whole',
    prayer: true,
    aim: 'model',
    range: 2,
    whyNot: (casting) =>
      woundsLost(casting.target) + reeling(casting).length === 0
        ? 'it would do nothing there'
        : undefined,
    worth: (casting) =>
      0.3 * reeling(casting).length +
      0.2 * woundsLost(casting.target) * (casting.target.side === casting.caster.side ? 1 : -1),
    cast(casting, ctx) {
      const { target: who } = casting;
      if (woundsLost(who) > 0 && affects(blessedAle, who, ctx)) {
        who.wounds = who.profile.W;
        ctx.note({ rule: blessedAle, who });
      }
      for (const enemy of reeling(casting)) enchant(ctx, blessedAle, casting, enemy);
    },
    swings: (swings) => swings.shift(),
    turnEnds: (who, battle, ctx) => endSpell(battle, ctx, blessedAle, who),
  },
);

const bearsPaw: Spell = spell(
  'bears-paw',
  'Bear’s Paw',
  7,
  'He or a friend within 6" has +2 Strength until his next turn.',
  {
    prayer: true,
    aim: 'model',
    range: 6,
    whyNot: ({ caster, target }) =>
      target.side === caster.side ? undefined : 'it is for a friend',
    worth: ({ battle, target }) =>
      isStanding(target) && isEngaged(battle, target) ? 0.4 * target.profile.A : 0.02,
    cast: (casting, ctx) => enchant(ctx, bearsPaw, casting, casting.target),
    profile: (profile) => adjusted(profile, { S: 2 }),
    turnStarts: inCastersTurn(() => bearsPaw),
  },
);

function entangled({ battle, caster }: Casting): Warrior[] {
  return around(battle, caster, tanglefoot.range).filter(({ card }) => card.kind !== 'jaeger');
}

const tanglefoot: Spell = spell(
  'tanglefoot',
  'Tanglefoot',
  8,
  'Until the next shooting phase, everyone within 12" of him, but for Ostlander Jaeger, moves at half speed.',
  {
    ruling: 'That is his own next shooting phase, and he himself is spared.',
    prayer: true,
    aim: 'self',
    range: 12,
    worth: (casting) =>
      sum(entangled(casting), ({ side }) => (side === casting.caster.side ? -0.03 : 0.08)),
    cast(casting, ctx) {
      for (const warrior of entangled(casting)) enchant(ctx, tanglefoot, casting, warrior);
    },
    profile: (profile) => ({ ...profile, M: profile.M / 2 }),
    shootingStarts: inCastersTurn(() => tanglefoot),
  },
);

const summonSquirrels: Spell = spell(
  'summon-squirrels',
  'Summon Squirrels',
  7,
  'An enemy within 12" takes 2D6 Strength 1 hits, with no armour save.',
  {
    prayer: true,
    aim: 'model',
    range: 12,
    whyNot: whyNotEnemy,
    worth: (casting) => worthOfHits(casting, casting.target, 1, 7),
    cast(casting, ctx) {
      const hits = (whom: Warrior): number => ctx.dice.total(2, { rule: countingHits, whom });
      smite(ctx, summonSquirrels, casting, casting.target, {
        strength: 1,
        hits,
        ignoresArmour: true,
      });
    },
  },
);

export const prayersOfTaal = defineLore('prayers-of-taal', 'Prayers of Taal', [
  stagsLeap,
  blessedAle,
  bearsPaw,
  earthshudder,
  tanglefoot,
  summonSquirrels,
]);
