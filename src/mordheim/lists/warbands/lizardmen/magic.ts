import { choose } from '../../../../engine/context.ts';
import type { DiceTable } from '../../../../engine/dice.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import { bar, whyNot } from '../../../battle/actions.ts';
import type { Battle, Referee, Warrior } from '../../../battle/battle.ts';
import { addEffect, hasEffect, removeEffect } from '../../../battle/effects.ts';
import { hide, reveal, whyNotHideAt } from '../../../battle/hiding.ts';
import type { Happening } from '../../../battle/hooks.ts';
import { passesLeadership } from '../../../battle/leadership.ts';
import { FRENZIED, rekindleFrenzy } from '../../../battle/psychology.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { affects, type Casting, type Spell } from '../../../battle/spell.ts';
import { enemiesOf, isEngaged, isFreeToAct } from '../../../battle/warriors.ts';
import { changeHit, changeInjury } from '../../attacks.ts';
import { sourceOf } from '../../belongings.ts';
import { spell, special } from '../../define.ts';
import { offerMove, waysOf } from '../../extra-move.ts';
import { ITEMS } from '../../known.ts';
import { defineLore } from '../../spells/lore.ts';
import {
  around,
  smite,
  tell,
  whyNotClosest,
  worthInAFight,
  worthOfHits,
} from '../../spells/workings.ts';
import { isLizardman, isSkink } from './rules.ts';

function isArmoured({ equipment }: Warrior): boolean {
  return equipment.some((id) => ITEMS[id]?.worn === 'suit of armour');
}

const chotecsWrath: Spell = spell(
  'chotecs-wrath',
  'Chotec’s Wrath',
  8,
  'The closest enemy, within 10", takes a Strength 5 hit. In a suit of armour it is Strength 6, with +1 to the injury roll.',
  {
    aim: 'model',
    range: 10,
    whyNot: whyNotClosest,
    worth: (casting) => worthOfHits(casting, casting.target, 5),
    cast(casting, ctx) {
      const conducts = isArmoured(casting.target);
      smite(ctx, chotecsWrath, casting, casting.target, {
        strength: conducts ? 6 : 5,
        adjust: (attack) => conducts && changeInjury(attack, 'lightning on armour', 1),
      });
    },
  },
);

function isStun(happening: Happening, { posture }: Warrior): boolean {
  return happening.kind === 'downed' && posture === 'stunned';
}

/** Ends those of some effects that a priest has put on anyone. */
function release(battle: Battle, priest: Warrior, rules: readonly SpecialRule[]): void {
  for (const who of battle.warriors)
    for (const rule of rules)
      if (sourceOf(battle, who, rule) === priest) removeEffect(battle, who, rule);
}

const channelling = special(
  'channelling',
  'Channelling',
  'His blessing and his rage end if he is stunned.',
  {
    befalls(happening, priest, battle) {
      if (isStun(happening, priest)) release(battle, priest, [...BLESSINGS, tincisRage]);
    },
  },
);

/** Moves an effect, or one of its `kin`, to the target. */
function sustain(
  { battle, caster, target }: Casting,
  rule: SpecialRule,
  kin: readonly SpecialRule[],
): void {
  release(battle, caster, kin);
  addEffect(battle, target, rule, caster);
  addEffect(battle, caster, channelling);
}

function isSustaining({ battle, caster }: Casting, rules: readonly SpecialRule[]): boolean {
  return battle.warriors.some((who) =>
    rules.some((rule) => sourceOf(battle, who, rule) === caster),
  );
}

function blessing(id: string, gift: string, more: Partial<SpecialRule>): SpecialRule {
  const rule: SpecialRule = special(
    `soteks-blessing.${id}`,
    `Blessed: ${gift}`,
    `Sotek gives him ${gift}.`,
    {
      says: `{who} gains ${gift}`,
      befalls(happening, who, battle) {
        if (isStun(happening, who)) removeEffect(battle, who, rule);
      },
      ...more,
    },
  );
  return rule;
}

