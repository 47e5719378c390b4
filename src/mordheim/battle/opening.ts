import { choose } from '../../engine/context.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import { capitalised } from '../../engine/words.ts';
import type { MapZone } from '../../table/map.ts';
import { stripAlong } from '../../table/terrain.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { askForEdge, deployAlongEdge, edgeAfter } from './edges.ts';
import { defineStep } from './set-up.ts';
import { traitOf } from './special.ts';
import { reservesOf } from './warriors.ts';

// How most of the rulebook's scenarios open, as Skirmish does.

export const whoSetsUp = defineRule({
  id: 'SKIRM-2',
  name: 'Who sets up first',
  explanation: 'Both roll a D6, and the winner chooses who sets up first.',
  says: '{side|rolls|roll} for the choice of set-up',
});

export const facingEdges = defineRule({
  id: 'SKIRM-3',
  name: 'Deployment',
  explanation:
    'The first player picks a table edge and sets up within 8" of it. The other takes the facing edge.',
  says: '{side|takes|take} the {edge} edge',
});

export const firstTurn = defineRule({
  id: 'SKIRM-4',
  name: 'First turn',
  explanation: 'Both roll a D6 again, and the higher takes the first turn.',
  says: '{side|rolls|roll} for the first turn',
});

export const ZONE_DEPTH = 8;

/** `side` picks an edge and will set up first. The other has the facing one. */
export function takeEdges(battle: Battle, ctx: Referee, side: number): void {
  const edge = askForEdge(battle, ctx, {
    side,
    rule: facingEdges,
    prompt: 'Pick your table edge.',
  });
  battle.sides[side]!.edge = edge;
  battle.sides[1 - side]!.edge = edgeAfter(edge, 2);
  battle.side = side;
  ctx.note({ rule: facingEdges, side, facts: { edge } });
}

/** The winner of a roll-off between two sides. If just one of them has an `aid`, it re-rolls its die once when it would lose. */
function rollOffWith(
  warriors: readonly Warrior[],
  ctx: Referee,
  rule: Rule,
  aid: (warrior: Warrior) => Rule | undefined,
): number {
  const aids = [0, 1].map((seat) =>
    warriors
      .filter(({ side }) => side === seat)
      .map(aid)
      .find(Boolean),
  );
  if (!aids[0] === !aids[1]) return ctx.dice.rollOff([0, 1], (side) => ({ rule, side }));
  const aided = aids[0] ? 0 : 1;
  const reasons = [{ rule: aids[aided]!.id, text: 'rolled again' }];
  for (let isSpent = false; ;) {
    const rolls = [0, 1].map((side) => ctx.dice.total(1, { rule, side }));
    if (!isSpent && rolls[aided]! < rolls[1 - aided]!) {
      rolls[aided] = ctx.dice.total(1, { rule, side: aided, reasons });
      isSpent = true;
    }
    if (rolls[0] !== rolls[1]) return rolls[0]! > rolls[1]! ? 0 : 1;
  }
}

/** The winner of the roll-off that settles who sets up first. */
export function rollOffToSetUp(warriors: readonly Warrior[], ctx: Referee, rule: Rule): number {
  return rollOffWith(warriors, ctx, rule, (warrior) => traitOf(warrior, 'rerollsSetUp'));
}

/** The winner of a roll-off says who sets up first, and so gets to `pick` something. Any of `warriors` may have a re-roll for it. */
export function rollForSetUp(
  ctx: Referee,
  pick: string,
  warriors: readonly Warrior[] = [],
): number {
  const winner = rollOffToSetUp(warriors, ctx, whoSetsUp);
  return choose(ctx, { side: winner, rule: whoSetsUp, prompt: 'Who sets up first?' }, [
    { id: 'me', label: `I do, and pick ${pick}`, side: winner, worth: 0 },
    { id: 'opponent', label: 'My opponent does', side: 1 - winner, worth: 1 },
  ]).side;
}

/** A set-up step: the winner of a roll-off says who takes an edge first. */
export const pickEdges = defineStep({
  title: 'Roll for the edges',
  rules: [whoSetsUp],
  play(battle, ctx) {
    takeEdges(battle, ctx, rollForSetUp(ctx, 'the edge', battle.warriors));
    return true;
  },
});

/** The strip that a side deploys in, for a map. Until edges are picked, the first seat's is south. */
export function edgeZone({ table, sides }: Battle, side: number, inches = ZONE_DEPTH): MapZone {
  const { edge, role } = sides[side]!;
  const area = stripAlong(table, edge ?? (side === 0 ? 'south' : 'north'), inches);
  return { area, side, label: capitalised(role ?? 'deploy') };
}

/** A set-up step that follows `takeEdges`. */
export const deployWarbands = defineStep({
  title: 'Deploy',
  rules: [facingEdges],
  map: (battle) => ({ zones: [edgeZone(battle, 0), edgeZone(battle, 1)] }),
  play(battle, ctx) {
    if (reservesOf(battle, battle.side).length === 0) battle.side = 1 - battle.side;
    return deployAlongEdge(battle, ctx, { side: battle.side, rule: facingEdges }, ZONE_DEPTH);
  },
});

/** A set-up step: the higher D6 goes first. */
export const rollForFirstTurn = defineStep({
  title: 'Roll for the first turn',
  rules: [firstTurn],
  play(battle, ctx) {
    battle.firstSide = rollOffWith(battle.warriors, ctx, firstTurn, (warrior) =>
      traitOf(warrior, 'rerollsFirstTurn'),
    );
    return true;
  },
});
