import { risesAbove, solidBeside } from '../../../../table/footing.ts';
import { AUTOMATIC, NO_ARMOUR } from '../../../../warhammer/charts.ts';
import type { Battle, Referee, Warrior } from '../../../battle/battle.ts';
import { addEffect, removeEffect } from '../../../battle/effects.ts';
import { hide, reveal, whyNotHideAt } from '../../../battle/hiding.ts';
import type { Moment } from '../../../battle/hooks.ts';
import { passesTest } from '../../../battle/leadership.ts';
import type { Casting, Spell } from '../../../battle/spell.ts';
import { neededToSave } from '../../../battle/stages.ts';
import {
  enemiesNear,
  imaginedAt,
  isEngaged,
  isFreeToAct,
  isStanding,
} from '../../../battle/warriors.ts';
import { sourceOf } from '../../belongings.ts';
import { spell, special } from '../../define.ts';
import { defineLore } from '../../spells/lore.ts';
import { enchant, flying, inCastersTurn } from '../../spells/patterns.ts';
import {
  around,
  endSpell,
  onSelf,
  smite,
  whyNotEnemy,
  worthInAFight,
  worthOfHits,
} from '../../spells/workings.ts';
import { giveCover } from '../../wilds.ts';

function whyNoShadow({ table }: Battle, who: Warrior): string | undefined {
  const wall = solidBeside(table, who, 2, (solid) => risesAbove(solid, who.z, who.stature));
  return wall ? undefined : 'there is no wall within 2"';
}

function whyNotShadowed(casting: Casting): string | undefined {
  return whyNotEnemy(casting) ?? whyNoShadow(casting.battle, casting.target);
}

const POOL = 6;

function inThePool({ battle, caster }: Casting): Warrior[] {
  return [caster, ...around(battle, caster, POOL)];
}

const disrupt: Moment = (who, battle, ctx) => {
  const weaver = sourceOf(battle, who, poolOfShadow);
  if (weaver && enemiesNear(battle, weaver, POOL).length > 0)
    endSpell(battle, ctx, poolOfShadow, who);
};

const poolOfShadow: Spell = spell(
  'pool-of-shadow',
  'Pool of Shadow',
  7,
  'Until his next turn, he and those within 6" are in cover, and may hide in the open, even after running. It ends if an enemy comes within 6" of him.',
  {
    ruling: 'All who have not shot this turn hide at once.',
    aim: 'self',
    range: POOL,
    whyNot: ({ battle, caster }) =>
      enemiesNear(battle, caster, POOL).length > 0 ? 'an enemy is within 6"' : undefined,
    catches: inThePool,
    worth: (casting) => 0.03 * inThePool(casting).length,
    cast(casting, ctx) {
      const { battle } = casting;
      for (const who of inThePool(casting)) {
        enchant(ctx, poolOfShadow, casting, who);
        const mayHide = !who.hidden && who.turn.shotWith === null && isFreeToAct(battle, who);
        if (mayHide && !whyNotHideAt(battle, who, who)) hide(ctx, who);
      }
    },
    traits: ['shrouded'],
    defending: (attack) => giveCover(attack, 'pool of shadow'),
    shootingStarts: disrupt,
    turnStarts: inCastersTurn(() => poolOfShadow),
  },
);

const livingShadows: Spell = spell(
  'living-shadows',
  'The Living Shadows',
  7,
  'An enemy within 12", who is within 2" of a wall, takes a Strength 4 hit with no armour save.',
  {
    aim: 'model',
    range: 12,
    whyNot: whyNotShadowed,
    worth: (casting) => worthOfHits(casting, casting.target, 4),
    cast: (casting, ctx) =>
      smite(ctx, livingShadows, casting, casting.target, { strength: 4, ignoresArmour: true }),
  },
);

const FLYING = flying(() => wingsOfNight, 12);

const wingsOfNight: Spell = spell(
  'wings-of-night',
  'Wings of Night',
  6,
  'From within 2" of a wall, he moves up to 12" to a spot within 2" of a wall. Contact counts as a charge.',
  {
    ...FLYING,
    whyNot: (casting) =>
      whyNoShadow(casting.battle, casting.caster) ??
      whyNoShadow(casting.battle, imaginedAt(casting.caster, casting.at)) ??
      FLYING.whyNot?.(casting),
  },
);

function uncloak(who: Warrior, battle: Battle, ctx: Referee): void {
  endSpell(battle, ctx, cloakOfDarkness, who);
  reveal(ctx, who);
}

