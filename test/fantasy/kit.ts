import { expect } from 'vitest';
import { quick, random } from '../../src/bots/fantasy/index.ts';
import { best } from '../../src/engine/collections.ts';
import { inlineContext } from '../../src/engine/context.ts';
import { Refusal, type Choice, type Decision } from '../../src/engine/decision.ts';
import type { GameEvent } from '../../src/engine/event.ts';
import { Random } from '../../src/engine/random.ts';
import type { Stage, Unit } from '../../src/fantasy/battle/battle.ts';
import { merge } from '../../src/fantasy/battle/characters.ts';
import { engage } from '../../src/fantasy/battle/engagement.ts';
import { rect, type Face } from '../../src/fantasy/battle/footprint.ts';
import { blockBehind } from '../../src/fantasy/battle/formation.ts';
import { gatherDice } from '../../src/fantasy/battle/magic.ts';
import type { Manoeuvre } from '../../src/fantasy/battle/manoeuvres.ts';
import { orders, STAGE_OF, type Order, type Orders } from '../../src/fantasy/battle/orders.ts';
import { addFeature } from '../../src/fantasy/battle/scenery.ts';
import { unitOf } from '../../src/fantasy/battle/units.ts';
import type { Army } from '../../src/fantasy/lists/army.ts';
import { LISTS } from '../../src/fantasy/lists/lists.ts';
import { intoTheDepths } from '../../src/scenarios/into-the-depths/index.ts';
import { pitchedBattle } from '../../src/scenarios/pitched-battle/index.ts';
import { eventOf } from '../../src/session/journal.ts';
import { narrate, narrationText } from '../../src/session/narrate.ts';
import type { FeatureKind } from '../../src/table/field.ts';
import type { TableScene } from '../../src/table/scene.ts';

export const catalogue = { scenarios: [intoTheDepths, pitchedBattle], bots: { quick, random } };
export const [depths, pitched] = [intoTheDepths, pitchedBattle];

const FACINGS = {
  north: [0, -1],
  east: [1, 0],
  south: [0, 1],
  west: [-1, 0],
  southwest: [-Math.SQRT1_2, Math.SQRT1_2],
};
const UNEVENTFUL = { 'FB-GNOB-1': 6, 'FB-GIANT-8': 6 };
const PEACEABLE = { 'FB-CHAL-1': 'none', 'FB-BREAK-3': 'keep' };

export interface Setting {
  depths?: boolean;
  side?: number;
  stage?: Stage;
  options?: Record<string, string>;
  /** Kind, centre, and size from west to east and from north to south. */
  features?: [FeatureKind, number, number, number, number][];
  /** Faces by rule: one for every die, or a list that must be used up. Any other die shows 1. */
  dice?: Record<string, number | number[]>;
  /** Options by the rule that asks, in turn if a list. Otherwise the one that the rule advises. */
  choose?: Record<string, string | string[]>;
}

/** Troops as text: `[size] troops [upgrades] [general]`, up to an `@`. */
export function armyOf(specs: string[], points = 1000): Army {
  const entries = specs.map((spec) => {
    const words = spec.split('@')[0].trim().split(' ');
    const size = /^\d/.test(words[0]) ? Number(words.shift()) : undefined;
    const [troops, ...rest] = words;
    return {
      troops,
      size,
      upgrades: rest.filter((word) => word !== 'general'),
      general: rest.includes('general'),
    };
  });
  const list = LISTS.slayers.troops.some(({ id }) => id === entries[0].troops)
    ? 'slayers'
    : 'ogres';
  return { id: list, name: list, description: '', list, points, entries };
}

/**
 * A battle under way. After the `@` of each unit come the middle of its front rank, and then its
 * facing and files if they are not the usual; or the unit that it has joined. Units are u1, u2...
 */
