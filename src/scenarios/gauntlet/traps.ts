import {
  addEffect,
  definePart,
  defineRule,
  defineSpecialRule,
  drop,
  has,
  hasEffect,
  namesOf,
  onTable,
  passesLeadership,
  rollTable,
  setCounter,
  spaceOf,
  within,
  type Battle,
  type Dice,
  type DiceTable,
  type Referee,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import { NOBODY } from '../../kit/table.ts';
import {
  adjusted,
  fleeTowardsEdge,
  ignoresPsychology,
  inflict,
  isStanding,
  passesTest,
  plainAttack,
  refresh,
  takeHits,
} from '../../kit/warriors.ts';
import { holdFast } from './holding.ts';
import { POISONED } from './looks.ts';
import { openPit } from './pit.ts';
import { dropCage } from './cage.ts';
import { snare } from './snare.ts';
import { survive } from './survival.ts';
import { treasureKindOf } from './treasure.ts';

const TRAPS = [
  [2, 'ball'],
  [4, 'pit'],
  [6, 'cage'],
  [7, 'arrows'],
  [9, 'terror'],
  [11, 'snare'],
  [12, 'poison'],
] as const satisfies DiceTable<string>;

export const whichTrap = defineRule({
  id: 'GAUNT-4',
  name: 'Which trap',
  explanation: 'Roll for each trap that is sprung.',
  ruling: 'Traps cause no critical hits, and armour saves apply.',
  table: rollTable('2D6', TRAPS, {
    ball: 'Spiked ball',
    pit: 'Spiked pit',
    arrows: 'Arrow trap',
    terror: 'Terror trap',
  }),
  says: 'The trap',
  outcomes: {
    ball: 'a swinging spiked ball',
    pit: 'a spiked pit',
    cage: 'a cage',
    arrows: 'a hail of bolts',
    terror: 'a shower of gore',
    snare: 'a net',
    poison: 'a poisoned dart',
  },
});

export const ball = defineRule({
  id: 'GAUNT-5',
  name: 'Spiked ball',
  explanation: 'He passes an Initiative test or takes a Strength 5 hit.',
  says: '{who} tests Initiative to duck the ball',
});

export const arrows = defineRule({
  id: 'GAUNT-8',
  name: 'Arrow trap',
  explanation: 'Bolts hit on 5+, at Strength 3.',
  ruling: 'The text gives no number, so each victim faces one bolt, or D3 if the players prefer.',
  says: 'Bolts fly at {who}',
});

const countingBolts = definePart(arrows, 'count', 'Bolts loosed at {who}');

export const terror = defineRule({
  id: 'GAUNT-9',
  name: 'Terror trap',
  explanation: 'He and everyone within 2" must test their nerve, unless immune to psychology.',
  ruling:
    'The text says Rout test but switches those off, so each tests Leadership or flees 2D6" towards his own deployment zone, rallying as usual. Those who are down or held fast stay put, and a bearer drops the treasure first.',
  says: '{who} tests Leadership under the gore',
});

const panicking = definePart(terror, 'panic', '{who} loses his nerve');
const bolting = definePart(terror, 'flight', '{who} runs for the way out');

export const poison: SpecialRule = defineSpecialRule({
  id: 'GAUNT-11',
  name: 'Poison',
  badge: POISONED,
  explanation:
    'From his next turn he loses 1 Initiative and 1 Leadership each turn, and is out of action when either is 0.',
  ruling: 'Those immune to poison ignore it, and the loss ends with the battle.',
  due: [{ phase: 'Recovery', text: 'The poisoned grow weaker.', isPlayed: true }],
  outcomes: {
    poisoned: '{who} is poisoned',
    immune: 'The poison does nothing to {who}',
    worse: 'The poison works on {who}: Initiative {initiative}, Leadership {leadership}',
  },
  profile: (profile, { counters }) =>
    adjusted(profile, { I: -(counters[poison.id] ?? 0), Ld: -(counters[poison.id] ?? 0) }),
  lapses: (who, battle, ctx) => survive(battle, ctx, who),
  warning: ({ profile }) =>
    `Poisoned: out of action in ${Math.min(profile.I, profile.Ld)} of his turns.`,
  turnStarts(who, battle, ctx) {
    if (who.side !== battle.side) return;
    setCounter(who, poison.id, (who.counters[poison.id] ?? 0) + 1);
    refresh(battle, who);
    const { I, Ld } = who.profile;
    ctx.note({ rule: poison, who, outcome: 'worse', facts: { initiative: I, leadership: Ld } });
    if (I === 0 || Ld === 0) inflict(battle, ctx, who, 'outOfAction', undefined, poison);
  },
});

export type Trap = (typeof TRAPS)[number][1];

function rollTrap(dice: Dice, who: Warrior): Trap {
  return dice.table(TRAPS, { rule: whichTrap, who }, 2);
}

type Effect = (battle: Battle, ctx: Referee, victims: readonly Warrior[]) => void;

function eachVictim(effect: (battle: Battle, ctx: Referee, who: Warrior) => void): Effect {
  return (battle, ctx, victims) => victims.forEach((who) => effect(battle, ctx, who));
}

const SPLASH = 2;

function mayBolt(who: Warrior): boolean {
  return isStanding(who) && !has(who, 'held');
}

function terrify(battle: Battle, ctx: Referee, victims: readonly Warrior[]): void {
  const warriors = onTable(battle).filter(({ side }) => side !== NOBODY);
  const space = spaceOf(ctx);
  const near = space.which(
    { rule: terror, prompt: `Who else is within ${SPLASH}" of ${namesOf(victims)}?` },
    warriors.filter((other) => !victims.includes(other)),
    (other) => victims.some((victim) => within(SPLASH, victim, other)),
  );
  const doused = warriors.filter((who) => victims.includes(who) || near.includes(who));
  // All test before any runs, so a leader steadies the others even if he then bolts.
  const shaken = doused.filter(
    (who) =>
      mayBolt(who) &&
      !ignoresPsychology(battle, who, space) &&
      !passesLeadership(battle, ctx, who, terror),
  );
  for (const who of shaken) {
    // One who ran before him may have sprung a trap on him.
    if (!mayBolt(who)) continue;
    ctx.note({ rule: panicking, who, ruled: true });
    drop(battle, ctx, who, treasureKindOf(battle));
    const way = 'towards his own deployment zone, and tests for traps on the way';
    fleeTowardsEdge(battle, ctx, who, bolting, way);
  }
  for (const who of victims) survive(battle, ctx, who);
}

const EFFECTS: Readonly<Record<Trap, Effect>> = {
  ball: eachVictim((battle, ctx, who) => {
    if (!passesTest(ctx, who, { rule: ball, on: 'I' }))
      takeHits(battle, ctx, plainAttack('hazard', ball, undefined, who, 5), 1);
    survive(battle, ctx, who);
  }),
  pit: openPit,
  cage: dropCage,
  arrows: eachVictim((battle, ctx, who) => {
    const bolts = battle.options['bolts'] === 'D3' ? ctx.dice.d3({ rule: countingBolts, who }) : 1;
    const { successes } = ctx.dice.pool(bolts, 5, { rule: arrows, who, outcomes: ['hit', 'miss'] });
    takeHits(battle, ctx, plainAttack('hazard', arrows, undefined, who, 3), successes);
    survive(battle, ctx, who);
  }),
  terror: terrify,
  snare: eachVictim((battle, ctx, who) => {
    holdFast(battle, who, snare);
    ctx.note({ rule: snare, who });
  }),
  poison: eachVictim((battle, ctx, who) => {
    const immune = has(who, 'immuneToPoison');
    if (!immune && !hasEffect(who, poison)) addEffect(battle, who, poison);
    ctx.note({ rule: poison, who, outcome: immune ? 'immune' : 'poisoned', ruled: immune });
    if (immune) survive(battle, ctx, who);
  }),
};

/** Springs a trap on some warriors. The first is the one who set it off. */
export function springTrap(battle: Battle, ctx: Referee, victims: readonly Warrior[]): void {
  EFFECTS[rollTrap(ctx.dice, victims[0]!)](battle, ctx, victims);
}
