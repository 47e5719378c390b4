import type { DiceTable } from '../../engine/dice.ts';
import { defineRule } from '../../engine/rule.ts';
import { offset } from '../../table/geometry.ts';
import { cutShort, legsOf } from '../../table/legs.ts';
import { among } from '../../table/footing.ts';
import { NOBODY } from '../../table/scene.ts';
import { stride } from '../../table/stride.ts';
import { copyOf, type Battle, type Referee, type Warrior } from './battle.ts';
import { addEffect, removeEffect } from './effects.ts';
import { fall } from './harm.ts';
import { reveal } from './hiding.ts';
import { passesLeadership } from './leadership.ts';
import { walkOf } from './movement.ts';
import { ignoresPsychology } from './psychology.ts';
import { isInCombat, spaceOf } from './space.ts';
import { defineSpecialRule, has, type SpecialRule } from './special.ts';
import { travel } from './travel.ts';
import { clearOfEnemies, isSteady, moverOf } from './warriors.ts';

export const stupidity = defineSpecialRule({
  id: 'PSY-10',
  name: 'Stupidity',
  explanation:
    'He tests Leadership at the start of each of his turns, and is stupefied if he fails.',
  says: '{who} tests for stupidity',
  traits: ['stupid'],
});

const shambling = defineRule({
  id: 'PSY-12.move',
  name: 'Shambling',
  explanation:
    'He goes straight ahead at half speed, stopping 1" short of an enemy or at an obstacle, and falls if he walks off a drop.',
  ruling: 'Ahead is the way that he last moved.',
  says: '{who} shambles {inches}"',
});

const wandering = defineRule({
  id: 'PSY-12',
  name: 'Wandering wits',
  explanation:
    'A stupefied warrior who is not in combat shambles ahead on 1-3, and stands still on 4-6.',
  says: '{who} has no idea what to do',
  outcomes: { shambles: 'shambles ahead', stands: 'stands and drools' },
});

const WANDERING: DiceTable<'shambles' | 'stands'> = [
  [3, 'shambles'],
  [6, 'stands'],
];

export const stupefied: SpecialRule = defineSpecialRule({
  id: 'PSY-11',
  name: 'Stupefied',
  explanation:
    'Until his next turn he takes no orders, casts nothing and strikes no blows. Enemies still roll to hit him.',
  forbids: () => 'stupefied',
  compulsoryMoves(who, battle, ctx) {
    if (who.side !== battle.side || !isSteady(who) || isInCombat(battle, ctx, who, wandering))
      return;
    if (ctx.dice.table(WANDERING, { rule: wandering, who }) === 'stands') return;
    const instruction = `${who.card.name} shambles ${walkOf(who) / 2}" straight ahead`;
    spaceOf(ctx).move(instruction, () => shamble(battle, ctx, who), who);
  },
});

function shamble(battle: Battle, ctx: Referee, warrior: Warrior): void {
  const mover = moverOf(battle, warrior);
  const bases = battle.warriors
    .filter((other) => other !== warrior && other.place === 'table')
    .map((other) =>
      other.side === warrior.side
        ? other
        : Object.assign(copyOf(other), { radius: other.radius + 1 }),
    );
  const { facing } = warrior;
  const { to, stoppedBy } = stride(among(mover, bases), warrior, facing, walkOf(warrior) / 2);
  const legs = legsOf(mover, warrior, [to]);
  if (typeof legs === 'string') return;
  reveal(ctx, warrior);
  travel(
    battle,
    ctx,
    warrior,
    cutShort(mover, legs, Infinity, clearOfEnemies(battle, warrior)),
    shambling,
  );
  if (stoppedBy === 'drop') fall(battle, ctx, warrior, offset(to, facing, warrior.radius));
}

export function testStupidity(battle: Battle, ctx: Referee, warrior: Warrior): void {
  removeEffect(battle, warrior, stupefied);
  if (!has(warrior, 'stupid') || warrior.side === NOBODY) return;
  if (ignoresPsychology(battle, warrior, spaceOf(ctx))) return;
  if (!passesLeadership(battle, ctx, warrior, stupidity)) addEffect(battle, warrior, stupefied);
}
