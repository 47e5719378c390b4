import { joined, sum } from '../../engine/collections.ts';
import { defineRule, plainRule, type Rule } from '../../engine/rule.ts';
import { isPlaced, type Rect } from '../../table/geometry.ts';
import { addTo, spaceOf, type Battle, type Referee, type Unit } from './battle.ts';
import { hooks, is, traitOf } from './special.ts';
import { holderOf, ownModels, strengthOf, unitOf, unitsOf } from './units.ts';

const unitsLost = plainRule(
  'FB-VP-1',
  'Units destroyed',
  'An enemy unit or character that is destroyed, has fled or is fleeing is worth its cost. So is a wrecked war machine, though its crew live.',
);
const unitsHalved = plainRule(
  'FB-VP-2',
  'Units below half',
  'A unit under half its models, or a single model under half its Wounds, is worth half its cost.',
);
const generalLost = plainRule(
  'FB-VP-3',
  'General',
  'An enemy General dead or fleeing is worth 100.',
);
const standardsTaken = plainRule('FB-VP-4', 'Standards', 'Each captured standard is worth 100.');
const quartersHeld = plainRule(
  'FB-VP-5',
  'Table quarters',
  'A quarter is worth 100 to a side that has Unit Strength 5 there when the enemy has nothing.',
);

export const margins = defineRule({
  id: 'FB-VP-6',
  name: 'The result',
  explanation: 'After six turns, the side with a clear lead in victory points wins.',
  ruling:
    'The printed margins were not found. A lead of 15% of the size of the game wins, 30% is a solid win and 60% a massacre.',
  says: '{summary}',
});

export const conceding = defineRule({
  id: 'fb-conceding',
  name: 'Conceding',
  screenOnly: true,
  explanation: 'A player may give up at any moment, and loses.',
  says: '{summary}',
});

export const TURNS = 6;

/** Shares of a unit's cost and of the game's size are in per cent; the rest are points. */
export const STANDARD_SCORING = {
  destroyed: 100,
  halved: 50,
  general: 100,
  standard: 100,
  quarter: 100,
  glorious: 10,
  margin: 15,
} as const;

/** The rulebook's rules for those of its scores that a scenario keeps as they are. */
export function scoringRules(scoring: Battle['scoring']): Rule[] {
  const rules = [
    ['destroyed', unitsLost],
    ['halved', unitsHalved],
    ['general', generalLost],
    ['standard', standardsTaken],
    ['quarter', quartersHeld],
  ] as const;
  return rules.flatMap(([key, rule]) => (scoring[key] === STANDARD_SCORING[key] ? rule : []));
}

export interface Award {
  readonly rule: string;
  readonly label: string;
  readonly points: number;
}

export function awardOf(rule: Rule, label: string, points: number): Award[] {
  return points === 0 ? [] : [{ rule: rule.id, label, points }];
}

/** The Wounds left to each of a unit's own models, counting captives who have been freed. */
function survivorsOf(battle: Battle, unit: Unit): number[] {
  const { place, fleeing } = holderOf(battle, unit);
  const here = place === 'fled' || fleeing ? [] : ownModels(battle, unit);
  const machine = traitOf(unit.card.rules, 'warMachine');
  if (machine && !here.some(({ card }) => card.role === 'machine')) return [];
  const freed = battle.captives.filter(
    ({ home, captor }) => home === unit.id && unitOf(battle, captor).place === 'destroyed',
  );
  return [...here, ...freed].map(({ wounds }) => wounds);
}

function isBelowHalf(unit: Unit, survivors: readonly number[]): boolean {
  if (unit.size > 1) return 2 * survivors.length < unit.size;
  return 2 * survivors[0]! < unit.card.profile.W;
}

export function isUnderStrength(battle: Battle, unit: Unit): boolean {
  return isBelowHalf(unit, survivorsOf(battle, unit));
}

export function shareOf(cost: number, percent: number): number {
  return Math.ceil((cost * percent) / 100);
}

function awardsFor(battle: Battle, unit: Unit): Award[] {
  const { destroyed = 0, halved = 0, general = 0 } = battle.scoring;
  const { name, cost, size } = unit;
  if (holderOf(battle, unit).place === 'exited') return [];
  const survivors = survivorsOf(battle, unit);
  if (survivors.length === 0) {
    return [
      ...awardOf(unitsLost, `${name} lost`, shareOf(cost, destroyed)),
      ...awardOf(generalLost, 'Enemy General', unit.general ? general : 0),
    ];
  }
  if (traitOf(unit.card.rules, 'scoresByModel'))
    return awardOf(
      unitsLost,
      `${name} slain`,
      shareOf((cost / size) * (size - survivors.length), destroyed),
    );
  const counts = isBelowHalf(unit, survivors) && !is(unit, 'warMachine');
  return awardOf(unitsHalved, `${name} below half`, counts ? shareOf(cost, halved) : 0);
}