const GIFTS = {
  eye: blessing('eye', '+1 Ballistic Skill', {
    profile: (profile) => adjusted(profile, { BS: 1 }),
  }),
  arm: blessing('arm', '+1 to hit in combat', {
    attacking(attack) {
      if (attack.kind === 'blow') changeHit(attack, 'Sotek’s blessing', 1);
    },
  }),
  hide: blessing('hide', '+1 Toughness', { profile: (profile) => adjusted(profile, { T: 1 }) }),
  speed: blessing('speed', '+1 Movement and Initiative', {
    profile: (profile) => adjusted(profile, { M: 1, I: 1 }),
  }),
};
const BLESSINGS = Object.values(GIFTS);

const FAVOUR: DiceTable<'skill' | 'hide' | 'speed'> = [
  [2, 'skill'],
  [4, 'hide'],
  [6, 'speed'],
];

function giftFor({ caster, target: who }: Casting, ctx: Referee): SpecialRule {
  const favour = ctx.dice.table(FAVOUR, { rule: soteksBlessing, who });
  if (favour !== 'skill') return GIFTS[favour];
  const asking = {
    side: caster.side,
    rule: soteksBlessing,
    prompt: `Which gift does ${who.card.name} receive?`,
  };
  return choose(ctx, asking, [
    { id: 'arm', label: '+1 to hit in combat', worth: 1, rule: GIFTS.arm },
    { id: 'eye', label: '+1 Ballistic Skill', worth: 0, rule: GIFTS.eye },
  ]).rule;
}

function worthOfAiding(casting: Casting, rules: readonly SpecialRule[]): number {
  const { caster, target } = casting;
  if (target.side !== caster.side || isSustaining(casting, rules)) return 0;
  return (worthInAFight({ ...casting, caster: target }) * target.profile.S) / 4;
}

const soteksBlessing: Spell = spell(
  'soteks-blessing',
  'Sotek’s Blessing',
  7,
  'He or a model within 6" gains, on a D6: 1-2, +1 Ballistic Skill or +1 to hit in combat; 3-4, +1 Toughness; 5-6, +1 Movement and Initiative. It lasts until either is stunned, and is on one model at a time.',
  {
    aka: ['Sotec’s Blessing'],
    says: 'Sotek looks upon {who}',
    outcomes: { skill: 'skill at arms', hide: 'a tough hide', speed: 'speed' },
    aim: 'model',
    range: 6,
    worth: (casting) => worthOfAiding(casting, BLESSINGS),
    cast(casting, ctx) {
      if (!affects(soteksBlessing, casting.target, ctx)) return;
      const rule = giftFor(casting, ctx);
      sustain(casting, rule, BLESSINGS);
      ctx.note({ rule, who: casting.target });
    },
  },
);

function kinWithin(
  { battle, caster }: Casting,
  inches: number,
  isKin: (who: Warrior) => boolean,
): Warrior[] {
  return [
    caster,
    ...around(battle, caster, inches).filter((who) => who.side === caster.side && isKin(who)),
  ];
}

function hiders(casting: Casting): Warrior[] {
  const { battle } = casting;
  return kinWithin(casting, 6, isSkink).filter(
    (who) => !who.hidden && isFreeToAct(battle, who) && !whyNotHideAt(battle, who, who),
  );
}

const huanchisStealth: Spell = spell(
  'huanchis-stealth',
  'Huanchi’s Stealth',
  7,
  'He and the Skinks within 6" hide, if they are where they could, even after running or shooting.',
  {
    aim: 'self',
    range: 6,
    whyNot: (casting) =>
      hiders(casting).length === 0 ? 'no Skink near him could hide' : undefined,
    catches: hiders,
    worth: (casting) => 0.05 * hiders(casting).length,
    cast: (casting, ctx) => hiders(casting).forEach((who) => hide(ctx, who)),
  },
);

function unwarded(casting: Casting): Warrior[] {
  return kinWithin(casting, 4, isLizardman).filter((who) => !hasEffect(who, oldOnesProtection));
}

