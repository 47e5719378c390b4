import { chanceOfAtLeast } from '../../../engine/dice.ts';
import { sumOf } from '../../../engine/event.ts';
import type { Battle, Card, Unit } from '../../../fantasy/battle/battle.ts';
import { attackOf, type Attack, type Grip } from '../../../fantasy/battle/fight.ts';
import { clamp, type Face } from '../../../fantasy/battle/footprint.ts';
import { ranksOf } from '../../../fantasy/battle/formation.ts';
import { leadershipOf } from '../../../fantasy/battle/leadership.ts';
import { rankBonus } from '../../../fantasy/battle/result.ts';
import { hooks, is } from '../../../fantasy/battle/special.ts';
import { foesOf, OUTFLANKING_STRENGTH, strengthOf, sum } from '../../../fantasy/battle/units.ts';
import { armourOf } from '../../../fantasy/battle/wounds.ts';
import { saveModifierOf, toHitInCombat, toWound } from '../../../warhammer/charts.ts';
import { chanceOf2D6AtMost } from '../../../warhammer/tests.ts';
import { worthOf } from './judgement.ts';

// How a fight is likely to go, roughly.

/** Stands for blows that are not on a profile: whirlwinds, giants, chariots. */
const ODD_ATTACKS = 5;

function armed(unit: Unit, card: Card): Attack {
  const attack = attackOf(card.profile);
  let chosen: Grip | undefined;
  for (const { grips } of hooks(card.rules, 'grips')) {
    for (const grip of grips) if (grip.worth > (chosen?.worth ?? 0)) chosen = grip;
  }
  chosen?.holds?.(attack, unit);
  return attack;
}

/** Wounds that so many of a unit's models would cause in a round. */
function woundsOn(unit: Unit, models: number, target: Unit, impact: number): number {
  const { WS, T } = target.card.profile;
  const save = armourOf(target.card);
  let [total, each] = [0, 0];
  for (let i = 0; i < models; i++) {
    const { card } = unit.models[i]!;
    if (card !== unit.models[i - 1]?.card) {
      const attack = armed(unit, card);
      const attacks = card.profile.A > 0 ? attack.attacks : ODD_ATTACKS;
      for (const rule of hooks(target.card.rules, 'struck')) rule.struck(attack);
      const needed = toHitInCombat(attack.skill, WS) - sumOf(attack.modifiers);
      const hits = attacks * chanceOfAtLeast(needed) + impact;
      const strength = Math.max(attack.strength, is(unit, 'relentless') ? T : 0);
      const through = 1 - chanceOfAtLeast(save - saveModifierOf(strength));
      each = hits * chanceOfAtLeast(toWound(strength, T) ?? 7) * through;
    }
    total += each;
  }
  return total;
}

function touching(unit: Unit, line: number, halfWidth: number): number {
  return Math.min(line, Math.ceil((2 * halfWidth) / unit.card.width) + 1);
}

function blowsOf(unit: Unit, target: Unit, face: Face, charging: boolean): number {
  const half = face === 'front' || face === 'rear' ? target.at.halfWidth : target.at.halfLength;
  const impact = charging && is(unit, 'ogre') && unit.models.length >= 3 ? 0.7 : 0;
  return woundsOn(unit, touching(unit, unit.files, half), target, impact);
}

function woundsLeft({ models }: Unit): number {
  return sum(models, ({ wounds }) => wounds);
}

function hasStandard({ models }: Unit): boolean {
  return models.some(({ standard }) => standard);
}

function chanceOfLasting(wounds: number, life: number): number {
  return clamp(1.5 * (1.3 - wounds / life), 0, 1);
}

/** The chance that a target is still there after the charge, to hold the charger. */
export function chanceOfHolding(unit: Unit, target: Unit, face: Face): number {
  return chanceOfLasting(blowsOf(unit, target, face, true), woundsLeft(target));
}

/** One side of a fight as it wears on. */
interface Party {
  readonly unit: Unit;
  readonly life: number;
  readonly worth: number;
  /** Zero if it never breaks. */
  readonly leadership: number;
  /** The share of it that is left. */
  share: number;
}

