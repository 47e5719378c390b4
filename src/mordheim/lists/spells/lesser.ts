import { toHitWithMissile } from '../../../warhammer/charts.ts';
import { adjusted } from '../../../warhammer/profile.ts';
import { plainAttack, startTrace } from '../../battle/attack.ts';
import type { Warrior } from '../../battle/battle.ts';
import { addEffect, removeEffect } from '../../battle/effects.ts';
import { fleeFrom } from '../../battle/fleeing.ts';
import { chanceOfLeadership, passesLeadership } from '../../battle/leadership.ts';
import { isUndaunted } from '../../battle/psychology.ts';
import { basisOf } from '../../battle/reasons.ts';
import { routing } from '../../battle/rout.ts';
import { shooting } from '../../battle/shooting.ts';
import { has } from '../../battle/special.ts';
import { affects, type Spell } from '../../battle/spell.ts';
import { rollToHit } from '../../battle/stages.ts';
import { isEngaged, isStanding } from '../../battle/warriors.ts';
import { spell } from '../define.ts';
import { defineLore } from './lore.ts';
import { FLIGHT, flying, inCastersTurn } from './patterns.ts';
import {
  endSpell,
  firstInPath,
  onSelf,
  smite,
  whyNotEnemy,
  worthInAFight,
  worthOfHits,
} from './workings.ts';

const firesOfUzhul: Spell = spell(
  'fires-of-uzhul',
  'Fires of U’Zhul',
  7,
  'The first model in its path, within 18", takes a Strength 4 hit.',
  {
    fiery: true,
    aim: 'model',
    range: 18,
    whyNot: whyNotEnemy,
    catches: (casting) => [firstInPath(casting)],
    worth: (casting) => worthOfHits(casting, firstInPath(casting), 4),
    cast: (casting, ctx) =>
      smite(ctx, firesOfUzhul, casting, firstInPath(casting), { strength: 4 }),
  },
);

const flightOfZimmeran: Spell = spell(
  'flight-of-zimmeran',
  'Flight of Zimmeran',
  7,
  FLIGHT,
  flying(() => flightOfZimmeran, 12),
);

const dreadOfAramar: Spell = spell(
  'dread-of-aramar',
  'Dread of Aramar',
  7,
  'An enemy within 12" tests Leadership or flees 2D6" directly away, and flees on until he passes the test as his own movement phase begins. It does nothing to those who know no fear.',
  {
    ruling: 'After that first flight he makes for the table edge, as anyone does.',
    outcomes: { passed: 'masters it', failed: 'gives way to it' },
    parts: true,
    says: '{who} is filled with dread',
    aim: 'model',
    range: 12,
    whyNot(casting) {
      const { battle, target } = casting;
      const isFearless =
        has(target, 'causesFear') || has(target, 'immuneToFear') || isUndaunted(battle, target);
      return (
        whyNotEnemy(casting) ??
        (isFearless || !isStanding(target) ? 'he is beyond its dread' : undefined)
      );
    },
    worth: ({ battle, target }) => 0.8 * (1 - chanceOfLeadership(battle, target, dreadOfAramar)),
    cast({ battle, caster, target }, ctx) {
      if (
        !affects(dreadOfAramar, target, ctx) ||
        passesLeadership(battle, ctx, target, dreadOfAramar)
      )
        return;
      addEffect(battle, target, dreadOfAramar, caster);
      fleeFrom(battle, ctx, target, [caster]);
      if (!target.fleeing) removeEffect(battle, target, dreadOfAramar);
    },
    traits: ['neverRallies'],
    befalls({ kind }, victim, battle, ctx) {
      if (kind !== 'recovered' || !victim.fleeing) return;
      if (!passesLeadership(battle, ctx, victim, dreadOfAramar)) return;
      victim.fleeing = false;
      endSpell(battle, ctx, dreadOfAramar, victim);
    },
  },
);

const silverArrows: Spell = spell(
  'silver-arrows-of-arha',
  'Silver Arrows of Arha',
  7,
  'Out of combat, he looses D6+2 Strength 3 arrows at an enemy within 24". They hit on his Ballistic Skill, with no penalties.',
  {
    ruling: 'They are shot, so not at an enemy who is in combat.',
    says: '{who} conjures arrows',
    aim: 'model',
    range: 24,
    whyNot: (casting) =>
      whyNotEnemy(casting) ??
      ([casting.caster, casting.target].some((each) => isEngaged(casting.battle, each))
        ? 'it is not cast in or into a combat'
        : undefined),
    worth: (casting) =>
      worthOfHits(casting, casting.target, 3, (5.5 * casting.caster.profile.BS) / 6),
    cast(casting, ctx) {
      const { caster: who } = casting;
      const hits = (whom: Warrior): number => {
        const arrows = ctx.dice.total(1, {
          rule: silverArrows,
          who,
          modifiers: [{ name: 'arrows', value: 2 }],
        });
        const attack = plainAttack('spell', silverArrows, who, whom, 3);
        attack.toHit = toHitWithMissile(who.profile.BS);
        if (ctx.dice.isWitnessed) startTrace(attack);
        attack.trace?.explain('attacker', basisOf(who, 'BS'));
        return rollToHit(ctx.dice, attack, arrows, shooting).successes;
      };
      smite(ctx, silverArrows, casting, casting.target, { strength: 3, hits });
    },
  },
);

const luckOfShemtek: Spell = spell(
  'luck-of-shemtek',
  'Luck of Shemtek',
  6,
  'Until his next turn he re-rolls his failed rolls to hit, to wound and to save, and his failed tests.',
  {
    ...onSelf(
      () => luckOfShemtek,
      (casting) => worthInAFight(casting) / 2,
    ),
    turnStarts: inCastersTurn(() => luckOfShemtek),
    traits: ['rerollsTests'],
    rerolls: (test) => test !== routing,
    attacking(attack) {
      attack.rerollMisses ??= luckOfShemtek;
      attack.rerollWounds = luckOfShemtek;
    },
    defending: (attack) => (attack.rerollFailedSaves = luckOfShemtek),
  },
);

export const swordOfRezhebel: Spell = spell(
  'sword-of-rezhebel',
  'Sword of Rezhebel',
  8,
  '+1 Attack, +2 Strength and +2 Weapon Skill, for as long as he passes a Leadership test at the start of each of his turns.',
  {
    says: '{who} tests Leadership to keep the flaming sword',
    ...onSelf(() => swordOfRezhebel, worthInAFight),
    profile: (profile) => adjusted(profile, { A: 1, S: 2, WS: 2 }),
    attacking: (attack) => (attack.magical ||= attack.kind === 'blow'),
    turnStarts(who, battle, ctx) {
      if (who.side === battle.side && !passesLeadership(battle, ctx, who, swordOfRezhebel))
        endSpell(battle, ctx, swordOfRezhebel, who);
    },
  },
);

export const lesserMagic = defineLore('lesser-magic', 'Lesser Magic', [
  firesOfUzhul,
  flightOfZimmeran,
  dreadOfAramar,
  silverArrows,
  luckOfShemtek,
  swordOfRezhebel,
]);
