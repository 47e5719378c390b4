import { choose } from '../../../engine/context.ts';
import { adjusted } from '../../../warhammer/profile.ts';
import type { Attack } from '../../battle/attack.ts';
import { setCounter } from '../../battle/battle.ts';
import { addEffect, refresh } from '../../battle/effects.ts';
import type { Item } from '../../battle/equipment.ts';
import { passesLeadership } from '../../battle/leadership.ts';
import { leaveAtHome } from '../../battle/muster.ts';
import { FRENZIED } from '../../battle/psychology.ts';
import { has } from '../../battle/special.ts';
import { stupidity } from '../../battle/stupidity.ts';
import { isEngaged } from '../../battle/warriors.ts';
import { comradesOf, hasUsedUp, useUp } from '../belongings.ts';
import { item, special } from '../define.ts';
import { isBlackpowder } from '../firearms.ts';
import { onOneWeapon } from '../one-weapon.ts';
import { isLifeless } from '../weapons.ts';

/** Something that lasts for one battle. */
export function dose(
  id: string,
  name: string,
  cost: number,
  explanation: string,
  more: Partial<Item>,
): Item {
  const rule: Item = item(id, name, cost, `${explanation} It lasts one battle.`, {
    afterBattle: (warrior) => useUp(warrior, rule),
    ...more,
  });
  return rule;
}

function takesPoison(weapon: Item): boolean {
  return weapon.missile?.family !== 'blackpowder' && !weapon.melee?.isPoisoned;
}

export function poison(
  id: string,
  name: string,
  cost: number,
  explanation: string,
  work: (attack: Attack) => void,
  suits: (weapon: Item) => boolean = () => true,
): Item {
  const rule: Item = dose(
    id,
    name,
    cost,
    `${explanation} A vial coats one weapon of his choice, but no gun.`,
    {
      ruling: 'Of a matched pair it coats the one that makes most of his attacks.',
      ...onOneWeapon(
        () => rule,
        (weapon) => takesPoison(weapon) && suits(weapon),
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

poison(
  'black-lotus',
  'Black lotus',
  10,
  'A 6 to hit wounds with no roll.',
  (attack) => (attack.poisoned = true),
);

poison(
  'dark-venom',
  'Dark venom',
  30,
  'Hits have +1 Strength.',
  (attack) => (attack.strength += 1),
);

function drug(
  id: string,
  name: string,
  cost: number,
  explanation: string,
  { beforeSetUp, ...more }: Partial<Item>,
): Item {
  const rule: Item = dose(
    id,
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
  'crimson-shade',
  'Crimson shade',
  35,
  '+D3 Initiative, +1 Movement and +1 Strength. Afterwards, on 2D6, 2-3 leaves him addicted and 12 gives +1 Initiative for good.',
  {
    between: {
      sideEffects: {
        dice: 2,
        results: [
          { from: 2, to: 3, gains: 'addicted' },
          { from: 12, to: 12, change: { I: 1 } },
        ],
      },
    },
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
  'mad-cap-mushrooms',
  'Mad cap mushrooms',
  30,
  'He is frenzied. Afterwards, a 1 on a D6 leaves him stupid for good.',
  {
    ...FRENZIED,
    between: { sideEffects: { dice: 1, results: [{ from: 1, to: 1, gains: stupidity.id }] } },
  },
);

drug(
  'mandrake-root',
  'Mandrake root',
  25,
  '+1 Toughness, and a stunned result only knocks him down. Afterwards, 2-3 on 2D6 is -1 Toughness for good.',
  {
    between: { sideEffects: { dice: 2, results: [{ from: 2, to: 3, change: { T: -1 } }] } },
    profile: (profile) => adjusted(profile, { T: 1 }),
    avoids: ({ kind }) => kind === 'stun',
  },
);

const fullOfAle = special(
  'full-of-ale',
  'Full of ale',
  'Bugman’s ale has made him immune to fear.',
  {
    traits: ['immuneToFear'],
  },
);

dose('bugmans-ale', 'Bugman’s ale', 50, 'The whole warband, but for Elves, is immune to fear.', {
  beforeSetUp(host, battle) {
    for (const who of comradesOf(battle, host))
      if (!has(who, 'elf')) addEffect(battle, who, fullOfAle);
  },
});

const garlic: Item = dose(
  'garlic',
  'Garlic',
  1,
  'A Vampire must pass a Leadership test to charge him.',
  {
    says: '{who} braves the garlic on {whom}',
    avoids: (threat, bearer, ctx) =>
      threat.kind === 'charge' &&
      threat.charger.card.kind === 'vampire' &&
      !passesLeadership(threat.battle, ctx, threat.charger, garlic, bearer),
  },
);

dose(
  'superior-blackpowder',
  'Superior blackpowder',
  30,
  'His blackpowder weapons have +1 Strength.',
  {
    attacking(attack) {
      if (isBlackpowder(attack.source)) attack.strength += 1;
    },
  },
);

dose('tears-of-shallaya', 'Tears of Shallaya', 10, 'He is immune to poison.', {
  traits: ['immuneToPoison'],
});

const healingHerbs: Item = item(
  'healing-herbs',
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
