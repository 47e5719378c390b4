import { choose } from '../../engine/context.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import { viewOf } from '../../table/areas.ts';
import { centreOf, direction, offset } from '../../table/geometry.ts';
import { isEnclosed } from '../../table/terrain.ts';
import { setCounter, type Battle, type Referee, type Warrior } from './battle.ts';
import { setDown } from './deployment.ts';
import { askForSite, siteNear, type Siting } from './siting.ts';
import { enemiesOf, isFreeToAct, onTable } from './warriors.ts';

const rivalry = defineRule({
  id: 'infiltration.order',
  name: 'Rival infiltrators',
  explanation: 'If several players have infiltrators, each rolls a D6. The lowest sets up first.',
  ruling: 'Ties are rolled again.',
  says: '{side|rolls|roll} to infiltrate last',
});

export const INFILTRATING =
  'He is set down with the others, and moves once everyone has been. One who starts in reserve does not infiltrate.';

export const SNEAKING =
  'He is set down with the others and then moves, at ground level. Underground there is no way round, and it does nothing.';

type Terms = Pick<Siting, 'clearOfWarriors' | 'unseen' | 'anyFloor'> &
  Partial<Pick<Siting, 'area'>>;

/** Lets his player set him down again, somewhere else. */
export function takeUpPosition(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rule: Rule,
  terms: Terms,
): void {
  const enemies = enemiesOf(battle, who);
  if (!isFreeToAct(battle, who) || enemies.length === 0) return;
  const siting = { area: viewOf(battle.table), ...terms, radius: who.radius, friendsOf: who.side };
  const front = { ...centreOf(enemies), z: 0 };
  const ahead = offset(front, direction(front, who), terms.clearOfWarriors + who.radius * 4);
  const wanted = siteNear(battle, siting, ahead) ?? siteNear(battle, siting, who);
  if (!wanted) return;
  const asking = { side: who.side, rule, prompt: `Where does ${who.card.name} appear?` };
  const { id } = choose(
    ctx,
    { ...asking, prompt: `${who.card.name} may take up a new position.` },
    [
      { id: 'move', label: rule.name, worth: 1 },
      { id: 'stay', label: 'Stay with the others', worth: 0 },
    ],
  );
  const at = id === 'move' && askForSite(battle, ctx, asking, siting, wanted);
  if (at) setDown(battle, ctx, who, at);
}

/** By a way under the streets. */
export function sneakIn(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rule: Rule,
  terms: Terms,
): void {
  if (!isEnclosed(battle.table)) takeUpPosition(battle, ctx, who, rule, terms);
}

/** Places everyone who has `rule`, the first time that it is called in a battle. */
export function infiltrate(battle: Battle, ctx: Referee, rule: Rule): void {
  if (battle.counters[rule.id]) return;
  setCounter(battle, rule.id, 1);
  const infiltrators = onTable(battle).filter(({ rules }) => rules.includes(rule.id));
  const order: number[] = [];
  for (let sides = [...new Set(infiltrators.map(({ side }) => side))]; sides.length > 0;) {
    order.unshift(ctx.dice.rollOff(sides, (side) => ({ rule: rivalry, side })));
    sides = sides.filter((side) => !order.includes(side));
  }
  const terms = { clearOfWarriors: 12, unseen: true, anyFloor: true };
  for (const who of order.flatMap((side) => infiltrators.filter((each) => each.side === side)))
    takeUpPosition(battle, ctx, who, rule, terms);
}
