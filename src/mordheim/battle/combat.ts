import { z } from 'zod';
import { Refusal, type Decision, type Question } from '../../engine/decision.ts';
import type { Reason } from '../../engine/event.ts';
import { defineRule } from '../../engine/rule.ts';
import { NOBODY } from '../../table/scene.ts';
import { whyNot } from './actions.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { strike } from './blows.ts';
import { PRIORITIES, type Swing, type Weapon } from './equipment.ts';
import { drawPistols } from './pistols.ts';
import { reach, rulesOf } from './special.ts';
import { initiativeOf, priorityOf, reasonsForOrder, swingsOf } from './swings.ts';
import { isEngaged, isStanding, opponentsOf, pressAround } from './warriors.ts';

export const fighting = defineRule({
  id: 'CC-1',
  name: 'Hand-to-hand combat',
  explanation:
    'Enemies in contact fight in both players’ turns. Chargers and others who strike first go before the rest, then those who strike last, then those who stood up this turn; within each group, by Initiative.',
  says: '{who} and {whom} fight',
});

const strikeOrder = defineRule({
  id: 'CC-3',
  name: 'Who strikes first',
  explanation: 'Warriors of equal Initiative roll off; blows are never simultaneous.',
  ruling: 'Friends who tie only with each other strike in roster order.',
  says: '{who} rolls off to strike first',
});

const dividing = defineRule({
  id: 'CC-2',
  name: 'Dividing attacks',
  explanation:
    'A warrior touching several enemies shares out his attacks before rolling. He cannot attack those who are down while any is standing.',
});

/** The answer is a target for each attack. */
export interface Allocation extends Decision {
  readonly kind: 'allocation';
  readonly who: string;
  readonly attacks: readonly { readonly weapon: string; readonly targets: readonly string[] }[];
}

const allocation: Question<Battle, Allocation, string[]> = {
  shape: z.array(z.string()).max(100),
  review(_, { attacks }, answer) {
    if (answer.length !== attacks.length)
      return new Refusal(`Give a target for each of the ${attacks.length} attacks.`);
    return attacks.every(({ targets }, i) => targets.includes(answer[i]!))
      ? answer
      : new Refusal('Each attack must go to an opponent that it can strike.');
  },
};

/** A warrior's attacks that come at one point in the round. */
export interface Bout {
  readonly warrior: Warrior;
  /** Lower comes first. */
  readonly order: number;
  readonly swings: Swing[];
  /** Why he has as many attacks as he has, where there is a log to tell. */
  reasons?: readonly Reason[];
}

function orderOf(battle: Battle, warrior: Warrior, swing: Swing, opponent: Warrior): number {
  const priority = priorityOf(battle, warrior, swing, opponent);
  return PRIORITIES.indexOf(priority) * 100 - initiativeOf(warrior, swing.weapon);
}

function addSwing(bouts: Bout[], warrior: Warrior, order: number, swing: Swing): void {
  const bout = bouts.find((other) => other.order === order);
  if (bout) bout.swings.push(swing);
  else bouts.push({ warrior, order, swings: [swing] });
}

/** Each attack comes as soon as it could at any of his opponents. */
export function boutsOf(
  battle: Battle,
  warrior: Warrior,
  opponents: readonly Warrior[],
  told?: Reason[],
): Bout[] {
  const bouts: Bout[] = [];
  for (const swing of swingsOf(battle, warrior, opponents, told)) {
    let order = Infinity;
    for (const opponent of opponents)
      order = Math.min(order, orderOf(battle, warrior, swing, opponent));
    addSwing(bouts, warrior, order, swing);
  }
  if (told && bouts[0]) bouts[0].reasons = told;
  return bouts;
}

/** Everyone linked to a warrior by contact who fights in this player's turn. */
export function combatAround(battle: Battle, warrior: Warrior): Warrior[] {
  return pressAround(battle, warrior, (a, b) => a.side === battle.side || b.side === battle.side);
}

/** Fights the next combat of the turn. False if none is left. */
export function fightNextCombat(battle: Battle, ctx: Referee): boolean {
  const fighters = ctx.dice.stage(joinNextCombat, battle, ctx);
  if (!fighters) return false;
  fightBouts(battle, ctx, ctx.dice.stage(lineUp, battle, ctx, fighters), fighters);
  return true;
}

function joinNextCombat(battle: Battle, ctx: Referee): Warrior[] | undefined {
  const first = battle.warriors.find(
    (warrior) =>
      warrior.side === battle.side &&
      warrior.place === 'table' &&
      !warrior.turn.fought &&
      isEngaged(battle, warrior),
  );
  if (!first) return undefined;
  const fighters = combatAround(battle, first);
  ctx.note({ rule: fighting, who: first, whom: fighters[1] });
  for (const fighter of fighters) fighter.turn.fought = true;
  for (const fighter of fighters) {
    if (rulesOf(fighter).pistols.length > 0)
      drawPistols(battle, ctx, fighter, opponentsOf(battle, fighter));
  }
  for (const fighter of fighters)
    if (fighter.place === 'table') reach('combatStarts', fighter, battle, ctx);
  return fighters;
}