const CLOAKING = onSelf(
  () => cloakOfDarkness,
  (casting) => worthInAFight(casting) / 4,
);

const cloakOfDarkness: Spell = spell(
  'cloak-of-darkness',
  'Cloak of Darkness',
  7,
  'He cannot be seen or attacked, wherever he goes, until he casts, shoots or fights.',
  {
    ...CLOAKING,
    whyNot: (casting) =>
      isEngaged(casting.battle, casting.caster) ? 'he is in combat' : undefined,
    cast(casting, ctx) {
      CLOAKING.cast(casting, ctx);
      hide(ctx, casting.caster);
    },
    traits: ['shrouded'],
    eludes: () => -Infinity,
    moved(_, who, battle, ctx) {
      if (!who.hidden && !isEngaged(battle, who)) hide(ctx, who);
    },
    befalls({ kind }, who, battle, ctx) {
      if (kind === 'casts') uncloak(who, battle, ctx);
    },
    fired: ({ shooter }, _victim, _hits, battle, ctx) => uncloak(shooter, battle, ctx),
    combatStarts: uncloak,
  },
);

const binding = special(
  'binding-shadows',
  'Binding shadows',
  'His Shadowbind ends if he is wounded or tries another spell.',
  {
    befalls({ kind }, weaver, battle, ctx) {
      if (kind !== 'wounded' && kind !== 'casts') return;
      removeEffect(battle, weaver, binding);
      for (const who of battle.warriors)
        if (sourceOf(battle, who, shadowbind) === weaver) endSpell(battle, ctx, shadowbind, who);
    },
  },
);

const shadowbind: Spell = spell(
  'shadowbind',
  'Shadowbind',
  9,
  'An enemy within 24", who is within 2" of a wall, cannot move, and any blow puts him out of action as if he were stunned. It ends if he passes a Strength test at -1 as his turn starts, or if the caster is wounded or tries another spell.',
  {
    says: '{who} tests Strength to break free of the shadows',
    aim: 'model',
    range: 24,
    whyNot: whyNotShadowed,
    worth: ({ battle, caster, target }) =>
      !isStanding(target) ||
      battle.warriors.some((who) => sourceOf(battle, who, shadowbind) === caster)
        ? 0
        : isEngaged(battle, target)
          ? 1
          : 0.2,
    cast(casting, ctx) {
      enchant(ctx, shadowbind, casting, casting.target);
      addEffect(casting.battle, casting.caster, binding);
    },
    forbids: (action) => (action === 'move' ? 'bound by shadows' : undefined),
    modifies: (test) => (test === shadowbind ? -1 : 0),
    turnStarts(who, battle, ctx) {
      if (who.side === battle.side && passesTest(ctx, who, { rule: shadowbind, on: 'S' }))
        endSpell(battle, ctx, shadowbind, who);
    },
    defending(attack, { wounds }) {
      if (attack.kind !== 'blow') return;
      attack.toHit = attack.woundsOn = AUTOMATIC;
      attack.ignoresArmour = true;
      attack.wards = [];
      attack.woundsEach = Math.max(1, wounds);
      attack.injuries = [[6, 'outOfAction']];
    },
  },
);

const SHADOW_SAVE = 5;

const shieldOfShadow: Spell = spell(
  'shield-of-shadow',
  'Shield of Shadow',
  7,
  'Until his next turn, he or a friend within 12" has an armour save of 5+ that Strength does not modify.',
  {
    ruling: 'It replaces his own save where it is the better.',
    aim: 'model',
    range: 12,
    whyNot: ({ caster, target }) =>
      target.side === caster.side ? undefined : 'it is cast on a friend',
    worth: (casting) => worthInAFight({ ...casting, caster: casting.target }) / 2,
    cast: (casting, ctx) => enchant(ctx, shieldOfShadow, casting, casting.target),
    defending(attack) {
      const weapons = attack.saveModifiers.filter(({ value }) => value < 0);
      const shadow = { armour: SHADOW_SAVE, saveStrength: 3, saveModifiers: weapons };
      if (neededToSave({ ...attack, ...shadow }) < Math.min(NO_ARMOUR, neededToSave(attack)))
        Object.assign(attack, shadow);
    },
    turnStarts: inCastersTurn(() => shieldOfShadow),
  },
);

export const shadowMagic = defineLore('shadow-magic', 'Shadow Magic', [
  poolOfShadow,
  livingShadows,
  wingsOfNight,
  cloakOfDarkness,
  shadowbind,
  shieldOfShadow,
]);
