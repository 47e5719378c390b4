import { sum } from '../../engine/collections.ts';
import { defineRule, plainRule, type Rule } from '../../engine/rule.ts';
import type { Battle, Unit } from './battle.ts';
import { faceTouched, fightOf } from './engagement.ts';
import { fightersOf } from './fight.ts';
import type { Face } from './footprint.ts';
import { frontRank, FULL_RANK } from './formation.ts';
import { hasMusician } from './leadership.ts';
import { hooks, is } from './special.ts';
import { isHidden } from './standards.ts';
import { onHill } from './terrain.ts';
import { foesOf, isManSized, OUTFLANKING_STRENGTH, strengthOf, unitOf } from './units.ts';

export const combatResult = defineRule({
  id: 'FB-RES-1',
  name: 'Combat result',
  explanation:
    'Each side adds its bonuses to the wounds that it caused, and the higher total wins. Ranks are counted before the blows and the rest after.',
  outcomes: {
    won: '{side|wins|win} the round by {margin}, with {winning} against {losing}',
    drawn: 'The round is drawn, at {winning} against {losing}',
    wipedOut: '{side|wins|win} the round by wiping out the enemy',
  },
});

const ranks = plainRule(
  'FB-RES-2',
  'Ranks',
  '+1 for each rank of four or more behind the first, up to +3. Lost while formed troops of Unit Strength 5 fight the flank or rear.',
);
const outnumbering = plainRule('FB-RES-3', 'Outnumbering', '+1 for the greater Unit Strength.');
const standard = plainRule('FB-RES-4', 'Standard', '+1 for any standard in a front rank.');
const highGround = plainRule('FB-RES-5', 'High ground', '+1 for fighting from a hill.');
const flank = plainRule(
  'FB-RES-6',
  'Flank',
  '+1 for Unit Strength 5 or more in the enemy’s flank. A lone man-sized model has no flank or rear.',
);
const rear = plainRule('FB-RES-7', 'Rear', '+2 for Unit Strength 5 or more in the enemy’s rear.');
const overkill = plainRule(
  'FB-RES-8',
  'Overkill',
  '+1 for each spare wound in a challenge, up to +5.',
);
const musician = plainRule('FB-RES-12', 'Musician', 'A tie goes to the only side with a musician.');

export interface ResultItem {
  readonly rule: string;
  readonly name: string;
  readonly value: number;
}

export interface Score {
  readonly items: readonly ResultItem[];
  readonly total: number;
}

/** What is counted before and during the blows, by side. */
export interface Tally {
  readonly ranks: readonly number[];
  readonly wounds: readonly number[];
  readonly overkill: readonly number[];
}

export function rankBonus(battle: Battle, unit: Unit): number {
  if (unit.files < FULL_RANK || is(unit, 'skirmisher')) return 0;
  const disrupts = ({ id, face }: Unit['foes'][number]): boolean => {
    const foe = unitOf(battle, id);
    return face !== 'front' && !is(foe, 'skirmisher') && strengthOf(foe) >= OUTFLANKING_STRENGTH;
  };
  if (unit.foes.some(disrupts)) return 0;
  const count = unit.models.length - unit.lapping;
  const counted = Math.floor(count / unit.files) + (count % unit.files >= FULL_RANK ? 1 : 0);
  return Math.max(0, Math.min(3, counted - 1));
}

export function openingTally(battle: Battle, units: readonly Unit[]): Tally {
  const ranksOfSide = (side: number): number =>
    Math.max(0, ...units.map((unit) => (unit.side === side ? rankBonus(battle, unit) : 0)));
  return { ranks: [0, 1].map(ranksOfSide), wounds: [0, 0], overkill: [0, 0] };
}

/** A lone man-sized model faces every way. */
function hasFlanks({ models }: Unit): boolean {
  return models.length > 1 || !isManSized(models[0]!);
}

function lapsTo(battle: Battle, unit: Unit, faces: readonly Face[]): boolean {
  if (unit.lapping === 0) return false;
  return fightersOf(fightOf(battle, unit)).some(
    (fighter) => fighter.unit === unit && fighter.laps && faces.includes(fighter.laps),
  );
}

/** How many of these units fight one of these faces of an enemy. */
function fighting(battle: Battle, units: readonly Unit[], faces: readonly Face[]): number {
  const strikes = (unit: Unit, foe: Unit): boolean =>
    hasFlanks(foe) && (faces.includes(faceTouched(foe, unit)) || lapsTo(battle, unit, faces));
  return units.filter(
    (unit) =>
      strengthOf(unit) >= OUTFLANKING_STRENGTH &&
      foesOf(battle, unit).some((foe) => strikes(unit, foe)),
  ).length;
}

interface Scoring {
  readonly items: ResultItem[];
  total: number;
}

function add(score: Scoring, { id, name }: Rule, value: number | boolean): void {
  if (!value) return;
  score.items.push({ rule: id, name: id === combatResult.id ? 'Wounds' : name, value: +value });
  score.total += +value;
}

const FLANKS: readonly Face[] = ['left', 'right'];
const REAR: readonly Face[] = ['rear'];

/** Each side's score, item by item. */
export function scoresOf(battle: Battle, units: readonly Unit[], tally: Tally): Score[] {
  const sides = [0, 1].map((side) => units.filter((u) => u.side === side && u.place === 'table'));
  const scores = sides.map((ours, side) => {
    const theirs = sides[1 - side]!;
    const more = (count: (units: Unit[]) => number): boolean => count(ours) > count(theirs);
    const score: Scoring = { items: [], total: 0 };
    add(score, combatResult, tally.wounds[side]!);
    add(score, ranks, tally.ranks[side]!);
    add(
      score,
      outnumbering,
      more((units) => sum(units, strengthOf)),
    );
    add(
      score,
      standard,
      ours.some((unit) => frontRank(unit).some((model) => model.standard)),
    );
    add(
      score,
      highGround,
      more((units) => +units.some((unit) => onHill(battle, unit))),
    );
    add(
      score,
      flank,
      more((units) => fighting(battle, units, FLANKS)),
    );
    add(score, rear, more((units) => fighting(battle, units, REAR)) && 2);
    add(score, overkill, Math.min(5, tally.overkill[side]!));
    for (const unit of ours) {
      for (const rule of hooks(unit.rules, 'resultBonus'))
        add(score, rule, !isHidden(unit, rule) && rule.resultBonus);
    }
    return score;
  });
  if (scores[0]!.total !== scores[1]!.total) return scores;
  const music = sides.map((ours) => ours.some(hasMusician));
  scores.forEach((score, side) => add(score, musician, music[side]! && !music[1 - side]));
  return scores;
}
