import type { Decision } from '../../engine/decision.ts';
import type { GameEvent } from '../../engine/event.ts';
import type { Orders, OrderStage } from '../../mordheim/battle/orders.ts';
import type { TableScene } from '../../table/scene.ts';

/** What the player has in front of him. */
export interface Moment {
  readonly asking: Decision | undefined;
  /** Only those that have been shown. */
  readonly events: readonly GameEvent[];
  readonly scene: TableScene;
}

export interface Lesson {
  readonly id: string;
  readonly title: string;
  /** What the game is about here, and then what to do on the screen. */
  readonly idea: string;
  readonly how: string;
  /** The ids of the rules that say it in full. */
  readonly rules: readonly string[];
  readonly isDue: (moment: Moment) => boolean;
}

function during(stage: OrderStage): Lesson['isDue'] {
  return ({ asking }) => asking?.kind === 'orders' && (asking as Orders).stage === stage;
}

function after(rule: string): Lesson['isDue'] {
  return ({ events }) => events.some((event) => event.rule === rule);
}

/** Of those that are due, the first is shown: what has just happened comes before what to do next. */
export const LESSONS: readonly Lesson[] = [
  {
    id: 'welcome',
    title: 'Your first battle',
    idea: 'You lead the five of the Night Watch, on round orange bases, against five looters. Put two of them out of action and the rest may lose their nerve, which wins you the game.',
    how: 'The bar at the top always says what to do next. Dice are rolled for you.',
    rules: ['TURN-1', 'SKIRM-5'],
    isDue: ({ events }) => events.every(({ round }) => round === 0),
  },
  {
    id: 'combat',
    title: 'Combat',
    idea: 'Enemies who touch fight in both players’ turns. A blow must hit (Weapon Skill, WS) and then wound (Strength, S, against Toughness, T). Two against one is the way to win a fight.',
    how: 'Fights are rolled for you. Press any line of the log to read its rule.',
    rules: ['CC-1', 'CC-8', 'WND-3'],
    isDue: after('CC-8'),
  },
  {
    id: 'injuries',
    title: 'Injuries',
    idea: 'A wounded warrior rolls a die: 1 or 2 knocks him down, 3 or 4 stuns him, and 5 or 6 puts him out of action. The first two wear off in a turn or two.',
    how: 'Charge an enemy who is down before he gets up: he is easily finished.',
    rules: ['INJ-2', 'REC-3', 'CC-13'],
    isDue: after('INJ-2'),
  },
  {
    id: 'rout',
    title: 'The Rout test',
    idea: 'A warband with a quarter of its warriors out of action starts each turn by rolling two dice. More than its leader’s Leadership (Ld), and it flees and loses.',
    how: 'The Casualties bar under each warband’s name shows how near it is to that.',
    rules: ['ROUT-1', 'ROUT-5'],
    // At the first loss, since the first test may end the game.
    isDue: ({ scene }) => Object.values(scene.figures).some(({ place }) => place === 'outOfAction'),
  },
  {
    id: 'deploying',
    title: 'Deploying',
    idea: 'Each warband starts near its own edge. Keep yours together, with a clear view for your archers, Elke and Fritz.',
    how: 'Press a spot in the marked ground for each warrior, or Deploy for me.',
    rules: ['SKIRM-3'],
    isDue: ({ asking }) => asking?.kind === 'deployment',
  },
  {
    id: 'moving',
    title: 'Moving',
    idea: 'Each warrior may walk (green) or run twice as far (yellow), but a runner cannot shoot. The enemy comes from the far edge: run your fighters that way, and walk your archers.',
    how: 'Press the ground to move the ringed warrior, or drag any of yours. Table, beside the map, shows everyone.',
    rules: ['MOVE-2', 'MOVE-4'],
    isDue: during('moves'),
  },
  {
    id: 'shooting',
    title: 'Shooting',
    idea: 'An archer shoots once a turn, usually at the nearest enemy he can see. Cover, long range and having moved each make a hit less likely.',
    how: 'Press a marked enemy to shoot at him. The figure beside him is the chance of a hit.',
    rules: ['SHOOT-4', 'SHOOT-8'],
    isDue: during('shooting'),
  },
  {
    id: 'charging',
    title: 'Charging',
    idea: 'An enemy is within reach (red). A charge is the only way into a fight, and the charger strikes first. Charges come before all other moves.',
    how: 'Press a marked enemy to charge him, or End charges to hold back.',
    rules: ['CHG-3', 'CHG-9'],
    isDue: during('charges'),
  },
];
