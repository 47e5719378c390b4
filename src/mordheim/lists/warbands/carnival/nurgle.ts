import { TOUCHING } from '../../../../table/contact.ts';
import { chanceOfCharacteristicTest } from '../../../../warhammer/tests.ts';
import type { Referee, Warrior } from '../../../battle/battle.ts';
import { addEffect } from '../../../battle/effects.ts';
import { takeWound } from '../../../battle/harm.ts';
import { passesTest } from '../../../battle/leadership.ts';
import { has } from '../../../battle/special.ts';
import { affects, type Casting, type Spell } from '../../../battle/spell.ts';
import { isEngaged } from '../../../battle/warriors.ts';
import { isLiving, replaceSave } from '../../attacks.ts';
import { spell } from '../../define.ts';
import { defineLore } from '../../spells/lore.ts';
import { enchant, inCastersTurn, onEnemiesWithin, spellAttack } from '../../spells/patterns.ts';
import {
  around,
  endSpell,
  onSelf,
  smite,
  whyNotEnemy,
  worthInAFight,
  worthOfHits,
} from '../../spells/workings.ts';
import { canCatchTheRot, infect } from './blessings.ts';
import { daemonicAura } from './daemons.ts';

function daemonsNear({ battle, caster }: Casting): Warrior[] {
  return around(battle, caster, daemonicVigour.range).filter(
    (other) => other.side === caster.side && has(other, 'daemon'),
  );
}

const daemonicVigour: Spell = spell(
  'daemonic-vigour',
  'Daemonic Vigour',
  8,
  'Until their next turn, Plague Bearers and Nurglings within 8" save on 4+.',
  {
    aim: 'self',
    range: 8,
    whyNot: (casting) => (daemonsNear(casting).length === 0 ? 'no Daemon is within 8"' : undefined),
    worth: (casting) => 0.1 * daemonsNear(casting).length,
    cast(casting, ctx) {
      for (const daemon of daemonsNear(casting)) enchant(ctx, daemonicVigour, casting, daemon);
    },
    defending: (attack) => daemonicAura(attack, 4),
    turnStarts: inCastersTurn(() => daemonicVigour),
  },
);

function sickens(ctx: Referee, rule: Spell, who: Warrior): boolean {
  return affects(rule, who, ctx) && !passesTest(ctx, who, { rule, on: 'T' });
}

function chanceToSicken({ profile }: Warrior): number {
  return 1 - chanceOfCharacteristicTest(profile.T);
}

const TESTS_TOUGHNESS = '{who} tests Toughness';

const buboes: Spell = spell(
  'buboes',
  'Buboes',
  7,
  'An enemy within 8" tests Toughness or loses a Wound, with no armour save.',
  {
    says: `${TESTS_TOUGHNESS} against the buboes`,
    aim: 'model',
    range: 8,
    whyNot: whyNotEnemy,
    worth: ({ target }) => chanceToSicken(target),
    cast({ battle, caster, target }, ctx) {
      if (sickens(ctx, buboes, target))
        takeWound(battle, ctx, spellAttack(battle, ctx, buboes, caster, target));
    },
  },
);

const stench: Spell = spell(
  'stench-of-nurgle',
  'Stench of Nurgle',
  8,
  'Living enemies within 6" test Toughness or lose an attack until their next turn.',
  {
    says: `${TESTS_TOUGHNESS} against the stench`,
    ...onEnemiesWithin(
      6,
      isLiving,
      (enemy, { battle }) => (isEngaged(battle, enemy) ? 0.4 * chanceToSicken(enemy) : 0),
      (enemy, { battle, caster }, ctx) => {
        if (sickens(ctx, stench, enemy)) addEffect(battle, enemy, stench, caster);
      },
    ),
    swings: (swings) => swings.shift(),
    turnStarts(who, battle, ctx) {
      if (who.side === battle.side) endSpell(battle, ctx, stench, who);
    },
  },
);

const pestilence: Spell = spell(
  'pestilence',
  'Pestilence',
  10,
  'Every enemy within 12" takes a Strength 3 hit, with no armour save.',
  onEnemiesWithin(
    12,
    () => true,
    (enemy, casting) => worthOfHits(casting, enemy, 3),
    (enemy, casting, ctx) =>
      smite(ctx, pestilence, casting, enemy, { strength: 3, ignoresArmour: true }),
  ),
);

const scabrousHide: Spell = spell(
  'scabrous-hide',
  'Scabrous Hide',
  8,
  'Until his next shooting phase he has a 2+ save in place of his own.',
  {
    ...onSelf(() => scabrousHide, worthInAFight),
    shootingStarts: inCastersTurn(() => scabrousHide),
    defending: (attack) => replaceSave(attack, 2),
  },
);

const rot: Spell = spell(
  'nurgles-rot-ritual',
  'Nurgle’s Rot',
  9,
  'Living enemies who touch him test Toughness or catch the Rot, which works on them between battles.',
  {
    aka: ['Nurgle’s Rot'],
    says: `${TESTS_TOUGHNESS} against the Rot`,
    ...onEnemiesWithin(
      TOUCHING,
      canCatchTheRot,
      () => 0.1,
      (enemy, _, ctx) => {
        if (sickens(ctx, rot, enemy)) infect(ctx, enemy);
      },
    ),
  },
);

export const nurgleRituals = defineLore('nurgle-rituals', 'Nurgle Rituals', [
  daemonicVigour,
  buboes,
  stench,
  pestilence,
  scabrousHide,
  rot,
]);
