import type { DiceTable } from '../../../../engine/dice.ts';
import { addEffect, removeEffect } from '../../../battle/effects.ts';
import { passesLeadership } from '../../../battle/leadership.ts';
import { FRENZIED, frenzy, isFrenzied, rekindleFrenzy } from '../../../battle/psychology.ts';
import type { SpecialRule } from '../../../battle/special.ts';
import { stupefied } from '../../../battle/stupidity.ts';
import { isEngaged } from '../../../battle/warriors.ts';
import { easedOf } from '../../compulsions.ts';
import { blowsOf, special } from '../../define.ts';

export const trample: SpecialRule = special(
  'trample',
  'Trample',
  'One more attack, which gains nothing from his weapons.',
  { swings: (swings) => swings.push({ weapon: HOOFS }) },
);

const HOOFS = blowsOf(trample, {});

export const woodlandDweller = special(
  'woodland-dweller',
  'Woodland dweller',
  'Woods and bushes do not slow him.',
  {
    footing: (piece) => easedOf(piece, ({ material }) => material === 'bushes'),
  },
);

const IN_DRINK = ['immuneToFear', 'neverAlone'] as const;
const befuddled = special(
  'befuddled',
  'Befuddled',
  'Until his next turn he takes no Fear or All Alone tests.',
  {
    says: '{who} tests for stupidity',
    traits: IN_DRINK,
  },
);
const fightingDrunk = special(
  'fighting-drunk',
  'Fighting drunk',
  'Until his next turn he is frenzied, and takes no Fear or All Alone tests.',
  { ...FRENZIED, traits: [...IN_DRINK, 'frenzied'] },
);

const MOODS: DiceTable<'befuddled' | 'steady' | 'frenzied'> = [
  [1, 'befuddled'],
  [5, 'steady'],
  [6, 'frenzied'],
];

export const drunken: SpecialRule = special(
  'drunken',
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

export const bloodgreed: SpecialRule = special(
  'bloodgreed',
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
