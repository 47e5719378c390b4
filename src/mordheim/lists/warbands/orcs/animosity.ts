import { choose } from '../../../../engine/context.ts';
import type { DiceTable } from '../../../../engine/dice.ts';
import type { Modifier } from '../../../../engine/event.ts';
import { definePart, defineRule } from '../../../../engine/rule.ts';
import { bar } from '../../../battle/actions.ts';
import { missileWeaponsOf, shotAt, whyNotFire } from '../../../battle/aiming.ts';
import { legsTowards } from '../../../battle/approach.ts';
import { plainAttack } from '../../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../../battle/battle.ts';
import { chargeTargetsOf } from '../../../battle/charge-plan.ts';
import { takeHits } from '../../../battle/harm.ts';
import { walking, walkOf } from '../../../battle/movement.ts';
import { shoot } from '../../../battle/shooting.ts';
import { spaceOf } from '../../../battle/space.ts';
import { defineSpecialRule, has, type SpecialRule } from '../../../battle/special.ts';
import { isSpared, modifiersOf } from '../../../battle/tests.ts';
import { strays, travel } from '../../../battle/travel.ts';
import { canSee, enemiesOf, friendsOf, isSteady, nearest } from '../../../battle/warriors.ts';
import { chargeAt, hurryTowards, isAtLiberty, routeToFriend, setUpon } from '../../compulsions.ts';
import { special } from '../../define.ts';

const quarrel = defineRule({
  id: 'ANIM-2',
  name: 'A quarrel',
  explanation:
    'On 1 he attacks the nearest of his mates for one round, or shoots at him, unless an Orc Hero is nearer; a Goblin never charges an Orc. On 2-5 he does nothing. On 6 he rushes at the nearest enemy.',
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

const thwarted = definePart(quarrel, 'thwarted', '{who} has no mate to set upon, and does nothing');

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
  if (!mark || (closest && has(closest, 'orc') && !isMate(closest)))
    return ctx.note({ rule: thwarted, who });
  const dares = (other: Warrior): boolean => has(who, 'orc') || !has(other, 'orc');
  const mate = nearest(
    who,
    mates.filter((other) => dares(other) && routeToFriend(battle, who, other)),
  );
  if (!mate) {
    const weapon = missileWeaponsOf(who).find((carried) => !whyNotFire(battle, who, carried));
    if (weapon && canSee(battle, who, mark)) shoot(battle, ctx, shotAt(battle, who, mark, weapon));
    else ctx.note({ rule: thwarted, who });
    return;
  }
  setUpon(battle, ctx, who, mate);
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
    if (id === 'move' && !strays(battle, ctx, who))
      travel(battle, ctx, who, legsTowards(battle, who, unseen, walkOf(who)), walking);
  }
  const target = nearest(who, chargeTargetsOf(battle, who));
  if (target) chargeAt(battle, ctx, who, target);
  else if (seen) hurryTowards(battle, ctx, who, seen, 'rushed at the enemy');
}

export const oiBehave = special(
  'oi-behave',
  'Oi, Behave!',
  'He may slap a Henchman within 6" who fails his animosity test: one hit, at a Strength of his choice. If the Henchman stays on his feet, that Strength is added to the roll for his quarrel.',
  {
    ruling: 'He slaps at up to his own Strength, and only while he is on his feet.',
    traits: ['orcs:slaps'],
  },
);

function slapsFor(battle: Battle, ctx: Referee, who: Warrior): Modifier[] {
  const boss = friendsOf(battle, who).find(
    (friend) =>
      has(friend, 'orcs:slaps') && isSteady(friend) && spaceOf(ctx).isWithin(6, who, friend),
  );
  if (!boss) return [];
  // The lightest slap hardly ever hurts, and rules out a brawl.
  const options = Array.from({ length: boss.profile.S + 1 }, (_, value) => ({
    id: String(value),
    label: value === 0 ? 'Let him be' : `Slap him at Strength ${value}`,
    worth: value === 1 ? 1 : -value,
    value,
  }));
  const prompt = `${who.card.name} is misbehaving. What does ${boss.card.name} do?`;
  const { value } = choose(ctx, { side: who.side, rule: oiBehave, prompt }, options);
  if (value === 0) return [];
  takeHits(battle, ctx, plainAttack('hazard', oiBehave, boss, who, value), 1);
  return [{ name: 'a slap', value }];
}

export const animosity: SpecialRule = defineSpecialRule({
  id: 'ANIM-1',
  name: 'Animosity',
  explanation:
    'At the start of his turn, an Orc or Goblin Henchman who is not in combat rolls a D6. On a 1 there is a quarrel, which is settled at once.',
  ruling:
    'A rush at the enemy is made at once, before any orders. One who is down or fleeing does not roll.',
  says: '{who} rolls for animosity',
  outcomes: { passed: 'behaves', failed: 'takes offence' },
  traits: ['greenskin'],
  turnStarts(who, battle, ctx) {
    if (!(isMate(who) || has(who, 'orcs:quarrelsome')) || !isAtLiberty(battle, who)) return;
    if (isSpared(battle, who, animosity, spaceOf(ctx))) return;
    const modifiers = modifiersOf(animosity, who).map(({ rule, value }) => ({
      name: rule.name,
      value,
    }));
    if (ctx.dice.atLeast(2, { rule: animosity, who, modifiers })) return;
    const slaps = slapsFor(battle, ctx, who);
    if (!isSteady(who)) return;
    const outcome = ctx.dice.table(QUARRELS, { rule: quarrel, who, modifiers: slaps });
    if (outcome === 'rush') return rush(battle, ctx, who);
    if (outcome === 'brawl') brawl(battle, ctx, who);
    bar(who, 'quarrelling', 'move', 'shoot', 'cast', 'hide');
  },
});
