import { choose } from '../../../../engine/context.ts';
import { AUTOMATIC } from '../../../../warhammer/charts.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import type { Battle, Warrior } from '../../../battle/battle.ts';
import { addEffect, hasEffect } from '../../../battle/effects.ts';
import type { Item } from '../../../battle/equipment.ts';
import { takeWound } from '../../../battle/harm.ts';
import { passesTest } from '../../../battle/leadership.ts';
import { FRENZIED } from '../../../battle/psychology.ts';
import type { Space } from '../../../battle/space.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { chanceToHurt } from '../../../battle/stages.ts';
import { stupidity } from '../../../battle/stupidity.ts';
import { changeHit } from '../../attacks.ts';
import { comradesOf } from '../../belongings.ts';
import { item, special } from '../../define.ts';
import { handgun } from '../../firearms.ts';
import { hatredOf } from '../../hatreds.ts';
import { dose } from '../../items/consumables.ts';
import { halberd } from '../../weapons.ts';

export const hatesChaos = hatredOf(
  'hates-chaos',
  'chaos',
  'Hates Chaos',
  'the Possessed, Beastmen, the Carnival and Skaven',
);

const BEST_LEADERSHIP = 10;

const fullOfVodka = special('full-of-vodka', 'Full of vodka', '+1 Leadership, up to 10.', {
  profile: (profile) => adjusted(profile, { Ld: Number(profile.Ld < BEST_LEADERSHIP) }),
});
const tipsy = special('tipsy', 'Tipsy', 'The vodka has cost him 1 Initiative.', {
  profile: (profile) => adjusted(profile, { I: -1 }),
});

export const vodka: Item = dose(
  'vodka',
  'Vodka',
  35,
  'The whole warband has +1 Leadership, up to 10. Each warrior tests Toughness or has -1 Initiative.',
  {
    says: '{who} tests Toughness against the vodka',
    beforeSetUp(host, battle, ctx) {
      for (const who of comradesOf(battle, host)) {
        if (hasEffect(who, fullOfVodka)) continue;
        addEffect(battle, who, fullOfVodka);
        if (!passesTest(ctx, who, { rule: vodka, on: 'T' })) addEffect(battle, who, tipsy);
      }
    },
  },
);

export const bearClawNecklace = item(
  'bear-claw-necklace',
  'Bear-claw necklace',
  75,
  'He is frenzied.',
  FRENZIED,
);

export const inheritance = special(
  'inheritance',
  'Inheritance',
  'One of his starting items is an heirloom, at half price. If he loses it, he is disinherited until he buys another at one and a half times the price.',
  { between: { heirloom: { lost: 'disinherited', rebuy: 1.5 } } },
);

special('disinherited', 'Disinherited', '-1 to all his tests and his rolls to hit.', {
  // His profile has the -1 to Leadership, which his followers may test on.
  modifies: (_test, _who, on) => (on && on !== 'Ld' ? -1 : 0),
  profile: (profile) => adjusted(profile, { Ld: -1 }),
  attacking: (attack) => changeHit(attack, 'disinherited', -1),
});

export const gunRest = special(
  'gun-rest',
  'Gun rest',
  'With a halberd to rest it on, his handgun is +1 to hit if he has not moved.',
  {
    attacking(attack, { equipment, turn }) {
      const hasRest = equipment.some((id) => id.endsWith(halberd.id));
      if (attack.source.id === handgun.id && hasRest && !turn.moved)
        changeHit(attack, 'gun rest', 1);
    },
  },
);

export const bearHandler = special(
  'bear-handler',
  'Bear handler',
  'Unless his bear is out of action too, he recovers fully from being robbed, captured or sold to the pits.',
  { between: { guardedBy: 'trained-bear' } },
);

function tamerOf(battle: Battle, bear: Warrior): Warrior | undefined {
  return battle.warriors.find(
    ({ owner, rules }) => owner === bear.owner && rules.includes(bearHandler.id),
  );
}

function tamerNear(battle: Battle, bear: Warrior, space: Space): Warrior | undefined {
  const tamer = tamerOf(battle, bear);
  return tamer?.place === 'table' && space.isWithin(6, bear, tamer) ? tamer : undefined;
}

export const trained: SpecialRule = special(
  'trained',
  'Trained',
  'It fights only if its Tamer does. Within 6" of him, even if he is down, it takes no Stupidity test and uses his Leadership; it never uses anyone else’s.',
  {
    says: '{name} will not fight without its Tamer',
    beforeSetUp(bear, battle, ctx) {
      if (tamerOf(battle, bear)) return;
      ctx.note({ rule: trained, side: bear.side, facts: { name: bear.card.name } });
      battle.warriors = battle.warriors.filter((other) => other !== bear);
    },
    spares: (test, bear, battle, space) =>
      test === stupidity && tamerNear(battle, bear, space) !== undefined,
    leadership: (bear, battle, space) =>
      Math.max(bear.profile.Ld, tamerNear(battle, bear, space)?.profile.Ld ?? 0),
  },
);

export const bearHug: SpecialRule = special(
  'bear-hug',
  'Bear hug',
  'If two of its attacks hit one enemy it may hug him instead. Each adds a D6 to his Strength; unless the bear is lower, the victim takes a wound with no armour save.',
  {
    says: '{who} strains in the hug',
    landsBlows(attack, hits, bear, battle, ctx) {
      if (hits < 2) return false;
      const { victim } = attack;
      const { id } = choose(
        ctx,
        {
          side: bear.side,
          rule: bearHug,
          prompt: `${bear.card.name} has both paws on ${victim.card.name}.`,
        },
        [
          {
            id: 'maul',
            label: 'Roll to wound',
            worth: hits * chanceToHurt({ ...attack, toHit: AUTOMATIC }),
          },
          { id: 'hug', label: 'Hug', worth: 0.6 + 0.12 * (bear.profile.S - victim.profile.S) },
        ],
      );
      if (id === 'maul') return false;
      const strain = (who: Warrior): number =>
        ctx.dice.total(1, {
          rule: bearHug,
          who,
          modifiers: [{ name: 'Strength', value: who.profile.S }],
        });
      if (strain(bear) >= strain(victim)) takeWound(battle, ctx, attack);
      return true;
    },
  },
);
