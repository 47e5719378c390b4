import { spaceOf, type Battle, type Referee, type Unit } from '../../battle/battle.ts';
import { destroy } from '../../battle/casualties.ts';
import { rect } from '../../battle/footprint.ts';
import { special } from '../../battle/special.ts';
import { hitUnder, randomDirection } from '../../battle/templates.ts';
import { GOING } from '../../battle/terrain.ts';
import { addEffect, bar, endEffect, hasEffect } from '../../battle/units.ts';
import { harm, hitOf } from '../../battle/wounds.ts';

export const slavegiant = special({
  id: 'FB-GIANT-1',
  name: 'Slavegiant',
  explanation:
    'A large target that causes terror, steps over obstacles and ignores the panic of smaller creatures.',
  traits: ['large', 'terror', 'fear', 'ignoresSmallPanic'],
  strides: ['column', 'wall', 'hedge'],
});

const toppling = special({
  id: 'FB-GIANT-9',
  name: 'A falling giant',
  explanation:
    'He falls in a random direction and takes a wound. Those beneath take a hit of Strength 6 that does D3 wounds.',
  ruling: 'The printed template was not found; ours is 5" by 2".',
  says: '{who} comes crashing down',
});

const slainLying = special({
  id: 'FB-GIANT-10.slain',
  name: 'Slain where he lies',
  explanation: 'A fallen giant who must flee is killed.',
  says: '{who} is slain where he lies',
});

function getUp(unit: Unit, ctx: Referee): void {
  endEffect(unit, fallen);
  ctx.note({ rule: fallen, who: unit });
}

export const fallen = special({
  id: 'FB-GIANT-10',
  name: 'Fallen',
  explanation:
    'He cannot attack, and dies if he must flee. Getting up takes his next move, or the place of a pursuit.',
  says: '{who} gets to his feet',
  startsFleeing: (unit, battle, ctx) => destroy(battle, ctx, unit, slainLying),
  turnStarts(unit, battle, ctx): void {
    if (unit.fleeing) return destroy(battle, ctx, unit, slainLying);
    bar(unit, fallen, 'noMove');
    getUp(unit, ctx);
  },
  forgoesPursuit(unit, _, ctx) {
    getUp(unit, ctx);
    return true;
  },
});

export const jumping = special({
  id: 'FB-GIANT-5',
  name: 'Jumping up and down',
  explanation:
    'If he keeps his feet, he does 2D6 hits of Strength 6, and goes on jumping each round until he falls or the fight ends.',
  says: '{who} jumps on {whom}',
  turnStarts(unit): void {
    if (unit.rounds === 0) endEffect(unit, jumping);
  },
});

function topple(battle: Battle, ctx: Referee, unit: Unit): void {
  spaceOf(ctx).move(
    `${unit.name} falls: throw a scatter die, and those under a 5" by 2" template take a Strength 6 hit that does D3 wounds`,
    () => crashDown(battle, ctx, unit),
  );
}

function crashDown(battle: Battle, ctx: Referee, unit: Unit): void {
  const about = { rule: toppling, who: unit };
  const { x, y } = randomDirection(ctx, about);
  const reach = unit.card.depth / 2 + 2.5;
  const template = rect(unit.at.x + x * reach, unit.at.y + y * reach, x, y, 2.5, 1);
  ctx.note({ ...about, ruled: true, facts: { template } });
  hitUnder(battle, ctx, unit, template, hitOf(6, { damage: 3, weapon: 'a falling giant' }), unit);
}

/** False if he falls. */
export function keepsFeet(unit: Unit, battle: Battle, ctx: Referee): boolean {
  if (hasEffect(unit, fallen)) return false;
  if (ctx.dice.atLeast(2, { rule: unsteady, who: unit })) return true;
  endEffect(unit, jumping);
  addEffect(unit, fallen);
  bar(unit, fallen, 'noMove');
  topple(battle, ctx, unit);
  if (unit.place === 'table') harm(battle, ctx, unit, unit.models[0]!, 1, 'accident');
  return false;
}

export const unsteady = special({
  id: 'FB-GIANT-8',
  name: 'Unsteady',
  explanation:
    'He falls on a 1 when he loses a round, starts a turn fleeing, crosses an obstacle or jumps. He always falls when he dies.',
  says: '{who} sways',
  outcomes: { passed: 'he keeps his feet', failed: 'he falls' },
  losesRound: (unit, battle, ctx) => void keepsFeet(unit, battle, ctx),
  turnStarts(unit, battle, ctx) {
    if (unit.fleeing && !keepsFeet(unit, battle, ctx) && unit.place === 'table')
      destroy(battle, ctx, unit, slainLying);
  },
  enters(unit, { kind }, battle, ctx) {
    if (GOING[kind].obstacle) keepsFeet(unit, battle, ctx);
  },
  dies(_, unit, battle, ctx) {
    if (!hasEffect(unit, fallen)) topple(battle, ctx, unit);
  },
});
