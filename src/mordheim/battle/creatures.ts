import { definePart, defineRule } from '../../engine/rule.ts';
import { gapBetween } from '../../table/contact.ts';
import type { Spot } from '../../table/geometry.ts';
import { costOfLegs } from '../../table/legs.ts';
import { NOBODY } from '../../table/scene.ts';
import { bar, whyNot } from './actions.ts';
import { legsTowards, wayTo } from './approach.ts';
import type { Battle, Referee, Warrior } from './battle.ts';
import { canCharge, planCharge, type Charge } from './charge-plan.ts';
import { makeCharge } from './charging.ts';
import { setDown } from './deployment.ts';
import { walking, walkOf } from './movement.ts';
import { enlist } from './muster.ts';
import { objectiveOf } from './objective.ts';
import { travel } from './travel.ts';
import type { Card } from './warband.ts';
import { enemiesOf, isEngaged, warriorsOf } from './warriors.ts';

export const creaturesTurn = defineRule({
  id: 'ALL-3',
  name: 'Creatures',
  explanation: 'Some creatures belong to no player, and are everyone’s enemy.',
  ruling:
    'They have a turn of their own after each round, and also fight in the turn of anyone they touch. They are always hostile: each charges the nearest warrior in reach, by route, or else walks towards the nearest. They take Fear tests but no other Leadership test, and never intercept or explore. Each counts as an enemy for experience.',
  says: 'Round {round}: the creatures',
  heading: true,
});

const appearing = definePart(creaturesTurn, 'appears', '{who} appears');

/** A new creature, not yet on the table. Those of a kind are numbered. */
export function spawn(battle: Battle, card: Card): Warrior {
  const kin = battle.warriors.filter(
    (other) => other.owner === NOBODY && other.card.kind === card.kind,
  ).length;
  return enlist(
    battle,
    NOBODY,
    kin === 0 ? card : { ...card, name: `${card.name} ${kin + 1}` },
    true,
  );
}

export function appear(battle: Battle, ctx: Referee, creature: Warrior, at: Spot): void {
  setDown(battle, ctx, creature, at, appearing);
}

/** Nearest first. No route is shorter than the straight line, so most are never looked for. */
function* byRoute(battle: Battle, creature: Warrior): Generator<Warrior> {
  const prey = enemiesOf(battle, creature)
    .filter(({ hidden }) => !hidden)
    .map((warrior) => ({ warrior, inches: gapBetween(creature, warrior), measured: false }));
  for (let next; (next = prey.sort((a, b) => b.inches - a.inches).pop());) {
    if (next.measured) yield next.warrior;
    const way = next.measured ? undefined : wayTo(battle, creature, next.warrior);
    if (way) prey.push({ warrior: next.warrior, inches: costOfLegs(way), measured: true });
  }
}

function act(battle: Battle, ctx: Referee, creature: Warrior): void {
  const objective = objectiveOf(battle, creature);
  const enemies = enemiesOf(battle, creature).filter(
    (enemy) => !objective || enemy === objective.goal,
  );
  const charges = whyNot(battle, creature, 'charge')
    ? []
    : enemies
        .filter((enemy) => canCharge(battle, creature, enemy))
        .map((enemy) => planCharge(battle, creature, enemy) as Charge);
  const [charge] = charges.sort((a, b) => a.cost - b.cost);
  if (charge) return makeCharge(battle, ctx, charge);
  const goal = objective?.goal ?? (byRoute(battle, creature).next().value as Warrior | undefined);
  if (goal && goal !== creature)
    travel(battle, ctx, creature, legsTowards(battle, creature, goal, walkOf(creature)), walking);
}

/** Moves the next creature. False if none is left to move. */
export function moveNextCreature(battle: Battle, ctx: Referee): boolean {
  const creature = warriorsOf(battle, NOBODY).find(
    (each) => !whyNot(battle, each, 'move') && !isEngaged(battle, each),
  );
  if (!creature) return false;
  act(battle, ctx, creature);
  bar(creature, 'already moved', 'move');
  return true;
}
