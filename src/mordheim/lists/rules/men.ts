import { choose } from '../../../engine/context.ts';
import { AUTOMATIC } from '../../../warhammer/charts.ts';
import { adjusted } from '../../../warhammer/profile.ts';
import type { Battle, Warrior } from '../../battle/battle.ts';
import { takeWound } from '../../battle/harm.ts';
import type { Space } from '../../battle/space.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { chanceToHurt } from '../../battle/stages.ts';
import { changeHit } from '../attacks.ts';
import { special } from '../define.ts';
import { handgun } from '../firearms.ts';
import { halberd } from '../weapons.ts';

// The special rules of the human warbands and of hired swords.

special('Reikland discipline', 'The Captain’s Leadership reaches 12" instead of 6".', {
  ruling: 'Whoever leads in his place has the usual 6", as the game’s designer says.',
  leaderRange: 12,
});

const blessedSight: SpecialRule = special(
  'Blessed sight',
  'She re-rolls failed characteristic tests, and her misses in combat and in shooting. In exploration she rolls two dice and keeps one.',
  {
    traits: ['rerollsTests'],
    attacking: (attack) => (attack.rerollMisses ??= blessedSight),
  },
);

special(
  'Inheritance',
  'One of his starting items is an heirloom, at half price. If he loses it, he is disinherited until he buys another at one and a half times the price.',
);

special('Disinherited', '-1 to all his tests and his rolls to hit.', {
  testBonus: -1,
  profile: (profile) => adjusted(profile, { Ld: -1 }),
  attacking: (attack) => changeHit(attack, 'disinherited', -1),
});

special('Gun rest', 'With a halberd to rest it on, his handgun is +1 to hit if he has not moved.', {
  attacking(attack, { equipment, turn }) {
    const hasRest = equipment.some((id) => id.endsWith(halberd.id));
    if (attack.source.id === handgun.id && hasRest && !turn.moved) changeHit(attack, 'gun rest', 1);
  },
});

const bearHandler = special(
  'Bear handler',
  'Unless his bear is out of action too, he recovers fully from being robbed, captured or sold to the pits.',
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

const trained: SpecialRule = special(
  'Trained',
  'It fights only if its Tamer does. Within 6" of him, even if he is down, it takes no Stupidity test and uses his Leadership; it never uses anyone else’s.',
  {
    says: '{name} will not fight without its Tamer',
    beforeSetUp(bear, battle, ctx) {
      if (tamerOf(battle, bear)) return;
      ctx.note({ rule: trained, side: bear.side, facts: { name: bear.card.name } });
      battle.warriors = battle.warriors.filter((other) => other !== bear);
    },
    keepsWits: (bear, battle, space) => tamerNear(battle, bear, space) !== undefined,
    leadership: (bear, battle, space) =>
      Math.max(bear.profile.Ld, tamerNear(battle, bear, space)?.profile.Ld ?? 0),
  },
);

const bearHug: SpecialRule = special(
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

special('Cook', 'The warband may have one more warrior.');

special('Second spell', 'He starts with two spells, not one.', { extraSpells: 1 });

special('Excellent sight', 'He finds the hidden at twice his Initiative in inches.', {
  traits: ['elf', 'keenEyed'],
});

special(
  'Seeker',
  'If he searches after a battle, one exploration die may be moved up or down by 1.',
);
