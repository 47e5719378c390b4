import { best } from '../../../engine/collections.ts';
import { chanceOfAtLeast } from '../../../engine/dice.ts';
import { sumOf } from '../../../engine/event.ts';
import { remembering } from '../../../engine/memory.ts';
import type { Battle, Card, Unit } from '../../../fantasy/battle/battle.ts';
import { attackOf, TIER, type Attack } from '../../../fantasy/battle/fight.ts';
import { clamp } from '../../../fantasy/battle/footprint.ts';
import { ranksOf } from '../../../fantasy/battle/formation.ts';
import { gripsOf } from '../../../fantasy/battle/grips.ts';
import { leadershipOf } from '../../../fantasy/battle/leadership.ts';
import { rankBonus } from '../../../fantasy/battle/result.ts';
import { hooks, is, traitOf } from '../../../fantasy/battle/special.ts';
import { OUTFLANKING_STRENGTH, profileOf } from '../../../fantasy/battle/units.ts';
import { armourOf } from '../../../fantasy/battle/saves.ts';
import { saveModifierOf, toHitInCombat, toWound } from '../../../warhammer/charts.ts';
import { chanceOf2D6AtMost } from '../../../warhammer/tests.ts';
import { turnsLeft, worthOf } from './judgement.ts';
import { WEIGHTS } from './weights.ts';

// How a fight is likely to go, roughly.

/** Stands for blows that are not on a profile: whirlwinds, giants, chariots. */
const ODD_HITS = 3;

/** How a kind of model fights with its best weapons. */
interface Stance {
  readonly attack: Attack;
  readonly save: number;
  /** What is added to rolls to hit it. */
  readonly exposure: number;
}

const stanceOf = remembering((card: Card): Stance => {
  const attack = attackOf(card.profile);
  const grip = best(gripsOf(card), ({ worth }) => worth)!;
  grip.holds?.(attack, { rounds: 1 });
  if (card.profile.A === 0) {
    attack.attacks = ODD_HITS;
    attack.autoHit = true;
    if (traitOf(card.rules, 'loneHero')) attack.tier = TIER.whirlwind;
  }
  const suffered = attackOf(card.profile);
  for (const rule of hooks(card.rules, 'struck')) rule.struck(suffered);
  return { attack, save: armourOf(card) - (grip.guard ?? 0), exposure: sumOf(suffered.modifiers) };
});

/** What a unit brings to any fight. */
export interface Party {
  readonly unit: Unit;
  readonly stance: Stance;
  readonly toughness: number;
  /** Strength that spells add. */
  readonly boost: number;
  /** Its Strength rises to match the enemy's Toughness. */
  readonly slays: boolean;
  readonly life: number;
  readonly worth: number;
  readonly strength: number;
  readonly ranks: number;
  readonly standard: boolean;
  /** Zero if it never breaks. */
  readonly leadership: number;
  readonly stubborn: boolean;
}

export function partyOf(battle: Battle, unit: Unit): Party {
  const { models } = unit;
  let life = 0;
  let strength = 0;
  let standard = false;
  for (const model of models) {
    strength += model.card.unitStrength;
    life += model.wounds;
    standard ||= model.standard;
  }
  const hindmost = models[models.length - 1]!;
  const { S, T } = profileOf(unit, hindmost);
  return {
    unit,
    stance: stanceOf(unit.card),
    toughness: T,
    boost: S - hindmost.card.profile.S,
    slays: is(unit, 'relentless'),
    life: is(unit, 'regenerates') ? 2 * life : life,
    worth: worthOf(battle, unit),
    strength,
    ranks: rankBonus(battle, unit),
    standard,
    leadership: is(unit, 'unbreakable') ? 0 : leadershipOf(battle, unit),
    stubborn: is(unit, 'stubborn'),
  };
}

export function chanceOfWound(strength: number, { toughness, stance }: Party): number {
  const through = 1 - chanceOfAtLeast(stance.save - saveModifierOf(strength));
  return chanceOfAtLeast(toWound(strength, toughness) ?? 7) * through;
}

/** Wounds that a run of a unit's models would cause in a round. */
function woundsOn({ unit, boost, slays }: Party, from: number, to: number, target: Party): number {
  let total = 0;
  let each = 0;
  let last: Card | undefined;
  for (let i = from; i < to; i++) {
    const { card } = unit.models[i]!;
    if (card !== last) {
      const { attacks, autoHit, skill, strength } = stanceOf(card).attack;
      const needed = toHitInCombat(skill, target.stance.attack.skill) - target.stance.exposure;
      const force = Math.max(strength + boost, slays ? target.toughness : 0);
      each = attacks * (autoHit ? 1 : chanceOfAtLeast(needed)) * chanceOfWound(force, target);
      last = card;
    }
    total += each;
  }
  return total;
}

function touching(unit: Unit, line: number, half: number): number {
  return Math.min(line, Math.ceil((2 * half) / unit.card.width) + 1);
}

function frontage({ unit }: Party, { unit: { at } }: Party, frontal: boolean): number {
  return touching(unit, unit.files, frontal ? at.halfWidth : at.halfLength);
}

