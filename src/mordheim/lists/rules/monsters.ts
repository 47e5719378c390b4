import type { DiceTable } from '../../../engine/dice.ts';
import { defineRule } from '../../../engine/rule.ts';
import type { Patch, Piece } from '../../../table/terrain.ts';
import { leadershipTest } from '../../../warhammer/tests.ts';
import type { Attack } from '../../battle/attack.ts';
import { basisOf } from '../../battle/reasons.ts';
import { addEffect, removeEffect } from '../../battle/effects.ts';
import { isHero } from '../../battle/experience.ts';
import { passesLeadership } from '../../battle/leadership.ts';
import { FRENZIED, frenzy, isFrenzied, rekindleFrenzy } from '../../battle/psychology.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { stupefied, stupidity } from '../../battle/stupidity.ts';
import { friendsOf, isEngaged, within } from '../../battle/warriors.ts';
import { comradesOf, remember } from '../belongings.ts';
import { blowsOf, special } from '../define.ts';
import { plagueCart } from '../items/gear.ts';
import { changeSave } from '../weapons.ts';

// The special rules of Skaven, the Possessed, Beastmen and the Carnival.

special('Perfect killer', 'A further -1 to his victims’ saves, in combat and in shooting.', {
  attacking: (attack) => changeSave(attack, 'perfect killer', -1),
});

special(
  'Needs a handler',
  'Takes no Stupidity test while one of the warband’s Heroes is within 6".',
  {
    keepsWits: (beast, battle, space) =>
      space.whether({ rule: stupidity, prompt: `Is a Hero within 6" of ${beast.card.name}?` }, () =>
        friendsOf(battle, beast).some((friend) => isHero(friend) && within(6, beast, friend)),
      ),
  },
);

special(
  'Possessed',
  'Causes fear. Holy weapons and prayers bite deeper, and there is no life in him to steal.',
  { id: 'daemon-host', traits: ['possessed', 'causesFear'] },
);

special(
  'Touched by Chaos',
  'Holy weapons, blessed water and prayers treat him as one of the Possessed.',
  {
    traits: ['unholy'],
  },
);

const trample: SpecialRule = special(
  'Trample',
  'One more attack, which gains nothing from his weapons.',
  { swings: (swings) => swings.push({ weapon: HOOFS }) },
);

const HOOFS = blowsOf(trample, {});

/** A piece of scenery whose difficult ground, where `isEasy`, costs nothing extra. */
export function easedOf(piece: Piece, isEasy: (patch: Patch) => boolean): Piece {
  return {
    ...piece,
    patches: piece.patches.map((patch) => (isEasy(patch) ? { ...patch, cost: 1 } : patch)),
  };
}

special('Woodland dweller', 'Woods and bushes do not slow him.', {
  footing: (piece) => easedOf(piece, ({ material }) => material === 'bushes'),
});

const IN_DRINK = ['immuneToFear', 'neverAlone'] as const;
const befuddled = special('Befuddled', 'Until his next turn he takes no Fear or All Alone tests.', {
  says: '{who} tests for stupidity',
  traits: IN_DRINK,
});
const fightingDrunk = special(
  'Fighting drunk',
  'Until his next turn he is frenzied, and takes no Fear or All Alone tests.',
  { ...FRENZIED, traits: [...IN_DRINK, 'frenzied'] },
);

const MOODS: DiceTable<'befuddled' | 'steady' | 'frenzied'> = [
  [1, 'befuddled'],
  [5, 'steady'],
  [6, 'frenzied'],
];

const drunken: SpecialRule = special(
  'Drunken',
  'He rolls a D6 at the start of each of his turns. On a 1 he tests for stupidity, and on a 6 he is frenzied; either way he ignores other psychology for the turn.',
  {
    says: '{who} has been at the drink',
    turnStarts(who, battle, ctx) {
      if (who.side !== battle.side) return;
      removeEffect(battle, who, befuddled);
      removeEffect(battle, who, fightingDrunk);
      const mood = ctx.dice.table(MOODS, { rule: drunken, who });
      if (mood === 'steady') return;
      addEffect(battle, who, mood === 'frenzied' ? fightingDrunk : befuddled);
      if (mood === 'frenzied') rekindleFrenzy(who);
      else if (!passesLeadership(battle, ctx, who, befuddled)) addEffect(battle, who, stupefied);
    },
  },
);

const bloodgreed: SpecialRule = special(
  'Bloodgreed',
  'When it has put all its opponents out of action, it becomes frenzied on 4+.',
  {
    says: '{who} smells the blood',
    outcomes: { passed: 'frenzied', failed: 'keeps its head' },
    turnEnds(who, battle, ctx) {
      if (!who.turn.fought || isFrenzied(who) || isEngaged(battle, who)) return;
      const hasKilled = battle.warriors.some(
        ({ felledBy, fellOnTurn }) => felledBy === who.id && fellOnTurn === battle.turn,
      );
      if (!hasKilled || !ctx.dice.atLeast(4, { rule: bloodgreed, who })) return;
      addEffect(battle, who, frenzy);
      rekindleFrenzy(who);
    },
  },
);

/** A Daemon's save, which magic cuts through. */
export function daemonicAura(attack: Attack, save: number): void {
  if (!attack.magical) attack.armour = Math.min(attack.armour, save);
}

const banished = defineRule({
  id: 'daemon.banished',
  name: 'Daemonic instability',
  explanation: 'When its warband routs, a Daemon passes a Leadership test or is destroyed.',
  says: '{who} clings to the world',
  outcomes: { passed: 'holds on', failed: 'is destroyed' },
});

special(
  'Daemon',
  'It has a 5+ save against all but magic, and its own attacks are magical. It is immune to poison and gains no experience. It is destroyed on 1-3 if put out of action, or by failing a Leadership test if its warband routs.',
  {
    traits: ['daemon', 'naturalWeapons', 'noExperience', 'immuneToPoison'],
    attacking: (attack) => (attack.magical = true),
    defending: (attack) => daemonicAura(attack, 5),
    afterBattle(who, battle, ctx) {
      if (!battle.sides[who.owner]?.beaten || who.place === 'outOfAction' || who.place === 'lost')
        return;
      const hasCart = comradesOf(battle, who).some(({ card }) =>
        card.equipment.includes(plagueCart.id),
      );
      const reasons = basisOf(who, 'Ld');
      const test = {
        rule: banished,
        who,
        reasons,
        rerollFailures: hasCart ? plagueCart : undefined,
      };
      if (!leadershipTest(ctx.dice, who.profile.Ld, test)) remember(who, banished);
    },
  },
);