export function staged(south: string[], north: string[], setting: Setting = {}) {
  const scenario = setting.depths ? depths : pitched;
  const battle = scenario.start([armyOf(south), armyOf(north)], setting.options ?? {});
  const unit = (id: string): Unit => unitOf(battle, id);
  const own = battle.units.filter(({ place }) => place !== 'joined');
  [...south, ...north].forEach((spec, i) => {
    const [where, ...rest] = spec.split('@')[1]?.split(' ') ?? [];
    const each = own[i];
    if (!where) return;
    if (where.startsWith('u')) {
      const host = unit(where);
      if (host.files === host.models.length) host.files++;
      return merge(each, host);
    }
    const [x, y] = where.split(',').map(Number);
    const [ux, uy] =
      FACINGS[rest.find((word) => word in FACINGS) ?? (each.side ? 'south' : 'north')];
    each.files = Number(rest.find((word) => /^\d/.test(word)) ?? each.files);
    each.at = blockBehind(each, each.files, rect(x, y, ux, uy, 0, 0));
    each.place = 'table';
  });
  for (const [kind, x, y, wide, deep] of setting.features ?? [])
    addFeature(battle, kind, rect(x, y, 1, 0, wide / 2, deep / 2));
  Object.assign(battle, { round: 1, stage: setting.stage ?? 'start', side: setting.side ?? 0 });
  if (battle.stage === 'magic') gatherDice(battle);

  const dice = structuredClone({ ...UNEVENTFUL, ...setting.dice });
  const choices = structuredClone({ ...PEACEABLE, ...setting.choose });
  const events: GameEvent[] = [];
  const asked: Decision[] = [];
  let queue: Order[] = [];
  const ctx = inlineContext(battle, {
    scenery: Random.seeded(1, 1, 'terrain'),
    faces: (count, _, { rule, side }) =>
      Array.from({ length: count }, () => {
        const given = dice[rule.id] ?? (rule.id === 'FB-FIGHT-4' ? 2 - side! : 1);
        return Array.isArray(given) ? (given.shift() ?? 1) : given;
      }),
    answer(decision) {
      asked.push(decision);
      if (decision.kind === 'orders')
        return STAGE_OF[queue[0]?.type] === (decision as Orders).stage
          ? queue.shift()
          : { type: 'done' };
      const given = choices[decision.rule];
      const id = Array.isArray(given) ? given.shift() : given;
      const { options } = decision as Choice;
      return (
        options.find((option) => option.id === id) ?? best(options, ({ worth = 0 }) => worth)!
      ).id;
    },
    witness(about, roll) {
      events.push(eventOf(events.length, battle.round, about, roll));
      expect(
        narrationText(narrate(events.at(-1)!, scenario.scene(battle) as TableScene)),
      ).not.toMatch(/\?|undefined/);
    },
  });

  const game = {
    battle,
    ctx,
    unit,
    events,
    asked,
    /** Gives these orders as their stages come, and stops as a stage begins. */
    play(until: Stage, ...given: Order[]) {
      queue = given;
      let left = battle.stage !== until;
      while (!battle.result && !(left && battle.stage === until)) {
        scenario.step(battle, ctx);
        left ||= battle.stage !== until;
      }
      expect(queue, 'orders never asked for').toEqual([]);
      return game;
    },
    /** The same, up to the end of the turn, by which time every listed die must have been rolled. */
    turn(...given: Order[]) {
      game.play('start', ...given);
      expect(Object.values(dice).filter(Array.isArray).flat(), 'dice never rolled').toEqual([]);
      return game;
    },
    /** Why an order would be refused, if it would. */
    refusal(order: Order): string | undefined {
      const decision = { kind: 'orders', stage: STAGE_OF[order.type], side: battle.side } as Orders;
      const plan = orders.review(battle, decision, order);
      return plan instanceof Refusal ? plan.reason : undefined;
    },
    lock(id: string, other: string, face: Face = 'front') {
      engage(unit(id), 'front', unit(other), face);
      return game;
    },
    all: (rule: string, who?: string) =>
      events.filter((event) => event.rule === rule && (!who || event.who === who)),
    first: (rule: string, who?: string) => game.all(rule, who)[0],
    /** Dice thrown, and the score that each needed, for every roll of a rule. */
    rolls: (rule: string, who?: string) =>
      game
        .all(rule, who)
        .filter(({ dice }) => dice)
        .map((event) => [event.dice!.length, event.target! - (event.modifier ?? 0)]),
    left: (id: string) => unit(id).models.length,
    /** A side's combat result, by the name of each item. */
    score: (side: number) =>
      Object.fromEntries(
        (game.first('FB-RES-1').scores as { items: { name: string; value: number }[] }[])[
          side
        ].items.map(({ name, value }) => [name, value]),
      ),
    offered: (rule: string) =>
      (asked.find((each) => each.rule === rule) as Choice | undefined)?.options.map(({ id }) => id),
  };
  return game;
}

/** Two units front to front, about to fight a round in which neither charged. */
export function melee(south: string | string[], north: string | string[], setting: Setting = {}) {
  const placed = (specs: string | string[]) =>
    [specs].flat().map((spec) => (spec.includes('@') ? spec : `${spec} @24,24`));
  const game = staged(placed(south), placed(north), { stage: 'combat', ...setting });
  return game.lock('u1', game.battle.units.find(({ side }) => side === 1)!.id);
}

export const charge = (who: string, target: string): Order => ({ type: 'charge', who, target });
export const move = (who: string, ...steps: Manoeuvre[]): Order => ({ type: 'move', who, steps });
export const advance = (inches: number): Manoeuvre => ({ type: 'advance', inches });
export const shoot = (who: string, weapon: string, target: string, more = {}): Order => ({
  type: 'shoot',
  who,
  weapon,
  target,
  ...more,
});
export const cast = (
  who: string,
  spell: string,
  target: string,
  dice = 2,
  aids?: string[],
): Order => ({ type: 'cast', who, spell, target, dice, aids });

export const HIT = 'FB-FIGHT-5';
export const WOUND = 'FB-WOUND-1';
export const SAVE = 'FB-SAVE-1';
export const BREAK = 'FB-BREAK-1';
export const SHOT = 'FB-SHOOT-3';
