import { leaderWithin } from '../../battle/bases.ts';
import { attackWith, stanceOf } from '../../battle/blows.ts';
import { TIER, type Fighter } from '../../battle/fight.ts';
import { hooks, special, type SpecialRule } from '../../battle/special.ts';
import { bearsBattleStandard } from '../../battle/standards.ts';
import { kindsAmong, markOf } from '../../battle/targets.ts';
import { countIn, profileOf } from '../../battle/units.ts';
import { magicWeapon } from '../gear.ts';
import { upgrade, type Upgrade } from '../list.ts';

function isTough(target: Fighter): boolean {
  return profileOf(target.unit, markOf(target)!).T >= 5;
}

export const deathblow = special({
  id: 'FB-SKILL-1',
  name: 'Deathblow',
  explanation:
    'Slain in combat, he makes all his attacks before he falls, even if he has struck already.',
  says: '{model} strikes as he falls',
  slain(fighter, _, fight): void {
    const { unit, model, foes } = fighter;
    const rivals = fight.fighters.filter(
      (other) => other.model.rival === model.id && markOf(other),
    );
    const stance = stanceOf({ ...fighter, under: [] }, fight.ctx.dice.isWitnessed);
    fight.ctx.note({ rule: deathblow, who: unit, facts: { model: model.card.name } });
    attackWith(
      fight,
      fighter,
      stance,
      stance.attacks,
      undefined,
      rivals.length > 0 ? rivals : kindsAmong(foes),
    );
    if (stance.attacks > 0) return;
    for (const foe of fight.fighters) fight.done.delete(foe);
    for (const rule of hooks(model.card.rules, 'alsoStrikes'))
      rule.alsoStrikes(fighter, fight)?.fall();
  },
});

const killingBlow = special({
  id: 'FB-SKILL-2',
  name: 'Killing Blow',
  explanation: 'His 6s to wound slay man-sized enemies outright. Ogres are too big.',
  wields: (attack) => void (attack.killingBlow = true),
});

export const beastslayer = special({
  id: 'FB-SKILL-3',
  name: 'Beastslayer',
  explanation: 'His wounds count double in the combat result, overkill aside.',
  wields: (attack) => void (attack.worth = 2),
});

export const vampireslayer = special({
  id: 'FB-SKILL-4',
  name: 'Vampireslayer',
  explanation: 'Against Toughness 5 or more, each of his unsaved wounds becomes D6.',
  strikes(attack, target) {
    if (isTough(target)) attack.damage = 6;
  },
});

const skavenslayer = special({
  id: 'FB-SKILL-5',
  name: 'Skavenslayer',
  explanation:
    'Outside a challenge, his Attacks are multiplied by the enemies touching him, up to 10.',
  wields(attack, { model, foes }) {
    if (model.rival === null) attack.attacks = Math.min(10, attack.attacks * foes.length);
  },
});

const skill = { groups: ['skills'] };

/** These help a Doomseeker too. The other needs attacks, which he does not make. */
export const WHIRLWIND_SKILLS: readonly Upgrade[] = [
  upgrade(deathblow, 20, skill),
  upgrade(killingBlow, 25, skill),
  upgrade(beastslayer, 25, skill),
  upgrade(vampireslayer, 45, skill),
];
export const SKILLS: readonly Upgrade[] = [...WHIRLWIND_SKILLS, upgrade(skavenslayer, 60, skill)];

type Effect = Omit<SpecialRule, 'id' | 'name' | 'explanation'>;

function named(section: number, title: string, explanation: string, effect: Effect): SpecialRule {
  const master = title.startsWith('Master ');
  const word = title.replace('Master ', '');
  const name = `${master ? 'Master Rune' : 'Rune'} of ${word}`;
  return { id: `FB-RUNE-${section}.${word.toLowerCase()}`, name, explanation, ...effect };
}

function weaponRune(
  title: string,
  cost: number,
  most: number,
  explanation: string,
  effect: Effect,
): Upgrade {
  const groups = [
    'runes',
    'weapon runes',
    ...(title.startsWith('Master ') ? ['master runes'] : []),
  ];
  const rule = magicWeapon(named(1, title, explanation, effect));
  return upgrade(rule, cost, { most, groups, ...(groups.length > 2 && { unique: true }) });
}

export const WEAPON_RUNES: readonly Upgrade[] = [
  weaponRune('Speed', 5, 3, '+1 Initiative.', { wields: (attack) => void attack.initiative++ }),
  weaponRune('Fire', 5, 1, 'Its blows are flaming, which ends regeneration.', {
    wields: (attack) => void (attack.flaming = true),
  }),
  weaponRune('Striking', 10, 3, '+1 Weapon Skill.', { wields: (attack) => void attack.skill++ }),
  weaponRune('Cleaving', 20, 3, '+1 Strength.', { wields: (attack) => void attack.strength++ }),
  weaponRune('Fury', 25, 3, '+1 Attack.', { wields: (attack) => void attack.attacks++ }),
  weaponRune('Might', 25, 1, 'Double Strength against Toughness 5 or more, up to 10.', {
    strikes(attack, target) {
      if (isTough(target)) attack.strength = Math.min(10, 2 * attack.strength);
    },
  }),
  weaponRune('Master Swiftness', 25, 1, 'It strikes before chargers.', {
    wields: (attack) => void (attack.tier = TIER.first),
  }),
  weaponRune('Master Alaric', 50, 1, 'It allows no armour save.', {
    wields: (attack) => void (attack.noSave = true),
  }),
  weaponRune('Master Skalf', 75, 1, 'Its hits wound without a roll.', {
    wields: (attack) => void (attack.autoWound = true),
  }),
  weaponRune('Master Snorri', 75, 1, 'It hits without a roll.', {
    wields: (attack) => void (attack.autoHit = true),
  }),
];

function bannerRune(title: string, cost: number, explanation: string, effect: Effect): Upgrade {
  const rule = special({
    ...named(2, title, explanation, effect),
    traits: ['banner', ...(effect.traits ?? [])],
  });
  return upgrade(rule, cost, { to: 'banner', groups: ['runes', 'banner runes'] });
}

const slowness = bannerRune('Slowness', 50, 'An enemy charging the unit loses D6" of its charge.', {
  says: '{who|loses|lose} inches of charge to the Rune of Slowness',
  slowsCharger: (charger, ctx): number => ctx.dice.total(1, { rule: slowness.rule!, who: charger }),
});

const sanctuary = bannerRune(
  'Sanctuary',
  20,
  'Each gives a free dispel die against spells cast at the unit.',
  {
    resistance: (bearer, target): number =>
      bearer === target ? countIn(bearer, sanctuary.rule!) : 0,
  },
);

export const BANNER_RUNES: readonly Upgrade[] = [
  bannerRune('Battle', 25, '+1 to the combat result.', { resultBonus: 1 }),
  { ...sanctuary, most: 3 },
  slowness,
  bannerRune('Courage', 50, 'The unit is immune to psychology, as Slayers are anyway.', {
    traits: ['immune'],
  }),
];

export const RUNE_OF_GRIMNIR = bannerRune(
  'Master Grimnir',
  50,
  'Units within 12" of its bearer have a ward save of 5+ against shooting, though not against magic.',
  {
    shelters: (bearer, { at }) =>
      leaderWithin(bearer, bearsBattleStandard, at, 12) ? 5 : undefined,
  },
);
