import { choose } from '../../engine/context.ts';
import type { DiceTable } from '../../engine/dice.ts';
import { defineRule } from '../../engine/rule.ts';
import type { Leg } from '../../table/legs.ts';
import { routeToContact } from '../../table/route.ts';
import { bar } from '../battle/actions.ts';
import { missileWeaponsOf, shotAt, whyNotFire } from '../battle/aiming.ts';
import { legsTowards, stepApart } from '../battle/approach.ts';
import type { Battle, Referee, Warrior } from '../battle/battle.ts';
import { strike } from '../battle/blows.ts';
import { chargeTargetsOf, planCharge, type Charge } from '../battle/charge-plan.ts';
import { charging, makeCharge } from '../battle/charging.ts';
import { allowanceOf, running, runOf, walking, walkOf } from '../battle/movement.ts';
import { shoot } from '../battle/shooting.ts';
import { defineSpecialRule, has, type SpecialRule } from '../battle/special.ts';
import { swingsOf } from '../battle/swings.ts';
import { travel } from '../battle/travel.ts';
import {
  canSee,
  clearOfEnemies,
  enemiesOf,
  friendsOf,
  isEngaged,
  isStanding,
  isSteady,
  moverOf,
  nearest,
} from '../battle/warriors.ts';

const quarrel = defineRule({
  id: 'ANIM-2',
  name: 'A quarrel',
  explanation:
    'On 1 he attacks the nearest of his mates for one round, or shoots at him, unless an Orc Hero is nearer. On 2-5 he does nothing. On 6 he rushes at the nearest enemy.',
  says: '{who} is spoiling for trouble',
  outcomes: {
    brawl: 'turns on a mate',
    sulk: 'squabbles, and does nothing',
    rush: 'rushes at the enemy',
  },
});

const QUARRELS: DiceTable<'brawl' | 'sulk' | 'rush'> = [
  [1, 'brawl'],
  [5, 'sulk'],
  [6, 'rush'],
];

function isMate(warrior: Warrior): boolean {
  return (
    has(warrior, 'greenskin') &&
    (warrior.card.rank === 'henchman' || warrior.card.rank === 'hiredSword')
  );
}

function brawl(battle: Battle, ctx: Referee, who: Warrior): void {
  const friends = friendsOf(battle, who);
  const closest = nearest(who, friends);
  const mates = friends.filter(isMate);
  const mark = nearest(who, mates);
  if (!mark || (closest && has(closest, 'orc') && !isMate(closest))) return;
  const routeTo = (other: Warrior): Leg[] | undefined =>
    routeToContact(
      moverOf(battle, who),
      who,
      other,
      { budget: runOf(who) },
      clearOfEnemies(battle, who),
    );
  const mate = nearest(who, mates.filter(routeTo));
  if (!mate) {
    const weapon = missileWeaponsOf(who).find((carried) => !whyNotFire(battle, who, carried));
    if (weapon && canSee(battle, who, mark)) shoot(battle, ctx, shotAt(battle, who, mark, weapon));
    return;
  }
  travel(battle, ctx, who, routeTo(mate)!, charging, mate);
  who.turn.charged = true;
  for (const [attacker, victim] of [
    [who, mate],
    [mate, who],
  ] as const) {
    if (!isStanding(attacker) || victim.place !== 'table') continue;
    strike(
      battle,
      ctx,
      attacker,
      victim,
      swingsOf(battle, attacker, [victim]).map(({ weapon }) => weapon),
    );
  }
  if (who.place === 'table') stepApart(battle, ctx, who, [mate]);
}

function rush(battle: Battle, ctx: Referee, who: Warrior): void {
  const enemies = enemiesOf(battle, who).filter(({ hidden }) => !hidden);
  const seen = nearest(
    who,
    enemies.filter((enemy) => canSee(battle, who, enemy)),
  );
  const unseen = seen ? undefined : nearest(who, enemies);
  if (unseen) {
    const prompt = `${who.card.name} can see no enemy, and may make an extra move to find one.`;
    const { id } = choose(ctx, { side: who.side, rule: quarrel, prompt }, [
      { id: 'move', label: 'Push on', worth: 1 },
      { id: 'stay', label: 'Stay', worth: 0 },
    ]);
    if (id === 'move')
      travel(battle, ctx, who, legsTowards(battle, who, unseen, walkOf(who)), walking);
  }
  const target = nearest(who, chargeTargetsOf(battle, who));
  if (target) makeCharge(battle, ctx, planCharge(battle, who, target) as Charge);
  else if (seen) {
    const inches = allowanceOf(battle, who);
    const runs = inches > walkOf(who);
    travel(battle, ctx, who, legsTowards(battle, who, seen, inches), runs ? running : walking);
    bar(who, 'rushed at the enemy', 'move', 'hide');
    if (runs) bar(who, 'ran this turn', 'shoot');
  }
}

export const animosity: SpecialRule = defineSpecialRule({
  id: 'ANIM-1',
  name: 'Animosity',
  explanation:
    'At the start of his turn, an Orc or Goblin Henchman who is not in combat rolls a D6. On a 1 there is a quarrel.',
  ruling: 'What comes of it happens at once, before any orders.',
  says: '{who} rolls for animosity',
  outcomes: { passed: 'behaves', failed: 'takes offence' },
  traits: ['greenskin'],
  turnStarts(who, battle, ctx) {
    if (who.side !== battle.side || !isMate(who) || !isSteady(who) || isEngaged(battle, who))
      return;
    if (ctx.dice.atLeast(2, { rule: animosity, who })) return;
    const outcome = ctx.dice.table(QUARRELS, { rule: quarrel, who });
    if (outcome === 'rush') return rush(battle, ctx, who);
    if (outcome === 'brawl') brawl(battle, ctx, who);
    bar(who, 'quarrelling', 'move', 'shoot', 'cast', 'hide');
  },
});
