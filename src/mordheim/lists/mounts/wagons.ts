import type { DiceTable } from '../../../engine/dice.ts';
import { defineRule } from '../../../engine/rule.ts';
import { direction } from '../../../table/geometry.ts';
import { ALREADY_MOVED, bar } from '../../battle/actions.ts';
import type { Attack } from '../../battle/attack.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../battle/battle.ts';
import { allAlone } from '../../battle/breaking.ts';
import type { Item } from '../../battle/equipment.ts';
import type { Feat } from '../../battle/feats.ts';
import { objectiveOf } from '../../battle/objective.ts';
import type { Space } from '../../battle/space.ts';
import { has, type SpecialRule } from '../../battle/special.ts';
import { hasMovedByOrder } from '../../battle/travel.ts';
import { nearest, opponentsOf } from '../../battle/warriors.ts';
import { profileFrom } from '../races.ts';
import { rare, ware } from '../wares.ts';
import { wagonLook } from './look.ts';
import { career, collision, goOutOfControl, outOfControl, startle } from './runaway.ts';
import { defineVehicle, goingOf, harmOf, isWrecked, type Build, type Vehicle } from './vehicle.ts';

// The wagons of Empire in Flames.

export const WAGON_BUILD: Build = {
  move: 10,
  base: 60,
  beast: profileFrom('8 1 0 3 3 1 3 0 5'),
  chassis: { T: 8, W: 4 },
  locations: [
    [2, 'team'],
    [3, 'driver'],
    [5, 'chassis'],
    [6, 'wheel'],
  ],
};

export const driving = defineRule({
  id: 'wagon.driving',
  name: 'Wagons',
  explanation:
    'A wagon moves 10", and never runs, charges, hides or flees. It is a Large Target: a missile’s hit is on a horse on 1-2, the driver on 3, the chassis (T8 W4) on 4-5 and a wheel (T6) on 6. It goes out of control if a horse is hit, on a 1 in difficult ground, and always in very difficult. It may drive out of a fight. Its driver cannot shoot while it moves.',
  ruling:
    'It is one model with its driver, on a 60 mm base, and takes no passengers. It turns freely, and crosses no wall. Blows are aimed at the driver, and need a 6 to hit. If he cannot be hurt, they are rolled for where they land. A team that is hemmed in by a fight does not bolt.',
  says: '{who} drives into difficult ground',
  outcomes: { passed: 'the wagon lurches through', failed: 'it is too much for the wagon' },
});

const lashing = defineRule({
  id: 'wagon.lash',
  name: 'The lash',
  explanation:
    'After it has moved, a wagon may go D6" more, straight ahead. On a 1 it does not: on a further 1-2 its next lash is halved, on 3-4 it has none next turn, and on 5-6 it is out of control.',
  says: '{who} lays on the lash',
});

const overdriven = defineRule({
  ...lashing,
  id: 'wagon.overdriven',
  says: 'The lash of {who} goes wrong',
  outcomes: { tired: 'the team is tiring', shaken: 'he is shaken', wild: 'he loses control' },
});

const OVERDRIVEN: DiceTable<'tired' | 'shaken' | 'wild'> = [
  [2, 'tired'],
  [4, 'shaken'],
  [6, 'wild'],
];

/** Each counter holds the round that it bears on. */
function holds(battle: Battle, who: Warrior, state: 'lashed' | 'tired' | 'shaken'): boolean {
  return who.counters[`wagon.${state}`] === battle.round;
}

function lash(battle: Battle, ctx: Referee, who: Warrior): void {
  setCounter(who, 'wagon.lashed', battle.round);
  const roll = ctx.dice.total(1, { rule: lashing, who });
  if (roll > 1)
    return career(battle, ctx, who, holds(battle, who, 'tired') ? Math.ceil(roll / 2) : roll);
  const result = ctx.dice.table(OVERDRIVEN, { rule: overdriven, who });
  if (result === 'wild') goOutOfControl(battle, ctx, who);
  else setCounter(who, `wagon.${result}`, battle.round + 1);
}

