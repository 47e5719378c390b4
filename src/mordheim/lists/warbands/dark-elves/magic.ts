import { chanceOfAtLeast } from '../../../../engine/dice.ts';
import { remembering } from '../../../../engine/memory.ts';
import { AUTOMATIC, toHitInCombat } from '../../../../warhammer/charts.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import { bar } from '../../../battle/actions.ts';
import type { Warrior } from '../../../battle/battle.ts';
import { addEffect } from '../../../battle/effects.ts';
import type { Weapon } from '../../../battle/equipment.ts';
import { mainWeaponOf } from '../../../battle/hands.ts';
import { inflict, suffer, takeWound } from '../../../battle/harm.ts';
import { passesLeadership } from '../../../battle/leadership.ts';
import { affects, type Casting, type Spell } from '../../../battle/spell.ts';
import { rollInjury } from '../../../battle/stages.ts';
import { isEngaged, isStanding, nearest, opponentsOf } from '../../../battle/warriors.ts';
import { spell, special } from '../../define.ts';
import { defineLore } from '../../spells/lore.ts';
import { enchant, FLIGHT, flying, inCastersTurn, spellAttack } from '../../spells/patterns.ts';
import {
  around,
  smite,
  tell,
  whyNotClosest,
  whyNotEnemy,
  worthOfHits,
} from '../../spells/workings.ts';

const doombolt: Spell = spell(
  'doombolt',
  'Doombolt',
  9,
  'An enemy within 18" takes a Strength 5 hit. Each time that it wounds, it leaps on 4+ to the closest model within 6" that it has not hit, friend or foe, with 1 less Strength.',
  {
    ruling: 'It is spent once its Strength would be 1.',
    says: 'The Doombolt reaches for {whom}',
    outcomes: { passed: 'it leaps', failed: 'it dies away' },
    aim: 'model',
    range: 18,
    whyNot: whyNotEnemy,
    worth: (casting) => worthOfHits(casting, casting.target, 5),
    cast(casting, ctx) {
      const struck: Warrior[] = [];
      let whom: Warrior | undefined = casting.target;
      for (
        let strength = 5;
        smite(ctx, doombolt, casting, whom, { strength }) && strength > 2;
        strength--
      ) {
        struck.push(whom);
        whom = nearest(
          whom,
          around(casting.battle, whom, 6).filter((each) => !struck.includes(each)),
        );
        if (!whom || !ctx.dice.atLeast(4, { rule: doombolt, whom })) return;
      }
    },
  },
);

const wordOfPain: Spell = spell(
  'dark-elf-word-of-pain',
  'Word of Pain',
  8,
  'Until the caster’s next turn, an enemy within 12" re-rolls his hits and his wounds, and must pass a Leadership test to charge.',
  {
    says: '{who} tests Leadership to charge through the pain',
    aim: 'model',
    range: 12,
    whyNot: whyNotEnemy,
    worth: ({ battle, target }) =>
      isStanding(target) ? 0.1 * target.profile.A * (isEngaged(battle, target) ? 3 : 1) : 0,
    cast: (casting, ctx) => enchant(ctx, wordOfPain, casting, casting.target),
    attacking(attack) {
      attack.rerollHits = wordOfPain;
      attack.rerollWounding = wordOfPain;
    },
    strays(who, battle, ctx) {
      if (battle.stage === 'moves' || passesLeadership(battle, ctx, who, wordOfPain)) return false;
      bar(who, 'in too much pain to charge', 'charge');
      return true;
    },
    turnStarts: inCastersTurn(() => wordOfPain),
  },
);

const stolenLife = special('stolen-life', 'Stolen life', 'She has +1 Wound for the battle.', {
  profile: (profile) => adjusted(profile, { W: 1 }),
});

function touchOf({ caster, target }: Casting): number {
  return isStanding(target) ? toHitInCombat(caster.profile.WS, target.profile.WS) : AUTOMATIC;
}

const soulStealer: Spell = spell(
  'soul-stealer',
  'Soul Stealer',
  9,
  'She rolls to hit an enemy in contact. A hit is a wound with no armour save, and gives her a Wound for the battle. She never has more than one such Wound.',
  {
    says: '{who} reaches for the soul of {whom}',
    outcomes: { passed: 'hit', failed: 'miss' },
    aim: 'model',
    range: 3,
    whyNot: ({ battle, caster, target }) =>
      opponentsOf(battle, caster).includes(target)
        ? undefined
        : 'it is cast at an enemy in contact',
    worth: (casting) => 1.2 * chanceOfAtLeast(touchOf(casting)),
    cast(casting, ctx) {
      const { battle, caster: who, target: whom } = casting;
      const needed = touchOf(casting);
      if (!affects(soulStealer, whom, ctx)) return;
      if (needed !== AUTOMATIC && !ctx.dice.atLeast(needed, { rule: soulStealer, who, whom }))
        return;
      takeWound(battle, ctx, spellAttack(battle, ctx, soulStealer, who, whom));
      addEffect(battle, who, stolenLife);
    },
  },
);

const flamesword: Spell = spell(
  'flamesword',
  'Flamesword',
  8,
  'Until her next shooting phase, the weapon of one of the warband within 6" has +2 Strength and allows no armour save.',
  {
    aka: ['Black Blade of Khaine'],
    ruling: 'It is the weapon that makes most of his attacks.',
    aim: 'model',
    range: 6,
    whyNot: ({ caster, target }) =>
      target.side !== caster.side || target.hands.length === 0
        ? 'it is cast on a friend with a weapon'
        : undefined,
    worth: ({ battle, target }) => (isEngaged(battle, target) ? 0.5 : 0.05) * target.profile.A,
    cast: (casting, ctx) => enchant(ctx, flamesword, casting, casting.target),
    swings(swings) {
      // Its twin in the other hand is rolled apart.
      for (const [i, swing] of swings.entries())
        if (swing.offHand) swings[i] = { ...swing, weapon: unlit(swing.weapon) };
    },
    attacking(attack, who) {
      if (attack.source !== mainWeaponOf(who)) return;
      attack.strength += 2;
      attack.ignoresArmour = attack.magical = attack.alight = true;
    },
    shootingStarts: inCastersTurn(() => flamesword),
  },
);

const unlit = remembering((weapon: Weapon): Weapon => ({ ...weapon }));

const deathspasm: Spell = spell(
  'deathspasm',
  'Deathspasm',
  10,
  'The closest enemy, within 6", rolls for injury. The caster is then knocked down.',
  {
    aim: 'model',
    range: 6,
    whyNot: whyNotClosest,
    worth: ({ battle, caster, target }) =>
      0.4 * target.profile.W + (isEngaged(battle, caster) ? -0.3 : 0.1),
    cast({ battle, caster, target }, ctx) {
      if (affects(deathspasm, target, ctx)) {
        tell(ctx, deathspasm, target, 'strikes', caster);
        const injury = rollInjury(
          ctx.dice,
          spellAttack(battle, ctx, deathspasm, caster, target),
          1,
        );
        inflict(battle, ctx, target, injury, caster, 'spell');
      }
      suffer(battle, ctx, caster, 'knockedDown', undefined, 'spell');
    },
  },
);

const witchFlight: Spell = spell(
  'witch-flight',
  'Witch Flight',
  7,
  FLIGHT,
  flying(() => witchFlight, 12),
);

export const darkElfMagic = defineLore('dark-elf-magic', 'Dark Elf Magic', [
  doombolt,
  wordOfPain,
  soulStealer,
  flamesword,
  deathspasm,
  witchFlight,
]);
