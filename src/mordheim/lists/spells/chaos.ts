import { sum } from '../../../engine/collections.ts';
import { choose } from '../../../engine/context.ts';
import type { DiceTable } from '../../../engine/dice.ts';
import type { Modifier } from '../../../engine/event.ts';
import { defineRule } from '../../../engine/rule.ts';
import {
  adjusted,
  CHARACTERISTIC_NAMES,
  CHARACTERISTICS,
  type Characteristic,
} from '../../../warhammer/profile.ts';
import { stepApart } from '../../battle/approach.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../battle/battle.ts';
import { addEffect } from '../../battle/effects.ts';
import { inflict } from '../../battle/harm.ts';
import { passesLeadership } from '../../battle/leadership.ts';
import { defineSpecialRule, type SpecialRule } from '../../battle/special.ts';
import { affects, defineSpell, type Casting, type Spell } from '../../battle/spell.ts';
import { rollInjury } from '../../battle/stages.ts';
import { isEngaged, touching } from '../../battle/warriors.ts';
import { remember } from '../belongings.ts';
import { spell } from '../define.ts';
import { defineLore } from './lore.ts';
import { d3Hits, FLIGHT, flying, spellAttack, type Workings } from './patterns.ts';
import {
  around,
  endSpell,
  firstInPath,
  smite,
  tell,
  whyNotClosest,
  whyNotEnemy,
  worthOfHits,
} from './workings.ts';

/** The parts of a spell that stuns the closest enemy. */
export function stunning(self: () => Spell, range: number): Workings {
  return {
    aim: 'model',
    range,
    whyNot: whyNotClosest,
    worth: ({ target }) => (target.posture === 'stunned' ? 0 : 0.9),
    cast({ battle, caster, target }, ctx) {
      if (!affects(self(), target, ctx)) return;
      tell(ctx, self(), target, 'strikes', caster);
      inflict(battle, ctx, target, 'stunned', caster, 'spell', 'in the mind');
    },
  };
}

const visionOfTorment: Spell = spell(
  'vision-of-torment',
  'Vision of Torment',
  10,
  'The closest enemy within 6" is stunned, or knocked down if he cannot be stunned.',
  stunning(() => visionOfTorment, 6),
);

function favour(name: string, keys: readonly Characteristic[]): SpecialRule {
  const gain = Object.fromEntries(keys.map((key) => [key, 1]));
  return defineSpecialRule({
    id: `eye-of-god.${keys.length > 1 ? 'all' : keys[0]}`,
    name: `Favoured: +1 ${name}`,
    explanation: `His god gives him +1 ${name} for the battle.`,
    says: `{who} gains +1 ${name}`,
    profile: (profile) => adjusted(profile, gain),
  });
}

const FAVOURS = CHARACTERISTICS.map((key) => ({
  id: key,
  label: `+1 ${CHARACTERISTIC_NAMES[key]}`,
  worth: key === 'A' ? 1 : 0,
  rule: favour(CHARACTERISTIC_NAMES[key], [key]),
}));
const EXALTED = favour('to every characteristic', CHARACTERISTICS);

const JUDGEMENT: DiceTable<'struckDown' | 'favoured' | 'exalted'> = [
  [1, 'struckDown'],
  [5, 'favoured'],
  [6, 'exalted'],
];

const struckDown = defineRule({
  id: 'eye-of-god.struck-down',
  name: 'Struck down by the god',
  explanation: 'He makes no injury roll after the battle.',
  between: { injuryRoll: 'none' },
});

/** The parts of a spell by which a god judges someone, once a battle. */
export function judging(
  self: () => Spell,
  range: number,
  modifiersOn: (who: Warrior) => Modifier[] = () => [],
): Workings {
  return {
    says: 'The god looks upon {who}',
    aim: 'model',
    range,
    whyNot: ({ caster }) =>
      caster.counters[self().id] ? 'it works only once a battle' : undefined,
    worth: ({ caster, target }) =>
      target.side === caster.side && target.card.rank === 'henchman'
        ? 0.05 * (target.profile.S + target.profile.T)
        : 0,
    cast({ battle, caster, target: who }, ctx) {
      setCounter(caster, self().id, 1);
      if (!affects(self(), who, ctx)) return;
      const judgement = ctx.dice.table(JUDGEMENT, {
        rule: self(),
        who,
        modifiers: modifiersOn(who),
      });
      if (judgement === 'struckDown') {
        inflict(battle, ctx, who, 'outOfAction', caster, 'spell');
        if (who.place === 'outOfAction') remember(who, struckDown);
        return;
      }
      const prompt = `Which gift does ${who.card.name} receive?`;
      const rule =
        judgement === 'exalted'
          ? EXALTED
          : choose(ctx, { side: caster.side, rule: self(), prompt }, FAVOURS).rule;
      addEffect(battle, who, rule);
      ctx.note({ rule, who });
    },
  };
}

