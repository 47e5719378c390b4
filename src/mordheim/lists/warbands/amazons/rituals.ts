import { adjusted } from '../../../../warhammer/profile.ts';
import { missileWeaponsOf } from '../../../battle/aiming.ts';
import { setCounter, type Warrior } from '../../../battle/battle.ts';
import { addEffect } from '../../../battle/effects.ts';
import type { Casting, Spell } from '../../../battle/spell.ts';
import { enemiesOf, isEngaged, isSteady, within } from '../../../battle/warriors.ts';
import { changeHit, sparing } from '../../attacks.ts';
import { sourceOf } from '../../belongings.ts';
import { spell } from '../../define.ts';
import { defineLore } from '../../spells/lore.ts';
import { enchant, inCastersTurn, onEnemiesWithin } from '../../spells/patterns.ts';
import {
  around,
  countingHits,
  endSpell,
  onSelf,
  smite,
  tell,
  whyNotEnemy,
  worthInAFight,
  worthOfHits,
} from '../../spells/workings.ts';
import { isBeyondCharm } from './rules.ts';

function whyNotInCombat({ battle, caster }: Casting): string | undefined {
  return isEngaged(battle, caster) ? 'she is in combat' : undefined;
}

const singingWind: Spell = spell(
  'singing-wind',
  'Singing Wind',
  8,
  'Until her next turn, an enemy within 10" cannot move, shoot or cast, and strikes last.',
  {
    ruling: 'It holds one model.',
    aim: 'model',
    range: 10,
    whyNot: whyNotEnemy,
    worth: ({ target }) => (isSteady(target) ? 0.1 * (target.profile.S + target.profile.A) : 0),
    cast: (casting, ctx) => enchant(ctx, singingWind, casting, casting.target),
    forbids: (action) => (action === 'attack' ? undefined : 'entranced'),
    priority: () => 'stoodUp',
    turnStarts: inCastersTurn(() => singingWind),
  },
);

function dancers({ battle, caster }: Casting): Warrior[] {
  return [caster, ...around(battle, caster, 8).filter(({ side }) => side === caster.side)];
}

const serpentsStrength: Spell = spell(
  'serpents-strength',
  'Serpent’s Strength',
  9,
  'She and her friends within 8" have +1 Strength until the end of their next turn. It is not cast in combat.',
  {
    aim: 'self',
    range: 8,
    whyNot: whyNotInCombat,
    catches: dancers,
    worth: (casting) => 0.3 * worthInAFight(casting) * dancers(casting).length,
    cast(casting, ctx) {
      for (const who of dancers(casting)) {
        setCounter(who, serpentsStrength.id, casting.battle.turn);
        addEffect(casting.battle, who, serpentsStrength, casting.caster);
        tell(ctx, serpentsStrength, who, 'holds');
      }
    },
    profile: (profile) => adjusted(profile, { S: 1 }),
    turnEnds(who, battle, ctx) {
      if (who.side === battle.side && who.counters[serpentsStrength.id] !== battle.turn)
        endSpell(battle, ctx, serpentsStrength, who);
    },
  },
);

const STORM = 18;

const maelstrom: Spell = spell(
  'wendalas-maelstrom',
  'Wendala’s Maelstrom',
  7,
  'Until her next turn, a storm reaches 18" from her, and enemy missiles are -1 to hit.',
  {
    ruling: 'That is so if the shooter or his target is in the storm.',
    says: '{who} raises a storm',
    aim: 'self',
    range: STORM,
    worth: ({ battle, caster }) =>
      0.05 * enemiesOf(battle, caster).filter((enemy) => missileWeaponsOf(enemy).length > 0).length,
    cast({ battle, caster }, ctx) {
      ctx.note({ rule: maelstrom, who: caster });
      for (const enemy of enemiesOf(battle, caster))
        if (missileWeaponsOf(enemy).length > 0) addEffect(battle, enemy, maelstrom, caster);
    },
    attacking(attack, shooter, battle) {
      const priestess = sourceOf(battle, shooter, maelstrom);
      if (
        attack.kind === 'shot' &&
        priestess &&
        [shooter, attack.victim].some((each) => within(STORM, priestess, each))
      )
        changeHit(attack, 'maelstrom', -1);
    },
    turnStarts: inCastersTurn(() => maelstrom),
  },
);

const shieldOfThorns: Spell = spell(
  'shield-of-thorns',
  'Shield of Thorns',
  7,
  'No missile or magic harms her. In the first round of a combat she neither strikes nor is struck. It is not cast in combat.',
  {
    ruling: 'It lasts until her next turn.',
    says: 'The thorns keep harm from {who}',
    ...onSelf(
      () => shieldOfThorns,
      (casting) => worthInAFight(casting) / 2,
    ),
    whyNot: whyNotInCombat,
    avoids(threat, who, ctx) {
      const stops =
        threat.kind === 'spell' || (threat.kind === 'hit' && threat.attack.kind === 'shot');
      if (stops) ctx.note({ rule: shieldOfThorns, who });
      return stops;
    },
    swings(swings, { locked }) {
      if (!locked) swings.length = 0;
    },
    opposingSwings(swings, priestess) {
      if (priestess.locked) return;
      for (const [i, swing] of swings.entries()) swings[i] = sparing(swing, priestess);
    },
    turnStarts: inCastersTurn(() => shieldOfThorns),
  },
);

const livingJungle: Spell = spell(
  'living-jungle',
  'The Living Jungle',
  6,
  'An enemy within 12" takes D6 Strength 2 hits, with no armour save.',
  {
    aim: 'model',
    range: 12,
    whyNot: whyNotEnemy,
    worth: (casting) => worthOfHits(casting, casting.target, 2, 3.5),
    cast: (casting, ctx) =>
      smite(ctx, livingJungle, casting, casting.target, {
        strength: 2,
        ignoresArmour: true,
        hits: (whom) => ctx.dice.total(1, { rule: countingHits, whom }),
      }),
  },
);

const sirensDreams: Spell = spell(
  'sirens-dreams',
  'Siren’s Dreams',
  7,
  'Enemies within 12" take Leadership tests at -1, until the end of their next turn. Lizardmen and the Undead take no notice.',
  {
    ...onEnemiesWithin(
      12,
      (enemy) => !isBeyondCharm(enemy),
      ({ card }) => (card.rank === 'leader' ? 0.2 : 0.02),
      (enemy, casting, ctx) => enchant(ctx, sirensDreams, casting, enemy),
    ),
    modifies: (_test, _who, on) => (on === 'Ld' ? -1 : 0),
    turnEnds(who, battle, ctx) {
      if (who.side === battle.side) endSpell(battle, ctx, sirensDreams, who);
    },
  },
);

export const amazonRituals = defineLore('amazon-rituals', 'Amazon Rituals', [
  singingWind,
  serpentsStrength,
  maelstrom,
  shieldOfThorns,
  livingJungle,
  sirensDreams,
]);