function partyOf(battle: Battle, unit: Unit): Party {
  const leadership = is(unit, 'unbreakable') ? 0 : leadershipOf(battle, unit);
  return { unit, life: woundsLeft(unit), worth: worthOf(battle, unit), leadership, share: 1 };
}

/** The chance of breaking, for a unit that is behind by about so much. */
function chanceOfBreaking({ unit, leadership }: Party, margin: number): number {
  if (margin < -2.5 || leadership === 0) return 0;
  const penalty = is(unit, 'stubborn') ? 0 : Math.max(1, Math.round(margin + 1));
  return Math.min(1, (margin + 2.5) / 6) * (1 - chanceOf2D6AtMost(leadership - penalty));
}

/** About half of those who break are caught, or never rally. */
const LOST_BY_BREAKING = 0.55;

function stakeOf({ unit, worth, share }: Party, { scoring }: Battle): number {
  return LOST_BY_BREAKING * share * worth + (hasStandard(unit) ? (scoring['standard'] ?? 0) : 0);
}

function ranksLeft({ unit, share }: Party, ranks: number): number {
  return clamp((share * unit.models.length) / unit.files - 1.2, 0, ranks);
}

/** How much of a line is still there to strike. */
function manning({ unit, share }: Party, line: number): number {
  return Math.min(1, (share * unit.models.length) / line);
}

/** Takes the wounds, and gives the points that they come to. */
function suffer(party: Party, wounds: number): number {
  const lost = Math.min(party.share, wounds / party.life);
  party.share -= lost;
  return lost * party.worth;
}

const ROUNDS = 3;

/** Points gained by a charge into one face of a target, beside any friends who charge it too. */
export function edgeOver(
  battle: Battle,
  unit: Unit,
  target: Unit,
  face: Face = 'front',
  friends: readonly Unit[] = [],
): number {
  const allies = [...friends, ...foesOf(battle, target)];
  const [ours, theirs] = [partyOf(battle, unit), partyOf(battle, target)];
  const depth = face === 'front' ? target.files : ranksOf(target);
  const line = touching(target, depth, unit.at.halfWidth);
  const answer = woundsOn(target, line, unit, 0) * (allies.length > 0 ? 0.6 : 1);
  const [opening, usual] = [blowsOf(unit, target, face, true), blowsOf(unit, target, face, false)];
  const help = sum(allies, (ally) => blowsOf(ally, target, 'left', false));
  const outflanks = face !== 'front' && strengthOf(unit) >= OUTFLANKING_STRENGTH;
  const [ourRanks, theirRanks] = [
    rankBonus(battle, unit),
    outflanks ? 0 : rankBonus(battle, target),
  ];
  const fixed = +outflanks + +[unit, ...allies].some(hasStandard) - +hasStandard(target);
  const [ourStance, theirStance] = [armed(unit, unit.card), armed(target, target.card)];
  const quicker =
    theirStance.tier - ourStance.tier || ourStance.initiative - theirStance.initiative;
  let [points, going, lead] = [0, 1, 0];
  for (let round = 0; round < ROUNDS && going > 0.1; round++) {
    const first = round === 0 || (quicker || lead) > 0;
    const dealt = (round === 0 ? opening : usual) * manning(ours, unit.files);
    const silenced = first ? Math.min(0.8, dealt / target.card.profile.W / line) : 0;
    const taken = answer * manning(theirs, line) * (1 - silenced);
    const lasts = chanceOfLasting(dealt + help, theirs.share * theirs.life);
    lead = dealt + help - taken + fixed + ranksLeft(ours, ourRanks) - ranksLeft(theirs, theirRanks);
    points += going * (suffer(theirs, dealt) - suffer(ours, taken));
    suffer(theirs, help);
    const numbers = ours.share * strengthOf(unit) + sum(allies, strengthOf);
    lead += Math.sign(numbers - theirs.share * strengthOf(target));
    const [wins, loses] = [chanceOfBreaking(theirs, lead), chanceOfBreaking(ours, -lead)];
    points += going * lasts * (wins * stakeOf(theirs, battle) - loses * stakeOf(ours, battle));
    going *= theirs.share > 0 ? lasts * (1 - wins - loses) : 0;
  }
  return points;
}