/** The least Unit Strength that holds a quarter. */
export const HOLDING_STRENGTH = 5;

/** The counters that hold each side's quarters, once the game is over. */
const QUARTERS = ['quarters-0', 'quarters-1'];

export function quarterOf({ width, depth }: Battle, at: Rect): number {
  return +(2 * at.x > width) + 2 * +(2 * at.y > depth);
}

function steadyOf(battle: Battle, side: number): Unit[] {
  return unitsOf(battle, side).filter(({ fleeing }) => !fleeing);
}

function holdersOf(battle: Battle, side: number): Unit[] {
  return steadyOf(battle, side).filter((unit) => strengthOf(unit) >= HOLDING_STRENGTH);
}

function quartersOf(battle: Battle, side: number): number {
  const counted = battle.counters[QUARTERS[side]!];
  if (counted !== undefined) return counted;
  const held = new Set<number>();
  for (const { at } of holdersOf(battle, side)) if (isPlaced(at)) held.add(quarterOf(battle, at));
  for (const enemy of steadyOf(battle, 1 - side)) held.delete(quarterOf(battle, enemy.at));
  return held.size;
}

function countQuarters(battle: Battle, ctx: Referee): void {
  let free = 4;
  battle.sides.forEach(({ name }, side) => {
    const prompt = `How many table quarters are held by ${name}?`;
    const length = 1 + Math.min(free, holdersOf(battle, side).length);
    const answers = Array.from({ length }, (_, n) => ({ id: `${n}`, label: `${n}`, value: n }));
    const held = spaceOf(ctx).oneOf({ rule: quartersHeld, prompt }, answers, () =>
      quartersOf(battle, side),
    );
    addTo(battle, QUARTERS[side]!, held);
    free -= held;
  });
}

/** A side's victory points as things stand. */
export function awardsOf(battle: Battle, side: number): Award[] {
  const { standard = 0, quarter = 0 } = battle.scoring;
  const keeps = ({ side: seat, place }: Unit): boolean =>
    seat === side && place !== 'destroyed' && place !== 'fled';
  const trophies = sum(battle.units.filter(keeps), (unit) => unit.trophies);
  const quarters = quarter > 0 && battle.round > 0 ? quartersOf(battle, side) : 0;
  return [
    ...joined(battle.units.map((unit) => (unit.side === side ? [] : awardsFor(battle, unit)))),
    ...awardOf(standardsTaken, `Standards taken (${trophies})`, trophies * standard),
    ...awardOf(quartersHeld, `Quarters held (${quarters})`, quarters * quarter),
    ...hooks(battle.sides[side]!.rules, 'awards').flatMap((rule) => rule.awards(side, battle)),
  ];
}

export function pointsOf(battle: Battle, side: number): number {
  return sum(awardsOf(battle, side), ({ points }) => points);
}

export function winningLead({ points, scoring }: Battle): number {
  return Math.max(1, shareOf(points, scoring['margin'] ?? 0));
}

function finish(
  battle: Battle,
  ctx: Referee,
  rule: Rule,
  winners: number[],
  summary: string,
  points = [pointsOf(battle, 0), pointsOf(battle, 1)],
): void {
  battle.result = { winners, rule: rule.id, summary: `${summary}.` };
  const ruled = rule === margins && points[0] !== points[1];
  ctx.note({ rule, side: winners[0], ruled, facts: { summary, points } });
}

export function endGame(battle: Battle, ctx: Referee): void {
  if (battle.scoring['quarter']) countQuarters(battle, ctx);
  const [first, second] = [pointsOf(battle, 0), pointsOf(battle, 1)];
  const side = first >= second ? 0 : 1;
  const lead = Math.abs(first - second) / winningLead(battle);
  const score = `${Math.max(first, second)} victory points to ${Math.min(first, second)}`;
  if (lead < 1) return finish(battle, ctx, margins, [], `A draw, by ${score}`, [first, second]);
  const degree = lead >= 4 ? 'A massacre' : lead >= 2 ? 'A solid win' : 'A minor win';
  finish(battle, ctx, margins, [side], `${degree} for ${battle.sides[side]!.name}, by ${score}`, [
    first,
    second,
  ]);
}

export function concede(battle: Battle, ctx: Referee, side: number): void {
  finish(
    battle,
    ctx,
    conceding,
    [1 - side],
    `The field is given up by ${battle.sides[side]!.name}`,
  );
}
