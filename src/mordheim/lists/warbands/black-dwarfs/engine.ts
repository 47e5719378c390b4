import { definePart, defineRule } from '../../../../engine/rule.ts';
import { bar } from '../../../battle/actions.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../../battle/battle.ts';
import type { Item } from '../../../battle/equipment.ts';
import { award } from '../../../battle/experience.ts';
import { mainWeaponOf } from '../../../battle/hands.ts';
import { whyNotCast } from '../../../battle/magic.ts';
import { countOf, has, type SpecialRule } from '../../../battle/special.ts';
import { findWarrior, isStanding, touching } from '../../../battle/warriors.ts';
import type { Downtime } from '../../../downtime.ts';
import { comradesOf, loseItem, remember, useUp } from '../../belongings.ts';
import { item, special } from '../../define.ts';
import { isWrecked } from '../../mounts/vehicle.ts';
import { defineWagon, WAGON_BUILD } from '../../mounts/wagons.ts';
import { profileFrom } from '../../races.ts';
import { ritualsOfHashut } from './rituals.ts';

// The prison on wheels, and what becomes of those inside it.

const CELLS = 6;

export const captive: Item = item(
  'captive',
  'Captive',
  0,
  'A prisoner of the Engine of Chaos, for Hashut’s Reward. One who is given to the Sorcerer can be sacrificed in a battle, but is lost if the Engine is wrecked or unlocked.',
  {
    ruling: 'He is off his own warband’s roster for good.',
    afterBattle(keeper, battle) {
      if (!comradesOf(battle, keeper).some(isOpened)) return;
      for (let left = countOf(captive.id, keeper.equipment); left > 0; left--)
        useUp(keeper, captive);
    },
  },
);

const caught = defineRule({
  id: 'man-catcher.caught',
  name: 'Caught',
  explanation: 'He is locked in the Engine of Chaos, and makes no injury roll.',
  says: '{who} is dragged to the Engine of Chaos',
  between: { caged: true },
});

function driverOf(battle: Battle, comrade: Warrior): Warrior | undefined {
  return comradesOf(battle, comrade).find(({ equipment }) => equipment.includes(engine.id));
}

function isOpened(who: Warrior): boolean {
  return (
    who.card.equipment.includes(engine.id) && (isWrecked(who) || who.counters[unlocking.id] === 1)
  );
}

/** The keys pass to whoever fells the one who has them. */
function keyHolder(battle: Battle, gaoler: Warrior): Warrior | undefined {
  let holder: Warrior | undefined = gaoler;
  for (let i = 0; holder?.place === 'outOfAction' && i < battle.warriors.length; i++)
    holder = findWarrior(battle, holder.felledBy ?? '');
  return holder;
}

const rewarding = defineRule({
  id: 'engine-of-chaos.reward',
  name: 'Hashut’s Reward',
  explanation: `After a battle the driver may take all the captives to the Dark Lands, and misses the next game. For 1-3 the leader earns 1 experience; for 4-5 the Heroes share D3; for 6 they share 2D3, and the warband has D6 × 5 gold crowns.`,
  ruling: `The reward comes at once, and for no more than ${CELLS}.`,
  says: '{who} rolls for Hashut’s Reward',
});

function seekReward(driver: Downtime): void {
  const count = Math.min(CELLS, driver.owned(captive.id));
  if (count === 0) return;
  const { id } = driver.choose(
    rewarding,
    `Captives in the Engine: ${count}. Does ${driver.member.name} take them to the Dark Lands?`,
    [
      { id: 'go', label: 'Take them', worth: count - 3.5 },
      { id: 'keep', label: 'Not yet', worth: 0 },
    ],
  );
  if (id === 'keep') return;
  driver.discard(captive.id);
  driver.missGames(1);
  if (count <= 3) return driver.ofLeader()?.earn(1, rewarding.name);
  const d3 = (): number => driver.dice.d3(driver.about(rewarding));
  driver.shareExperience(count < CELLS ? d3() : d3() + d3(), rewarding.name);
  if (count === CELLS) driver.findGold(5 * driver.dice.total(1, driver.about(rewarding)));
}

