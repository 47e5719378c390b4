import {
  defineRule,
  defineSpecialRule,
  has,
  hasEffect,
  isEngaged,
  isSteady,
  onTable,
  remembering,
  spaceOf,
  type Battle,
  type Dice,
  type Modifier,
  type Options,
  type Referee,
  type Report,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import { distance, EPSILON, inchesOutside, Line, type Leg, type Point } from '../../kit/table.ts';
import {
  bar,
  chanceOfAtLeast,
  combatAround,
  isStanding,
  opponentsOf,
  runOf,
  spotOf,
  sumOf,
  swingsOf,
  whyNot,
} from '../../kit/warriors.ts';
import { trapZonesOf } from './dungeon.ts';
import { numberOf, readTrapModifiers, type TrapModifier } from './options.ts';
import { springTrap } from './traps.ts';
import { ownTreasure } from './treasure.ts';

const SPRUNG_ON = 6;
const OUTCOMES = ['sprung', 'safe'] as const;
const HASTE = [5, 6, 7];

const extraModifiersOf = remembering(
  (options: Options) => readTrapModifiers(options['trapModifiers']!) as TrapModifier[],
);

/** The modifiers to a moving warrior's test. */
function trapModifiers(
  { options }: Pick<Battle, 'options'>,
  warrior: Warrior,
  inches: number,
): Modifier[] {
  const modifiers: Modifier[] = [];
  const add = (name: string, value: number): void => {
    if (value !== 0) modifiers.push({ name, value });
  };
  add('haste', HASTE.findLastIndex((mark) => inches + EPSILON >= mark) + 1);
  add('large', Number(has(warrior, 'large')));
  add('nimble', -Number(warrior.profile.I >= 5 || has(warrior, 'elf')));
  add('small', -Number(has(warrior, 'small')));
  if (hasEffect(warrior, ownTreasure))
    add('the treasure', numberOf(options, 'treasureTrapModifier'));
  for (const { rule, value } of extraModifiersOf(options)) {
    if (warrior.rules.includes(rule.id)) add(rule.name.toLowerCase(), value);
  }
  return modifiers;
}

/** The faster a warrior crosses a trap zone, the likelier he springs one. */
export function springsTrap(
  dice: Dice,
  battle: Pick<Battle, 'options'>,
  who: Warrior,
  inches: number,
): boolean {
  const modifiers = trapModifiers(battle, who, inches);
  return dice.atLeast(SPRUNG_ON, {
    rule: trapTest,
    who,
    modifiers,
    outcomes: OUTCOMES,
    // The log would round 4.96" up to a 5" that has no haste.
    facts: { inches: Math.floor(10 * (inches + EPSILON)) / 10 },
  });
}

/** What the die must show for a move this long to spring a trap. */
function neededToSpring(battle: Battle, who: Warrior, inches: number): number {
  return SPRUNG_ON - sumOf(trapModifiers(battle, who, inches));
}

function stepOnTrap(battle: Battle, ctx: Referee, who: Warrior): void {
  bar(who, 'sprang a trap', 'shoot');
  springTrap(battle, ctx, [who]);
}

function isInTrapZone(battle: Battle, { radius }: Warrior, p: Point): boolean {
  return trapZonesOf(battle).some((zone) => inchesOutside(zone, p) < radius - 0.01);
}

/** The movement that takes his base to the first trap zone on a route. */
function costToTrapZone(
  battle: Battle,
  { radius }: Warrior,
  legs: readonly Leg[],
): number | undefined {
  let cost = 0;
  for (const leg of legs) {
    const line = new Line(leg.from, leg.to);
    let share = Infinity;
    for (const zone of trapZonesOf(battle))
      share = Math.min(share, line.inRect(zone, radius - 0.01)?.from ?? Infinity);
    if (share < Infinity) return cost + leg.cost * share;
    cost += leg.cost;
  }
  return undefined;
}

function inchesOf(legs: readonly Leg[]): number {
  return legs.reduce((sum, { from, to }) => sum + distance(from, to), 0);
}

/** At a real table, the players say how far he moves. */
function reportMove(battle: Battle, who: Warrior, inches: number): Report {
  const needed = neededToSpring(battle, who, inches);
  return {
    id: `move-${inches}`,
    label: `${inches}"`,
    title: 'Trap test',
    hint: needed > 6 ? 'safe' : `${Math.max(1, needed)}+`,
    group: 'Moves in a trap zone',
    perform(ctx) {
      who.turn.moved = true;
      if (!springsTrap(ctx.dice, battle, who, inches)) return;
      spaceOf(ctx).tell(whereItStrikes.explanation);
      stepOnTrap(battle, ctx, who);
    },
  };
}

export const trapTest: SpecialRule = defineSpecialRule({
  id: 'GAUNT-2',
  name: 'Springing a trap',
  explanation:
    'A warrior whose move touches a trap zone springs a trap on 6+. A move of 5" is +1, 6" +2 and 7" or more +3. Large is +1; Initiative 5 or more, or an Elf, -1; small (a Halfling, Giant Rat or Skink) -1. Staying put, standing up and lying stunned take no test.',
  ruling:
    'The whole declared move counts, in full inches. Charges, crawls and flight are moves, and so is being carried by a spell. A natural 6 is nothing special.',
  due: [{ phase: 'Movement', text: 'Any move that touches a trap zone takes a test, flight too.' }],
  says: '{who} moves {inches}" among the traps',
  needing: 'one springs on',
  outcomes: { sprung: 'a trap is sprung' },
  milestones: HASTE,
  reports(who, battle) {
    const length = has(who, 'held') ? 0 : Math.max(...HASTE, Math.floor(runOf(who)));
    return Array.from({ length }, (_, i) => reportMove(battle, who, i + 1));
  },
  forecast(legs, warrior, battle) {
    if (costToTrapZone(battle, warrior, legs) === undefined) return [];
    const danger = chanceOfAtLeast(neededToSpring(battle, warrior, inchesOf(legs)));
    return [{ rule: trapTest, text: 'Springs a trap', at: legs.at(-1)!.to, danger }];
  },
  waylays(legs, warrior, battle, ctx) {
    const entry = costToTrapZone(battle, warrior, legs);
    if (entry === undefined || !springsTrap(ctx.dice, battle, warrior, inchesOf(legs)))
      return undefined;
    const endsInside = isInTrapZone(battle, warrior, legs.at(-1)!.to);
    const after = isInTrapZone(battle, warrior, warrior) ? 0 : endsInside ? Infinity : entry;
    return {
      after,
      strike() {
        const { fleeing } = warrior;
        const struckAt = spotOf(warrior);
        stepOnTrap(battle, ctx, warrior);
        const bolted = warrior.fleeing && (!fleeing || distance(warrior, struckAt) > 0);
        const hasChargedHome = after === Infinity && isEngaged(battle, warrior);
        return isStanding(warrior) && !bolted && (hasChargedHome || !has(warrior, 'held'));
      },
    };
  },
});

export const whereItStrikes = defineRule({
  id: 'GAUNT-3',
  name: 'Where a trap strikes',
  explanation:
    'A warrior who began in the zone is struck where he began; one who came in, where he ends; one passing right through, as he enters.',
  ruling:
    'Unless it floors him, holds him fast or puts him to flight, he finishes his move with no second test. Being held fast ends a flight. A charger who is caught as he arrives has still charged.',
});

export const shootingAmongTraps = defineRule({
  id: 'GAUNT-12',
  name: 'Shooting among traps',
  explanation:
    'Shooting takes no test, but a warrior who sprang a trap while moving does not shoot that turn.',
  due: [{ phase: 'Shooting', text: 'Whoever sprang a trap while moving does not shoot.' }],
});

const MOST_FOR_ATTACKS = 3;

function testInCombat(battle: Battle, ctx: Referee, who: Warrior): void {
  const attacks = swingsOf(battle, who, opponentsOf(battle, who)).length;
  const modifiers = [{ name: 'attacks', value: Math.min(MOST_FOR_ATTACKS, attacks) }];
  const test = { rule: fightingAmongTraps, who, modifiers, outcomes: OUTCOMES };
  if (attacks === 0 || !ctx.dice.atLeast(SPRUNG_ON, test)) return;
  const combat = combatAround(battle, who);
  const others = spaceOf(ctx).which(
    { rule: fightingAmongTraps, prompt: 'Who else is in that combat?' },
    [...new Set([...combat, ...onTable(battle)])].filter((other) => other !== who),
    (other) => combat.includes(other),
  );
  springTrap(battle, ctx, [who, ...others]);
}

export const fightingAmongTraps: SpecialRule = defineSpecialRule({
  id: 'GAUNT-13',
  name: 'Fighting among traps',
  explanation:
    'Each warrior about to fight in a trap zone tests, adding only his number of attacks, at most +3. A trap strikes everyone in that combat.',
  ruling:
    'Tests come before blows, and those who make no attacks take none. A combat caught by one cage or pit shares it, and fights on unmodified.',
  due: [
    {
      phase: 'Combat',
      text: 'Before blows, each who fights in a trap zone takes a test. So does one who then flees.',
    },
  ],
  says: '{who} fights among the traps',
  needing: 'one springs on',
  outcomes: { sprung: 'a trap is sprung' },
  combatStarts(who, battle, ctx) {
    if (isInTrapZone(battle, who, who) && isEngaged(battle, who) && !whyNot(battle, who, 'attack'))
      testInCombat(battle, ctx, who);
  },
  reports(who, battle) {
    const perform = (ctx: Referee): void => testInCombat(battle, ctx, who);
    return isSteady(who) ? [{ id: 'fight', label: 'Fights in a trap zone', perform }] : [];
  },
});