function chanceOfLasting(wounds: number, life: number): number {
  return clamp(1.5 * (1.3 - wounds / life), 0, 1);
}

/** The chance that a target is still there after the charge, to hold the charger. */
export function chanceOfHolding(ours: Party, theirs: Party): number {
  return chanceOfLasting(woundsOn(ours, 0, frontage(ours, theirs, true), theirs), theirs.life);
}

/** The chance of breaking, for a unit that is behind by about so much. */
function chanceOfBreaking({ leadership, stubborn }: Party, margin: number): number {
  const spread = WEIGHTS.luck;
  if (leadership === 0 || margin < 0.5 - spread) return 0;
  const loses = Math.min(1, (margin - 0.5 + spread) / (2 * spread));
  const penalty = stubborn ? 0 : Math.max(1, Math.round(margin + 1));
  return loses * (1 - chanceOf2D6AtMost(leadership - penalty));
}

function stakeOf({ worth, standard }: Party, share: number, { scoring }: Battle): number {
  return WEIGHTS.broken * share * worth + (standard ? (scoring['standard'] ?? 0) : 0);
}

/** What so much of a unit is worth to whoever slays it. */
function bountyOn({ worth, unit }: Party, lost: number): number {
  return lost * worth * (unit.models.length > 10 ? WEIGHTS.dent : 1);
}

function ranksLeft({ unit }: Party, share: number, ranks: number): number {
  return clamp((share * unit.models.length) / unit.files - 1.2, 0, ranks);
}

/** How much of a line is still there to strike. */
function manning({ unit }: Party, share: number, line: number): number {
  return Math.min(1, Math.ceil(share * unit.models.length - 0.2) / line);
}

const ROUNDS = 4;

export interface Assault {
  readonly frontal: boolean;
  /** It has the run for impact hits. */
  readonly runUp: boolean;
  /** Those who fight the target too. */
  readonly allies: readonly Party[];
}

/** Points gained by a charge. */
export function edgeOver(battle: Battle, ours: Party, theirs: Party, assault: Assault): number {
  const { frontal, runUp, allies } = assault;
  const { unit } = ours;
  const target = theirs.unit;
  const front = frontage(ours, theirs, frontal);
  const usual = woundsOn(ours, 0, front, theirs);
  const tramples = runUp && unit.models.length >= 3 && is(unit, 'ogre');
  const impact = tramples ? front * chanceOfWound(unit.card.profile.S, theirs) : 0;
  const line = touching(target, frontal ? target.files : ranksOf(target), unit.at.halfWidth);
  const first = frontal ? 0 : target.models.length - line;
  const answer = woundsOn(theirs, first, first + line, ours);
  let help = 0;
  let numbers = 0;
  let { standard } = ours;
  for (const ally of allies) {
    help += woundsOn(ally, 0, frontage(ally, theirs, false), theirs);
    numbers += ally.strength;
    standard ||= ally.standard;
  }
  const outflanks = !frontal && ours.strength >= OUTFLANKING_STRENGTH;
  const fixed = +outflanks + +standard - +theirs.standard;
  const { tier, initiative } = theirs.stance.attack;
  const quicker = tier - ours.stance.attack.tier || ours.stance.attack.initiative - initiative;
  const rounds = Math.min(ROUNDS, Math.max(1, turnsLeft(battle) - +(unit.side !== battle.side)));
  // The shares of each that are left, and the chance that the fight still goes on.
  let us = 1;
  let them = 1;
  let going = 1;
  let lead = 0;
  let points = 0;
  for (let round = 0; round < rounds && going > 0.1; round++) {
    const sooner = round === 0 ? tier > TIER.charging : (quicker || lead) > 0;
    const dealt = (round === 0 ? usual + impact : usual) * manning(ours, us, front);
    const silenced = sooner ? Math.min(0.8, dealt / target.card.profile.W / line) : 0;
    const taken = answer * manning(theirs, them, line) * (1 - silenced);
    const lasts = chanceOfLasting(dealt + help, them * theirs.life);
    const ranks =
      ranksLeft(ours, us, ours.ranks) - ranksLeft(theirs, them, outflanks ? 0 : theirs.ranks);
    const slain = Math.min(them, (dealt + help) / theirs.life);
    const lost = Math.min(us, taken / ours.life);
    const ownPart = help > 0 ? dealt / (dealt + help) : 1;
    points += going * (bountyOn(theirs, slain * ownPart) - bountyOn(ours, lost));
    us -= lost;
    them -= slain;
    const outnumbers = Math.sign(us * ours.strength + numbers - them * theirs.strength);
    lead = dealt + help - taken + fixed + ranks + outnumbers;
    const wins = chanceOfBreaking(theirs, lead);
    const loses = chanceOfBreaking(ours, -lead);
    points +=
      going * lasts * (wins * stakeOf(theirs, them, battle) - loses * stakeOf(ours, us, battle));
    going *= them > 0 && us > 0 ? lasts * (1 - wins - loses) : 0;
  }
  return points;
}
