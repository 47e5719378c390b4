import { defineRule } from '../../../../engine/rule.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import { bar, whyNot } from '../../../battle/actions.ts';
import { setCounter, type Referee } from '../../../battle/battle.ts';
import { allAlone } from '../../../battle/breaking.ts';
import { addEffect, hasEffect, removeEffect } from '../../../battle/effects.ts';
import type { Item } from '../../../battle/equipment.ts';
import { waysToWield } from '../../../battle/hands.ts';
import { reveal } from '../../../battle/hiding.ts';
import { passesLeadership } from '../../../battle/leadership.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import {
  enemiesNear,
  enemiesOf,
  isEngaged,
  isStanding,
  opponentsOf,
  sightBetween,
  spotOf,
} from '../../../battle/warriors.ts';
import { addWard, changeHit } from '../../attacks.ts';
import { hasUsedUp, remember, useUp } from '../../belongings.ts';
import { blowsOf, item, special } from '../../define.ts';
import { INJURY_RULES } from '../../injuries.ts';
import { missileWeapon } from '../../missiles.ts';
import { changeSave } from '../../weapons.ts';
import { WHIP, whipping } from '../../whips.ts';
import { SWABBIE } from './rules.ts';

export const boatHook = item(
  'boat-hook',
  'Boat hook',
  8,
  '-1 Strength. Takes both hands, and strikes first in the first round.',
  {
    melee: {
      grip: 'twoHands',
      priority: ({ locked }) => (locked ? undefined : 'first'),
      adjust: (attack) => (attack.strength -= 1),
    },
  },
);

export const catONineTails = item(
  'cat-o-nine-tails',
  'Cat o’ nine tails',
  8,
  `The victim saves 1 better. ${WHIP}`,
  whipping((attack) => changeSave(attack, 'rope', 1)),
);

export const belayingPins = missileWeapon(
  'belaying-pins',
  'Belaying pins',
  3,
  'They hit at -1 Strength, and the victim saves 1 better. No penalty for range.',
  {
    range: 6,
    thrown: true,
    adjust(attack, { turn }) {
      attack.strength -= 1;
      changeSave(attack, 'belaying pin', 1);
      if (turn.moved) changeHit(attack, 'moved', -1);
    },
  },
  { aka: ['Belaying Pin'] },
);

export const compass = item(
  'compass',
  'Compass',
  45,
  'The warband re-rolls a losing die in the roll-off for setting up, unless the enemy can too.',
  { traits: ['rerollsSetUp'] },
);

const maggots = defineRule({
  id: 'hardtack.maggots',
  name: 'Maggots',
  explanation: 'He misses the next game.',
  between: { sickens: true },
});

const fortified: SpecialRule = special(
  'full-of-hardtack',
  'Full of hardtack',
  '+1 Toughness until his next turn.',
  {
    says: '{who} digests the biscuits',
    outcomes: { passed: 'they stay down', failed: 'maggots: he will miss the next game' },
    profile: (profile) => adjusted(profile, { T: 1 }),
    turnStarts(who, battle, ctx) {
      if (who.side !== battle.side) return;
      removeEffect(battle, who, fortified);
      if (!ctx.dice.atLeast(2, { rule: fortified, who })) remember(who, maggots);
    },
  },
);

export const hardtack: Item = item(
  'hardtack',
  'Hardtack biscuits',
  5,
  'Eaten at the start of his turn, out of combat, they give +1 Toughness until his next. Then, on a 1, he must miss the next game.',
  {
    says: '{who} eats hardtack',
    feats(stage, who, battle) {
      if (stage !== 'charges' || who.turn.barred.move || isEngaged(battle, who)) return [];
      if (hasUsedUp(who, hardtack) || hasEffect(who, fortified)) return [];
      const perform = (ctx: Referee): void => {
        useUp(who, hardtack);
        addEffect(battle, who, fortified);
        ctx.note({ rule: hardtack, who });
      };
      const worth = enemiesNear(battle, who, 8).length > 0 ? 0.2 : 0;
      return [{ id: hardtack.id, rule: hardtack, label: 'Eat hardtack', worth, perform }];
    },
  },
);

