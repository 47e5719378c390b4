import type { Context } from '../../engine/context.ts';
import { listed } from '../../engine/words.ts';
import type { Battle, Referee } from '../../fantasy/battle/battle.ts';
import type { Deployment } from '../../fantasy/battle/deployment.ts';
import { gatesOf, type Gate } from '../../fantasy/battle/reserves.ts';
import { is } from '../../fantasy/battle/special.ts';
import { unitOf } from '../../fantasy/battle/units.ts';
import { NOWHERE } from '../../table/geometry.ts';
import { askedSpace, tell } from '../questions.ts';

/** A rule may have given a position to a unit that the players then put where they like. */
export function forgetPlaces({ units }: Battle): void {
  for (const unit of units) unit.at = { ...unit.at, x: NOWHERE.x, y: NOWHERE.y };
}

function deployAll(battle: Battle, ctx: Referee, { side, units: ids }: Deployment): void {
  const units = ids.map((id) => unitOf(battle, id));
  const { name } = battle.sides[side]!;
  if (is(units[0]!, 'scout'))
    tell(ctx, `${name}: deploy ${listed(units.map((unit) => unit.name))} last, as scouts`);
  else if (!battle.units.some(({ place }) => place === 'table')) tell(ctx, `${name}: deploy first`);
  for (const unit of units) unit.place = 'table';
}

function edgeOf({ from, to }: Gate): string {
  if (from.x === to.x) return from.x === 0 ? 'west' : 'east';
  return from.y === 0 ? 'north' : 'south';
}

/** Those that are due are the players' to move from the start of the phase. */
export function bringOn(battle: Battle, ctx: Referee): void {
  for (const unit of battle.units.filter(({ place }) => place === 'arriving')) {
    const edges = listed([...new Set(gatesOf(battle, unit).map(edgeOf))], 'or');
    tell(ctx, `${unit.name}: come on at the ${edges} edge, and do not charge this turn`);
    unit.place = 'table';
    unit.entrance = null;
  }
}

/** The context in which the game's own rules run among miniatures. */
export function atRealTable(battle: Battle, ctx: Context<Battle>): Referee {
  return {
    ...ctx,
    space: askedSpace(ctx),
    asksFreely: true,
    ask(question, decision) {
      if (decision.kind === 'orders') return 'done' as never;
      if (decision.kind !== 'deployment') return ctx.ask(question, decision);
      return (() => deployAll(battle, ctx, decision as never)) as never;
    },
  };
}
