import { choose } from '../../../engine/context.ts';
import { adjusted } from '../../../warhammer/profile.ts';
import type { Attack } from '../../battle/attack.ts';
import { setCounter } from '../../battle/battle.ts';
import { addEffect, hasEffect, refresh } from '../../battle/effects.ts';
import { isA, type Item } from '../../battle/equipment.ts';
import { passesTest, passesLeadership } from '../../battle/leadership.ts';
import { leaveAtHome } from '../../battle/muster.ts';
import { FRENZIED } from '../../battle/psychology.ts';
import { has } from '../../battle/special.ts';
import { isEngaged } from '../../battle/warriors.ts';
import { comradesOf, hasUsedUp, useUp } from '../belongings.ts';
import { item, special } from '../define.ts';
import { isBlackpowder } from '../firearms.ts';
import { onOneWeapon } from '../one-weapon.ts';
import { isLifeless, weepingBlades } from '../weapons.ts';

/** Something that lasts for one battle. */
function dose(name: string, cost: number, explanation: string, more: Partial<Item>): Item {
  const rule: Item = item(name, cost, `${explanation} It lasts one battle.`, {
    afterBattle: (warrior) => useUp(warrior, rule),
    ...more,
  });
  return rule;
}

function takesPoison(weapon: Item): boolean {
  return weapon.missile?.family !== 'blackpowder' && !isA(weapon, weepingBlades);
}

function poison(
  name: string,
  cost: number,
  explanation: string,
  work: (attack: Attack) => void,
): Item {
  const rule: Item = dose(
    name,
    cost,
    `${explanation} A vial coats one weapon of his choice, but no gun.`,
    {
      ruling: 'Of a matched pair it coats the one that makes most of his attacks.',
      ...onOneWeapon(
        () => rule,
        takesPoison,
        (attack) => {
          if (!has(attack.victim, 'immuneToPoison')) work(attack);
        },
      ),
      afterBattle(warrior) {
        for (let vials = warrior.counters[rule.id] ?? 1; vials > 0; vials--) useUp(warrior, rule);
      },
    },
  );
  return rule;
}

poison('Black lotus', 10, 'A 6 to hit wounds with no roll.', (attack) => (attack.poisoned = true));

poison('Dark venom', 30, 'Hits have +1 Strength.', (attack) => (attack.strength += 1));

function drug(
  name: string,
  cost: number,
  explanation: string,
  { beforeSetUp, ...more }: Partial<Item>,
): Item {
  const rule: Item = dose(
    name,
    cost,
    `${explanation} It does nothing for the Undead or the Possessed.`,
    {
      ...more,
      beforeSetUp(warrior, battle, ctx) {
        if (isLifeless(warrior)) leaveAtHome(battle, warrior, (each) => each === rule);
        else if (battle.warriors.includes(warrior)) beforeSetUp?.(warrior, battle, ctx);
      },
    },
  );
  return rule;
}

const crimsonShade: Item = drug(
  'Crimson shade',
  35,
  '+D3 Initiative, +1 Movement and +1 Strength. Afterwards, on 2D6, 2-3 leaves him addicted and 12 gives +1 Initiative for good.',
  {
    says: '{who} takes crimson shade',
    profile: (profile, { counters }) =>
      adjusted(profile, { M: 1, S: 1, I: counters[crimsonShade.id] ?? 0 }),
    beforeSetUp(who, battle, ctx) {
      setCounter(who, crimsonShade.id, ctx.dice.d3({ rule: crimsonShade, who }));
      refresh(battle, who);
    },
  },
);

drug(
  'Mad cap mushrooms',
  30,
  'He is frenzied. Afterwards, a 1 on a D6 leaves him stupid for good.',
  FRENZIED,
);

drug(
  'Mandrake root',
  25,
  '+1 Toughness, and a stunned result only knocks him down. Afterwards, 2-3 on 2D6 is -1 Toughness for good.',
  {
    profile: (profile) => adjusted(profile, { T: 1 }),
    shrugsOffStun: () => true,
  },
);

const fullOfAle = special('Full of ale', 'Bugman’s ale has made him immune to fear.', {
  traits: ['immuneToFear'],
});

dose('Bugman’s ale', 50, 'The whole warband, but for Elves, is immune to fear.', {
  beforeSetUp(host, battle) {
    for (const who of comradesOf(battle, host))
      if (!has(who, 'elf')) addEffect(battle, who, fullOfAle);
  },
});

const BEST_LEADERSHIP = 10;

const fullOfVodka = special('Full of vodka', '+1 Leadership, up to 10.', {
  profile: (profile) => adjusted(profile, { Ld: Number(profile.Ld < BEST_LEADERSHIP) }),
});
const tipsy = special('Tipsy', 'The vodka has cost him 1 Initiative.', {
  profile: (profile) => adjusted(profile, { I: -1 }),
});

const vodka: Item = dose(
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

const garlic: Item = dose('Garlic', 1, 'A Vampire must pass a Leadership test to charge him.', {
  says: '{who} braves the garlic on {whom}',
  repels: (charger, bearer, battle, ctx) =>
    charger.card.kind === 'vampire' && !passesLeadership(battle, ctx, charger, garlic, bearer),
});

dose('Superior blackpowder', 30, 'His blackpowder weapons have +1 Strength.', {
  attacking(attack) {
    if (isBlackpowder(attack.source)) attack.strength += 1;
  },
});

dose('Tears of Shallaya', 10, 'He is immune to poison.', { traits: ['immuneToPoison'] });

const healingHerbs: Item = item(
  'Healing herbs',
  20,
  'At the start of his recovery phase, out of combat, he may regain all his Wounds.',
  {
    ruling: 'That uses them up.',
    says: '{who} is made whole by healing herbs',
    recoveryStarts(who, battle, ctx) {
      const needsThem = Math.max(1, who.wounds) < who.profile.W;
      if (
        who.side !== battle.side ||
        !needsThem ||
        hasUsedUp(who, healingHerbs) ||
        isEngaged(battle, who)
      )
        return;
      const { id } = choose(
        ctx,
        {
          side: who.side,
          rule: healingHerbs,
          prompt: `${who.card.name} is wounded, and has healing herbs.`,
        },
        [
          { id: 'use', label: 'Use them', worth: 1 },
          { id: 'keep', label: 'Keep them', worth: 0 },
        ],
      );
      if (id === 'keep') return;
      who.wounds = who.profile.W;
      useUp(who, healingHerbs);
      ctx.note({ rule: healingHerbs, who });
    },
  },
);