const onTheStump = special(
  'hook-hand.stump',
  'Hook on a stump',
  'The hook costs him no arm but the one that he had lost.',
  { arms: 1 },
);

export const hookHand: Item = item(
  'hook-hand',
  'Hook hand',
  4,
  'It takes the place of a hand, and strikes as a dagger. On 4+ it spares him an arm wound or a hand injury.',
  {
    arms: -1,
    between: { absorbs: [23, 34] },
    swings: (swings) => swings.push({ weapon: HOOK, offHand: true }),
    beforeSetUp(who, battle) {
      if (!who.rules.includes(INJURY_RULES.lostArm)) return;
      addEffect(battle, who, onTheStump);
      who.hands = waysToWield(who)[0]!;
    },
  },
);

const HOOK = blowsOf(hookHand, { adjust: (attack) => changeSave(attack, 'hook', 1) });

export const pegLeg: Item = item(
  'peg-leg',
  'Peg leg',
  8,
  '-1 Movement. After any other save, it takes each wound from a blow or a missile on a 6. On 4+ it spares him a leg wound or a smashed leg.',
  {
    says: 'The hit may strike the peg leg of {who}',
    outcomes: { saved: 'it does', fails: 'it does not' },
    between: { absorbs: [22, 25] },
    profile: (profile) => adjusted(profile, { M: -1 }),
    defending(attack) {
      if (attack.kind === 'blow' || attack.kind === 'shot') addWard(attack, pegLeg, 6);
    },
  },
);

export const jollyRoger = item(
  'jolly-roger',
  'Jolly Roger',
  40,
  'It fills one hand. Pirates within 12", but for Swabbies, take no All Alone tests.',
  {
    arms: -1,
    aura: 12,
    spares: (test, { card }) =>
      test === allAlone && card.kind !== SWABBIE && card.rank !== 'hiredSword',
  },
);

export const parrot: Item = item(
  'parrot',
  'Parrot',
  15,
  'In the first round of a combat, each opponent tests Leadership or is -1 to hit its owner.',
  {
    says: '{who} tries to ignore the parrot of {whom}',
    combatStarts(owner, battle, ctx) {
      for (const enemy of opponentsOf(battle, owner).filter(isStanding)) {
        if (enemy.locked && owner.locked) continue;
        if (!passesLeadership(battle, ctx, enemy, parrot, owner))
          setCounter(enemy, `${parrot.id}/${owner.id}`, battle.turn);
      }
    },
    defending(attack, owner, battle) {
      if (attack.attacker?.counters[`${parrot.id}/${owner.id}`] === battle.turn)
        changeHit(attack, 'parrot', -1);
    },
  },
);

export const spyGlass: Item = item(
  'spy-glass',
  'Spy glass',
  20,
  'At the start of his turn he may try to find one hidden enemy in his line of sight, on 4+. He then cannot run or charge.',
  {
    says: '{who} trains his spy glass on {whom}',
    outcomes: { passed: 'there he is', failed: 'sees nothing' },
    feats(stage, who, battle) {
      if (stage !== 'charges' || whyNot(battle, who, 'charge')) return [];
      return enemiesOf(battle, who)
        .filter((enemy) => enemy.hidden && sightBetween(battle, who, enemy).seen)
        .map((whom) => ({
          id: `${spyGlass.id}-${whom.id}`,
          rule: spyGlass,
          label: `Look for ${whom.card.name}`,
          at: spotOf(whom),
          worth: enemiesNear(battle, who, 8).length > 0 ? 0 : 0.1,
          perform(ctx: Referee) {
            bar(who, 'used a spy glass this turn', 'run', 'charge');
            if (ctx.dice.atLeast(4, { rule: spyGlass, who, whom })) reveal(ctx, whom, who);
          },
        }));
    },
  },
);