function lineUp(battle: Battle, { dice }: Referee, fighters: readonly Warrior[]): Bout[] {
  const bouts: Bout[] = [];
  for (const fighter of fighters) {
    if (!isStanding(fighter)) continue;
    const told = dice.isWitnessed ? [] : undefined;
    for (const bout of boutsOf(battle, fighter, opponentsOf(battle, fighter), told))
      bouts.push(bout);
  }
  return bouts;
}

/** Fights the soonest of some bouts, and then the rest. */
function fightBouts(
  battle: Battle,
  ctx: Referee,
  bouts: readonly Bout[],
  fighters: readonly Warrior[],
): void {
  const queue = ctx.dice.stage(queueUp, battle, ctx, bouts);
  if (!queue) return;
  const putOff = ctx.dice.stage(fightBout, battle, ctx, queue.next, fighters);
  const rest = putOff.length > 0 ? [...queue.rest, ...putOff] : queue.rest;
  if (rest.length > 0) ctx.dice.stage(fightBouts, battle, ctx, rest, fighters);
}

/** Of the bouts that can still be fought. */
function queueUp(
  battle: Battle,
  ctx: Referee,
  bouts: readonly Bout[],
): { next: Bout; rest: Bout[] } | undefined {
  const waiting = bouts.filter(
    ({ warrior }) => !whyNot(battle, warrior, 'attack') && isEngaged(battle, warrior),
  );
  if (waiting.length === 0) return undefined;
  const next = soonestOf(ctx, waiting);
  return { next, rest: waiting.filter((bout) => bout !== next) };
}

function soonestOf(ctx: Referee, bouts: readonly Bout[]): Bout {
  let first = bouts[0]!;
  for (const bout of bouts) if (bout.order < first.order) first = bout;
  const { order, warrior } = first;
  if (!bouts.some((bout) => bout.order === order && bout.warrior.side !== warrior.side))
    return first;
  const tied = bouts.filter((bout) => bout.order === order);
  return ctx.dice.rollOff(tied, (bout) => ({ rule: strikeOrder, who: bout.warrior }));
}

/** Gives back the attacks that he aims at those against whom they come later. */
function fightBout(
  battle: Battle,
  ctx: Referee,
  { warrior, order, swings, reasons = [] }: Bout,
  fighters: readonly Warrior[],
): Bout[] {
  // A third party who does not fight in this turn is not struck in it either.
  const opponents = opponentsOf(battle, warrior).filter((each) => fighters.includes(each));
  const open = opponents.some(isStanding) ? opponents.filter(isStanding) : opponents;
  const aims = open.length > 1 ? aimsOf(ctx, warrior, swings, open) : undefined;
  const putOff: Bout[] = [];
  for (const victim of open) {
    let aimed = aims ? swings.filter((_, i) => aims[i] === victim.id) : swings;
    if (rulesOf(warrior).priority.length > 0) {
      aimed = aimed.filter((swing) => {
        const due = orderOf(battle, warrior, swing, victim);
        if (due <= order || swing.onlyAt?.(victim) === false) return true;
        addSwing(putOff, warrior, due, { ...swing, onlyAt: ({ id }) => id === victim.id });
        return false;
      });
    }
    const weapons = weaponsAt(victim, aimed);
    if (weapons.length === 0 || victim.place !== 'table') continue;
    const told = ctx.dice.isWitnessed
      ? [...reasonsForOrder(battle, warrior, aimed[0]!, victim), ...reasons]
      : undefined;
    strike(battle, ctx, warrior, victim, weapons, told);
  }
  return putOff;
}

/** The weapon of each of these attacks that can be made at him. */
export function weaponsAt(victim: Warrior, swings: readonly Swing[]): Weapon[] {
  const weapons: Weapon[] = [];
  for (const { weapon, onlyAt } of swings) if (onlyAt?.(victim) ?? true) weapons.push(weapon);
  return weapons;
}

/** The target of each attack, if it has one. */
function aimsOf(
  ctx: Referee,
  warrior: Warrior,
  swings: readonly Swing[],
  open: readonly Warrior[],
): (string | undefined)[] {
  const attacks = swings.map(({ weapon, onlyAt }) => ({
    weapon: weapon.id,
    targets: (onlyAt ? open.filter(onlyAt) : open).map(({ id }) => id),
  }));
  if (warrior.side === NOBODY || attacks.every(({ targets }) => targets.length <= 1))
    return attacks.map(({ targets }) => targets[0]);
  const possible = attacks.filter(({ targets }) => targets.length > 0);
  const aims = ctx.ask(allocation, {
    kind: 'allocation',
    side: warrior.side,
    rule: dividing.id,
    prompt: `Whom does ${warrior.card.name} attack?`,
    who: warrior.id,
    attacks: possible,
  });
  return attacks.map((attack) => aims[possible.indexOf(attack)]);
}