function lashFeat(battle: Battle, who: Warrior, space: Space): Feat[] {
  const hasMoved = space.allows(() => hasMovedByOrder(battle, who));
  if (
    !hasMoved ||
    holds(battle, who, 'lashed') ||
    holds(battle, who, 'shaken') ||
    harmOf(who, 'lame')
  )
    return [];
  const isInAHurry =
    objectiveOf(battle, who)?.urgent === true && who.turn.spent > who.profile.M - 1;
  const perform = (ctx: Referee): void => lash(battle, ctx, who);
  return [
    {
      id: 'lash',
      rule: lashing,
      label: 'Lay on the lash',
      worth: isInAHurry ? 0.1 : -0.1,
      perform,
    },
  ];
}

function driveClearFeat(battle: Battle, who: Warrior): Feat[] {
  const foe = nearest(who, opponentsOf(battle, who));
  if (!foe || who.turn.barred.move || who.turn.stoodUp || who.profile.M === 0) return [];
  const perform = (ctx: Referee): void => {
    bar(who, ALREADY_MOVED, 'move');
    career(battle, ctx, who, who.profile.M, direction(foe, who), 'out of the fight');
  };
  const worth = objectiveOf(battle, who) ? 0.2 : -0.2;
  return [
    { id: 'drive-clear', rule: driving, label: 'Drive straight out of the fight', worth, perform },
  ];
}

function isAtTheDriver({ kind, victim }: Attack): boolean {
  return kind === 'blow' && !has(victim, 'riding:bonded');
}

const DRIVEN: Partial<SpecialRule> = {
  forbids(action, { turn }) {
    if (action === 'charge' || action === 'hide') return 'driving a wagon';
    return (action === 'shoot' || action === 'cast') && turn.moved
      ? 'busy with the reins'
      : undefined;
  },
  defending(attack) {
    if (isAtTheDriver(attack)) attack.hitsOn = 6;
  },
  spares: (test) => test === allAlone,
  avoids: ({ kind }) => kind === 'flight',
  feats: (stage, who, battle, space) =>
    stage === 'moves' ? [...lashFeat(battle, who, space), ...driveClearFeat(battle, who)] : [],
  forecast(legs, _, battle) {
    const going = goingOf(battle, legs);
    const text = 'The wagon may go out of control.';
    return going > 1
      ? [{ rule: driving, text, at: legs.at(-1)!.to, danger: going > 2 ? 0.9 : 1 / 6 }]
      : [];
  },
  waylays(legs, who, battle, ctx) {
    const going = goingOf(battle, legs);
    // One that is out of control already has troubles enough.
    if (going === 1 || !hasMovedByOrder(battle, who) || who.counters[driving.id] === battle.turn)
      return undefined;
    const strike = (): boolean => {
      setCounter(who, driving.id, battle.turn);
      if (going === 2 && ctx.dice.atLeast(2, { rule: driving, who })) return true;
      goOutOfControl(battle, ctx, who, Number(going > 2));
      return false;
    };
    return { after: Infinity, strike };
  },
  turnEnds: (who, battle, ctx) => startle(battle, ctx, who),
};

export type WagonSpec = Pick<Item, 'id' | 'name' | 'cost' | 'explanation'> &
  Partial<Pick<Item, 'aka' | 'ruling' | 'objective' | 'between' | 'turnEnds'>> & {
    readonly timber: string;
    readonly build?: Build;
    /** Whether its owner has it no more, once the battle is over. A wreck is, unless this is given. */
    readonly isLost?: (owner: Warrior, battle: Battle) => boolean;
  };

export function defineWagon({
  timber,
  build = WAGON_BUILD,
  isLost = isWrecked,
  ...spec
}: WagonSpec): Vehicle {
  return defineVehicle({
    ...spec,
    explanation: `${spec.explanation} ${driving.explanation}`,
    ruling: [spec.ruling, driving.ruling].filter(Boolean).join(' '),
    needs: [driving, lashing, outOfControl, collision],
    build,
    look: wagonLook(timber, '#b07a45'),
    isLocated: (attack) => !isAtTheDriver(attack),
    driven: DRIVEN,
    isLost,
  });
}

export const WAGON = ware(
  defineWagon({
    id: 'wagon',
    name: 'Wagon',
    aka: ['Stagecoach', 'Stage Coach'],
    cost: 180,
    explanation: 'With its two horses.',
    timber: '#a9692f',
  }),
  { ...rare(7), category: 'mount', not: ['trait:large'] },
);