const oldOnesProtection: Spell = spell(
  'old-ones-protection',
  'The Old Ones’ Protection',
  6,
  'He and the Lizardmen within 4" resist spells and prayers on 4+, until he is out of action.',
  {
    ruling:
      'It stays with those who were there when it was cast, and does not resist his own magic.',
    says: '{who} tries to resist',
    outcomes: { passed: 'it has no effect on him', failed: 'it takes effect' },
    aim: 'self',
    range: 4,
    whyNot: (casting) => (unwarded(casting).length === 0 ? 'it is already in force' : undefined),
    catches: unwarded,
    worth: (casting) =>
      enemiesOf(casting.battle, casting.caster).some(({ spells }) => spells.length > 0)
        ? 0.05 * unwarded(casting).length
        : 0,
    cast(casting, ctx) {
      for (const who of unwarded(casting)) {
        addEffect(casting.battle, who, oldOnesProtection, casting.caster);
        tell(ctx, oldOnesProtection, who, 'holds');
      }
    },
    avoids: (threat, who, { dice }) =>
      threat.kind === 'spell' &&
      (threat.spell === chotecsWrath || !lizardmanMagic.spells.includes(threat.spell)) &&
      dice.atLeast(4, { rule: oldOnesProtection, who }),
  },
);

function whyNotKin({ caster, target }: Casting): string | undefined {
  return target === caster || (target.side === caster.side && isLizardman(target))
    ? undefined
    : 'it is cast on a Lizardman of his warband';
}

const tincisRage: Spell = spell(
  'tincis-rage',
  'Tinci’s Rage',
  8,
  'He or a Lizardman within 6" is frenzied and has +1 Strength, until either is stunned or the Priest fails a Leadership test at the start of his turn. It is on one model at a time.',
  {
    says: '{who} tests Leadership to keep up the rage',
    aim: 'model',
    range: 6,
    whyNot: whyNotKin,
    worth: (casting) => worthOfAiding(casting, [tincisRage]),
    cast(casting, ctx) {
      if (!affects(tincisRage, casting.target, ctx)) return;
      sustain(casting, tincisRage, [tincisRage]);
      rekindleFrenzy(casting.target);
      tell(ctx, tincisRage, casting.target, 'holds');
    },
    ...FRENZIED,
    profile: (profile) => adjusted(profile, { S: 1 }),
    befalls(happening, who, battle, ctx) {
      FRENZIED.befalls?.(happening, who, battle, ctx);
      if (isStun(happening, who)) removeEffect(battle, who, tincisRage);
    },
    turnStarts(who, battle, ctx) {
      const priest = sourceOf(battle, who, tincisRage);
      if (priest?.side === battle.side && !passesLeadership(battle, ctx, priest, tincisRage))
        removeEffect(battle, who, tincisRage);
    },
  },
);

const itzlsSpeed: Spell = spell(
  'itzls-speed',
  'Itzl’s Speed',
  7,
  'He or a Lizardman within 6" who has not shot runs 4" more. It is no charge.',
  {
    says: '{who} sprints {inches}"',
    aim: 'model',
    range: 6,
    whyNot(casting) {
      const { battle, target } = casting;
      const cannot =
        target.turn.shotWith !== null || !isFreeToAct(battle, target) || has(target, 'held');
      return whyNotKin(casting) ?? (cannot ? 'he has shot, or is not free to move' : undefined);
    },
    worth: ({ battle, target }) =>
      !isSkink(target) && !isEngaged(battle, target) && whyNot(battle, target, 'shoot') ? 0.1 : 0,
    cast({ battle, target }, ctx) {
      if (!affects(itzlsSpeed, target, ctx)) return;
      if (!offerMove(battle, ctx, target, itzlsSpeed, waysOf(battle, target, 4, 0.1))) return;
      reveal(ctx, target);
      bar(target, 'ran this turn', 'shoot', 'hide');
    },
  },
);

export const lizardmanMagic = defineLore('lizardman-magic', 'Lizardman Magic', [
  chotecsWrath,
  soteksBlessing,
  huanchisStealth,
  oldOnesProtection,
  tincisRage,
  itzlsSpeed,
]);
