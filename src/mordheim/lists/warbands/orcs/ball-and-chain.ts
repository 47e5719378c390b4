import { choose } from '../../../../engine/context.ts';
import type { DiceTable } from '../../../../engine/dice.ts';
import { defineRule, type Rule } from '../../../../engine/rule.ts';
import { direction, distance, type Point } from '../../../../table/geometry.ts';
import { stride } from '../../../../table/stride.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../../battle/battle.ts';
import { addEffect, removeEffect } from '../../../battle/effects.ts';
import type { Item } from '../../../battle/equipment.ts';
import { waysToWield } from '../../../battle/hands.ts';
import { inflict } from '../../../battle/harm.ts';
import { leaveAtHome } from '../../../battle/muster.ts';
import { randomHeading } from '../../../battle/scatter.ts';
import { spaceOf } from '../../../battle/space.ts';
import { defineSpecialRule, type SpecialRule } from '../../../battle/special.ts';
import { enemiesNear, enemiesOf, isSteady, moverOf } from '../../../battle/warriors.ts';
import { changeHit } from '../../attacks.ts';
import { remember } from '../../belongings.ts';
import { careen } from '../../compulsions.ts';
import { item } from '../../define.ts';

export const hurtling = defineRule({
  id: 'hurtling',
  name: 'Hurtling',
  explanation: 'He goes in a straight line, and counts as charging whomever he meets.',
  ruling: 'He fights a friend for one round, at once, and they then part.',
  says: '{who} hurtles {inches}"',
});

const MUSHROOMS = 'mad-cap-mushrooms';
/** What is of no use to him until he has eaten. */
const SAVED = [MUSHROOMS, 'ball-and-chain'];
/** An enemy this near is usually worth it. */
const WORTH_IT_WITHIN = 12;

const sober: SpecialRule = defineSpecialRule({
  id: 'mad-cap-mushrooms.saved',
  name: 'Saving his mushrooms',
  explanation:
    'A Goblin may take his mad cap mushrooms at the start of any turn. Until then he is not frenzied, and cannot wield a ball and chain.',
  ruling: 'He is asked in his own turns, if he is on his feet and free to act.',
  says: '{who} takes his mushrooms',
  recoveryStarts(who, battle, ctx) {
    if (who.side !== battle.side || !isSteady(who) || who.turn.barred.move) return;
    const take = { id: 'take', who: who.id, label: 'Take them now' };
    const save = { id: 'save', label: 'Not yet' };
    const isDue = enemiesNear(battle, who, WORTH_IT_WITHIN).length > 0;
    const options = (isDue ? [take, save] : [save, take]).map((option, i) => ({
      ...option,
      worth: -i,
    }));
    const prompt = `Does ${who.card.name} take his mad cap mushrooms?`;
    if (choose(ctx, { side: who.side, rule: sober, prompt }, options).id === save.id) return;
    const saved = who.card.equipment.filter((id) => SAVED.includes(id));
    who.equipment = [...who.equipment, ...saved];
    removeEffect(battle, who, sober);
    if (saved.some((id) => id !== MUSHROOMS)) who.hands = waysToWield(who)[0]!;
    ctx.note({ rule: sober, who });
  },
});

export function saveMushrooms(who: Warrior, battle: Battle): void {
  if (!who.equipment.includes(MUSHROOMS)) return;
  leaveAtHome(battle, who, ({ id }) => SAVED.includes(id));
  addEffect(battle, who, sober);
}

const POINTS = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};
const LONGEST_WHIRL = 12;

/** For one who goes in a straight line. `fear` weighs how bad it is to meet a wall, a friend or a drop. */
export function chooseHeading(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  rule: Rule,
  verb: string,
  fear: number,
): Point {
  const enemies = enemiesOf(battle, who)
    .sort((a, b) => distance(who, a) - distance(who, b))
    .slice(0, 3);
  const worthOf = (heading: Point): number => {
    const { to, stoppedBy, obstacle } = stride(moverOf(battle, who), who, heading, LONGEST_WHIRL);
    if (enemies.some((enemy) => enemy === obstacle)) return LONGEST_WHIRL - distance(who, to);
    const danger =
      stoppedBy === 'obstacle' || stoppedBy === 'drop' ? LONGEST_WHIRL - distance(who, to) : 0;
    return -fear * danger - Math.min(100, ...enemies.map((enemy) => distance(to, enemy)));
  };
  const ways = [
    ...enemies.map((enemy) => ({
      id: enemy.id,
      who: enemy.id,
      label: `At ${enemy.card.name}`,
      heading: direction(who, enemy),
    })),
    ...Object.entries(POINTS).map(([id, heading]) => ({ id, label: `To the ${id}`, heading })),
  ];
  const asking = {
    side: who.side,
    rule,
    prompt: `Which way does ${who.card.name} ${verb}?`,
  };
  return choose(
    ctx,
    asking,
    ways.map((way) => ({ ...way, worth: worthOf(way.heading) })),
  ).heading;
}

const WHIRLS: DiceTable<'strangled' | 'steered' | 'astray'> = [
  [1, 'strangled'],
  [5, 'steered'],
  [6, 'astray'],
];

const strangled = defineRule({
  id: 'ball-and-chain.strangled',
  name: 'Strangled by his chain',
  explanation: 'After the battle he dies on 1-3.',
  between: { lostOn: 3 },
});

const whirling = defineRule({
  between: { injuryRoll: 'always' },
  ...hurtling,
  id: 'ball-and-chain.move',
  says: '{who} whirls on[[ up to {total}"]]',
});

export const ballAndChain: Item = item(
  'ball-and-chain',
  'Ball and chain',
  15,
  '+2 Strength, no armour save, and each wound is D3. Enemies are -1 to hit him. Once he has taken his mushrooms he whirls 2D6" each turn, even out of combat; after the first, a 1 on a D6 puts him out of action and a 6 sends him at random. So does hitting a wall put him out. He ignores animosity.',
  {
    ruling: 'He is steered at one of the three nearest enemies, or to a point of the compass.',
    says: '{who} tries to master the ball and chain',
    melee: {
      grip: 'twoHands',
      strappedOn: true,
      adjust(attack) {
        attack.strength += 2;
        attack.ignoresArmour = true;
        attack.woundsEach = 'D3';
      },
    },
    forbids: (action) => (action === 'attack' ? undefined : 'whirling a ball and chain'),
    afterBattle(who, _, ctx) {
      const query = {
        rule: ballAndChain,
        prompt: `Has ${who.card.name} whirled his ball and chain?`,
      };
      if (spaceOf(ctx).whether(query, () => Boolean(who.counters[ballAndChain.id])))
        remember(who, whirling);
    },
    defending(attack) {
      if (attack.kind === 'blow') changeHit(attack, 'ball and chain', -1);
    },
    compulsoryMoves(who, battle, ctx) {
      if (who.side !== battle.side || !isSteady(who)) return;
      const whirl = who.counters[ballAndChain.id]
        ? ctx.dice.table(WHIRLS, { rule: ballAndChain, who })
        : 'steered';
      setCounter(who, ballAndChain.id, 1);
      if (whirl === 'strangled') remember(who, strangled);
      else {
        const heading =
          whirl === 'astray'
            ? randomHeading(ctx)
            : chooseHeading(battle, ctx, who, ballAndChain, 'whirl', 10);
        if (
          careen(
            battle,
            ctx,
            who,
            heading,
            ctx.dice.total(2, { rule: whirling, who }),
            hurtling,
          ) !== 'wall'
        )
          return;
      }
      inflict(battle, ctx, who, 'outOfAction', undefined, 'accident');
    },
  },
);
