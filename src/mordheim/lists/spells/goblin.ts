import { choose } from '../../../engine/context.ts';
import { definePart } from '../../../engine/rule.ts';
import { distance, EPSILON, length } from '../../../table/geometry.ts';
import { adjusted } from '../../../warhammer/profile.ts';
import { plainAttack } from '../../battle/attack.ts';
import type { Warrior } from '../../battle/battle.ts';
import { addEffect, removeEffect } from '../../battle/effects.ts';
import { inflict, takeHits } from '../../battle/harm.ts';
import { basisOf } from '../../battle/reasons.ts';
import { has } from '../../battle/special.ts';
import { affects, type Casting, type Spell } from '../../battle/spell.ts';
import { friendsOf, isEngaged, isSteady, within } from '../../battle/warriors.ts';
import { sourceOf } from '../belongings.ts';
import { spell } from '../define.ts';
import { defineLore } from './lore.ts';
import { bolt, d3Hits, fly } from './patterns.ts';
import {
  around,
  endSpell,
  firstInPath,
  onSelf,
  smite,
  tell,
  whyNotLand,
  worthInAFight,
  worthOfArriving,
  worthOfHits,
} from './workings.ts';

const windOfGork: Spell = spell(
  'wind-of-gork',
  'Wind of Gork',
  6,
  'The first model in its path, within 12", rolls under his Toughness or takes a Strength 2 hit and is knocked down.',
  {
    says: '{who} braces himself against the wind',
    ...bolt(12, (victim, { caster }) =>
      victim.side === caster.side ? -1 : (Number(isSteady(victim)) * (7 - victim.profile.T)) / 10,
    ),
    cast(casting, ctx) {
      const { battle, caster } = casting;
      const who = firstInPath(casting);
      if (!affects(windOfGork, who, ctx)) return;
      const test = { rule: windOfGork, who, reasons: basisOf(who, 'T') };
      if (ctx.dice.atMost(Math.min(5, who.profile.T - 1), test)) return;
      takeHits(battle, ctx, plainAttack('spell', windOfGork, caster, who, 2), 1);
      if (who.posture === 'standing') inflict(battle, ctx, who, 'knockedDown', caster, 'spell');
    },
  },
);

const gazeOfMork: Spell = spell(
  'gaze-of-mork',
  'Gaze of Mork',
  8,
  'The first model in its path, within 12", takes D3 Strength 3 hits.',
  {
    ...bolt(12, (victim, casting) => worthOfHits(casting, victim, 3, 2)),
    cast: (casting, ctx) =>
      smite(ctx, gazeOfMork, casting, firstInPath(casting), { strength: 3, hits: d3Hits(ctx) }),
  },
);

const eadbanger: Spell = spell(
  'eadbanger',
  '’Eadbanger',
  8,
  'The first model in its path, within 6", takes a hit for each of the caster’s Attacks, at a Strength of the caster’s Toughness. The caster is then out of action on a 1.',
  {
    ...bolt(6, (victim, casting) => {
      const { T, A } = casting.caster.profile;
      return worthOfHits(casting, victim, T, A) - 0.3;
    }),
    cast(casting, ctx) {
      const { battle, caster: who } = casting;
      const { T: strength, A } = who.profile;
      smite(ctx, eadbanger, casting, firstInPath(casting), { strength, hits: () => A });
      if (!ctx.dice.atLeast(2, { rule: backlash, who }))
        inflict(battle, ctx, who, 'outOfAction', undefined, 'spell');
    },
  },
);

const backlash = definePart(eadbanger, 'backlash', '{who} has drawn deep on the Waaagh!', {
  passed: 'his head holds',
  failed: 'he collapses',
});

const LEAP = 12;

/** The Goblins whom the hand could set down at the spot. */
function leapersOf({ battle, caster, at }: Casting): Warrior[] {
  const goblins = around(battle, caster, 3).filter(
    (other) => other.side === caster.side && has(other, 'greenskin') && isSteady(other),
  );
  return [caster, ...goblins].filter(
    (who) =>
      length(distance(who, at), who.z - at.z) <= LEAP + EPSILON && !whyNotLand(battle, who, at),
  );
}

/** A lone Goblin is worth throwing only at someone helpless. */
function worthOfLeap({ battle, caster, at }: Casting, who: Warrior): number {
  const price = isEngaged(battle, who) ? 0.9 : who === caster ? 0.5 : 0.3;
  return worthOfArriving(battle, who, at) - price;
}

const leapOfWaaagh: Spell = spell(
  'leap-of-waaagh',
  'Leap of Waaagh!',
  7,
  'The caster, or a Goblin within 3" of him, is carried up to 12". Contact counts as a charge.',
  {
    ruling: 'The spot is within 12" of the caster too. Who goes is settled once the spell works.',
    says: '{who} is carried {inches}"',
    parts: true,
    aim: 'spot',
    range: LEAP,
    whyNot: ({ battle, caster, at }) => whyNotLand(battle, caster, at),
    worth: (casting) => Math.max(...leapersOf(casting).map((who) => worthOfLeap(casting, who))),
    cast(casting, ctx) {
      const options = leapersOf(casting).map((leaper) => {
        const { id, card } = leaper;
        return { id, who: id, label: card.name, worth: worthOfLeap(casting, leaper), leaper };
      });
      const asking = { side: casting.caster.side, rule: leapOfWaaagh, prompt: 'Who is carried?' };
      fly(ctx, leapOfWaaagh, { ...casting, caster: choose(ctx, asking, options).leaper });
    },
  },
);

const idolOfGork: Spell = spell(
  'idol-of-gork',
  'Idol of Gork',
  8,
  'Until he is wounded he has +1 Weapon Skill, Strength and Attack.',
  {
    ...onSelf(() => idolOfGork, worthInAFight),
    profile: (profile) => adjusted(profile, { WS: 1, S: 1, A: 1 }),
    befalls({ kind }, shaman, battle, ctx) {
      if (kind === 'wounded') endSpell(battle, ctx, idolOfGork, shaman);
    },
  },
);

const ereWeGo: Spell = spell(
  'ere-we-go-spell',
  'Waaagh! ’Ere We Go',
  8,
  'Until the caster is wounded, an injury roll that would stun a friend within 6" of him only knocks him down.',
  {
    aka: ['’Ere We Go'],
    ...onSelf(() => ereWeGo, worthInAFight),
    cast({ battle, caster }, ctx) {
      for (const who of [caster, ...friendsOf(battle, caster)])
        addEffect(battle, who, ereWeGo, caster);
      tell(ctx, ereWeGo, caster, 'holds');
    },
    avoids(threat, who) {
      if (threat.kind !== 'stun' || !threat.isBodily) return false;
      const shaman = sourceOf(threat.battle, who, ereWeGo);
      return shaman !== undefined && within(6, who, shaman);
    },
    befalls({ kind }, who, battle, ctx) {
      if (kind !== 'wounded' || sourceOf(battle, who, ereWeGo) !== who) return;
      endSpell(battle, ctx, ereWeGo, who);
      for (const other of battle.warriors)
        if (sourceOf(battle, other, ereWeGo) === who) removeEffect(battle, other, ereWeGo);
    },
  },
);

export const goblinMagic = defineLore('goblin-magic', 'Goblin Magic', [
  windOfGork,
  gazeOfMork,
  eadbanger,
  leapOfWaaagh,
  idolOfGork,
  ereWeGo,
]);
