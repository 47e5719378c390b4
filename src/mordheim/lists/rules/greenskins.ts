import { choose } from '../../../engine/context.ts';
import type { DiceTable } from '../../../engine/dice.ts';
import { defineRule } from '../../../engine/rule.ts';
import { direction, distance, type Point } from '../../../table/geometry.ts';
import { stride } from '../../../table/stride.ts';
import { AUTOMATIC } from '../../../warhammer/charts.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../battle/battle.ts';
import { addEffect, hasEffect, refresh, removeEffect } from '../../battle/effects.ts';
import type { Item } from '../../battle/equipment.ts';
import { waysToWield } from '../../battle/hands.ts';
import { inflict } from '../../battle/harm.ts';
import { leaveAtHome } from '../../battle/muster.ts';
import { randomHeading } from '../../battle/scatter.ts';
import { spaceOf } from '../../battle/space.ts';
import { defineSpecialRule, has, type SpecialRule } from '../../battle/special.ts';
import {
  enemiesNear,
  enemiesOf,
  friendsOf,
  isFreeToAct,
  isStanding,
  isSteady,
  moverOf,
  opponentsOf,
  within,
} from '../../battle/warriors.ts';
import { addWard, changeHit, gainBy, gambit, isUsing, isFire } from '../attacks.ts';
import { remember } from '../belongings.ts';
import { careen } from '../compulsions.ts';
import { blowsOf, item, special } from '../define.ts';
import { spear } from '../weapons.ts';

special('Orc', 'Dwarfs hate him, and no Goblin dares to charge him.', {
  traits: ['orc', 'greenskin'],
});

special('Not Orcs', 'His loss counts as half a warrior towards a Rout test.', {
  routWeight: 0.5,
  beforeSetUp: saveMushrooms,
});

const regeneration: SpecialRule = special(
  'Regeneration',
  'It ignores each wound on an unmodified 4+, unless that comes from fire. It makes no injury roll after a battle.',
  {
    says: '{who} tries to regenerate',
    outcomes: { saved: 'healed', fails: 'not healed' },
    defending(attack) {
      if (!isFire(attack)) addWard(attack, regeneration, 4);
    },
  },
);

const vomit: SpecialRule = special(
  'Vomit',
  'In place of its attacks it may make one automatic Strength 5 hit, with no armour save.',
  {
    ...gambit(
      () => vomit,
      (who, whom, battle) => gainBy(vomit, who, whom, battle),
    ),
    swings(swings, troll, battle) {
      if (isUsing(vomit, troll, battle)) swings.splice(0, Infinity, { weapon: BILE });
    },
  },
);

const BILE = blowsOf(vomit, {
  ownStrength: true,
  adjust: (attack) => Object.assign(attack, { toHit: AUTOMATIC, strength: 5, ignoresArmour: true }),
});

const squigProdder: Item = item(
  'Squig prodder',
  15,
  'It is a spear, and its bearer keeps Squigs in hand from 12" away.',
  { melee: spear.melee },
);

const hurtling = defineRule({
  id: 'hurtling',
  name: 'Hurtling',
  explanation: 'He goes in a straight line, and counts as charging whomever he meets.',
  ruling: 'He fights a friend for one round, at once, and they then part.',
  says: '{who} hurtles {inches}"',
});

const wild: SpecialRule = special(
  'Wild',
  'For the rest of the battle it bounds off at random whenever it is not in combat, and fights anyone it touches.',
  {
    says: '{who} has no Goblin to herd it, and goes wild',
    traits: ['uncontrolled'],
    forbids: (action) => (action === 'move' || action === 'hide' ? 'wild' : undefined),
    compulsoryMoves(who, battle, ctx) {
      if (who.side === battle.side && isFreeToAct(battle, who))
        careen(battle, ctx, who, randomHeading(ctx), who.profile.M, hurtling);
    },
  },
);

function isHerded(battle: Battle, squig: Warrior): boolean {
  return friendsOf(battle, squig).some(
    (friend) =>
      has(friend, 'greenskin') &&
      !has(friend, 'orc') &&
      within(friend.equipment.includes(squigProdder.id) ? 12 : 6, squig, friend),
  );
}

const bounding: SpecialRule = special(
  'Bounding',
  'Its Movement is 2D6, rolled each turn, and it never runs. It declares no charge, but counts as charging if it moves into contact: nobody intercepts it, and a failed Fear test only has it hit on 6s. If no Goblin is within 6" when it is due to move, it goes wild.',
  {
    ruling: 'A move into contact is ordered with the charges.',
    says: '{who} bounds[[ up to {total}"]]',
    traits: ['undeclaredCharges'],
    runRate: 1,
    profile: (profile, { counters }) => ({ ...profile, M: counters[bounding.id] ?? profile.M }),
    forbids: (action) => (action === 'run' ? 'never runs' : undefined),
    turnStarts(who, battle, ctx) {
      // One that a spell has taken may be its owner's again before it is due to move.
      if (who.side !== battle.side && who.owner !== battle.side) return;
      if (!opponentsOf(battle, who).some(isStanding)) {
        setCounter(who, bounding.id, ctx.dice.total(2, { rule: bounding, who }));
        refresh(battle, who);
      }
      if (who.side !== battle.side || hasEffect(who, wild) || isHerded(battle, who)) return;
      addEffect(battle, who, wild);
      ctx.note({ rule: wild, who });
    },
  },
);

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

function saveMushrooms(who: Warrior, battle: Battle): void {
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

function chooseHeading(battle: Battle, ctx: Referee, who: Warrior): Point {
  const enemies = enemiesOf(battle, who)
    .sort((a, b) => distance(who, a) - distance(who, b))
    .slice(0, 3);
  const worthOf = (heading: Point): number => {
    const { to, stoppedBy, obstacle } = stride(moverOf(battle, who), who, heading, LONGEST_WHIRL);
    if (enemies.some((enemy) => enemy === obstacle)) return LONGEST_WHIRL - distance(who, to);
    const danger =
      stoppedBy === 'obstacle' || stoppedBy === 'drop' ? LONGEST_WHIRL - distance(who, to) : 0;
    return -10 * danger - Math.min(100, ...enemies.map((enemy) => distance(to, enemy)));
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
    rule: ballAndChain,
    prompt: `Which way does ${who.card.name} whirl?`,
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
});

const whirling = defineRule({
  ...hurtling,
  id: 'ball-and-chain.move',
  says: '{who} whirls on[[ up to {total}"]]',
});

const ballAndChain: Item = item(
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
        const heading = whirl === 'astray' ? randomHeading(ctx) : chooseHeading(battle, ctx, who);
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
