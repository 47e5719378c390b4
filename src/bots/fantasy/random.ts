import { Refusal, type Choice } from '../../engine/decision.ts';
import type { Random } from '../../engine/random.ts';
import type { Bot } from '../../engine/scenario.ts';
import { volleysOf } from '../../fantasy/battle/aiming.ts';
import type { Battle, Unit } from '../../fantasy/battle/battle.ts';
import { anyPlacement, deployment, zonesOf } from '../../fantasy/battle/deployment.ts';
import type { Deployment, Placement } from '../../fantasy/battle/deployment.ts';
import { enchantedEnemies } from '../../fantasy/battle/dispelling.ts';
import { facingAfter, pointAt } from '../../fantasy/battle/footprint.ts';
import { isLooseGroup, spotsOf } from '../../fantasy/battle/formation.ts';
import { attemptsOf } from '../../fantasy/battle/magic.ts';
import type { Manoeuvre } from '../../fantasy/battle/manoeuvres.ts';
import { orders, type Order, type Orders } from '../../fantasy/battle/orders.ts';
import { entrySpots } from '../../fantasy/battle/reserves.ts';
import { hooks } from '../../fantasy/battle/special.ts';
import { enemiesOf, holderOf, unitOf } from '../../fantasy/battle/units.ts';
import { stepsTowards } from '../../fantasy/planning/routes.ts';

const TRIES = 12;
const CHANCE_OF_STOPPING = 0.06;

function placement(battle: Battle, { units, side }: Deployment, random: Random): Placement {
  const unit = unitOf(battle, random.pick(units));
  if (random.chance(0.3)) return { who: unit.id, joins: random.pick(battle.units).id };
  const { at, facing, fixed } = random.pick(zonesOf(battle, side));
  return {
    who: unit.id,
    at: pointAt(at, random.between(-1, 1) * at.halfLength, random.between(-1, 1) * at.halfWidth),
    facing: fixed ? facing : facingAfter(at, random.between(-0.7, 0.7)),
    files: random.int(1, Math.min(8, unit.models.length)),
  };
}

/** Every model goes much the same way, and the rules say whether they are still one group. */
function scatter(unit: Unit, random: Random): Manoeuvre {
  const [dx, dy] = [random.between(-5, 5), random.between(-5, 5)];
  const stretch = random.between(0.9, 1.25);
  const ways = spotsOf(unit).map(({ x, y }, i) => {
    const spot = {
      x: x + dx + random.between(-0.1, 0.1),
      y: unit.at.y + dy + stretch * (y - unit.at.y),
    };
    return { model: unit.models[i]!.id, spots: [spot] };
  });
  return { type: 'scatter', ways };
}

function manoeuvre(unit: Unit, random: Random): Manoeuvre {
  if (isLooseGroup(unit) && !unit.turn.rallied) return scatter(unit, random);
  const facing = facingAfter(unit.at, random.between(-1, 1));
  const files = Math.max(1, unit.files + random.int(-2, 2));
  return random.pick<Manoeuvre>([
    { type: 'advance', inches: random.between(0, 12) },
    { type: 'wheel', facing },
    { type: 'turn', to: random.pick(['left', 'right', 'rear'] as const) },
    { type: 'formation', files },
    { type: 'reform', facing, files },
  ]);
}

function move(battle: Battle, unit: Unit, random: Random): Order[] {
  const who = unit.id;
  if (unit.place === 'arriving')
    return entrySpots(battle, unit).map((at) => ({ type: 'enter', who, at }));
  if (random.chance(0.1)) return [{ type: 'join', who, target: random.pick(battle.units).id }];
  const holder = holderOf(battle, unit);
  if (unit.place === 'joined' && random.chance(0.3))
    return [{ type: 'shift', who, file: random.int(0, holder.files - 1) }];
  const steps = random.chance(0.5)
    ? [...stepsTowards(battle, unit, random.pick([holder, ...enemiesOf(battle, unit)]).at, true)]
    : Array.from({ length: random.int(1, 2) }, () => manoeuvre(holder, random));
  return steps.length > 0 ? [{ type: 'move', who, steps }] : [];
}

function spells(battle: Battle, random: Random): Order[] {
  const dice = random.int(1, Math.max(1, Math.min(3, battle.magic.power)));
  return [
    ...[...attemptsOf(battle)].map(({ wizard: { model }, spell, target }): Order => {
      const aids = hooks(model.card.rules, 'aid').flatMap(({ id }) =>
        random.chance(0.5) ? id : [],
      );
      return { type: 'cast', who: model.home, spell: spell.id, target: target.id, dice, aids };
    }),
    ...enchantedEnemies(battle).map(({ id }): Order => ({ type: 'dispel', target: id, dice })),
  ];
}

function candidates(battle: Battle, { stage, side }: Orders, random: Random): Order[] {
  if (stage === 'magic') return spells(battle, random);
  const unit = random.pick(battle.units.filter((each) => each.side === side));
  const who = unit.id;
  if (stage === 'moves') return move(battle, unit, random);
  if (stage === 'charges')
    return enemiesOf(battle, unit).map(({ id }) => ({ type: 'charge', who, target: id }));
  return [...(unit.place === 'table' ? volleysOf(battle, unit) : [])].map(({ weapon, target }) => ({
    type: 'shoot',
    who,
    weapon: weapon.id,
    target: target.id,
    single: random.chance(0.2),
  }));
}

/** Makes any legal move short of giving up. */
export const random: Bot<Battle> = (battle, decision, chance) => {
  if (decision.kind === 'choice') return chance.pick((decision as Choice).options).id;
  if (decision.kind === 'deployment') {
    const asked = decision as Deployment;
    for (let i = 0; i < TRIES; i++) {
      const answer = placement(battle, asked, chance);
      if (!(deployment.review(battle, asked, answer) instanceof Refusal)) return answer;
    }
    return asked.units.map((id) => anyPlacement(battle, unitOf(battle, id))).find(Boolean);
  }
  const asked = decision as Orders;
  for (let i = chance.chance(CHANCE_OF_STOPPING) ? TRIES : 0; i < TRIES; i++) {
    const order = chance
      .shuffled(candidates(battle, asked, chance))
      .find((each) => !(orders.review(battle, asked, each) instanceof Refusal));
    if (order) return order;
  }
  return { type: 'done' };
};