const eyeOfGod: Spell = spell(
  'eye-of-god',
  'Eye of God',
  7,
  'Works once a battle, on any model within 6". On a 1 he is out of action, with no injury roll afterwards; on 2-5 he gains +1 to a characteristic of the caster’s choice; on a 6, to all of them.',
  judging(() => eyeOfGod, 6),
);

const darkBlood: Spell = defineSpell({
  id: 'dark-blood',
  name: 'Dark Blood',
  explanation:
    'The first model in its path, within 8", takes D3 Strength 5 hits. The caster then rolls for his own injury, but is at worst stunned.',
  difficulty: 8,
  aim: 'model',
  range: 8,
  whyNot: whyNotEnemy,
  catches: (casting) => [firstInPath(casting)],
  // He is sure to be floored, which is fatal in a fight.
  worth: (casting) =>
    worthOfHits(casting, firstInPath(casting), 5, 2) -
    (isEngaged(casting.battle, casting.caster) ? 1.2 : 0.9),
  cast(casting, ctx) {
    const { battle, caster } = casting;
    smite(ctx, darkBlood, casting, firstInPath(casting), {
      strength: 5,
      hits: d3Hits(ctx),
    });
    const injury = rollInjury(ctx.dice, spellAttack(battle, ctx, darkBlood, undefined, caster), 1);
    inflict(battle, ctx, caster, injury === 'outOfAction' ? 'stunned' : injury, undefined, 'spell');
  },
});

export function changeSides(battle: Battle, ctx: Referee, warrior: Warrior, side: number): void {
  const neighbours = touching(battle, warrior);
  warrior.side = side;
  warrior.locked = false;
  warrior.fleeing = false;
  if (warrior.place === 'table') stepApart(battle, ctx, warrior, neighbours);
}

const lureOfChaos: Spell = defineSpell({
  id: 'lure-of-chaos',
  name: 'Lure of Chaos',
  explanation:
    'He and the closest enemy within 12" each add a D6 to their own Leadership. If the caster is higher he commands that warrior, until it passes a Leadership test in its own recovery phase. It steps 1" from any of the caster’s warband that it was fighting.',
  ruling: 'It steps away from its old friends too, and again when it comes to itself.',
  parts: true,
  says: '{who} pits his will against the Lure of Chaos',
  difficulty: 9,
  aim: 'model',
  range: 12,
  whyNot: whyNotClosest,
  worth: () => 1,
  cast({ battle, caster, target }, ctx) {
    if (!affects(lureOfChaos, target, ctx)) return;
    const will = (who: Warrior): number =>
      ctx.dice.total(1, {
        rule: lureOfChaos,
        who,
        modifiers: [{ name: 'Leadership', value: who.profile.Ld }],
      });
    if (will(caster) <= will(target)) return;
    addEffect(battle, target, lureOfChaos, caster);
    changeSides(battle, ctx, target, caster.side);
    tell(ctx, lureOfChaos, target, 'holds', caster);
  },
  recoveryStarts(thrall, battle, ctx) {
    if (thrall.owner !== battle.side || !passesLeadership(battle, ctx, thrall, lureOfChaos)) return;
    changeSides(battle, ctx, thrall, thrall.owner);
    endSpell(battle, ctx, lureOfChaos, thrall);
  },
  lapses: (thrall, battle, ctx) => changeSides(battle, ctx, thrall, thrall.owner),
});

const wingsOfDarkness: Spell = spell(
  'wings-of-darkness',
  'Wings of Darkness',
  7,
  FLIGHT,
  flying(() => wingsOfDarkness, 12),
);

function inEarshot({ battle, caster }: Casting): Warrior[] {
  return around(battle, caster, wordOfPain.range);
}

const wordOfPain: Spell = defineSpell({
  id: 'word-of-pain',
  name: 'Word of Pain',
  explanation:
    'Everyone within 3" of the caster, friend or foe, takes a Strength 3 hit with no armour save.',
  difficulty: 7,
  aim: 'self',
  range: 3,
  catches: inEarshot,
  whyNot: (casting) =>
    inEarshot(casting).some(({ side }) => side !== casting.caster.side)
      ? undefined
      : 'no enemy is within 3"',
  worth: (casting) => sum(inEarshot(casting), (other) => worthOfHits(casting, other, 3)),
  cast(casting, ctx) {
    for (const other of inEarshot(casting)) {
      smite(ctx, wordOfPain, casting, other, { strength: 3, ignoresArmour: true });
    }
  },
});

export const chaosRituals = defineLore('chaos-rituals', 'Chaos Rituals', [
  visionOfTorment,
  eyeOfGod,
  darkBlood,
  lureOfChaos,
  wingsOfDarkness,
  wordOfPain,
]);
