import horseHead from '@iconify-icons/game-icons/horse-head';
import type { DiceTable } from '../../../engine/dice.ts';
import { defineRule } from '../../../engine/rule.ts';
import { compass, rotated, type Point } from '../../../table/geometry.ts';
import { plainAttack } from '../../battle/attack.ts';
import type { Battle, Referee, Warrior } from '../../battle/battle.ts';
import { addEffect, removeEffect } from '../../battle/effects.ts';
import { takeHits } from '../../battle/harm.ts';
import { passesLeadership, passesTest } from '../../battle/leadership.ts';
import { isInCombat, spaceOf } from '../../battle/space.ts';
import { has, type SpecialRule } from '../../battle/special.ts';
import { hurtle } from '../compulsions.ts';
import { special } from '../define.ts';
import { harmOf, setHarm } from './vehicle.ts';

// A wagon that goes where its driver did not mean it to, from Empire in Flames.

export const collision = defineRule({
  id: 'wagon.collision',
  name: 'Collisions',
  explanation:
    'A wagon that runs into a wall takes D3 Strength 7 hits. A warrior in its way tests Initiative or takes a Strength 4 hit.',
  ruling: 'It stops at whatever it meets. It faces the way that it last moved.',
  says: '{who} tries to leap clear of {whom}',
});

const crashing = defineRule({
  ...collision,
  id: 'wagon.crash',
  says: 'Hits on {who} in the crash',
});
const rolling = defineRule({ ...collision, id: 'wagon.rolls', says: '{who} careers {inches}"' });

function crash(battle: Battle, ctx: Referee, who: Warrior, strength: number): void {
  const attack = plainAttack('hazard', collision, undefined, who, strength);
  takeHits(battle, ctx, attack, ctx.dice.d3({ rule: crashing, who }));
}

export function career(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  inches: number,
  heading: Point = who.facing,
  way = 'straight ahead',
): void {
  const go = (): void => {
    const bump = hurtle(battle, ctx, who, heading, inches, rolling);
    if (bump === 'wall') crash(battle, ctx, who, 7);
    else if (bump && !passesTest(ctx, bump, { rule: collision, on: 'I', whom: who }))
      takeHits(battle, ctx, plainAttack('hazard', collision, undefined, bump, 4), 1);
  };
  spaceOf(ctx).move(`The wagon of ${who.card.name} goes ${inches}" ${way}`, go, who);
}

const [AHEAD, RIGHT, , , , , , LEFT] = compass(1) as Point[];
const TURNS = { left: LEFT!, right: RIGHT!, ahead: AHEAD! };
type Way = keyof typeof TURNS;

const WAYS = { left: 'it swerves left', right: 'it swerves right', ahead: 'it goes straight on' };

const veering = defineRule({
  ...collision,
  id: 'wagon.veers',
  says: 'The team of {who} takes the bit',
  outcomes: WAYS,
});

function veer(
  battle: Battle,
  ctx: Referee,
  who: Warrior,
  ways: DiceTable<Way>,
  inches: number,
): void {
  const way = ctx.dice.table(ways, { rule: veering, who });
  const words = way === 'ahead' ? undefined : `at 45 degrees to its ${way}`;
  career(battle, ctx, who, inches, rotated(who.facing, TURNS[way]), words);
}

const SWERVE: DiceTable<Way> = [
  [3, 'left'],
  [6, 'right'],
];
const BOLT: DiceTable<Way> = [
  [2, 'left'],
  [4, 'right'],
  [6, 'ahead'],
];

const bolting = defineRule({
  ...collision,
  id: 'wagon.bolts',
  says: 'The team of {who} gallops on',
});

const runaway: SpecialRule = special(
  'wagon.runaway',
  'Runaway',
  'Each turn its driver tests Leadership to master it. Until he does, it goes its Movement and D6" at random, and he cannot shoot.',
  {
    says: '{who} hauls on the reins',
    badge: { icon: horseHead, colour: '#ff8a70' },
    forbids: (action) => (action === 'move' || action === 'shoot' ? 'a runaway' : undefined),
    compulsoryMoves(who, battle, ctx) {
      if (who.side !== battle.side) return;
      const isDriven = has(who, 'riding:wheels') && who.profile.M > 0;
      if (!isDriven || (who.posture === 'standing' && passesLeadership(battle, ctx, who, runaway)))
        return removeEffect(battle, who, runaway);
      veer(battle, ctx, who, BOLT, who.profile.M + ctx.dice.total(1, { rule: bolting, who }));
    },
  },
);

export const outOfControl = defineRule({
  id: 'wagon.control',
  name: 'Out of control',
  explanation:
    'On 1-3 the wagon swerves 45 degrees and goes 6". On 4-5 it is a runaway. On a 6 roll again: 1-2, it swerves; 3-4, it stops; 5, its pole snaps and it rolls 6" to a halt for good; 6, it overturns D6" away and is wrecked, and takes D3 Strength 4 hits.',
  says: 'The wagon of {who} is out of control',
  outcomes: { swerves: 'it swerves', bolts: 'it runs away', wild: 'it goes wild' },
});

const goingWild = defineRule({
  ...outOfControl,
  id: 'wagon.wild',
  outcomes: {
    swerves: 'it swerves',
    stops: 'it stops',
    snaps: 'its pole snaps',
    overturns: 'it overturns',
  },
});

const MISHAPS: DiceTable<'swerves' | 'bolts' | 'wild'> = [
  [3, 'swerves'],
  [5, 'bolts'],
  [6, 'wild'],
];
const DISASTERS: DiceTable<'swerves' | 'stops' | 'snaps' | 'overturns'> = [
  [2, 'swerves'],
  [4, 'stops'],
  [5, 'snaps'],
  [6, 'overturns'],
];

const SKID = 6;
/** More than any chassis has. */
const RUIN = 99;

export function goOutOfControl(battle: Battle, ctx: Referee, who: Warrior, worse = 0): void {
  const modifiers = worse > 0 ? [{ name: 'very difficult ground', value: worse }] : [];
  const mishap = ctx.dice.table(MISHAPS, { rule: outOfControl, who, modifiers });
  const result = mishap === 'wild' ? ctx.dice.table(DISASTERS, { rule: goingWild, who }) : mishap;
  if (result === 'swerves') veer(battle, ctx, who, SWERVE, SKID);
  if (result === 'bolts') addEffect(battle, who, runaway);
  if (result === 'snaps') {
    career(battle, ctx, who, SKID);
    setHarm(who, 'halted', 1);
  }
  if (result !== 'overturns') return;
  const heading = spaceOf(ctx).scatter(ctx, `The wagon of ${who.card.name} overturns`);
  career(battle, ctx, who, ctx.dice.total(1, { rule: bolting, who }), heading, 'that way');
  crash(battle, ctx, who, 4);
  setHarm(who, 'chassis', RUIN);
}

/** A hit on its team, whatever came of it, frightens them. */
export function startle(battle: Battle, ctx: Referee, who: Warrior): void {
  if (!harmOf(who, 'startled')) return;
  setHarm(who, 'startled', 0);
  if (who.profile.M > 0 && !isInCombat(battle, ctx, who, outOfControl))
    goOutOfControl(battle, ctx, who);
}
