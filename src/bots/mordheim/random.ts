import { Refusal, type Decision } from '../../engine/decision.ts';
import type { Random } from '../../engine/random.ts';
import { whyNot } from '../../mordheim/battle/actions.ts';
import { shotsOf } from '../../mordheim/battle/aiming.ts';
import type { Battle, Warrior } from '../../mordheim/battle/battle.ts';
import { whyNotEscape } from '../../mordheim/battle/breaking.ts';
import type { BattleDecision } from '../../mordheim/battle/decisions.ts';
import { featsOf } from '../../mordheim/battle/feats.ts';
import { waysToWield } from '../../mordheim/battle/hands.ts';
import { attemptsOf, orderOf } from '../../mordheim/battle/magic.ts';
import { allowanceOf, runOf } from '../../mordheim/battle/movement.ts';
import { orders, type Order, type Orders } from '../../mordheim/battle/orders.ts';
import { siteNear } from '../../mordheim/battle/siting.ts';
import { tollFor } from '../../mordheim/battle/travel.ts';
import {
  clearOfEnemies,
  enemiesOf,
  moverOf,
  warriorsOf,
  within,
} from '../../mordheim/battle/warriors.ts';
import { levelsAt, ontoTable, whyNotStand, type Mover } from '../../table/footing.ts';
import type { Point, Spot } from '../../table/geometry.ts';
import { cutShort, type Waypoint } from '../../table/legs.ts';
import { routeTo } from '../../table/route.ts';
import { placeNear, randomSpotIn } from './placing.ts';

const TRIES = 12;

/** Underground, most spots are solid rock, and one draw would leave him standing still. */
function someGoal(mover: Mover, { x, y }: Point, inches: number, random: Random): Spot | undefined {
  const { table, radius } = mover;
  for (let i = 0; i < TRIES; i++) {
    const spot = ontoTable(table, randomSpotIn({ x, y, radius: inches }, random), radius);
    const goal = { x: spot.x, y: spot.y, z: random.pick(levelsAt(table, spot)) };
    if (!whyNotStand(mover, goal)) return goal;
  }
  return undefined;
}

function somePath(battle: Battle, warrior: Warrior, inches: number, random: Random): Waypoint[] {
  const mover = moverOf(battle, warrior);
  const goal = someGoal(mover, warrior, inches, random);
  if (!goal) return [];
  const daring = random.chance(0.5) ? tollFor(warrior, 1) : undefined;
  const route = routeTo(mover, warrior, goal, { budget: 2 * inches, daring }) ?? [];
  return cutShort(mover, route, inches, clearOfEnemies(battle, warrior)).map(({ to }) => to);
}

/** An order that may or may not be legal. */
function someOrder(
  battle: Battle,
  { stage }: Orders,
  warrior: Warrior,
  random: Random,
): Order | undefined {
  const who = warrior.id;
  if (random.chance(0.01)) return { type: 'wield', who, hands: random.pick(waysToWield(warrior)) };
  const feats = featsOf(battle, warrior, stage);
  if (feats.length > 0 && random.chance(0.7))
    return { type: 'feat', who, feat: random.pick(feats).id };
  if (stage === 'moves') {
    if (whyNot(battle, warrior, 'move')) return undefined;
    const path = somePath(battle, warrior, allowanceOf(battle, warrior), random);
    return { type: 'move', who, path, hide: random.chance(0.3) };
  }
  if (stage === 'charges') {
    if (!whyNotEscape(battle, warrior))
      return { type: 'escape', who, path: somePath(battle, warrior, runOf(warrior), random) };
    const near = enemiesOf(battle, warrior).filter((enemy) =>
      within(runOf(warrior) + 2, warrior, enemy),
    );
    return near.length === 0
      ? undefined
      : { type: 'charge', who, target: random.pick(near).id, daring: random.chance(0.5) };
  }
  const options: Order[] = [
    ...[...shotsOf(battle, warrior)].map(({ target, weapon }) => ({
      type: 'shoot' as const,
      who,
      target: target.id,
      weapon: weapon.id,
      twice: weapon.missile.whyNotTwice !== undefined && random.chance(0.5),
    })),
    ...[...attemptsOf(battle, warrior)].map(orderOf),
  ];
  return options.length === 0 ? undefined : random.pick(options);
}

function anyOrder(battle: Battle, decision: Orders, random: Random): Order {
  const warriors = random.shuffled(warriorsOf(battle, decision.side));
  for (const warrior of random.chance(0.03) ? [] : warriors.slice(0, TRIES)) {
    const order = someOrder(battle, decision, warrior, random);
    if (order && !(orders.review(battle, decision, order) instanceof Refusal)) return order;
  }
  return { type: 'done' };
}

/** Makes any legal move, short of giving up. */
export function random(battle: Battle, asked: Decision, chance: Random): unknown {
  const decision = asked as BattleDecision;
  switch (decision.kind) {
    case 'choice':
      return chance.pick(decision.options.filter(({ resigns }) => !resigns)).id;
    case 'scenery':
      return { type: 'any' };
    case 'selection':
      return chance.shuffled(decision.warriors).slice(0, decision.count);
    case 'deployment': {
      const shuffled = { ...decision, warriors: chance.shuffled(decision.warriors) };
      return placeNear(
        battle,
        shuffled,
        randomSpotIn(chance.pick(decision.zone.areas), chance),
        chance,
      );
    }
    case 'site':
      return siteNear(battle, decision, randomSpotIn(decision.area, chance)) ?? decision.suggested;
    case 'orders':
      return anyOrder(battle, decision, chance);
    case 'allocation':
      return decision.attacks.map(({ targets }) => chance.pick(targets));
  }
}
