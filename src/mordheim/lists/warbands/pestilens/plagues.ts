import { defineRule, type Rule } from '../../../../engine/rule.ts';
import { inContact } from '../../../../table/contact.ts';
import { plainAttack, withSpecialRules } from '../../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../../battle/battle.ts';
import { isA, type Item } from '../../../battle/equipment.ts';
import { setPosture, suffer, takeWound } from '../../../battle/harm.ts';
import type { Happening } from '../../../battle/hooks.ts';
import { passesTest } from '../../../battle/leadership.ts';
import { leaveAtHome } from '../../../battle/muster.ts';
import { endFrenzy, FRENZIED } from '../../../battle/psychology.ts';
import { isCasualty } from '../../../battle/rout.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { isEnemy } from '../../../battle/warriors.ts';
import { changeHit } from '../../attacks.ts';
import { loseItem, remember } from '../../belongings.ts';
import { item, skillList, special } from '../../define.ts';
import { ITEMS } from '../../known.ts';
import { changeSave, flail, isLifeless } from '../../weapons.ts';
import { blackHunger } from '../skaven/skills.ts';

const sickening = defineRule({
  id: 'pestilens.sickness',
  name: 'Sickness',
  explanation:
    'A censer’s fog, a disease dagger or a contagious corpse wounds anyone who fails a Toughness test, unless he is Undead or Possessed.',
  ruling: 'Armour does not stop that wound.',
  says: '{who} tests Toughness against sickness',
  outcomes: { passed: 'shakes it off', failed: 'is wounded' },
});

function sicken(battle: Battle, ctx: Referee, source: Rule, by: Warrior, who: Warrior): void {
  if (who.place !== 'table' || isLifeless(who) || has(who, 'disease:immune')) return;
  if (!passesTest(ctx, who, { rule: sickening, on: 'T' }))
    takeWound(battle, ctx, withSpecialRules(battle, plainAttack('hazard', source, by, who, 0)));
}

const fainted = special(
  'rotten-body.fainted',
  'Overcome by his own fog',
  'He recovers, with no roll for serious injury.',
  { between: { injuryRoll: 'none' } },
);

export const censer: Item = item(
  'censer',
  'Censer',
  40,
  '+2 Strength in the first round. Takes both hands. Whoever it hits tests Toughness or takes a wound besides, and its wielder takes one on a 6. The Undead and the Possessed are immune.',
  {
    ruling: 'Each of them rolls once for all its hits on one enemy in a round.',
    aka: ['Plague Censer'],
    says: '{who} breathes the fog of his censer',
    outcomes: { passed: 'unharmed', failed: 'is wounded' },
    needs: [sickening, fainted],
    melee: flail.melee,
    befalls(happening, who, battle, ctx) {
      if (
        happening.kind !== 'wounds' ||
        happening.hits.successes === 0 ||
        !isA(happening.attack.source, censer)
      )
        return;
      sicken(battle, ctx, censer, who, happening.attack.victim);
      if (who.place !== 'table' || isLifeless(who) || ctx.dice.atMost(5, { rule: censer, who }))
        return;
      takeWound(
        battle,
        ctx,
        withSpecialRules(battle, plainAttack('hazard', censer, undefined, who, 0)),
      );
      if (isCasualty(who) && has(who, 'disease:immune')) remember(who, fainted);
    },
  },
);

export const diseaseDagger: Item = item(
  'disease-dagger',
  'Disease dagger',
  15,
  'As a dagger. For each 6 to hit, the victim tests Toughness or takes a wound besides. The Undead and the Possessed are immune.',
  {
    needs: [sickening],
    melee: {
      grip: 'oneHand',
      adjust(attack) {
        attack.tellsSixes = true;
        changeSave(attack, 'dagger', 1);
      },
    },
    befalls(happening, who, battle, ctx) {
      if (happening.kind !== 'wounds' || !isA(happening.attack.source, diseaseDagger)) return;
      for (let i = 0; i < happening.hits.sixes; i++)
        sicken(battle, ctx, diseaseDagger, who, happening.attack.victim);
    },
  },
);

export const fogShards = item(
  'fog-enhancing-shards',
  'Fog-enhancing warpstone shards',
  100,
  'If he has a censer, missiles are -1 to hit him.',
  {
    defending(attack, { equipment }) {
      if (attack.kind === 'shot' && equipment.includes(censer.id)) changeHit(attack, 'fog', -1);
    },
  },
);

/** The enemy who has just put him out of action in combat. */
function slayerIn(happening: Happening, who: Warrior, battle: Battle): Warrior | undefined {
  if (
    happening.kind !== 'downed' ||
    happening.injury !== 'outOfAction' ||
    battle.stage !== 'combat'
  )
    return undefined;
  const { by } = happening;
  return by && isEnemy(who, by) && inContact(battle.table, who, by) ? by : undefined;
}

export const vial: Item = item(
  'vial-of-pestilens',
  'Vial of Pestilens',
  25,
  'Once, when an enemy in contact puts him out of action, that enemy must roll his Toughness or less on a D6. Otherwise the enemy is out of action, with no save, and he himself is only stunned.',
  {
    ruling: 'He always opens it, unless the enemy is immune to disease.',
    says: '{who} has a vial of plague thrust in his face',
    outcomes: {
      passed: 'holds his breath',
      failed: 'drowns on dry land, and his victim is only stunned',
    },
    befalls(happening, who, battle, ctx) {
      const slayer = slayerIn(happening, who, battle);
      if (!slayer || has(slayer, 'disease:immune')) return;
      loseItem(battle, who, vial);
      if (ctx.dice.atMost(slayer.profile.T, { rule: vial, who: slayer })) return;
      Object.assign(who, { place: 'table', fellOnTurn: null, felledBy: null });
      setPosture(who, 'stunned');
      slayer.kills--;
      suffer(battle, ctx, slayer, 'outOfAction', who, vial);
    },
  },
);

const censerBearer = special(
  'censer-bearer',
  'Censer Bearer',
  'He is frenzied, and fights with no weapon but a censer. He must have the Black Hunger.',
  {
    ruling: 'In a battle to which he brings no censer he has no frenzy, and uses what he has.',
    only: ['has:black-hunger'],
    ...FRENZIED,
    musters(who, battle) {
      if (who.equipment.includes(censer.id))
        leaveAtHome(battle, who, ({ id }) => ITEMS[id]?.category === 'melee' && id !== censer.id);
      else endFrenzy(who);
    },
  },
);

const rottenBody = special(
  'rotten-body',
  'Rotten Body',
  'He is immune to poison and disease. If his own censer puts him out of action, he recovers with no roll.',
  {
    ruling: 'So his own censer can still wound him, though no other’s fog can.',
    traits: ['immuneToPoison', 'disease:immune'],
  },
);

const contagious: SpecialRule = special(
  'contagious',
  'Contagious',
  'Whoever puts him out of action in combat tests Toughness or takes a wound, unless Undead or Possessed. He must have a Rotten Body.',
  {
    only: ['has:rotten-body'],
    needs: [sickening],
    befalls(happening, who, battle, ctx) {
      const slayer = slayerIn(happening, who, battle);
      if (slayer) sicken(battle, ctx, contagious, who, slayer);
    },
  },
);

const ignorePain = special(
  'ignore-pain',
  'Ignore Pain',
  'A stunned result only knocks him down. He must be Resilient.',
  {
    only: ['has:resilient'],
    avoids: ({ kind }) => kind === 'stun',
  },
);

export const pestilensSkills = skillList('pestilens', 'Clan Pestilens', [
  blackHunger,
  censerBearer,
  rottenBody,
  contagious,
  ignorePain,
]);
