import { bar } from '../../../battle/actions.ts';
import type { Battle, Warrior } from '../../../battle/battle.ts';
import { addEffect, removeEffect } from '../../../battle/effects.ts';
import { hide, whyNotHideAt } from '../../../battle/hiding.ts';
import { passesLeadership } from '../../../battle/leadership.ts';
import { ZONE_DEPTH } from '../../../battle/opening.ts';
import { defineHatred } from '../../../battle/psychology.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { isFreeToAct, isStanding, opponentsOf } from '../../../battle/warriors.ts';
import { addAttack } from '../../attacks.ts';
import { comradesOf } from '../../belongings.ts';
import { skillList, special } from '../../define.ts';
import { offerMove, waysOf } from '../../extra-move.ts';
import { faces, isTagged } from '../../hatreds.ts';
import { REROLLS_ROUTS } from '../../resolve.ts';
import { JUNGLE, standsIn } from '../../wilds.ts';
import { isLizardman, isSkink } from '../lizardmen/rules.ts';
import { enchantedSkins } from './items.ts';

export function isBeyondCharm(warrior: Warrior): boolean {
  return isLizardman(warrior) || has(warrior, 'undead') || has(warrior, 'amazon:furious');
}

export const isolationist = defineHatred(
  { id: 'isolationist', name: 'Isolationist', whom: 'Lizardmen and the Norse' },
  (enemy: Warrior, battle: Battle) => isLizardman(enemy) || isTagged(battle, enemy, 'norse'),
  { aka: ['Isolationists'] },
);

const defiant: SpecialRule = special(
  'defying-the-norse',
  'Defying the Norse',
  'The warband re-rolls its first failed Rout test.',
  {
    ...REROLLS_ROUTS,
    once: true,
    turnStarts(who, battle) {
      // They share the one re-roll.
      if (who.counters[defiant.id])
        for (const each of comradesOf(battle, who)) removeEffect(battle, each, defiant);
    },
  },
);

const toTheDeath = special(
  'to-the-death',
  'To the death',
  'While she is on the table her warband cannot rout by choice.',
  {
    traits: ['neverConcedes'],
  },
);

export const norseEnmity = special(
  'norse-enmity',
  'Norse enmity',
  'Against the Norse the warband re-rolls its first failed Rout test, and cannot rout by choice until its leader is out of action.',
  {
    beforeSetUp(who, battle) {
      if (!faces(battle, who, 'norse')) return;
      addEffect(battle, who, defiant);
      if (who.card.rank === 'leader') addEffect(battle, who, toTheDeath);
    },
  },
);

export const skinners = special(
  'skinners',
  'Skinners',
  'A captive Lizardman who is sacrificed yields enchanted skins.',
  {
    between: { trophy: { tag: 'lizardman', item: enchantedSkins.id } },
  },
);

export const stealthyScout: SpecialRule = special(
  'stealthy-scout',
  'Stealthy',
  'She deploys twice as far in as the others, and may start hidden.',
  {
    ruling: `She is set down with the others, and then may move ${ZONE_DEPTH}". She hides if she is where she could.`,
    says: '{who} steals ahead, {inches}"',
    afterSetUp(who, battle, ctx) {
      if (!isFreeToAct(battle, who)) return;
      offerMove(battle, ctx, who, stealthyScout, waysOf(battle, who, ZONE_DEPTH, 0));
      if (who.place === 'table' && !whyNotHideAt(battle, who, who)) hide(ctx, who);
    },
  },
);

const skinkHunter = special(
  'skink-hunter',
  'Skink Hunter',
  'In the first round she strikes before any Skink, whoever charged.',
  {
    priority: (priority, { locked }, _, opponent) =>
      isSkink(opponent) && !(locked && opponent.locked) && priority !== 'stoodUp'
        ? 'opening'
        : priority,
  },
);

const elixirOfLife = special(
  'elixir-of-life',
  'Elixir of Life',
  'She may re-roll her serious injury once.',
  {
    between: { injuryRoll: 'reroll' },
  },
);

const mesmerisingDance: SpecialRule = special(
  'mesmerising-dance',
  'Mesmerising Dance',
  'In each round, her opponents test Leadership or make no attacks. Lizardmen and the Undead take no notice.',
  {
    says: '{who} tries to look away from {whom}',
    combatStarts(dancer, battle, ctx) {
      if (!isStanding(dancer)) return;
      for (const enemy of opponentsOf(battle, dancer).filter(
        (each) => isStanding(each) && !isBeyondCharm(each),
      ))
        if (!passesLeadership(battle, ctx, enemy, mesmerisingDance, dancer))
          bar(enemy, 'mesmerised', 'attack');
    },
  },
);

const savageFury = special(
  'savage-fury',
  'Savage Fury',
  'One more attack on the turn she charges. She is immune to fear and to charms.',
  {
    traits: ['immuneToFear', 'amazon:furious'],
    swings(swings, who) {
      if (who.turn.charged) addAttack(swings, who);
    },
  },
);

const concealment = special(
  'jungle-concealment',
  'Concealment',
  'In jungle, enemies find her hidden at only half the usual distance.',
  {
    ruling: JUNGLE,
    eludes: (initiative, who, battle) =>
      standsIn(battle, who, 'bushes') ? initiative / 2 : initiative,
  },
);

export const amazonSkills = skillList('amazons', 'Amazon', [
  skinkHunter,
  elixirOfLife,
  mesmerisingDance,
  savageFury,
  concealment,
]);