export const engine: Item = defineWagon({
  id: 'engine-of-chaos',
  name: 'Engine of Chaos',
  cost: 195,
  explanation: `A wagon for captives, drawn by a Daemon (T6) at 6". It holds those whom the warband catches, captures or finds in the ruins. An enemy who fells a Gaoler has his keys, and opens it by ending a turn against it; a wreck is open too. ${rewarding.explanation} In all else it is a wagon.`,
  ruling:
    'Its Daemon is hit as a pair of beasts is. Opening it frees those caught in this battle, and those that the Sorcerer holds.',
  timber: '#4a3038',
  build: { ...WAGON_BUILD, move: 6, beast: profileFrom('6 0 0 0 6 3 0 0 0') },
  between: { cages: captive.id, deed: seekReward },
  turnEnds(who, battle, ctx) {
    if (isOpened(who)) return;
    const holders = comradesOf(battle, who)
      .filter(({ card }) => card.kind === 'gaoler')
      .map((each) => keyHolder(battle, each));
    const whom = touching(battle, who).find(
      (other) => other.owner !== who.owner && isStanding(other) && holders.includes(other),
    );
    if (!whom) return;
    setCounter(who, unlocking.id, 1);
    ctx.note({ rule: unlocking, who, whom });
  },
  isLost(driver, battle) {
    if (isOpened(driver)) return isWrecked(driver);
    // The captor's warband is known to others only by the battle's result.
    remember(driver, cage);
    for (const victim of battle.warriors)
      if (victim.counters[caught.id] === driver.owner + 1) remember(victim, caught);
    return false;
  },
});

const cage = defineRule({
  id: 'engine-of-chaos.cage',
  name: 'An Engine of Chaos',
  explanation: 'A Hero whom its warband captures is locked in it.',
  between: { cages: captive.id },
});
const unlocking = definePart(
  engine,
  'keys',
  '{whom} unlocks the Engine of {who}, and its captives run',
);

export const manCatcher: Item = item(
  'man-catcher',
  'Man-catcher',
  25,
  `Takes both hands. If the warband has an Engine of Chaos in the battle, whoever it puts out of action is its captive, with no injury roll. It takes no more than ${CELLS}, and no animal or Large Target.`,
  {
    melee: { grip: 'twoHands' },
    befalls(happening, who, battle, ctx) {
      if (
        happening.kind !== 'downs' ||
        happening.injury !== 'outOfAction' ||
        battle.stage !== 'combat'
      )
        return;
      const { victim } = happening;
      const held = battle.warriors.filter(({ counters }) => counters[caught.id] === who.owner + 1);
      if (mainWeaponOf(who).id !== manCatcher.id || !driverOf(battle, who) || held.length >= CELLS)
        return;
      if (has(victim, 'large') || has(victim, 'animal') || victim.owner === who.owner) return;
      setCounter(victim, caught.id, who.owner + 1);
      ctx.note({ rule: caught, who: victim });
    },
  },
);

const DIFFICULTY = 10;

function sacrifice(battle: Battle, ctx: Referee, who: Warrior, count: number): void {
  bar(who, 'tried a spell this turn', 'cast', 'shoot');
  for (let i = 0; i < count; i++) loseItem(battle, who, captive);
  const modifiers = count > 1 ? [{ name: 'more captives', value: count - 1 }] : [];
  if (ctx.dice.atLeast(DIFFICULTY, { rule: sacrificialRitual, who, modifiers }, 2))
    award(ctx, who, sacrificialRitual.name, ctx.dice.d3({ rule: favour, who }));
}

export const sacrificialRitual: SpecialRule = special(
  'sacrificial-ritual',
  'Sacrificial Ritual',
  `Against an Engine of Chaos, in place of a spell, he may sacrifice captives that he holds. If 2D6, plus 1 for each after the first, reaches ${DIFFICULTY}, he earns D3 experience.`,
  {
    ruling: 'He may be its driver.',
    says: '{who} offers up his captives',
    outcomes: { passed: 'Hashut is pleased', failed: 'Hashut is silent' },
    feats(stage, who, battle, space) {
      const driver =
        stage === 'shooting' && who.equipment.includes(captive.id) && driverOf(battle, who);
      if (!driver || whyNotCast(battle, who, ritualsOfHashut.spells[0]!)) return [];
      if (driver !== who && !space.allows(() => touching(battle, who).includes(driver))) return [];
      return Array.from({ length: countOf(captive.id, who.equipment) }, (_, i) => ({
        id: `sacrifice-${i + 1}`,
        rule: sacrificialRitual,
        label: `Sacrifice ${i + 1} to Hashut, needing ${Math.max(2, DIFFICULTY - i)}`,
        worth: 0.02 * (i + 1),
        perform: (ctx: Referee) => sacrifice(battle, ctx, who, i + 1),
      }));
    },
  },
);

const favour = definePart(sacrificialRitual, 'favour', '{who} rolls for Hashut’s favour');
