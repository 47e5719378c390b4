import { addEffect, hasEffect } from '../../../battle/effects.ts';
import { select } from '../../../battle/deployment.ts';
import { type Item } from '../../../battle/equipment.ts';
import { parrying } from '../../../battle/parrying.ts';
import { defineHatred } from '../../../battle/psychology.ts';
import { routing } from '../../../battle/rout.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { saving } from '../../../battle/stages.ts';
import { changeHit } from '../../attacks.ts';
import { comradesOf, sourceOf } from '../../belongings.ts';
import { item, special } from '../../define.ts';
import { hornLike } from '../../items/curios.ts';
import { dose } from '../../items/consumables.ts';
import { spear } from '../../weapons.ts';

const runeWarded: SpecialRule = special(
  'rune-warded',
  'Warded by runes',
  'The Shadow Weaver may dispel a spell that is cast at him.',
  {
    avoids(threat, warded, { dice }) {
      if (threat.kind !== 'casting' || threat.spell.prayer || threat.by.caster.side === warded.side)
        return false;
      const who = sourceOf(threat.by.battle, warded, runeWarded);
      // There is one roll, however many the spell would catch.
      const isFirst = threat.caught.find((each) => hasEffect(each, runeWarded)) === warded;
      if (!isFirst || !who || who.posture === 'stunned') return false;
      const modifiers = who.rules.includes(masterOfRunes.id)
        ? [{ name: 'master of runes', value: 1 }]
        : [];
      return dice.atLeast(
        threat.spell.difficulty,
        { rule: runestones, who, modifiers, facts: { spell: threat.spell.id } },
        2,
      );
    },
  },
);

export const runestones: Item = item(
  'elven-runestones',
  'Elven runestones',
  50,
  'A spell that is cast at any of the warband fails if he reaches its Difficulty on 2D6.',
  {
    ruling: 'They do nothing against prayers, or while he is stunned.',
    says: '{who} tries to dispel {spell}',
    outcomes: { passed: 'it is undone', failed: 'it takes effect' },
    beforeSetUp(weaver, battle) {
      for (const who of comradesOf(battle, weaver)) addEffect(battle, who, runeWarded, weaver);
    },
  },
);

const inscribed = special(
  'inscribed',
  'Inscribed with runes',
  'Once in the battle he re-rolls a failed armour save or parry.',
  {
    once: true,
    rerolls: (test) => test === saving || test === parrying,
  },
);

export const masterOfRunes: SpecialRule = special(
  'master-of-runes',
  'Master of Runes',
  '+1 to dispel with runestones. In each battle, one comrade may re-roll one failed armour save or parry.',
  {
    only: ['kind:shadow-weaver'],
    beforeSetUp(weaver, battle, ctx) {
      const others = comradesOf(battle, weaver).filter((each) => each !== weaver);
      const asking = {
        side: weaver.side,
        rule: masterOfRunes,
        prompt: `Whose arms does ${weaver.card.name} inscribe?`,
      };
      for (const who of select(ctx, asking, others, 1)) addEffect(battle, who, inscribed);
    },
  },
);

const fullOfWine = special(
  'full-of-wine',
  'Full of wine',
  'Elven wine has made him immune to fear.',
  { traits: ['immuneToFear'] },
);

export const elvenWine = dose(
  'elven-wine',
  'Elven wine',
  50,
  'The whole warband is immune to fear.',
  {
    beforeSetUp(host, battle) {
      for (const who of comradesOf(battle, host)) addEffect(battle, who, fullOfWine);
    },
  },
);

const avenging = defineHatred(
  {
    id: 'avenging-the-standard',
    name: 'Avenging the standard',
    whom: 'any enemy, and his warband never routs by choice',
  },
  () => true,
  { traits: ['neverConcedes'] },
);

export const standard: Item = item(
  'standard-of-nagarythe',
  'Standard of Nagarythe',
  75,
  'It fills one hand, and is a spear at -1 to hit. Shadow Warriors within 12" re-roll failed Leadership tests. If its bearer is put out of action they hate every enemy, and cannot rout by choice.',
  {
    ruling:
      'Rout tests are re-rolled wherever on the table it is. Whoever fights with it holds no shield.',
    arms: -1,
    aura: 12,
    rerolls: (test, { card }, on) =>
      test === routing || (on === 'Ld' && card.rank !== 'hiredSword'),
    melee: {
      ...spear.melee,
      adjust: (attack) => changeHit(attack, 'makeshift spear', -1),
    },
    befalls(happening, bearer, battle) {
      if (happening.kind !== 'downed' || happening.injury !== 'outOfAction') return;
      for (const who of comradesOf(battle, bearer))
        if (who.card.rank !== 'hiredSword') addEffect(battle, who, avenging);
    },
  },
);

export const elvenHorn = hornLike('war-horn-of-nagarythe', 'War horn of Nagarythe', 25);
