import type { Battle, Referee, Stage, Unit } from '../../fantasy/battle/battle.ts';
import { takeOff } from '../../fantasy/battle/casualties.ts';
import { joining, succeed } from '../../fantasy/battle/characters.ts';
import { takingTurns } from '../../fantasy/battle/orders.ts';
import { PHASES } from '../../fantasy/battle/phases.ts';
import { callReserves } from '../../fantasy/battle/reserves.ts';
import { hooks, is } from '../../fantasy/battle/special.ts';
import { exitOf } from '../../fantasy/battle/ground.ts';
import { beginTurn, passTurn } from '../../fantasy/battle/turn.ts';
import { findUnit, holderOf, unitsOf } from '../../fantasy/battle/units.ts';
import { concede, margins, TURNS } from '../../fantasy/battle/victory.ts';
import { rollSurge, surgersOf } from '../../fantasy/lists/slayers/surge.ts';
import { crossChasm, crossing, neededToCross } from '../../scenarios/into-the-depths/chasms.ts';
import { escaping, intoTheDepths } from '../../scenarios/into-the-depths/index.ts';
import { deploying, seatOf, surging, underway } from '../../scenarios/into-the-depths/set-up.ts';
import type { Setup } from '../../session/index.ts';
import { mapOf } from '../../table/map.ts';
import { joiningDeeds, lossDeeds, parkUnits, unitCorrections } from '../armies/units.ts';
import { askSide, correctClock } from '../asking.ts';
import {
  dueAmong,
  GROUPS,
  NEXT,
  nextChore,
  type Chore,
  type Deed,
  type Guide,
  type Reminder,
} from '../guide.ts';
import { tell } from '../questions.ts';

const STAGES: readonly Stage[] = ['moves', 'magic', 'shooting', 'combat'];

function setOut({ units }: Battle, waiting: Unit['place']): void {
  for (const unit of units) if (unit.place === waiting) unit.place = 'table';
}

function surge(battle: Battle, ctx: Referee): void {
  for (const unit of surgersOf(battle, seatOf(battle, 'slayers')))
    tell(ctx, `${unit.name}: go ${rollSurge(ctx.dice, unit, surging)}" straight ahead`);
}

const CHECKLIST: readonly Chore<Battle>[] = [
  { title: 'Lay out the Underway', rules: [underway] },
  { title: 'Deploy', rules: [deploying], perform: (battle) => setOut(battle, 'waiting') },
  {
    title: 'Join characters to units',
    hint: 'Tap any character below who starts in a unit.',
    rules: [joining],
  },
  {
    title: 'Roll for the surge',
    hint: 'A unit that goes on to a chasm tests as the game begins: tap it then.',
    rules: [surging],
    perform: surge,
  },
];

const REMINDERS: readonly Reminder<Battle>[] = [
  {
    phase: PHASES.moves,
    rule: takingTurns,
    text: 'Charges, rallying, compulsory moves, the rest.',
  },
  { phase: PHASES.moves, rule: crossing, text: 'A unit that steps on to a chasm tests: tap it.' },
  {
    phase: PHASES.moves,
    rule: escaping,
    text: 'Mark each Ogre unit that leaves by the south-west corner.',
    when: (battle) => exitOf(battle, battle.side) !== undefined,
  },
  { phase: PHASES.magic, rule: takingTurns, text: 'Cast and dispel, and mark any losses.' },
  { phase: PHASES.shooting, rule: takingTurns, text: 'Shoot, and mark any losses.' },
  { phase: PHASES.combat, rule: crossing, text: 'Fight. Flight and pursuit test at chasms too.' },
  {
    phase: PHASES.combat,
    rule: margins,
    text: 'The game ends with the last round.',
    when: ({ round }) => round === TURNS,
  },
];

const UNIT_HOOKS = {
  [PHASES.moves]: ['turnStarts', 'chargesDeclared', 'movesEnd'],
  [PHASES.combat]: ['turnEnds'],
} as const;

function due(battle: Battle): Reminder[] {
  const phase = PHASES[battle.stage];
  const theirs = unitsOf(battle, battle.side).flatMap(({ name, rules }) =>
    (UNIT_HOOKS[phase] ?? [])
      .flatMap((hook) => hooks(rules, hook))
      .map((rule) => ({ phase, rule, text: `${rule.name}: ${name}.` })),
  );
  return [...dueAmong(REMINDERS, phase, battle), ...theirs];
}

function startTurn(battle: Battle, ctx: Referee): void {
  if (battle.result) return;
  callReserves(battle, ctx);
  setOut(battle, 'arriving');
  battle.stage = 'moves';
}

function tableDeeds(battle: Battle): Deed<Battle>[] {
  const concession: Deed<Battle> = {
    id: 'concede',
    label: 'An army concedes',
    group: GROUPS.ending,
    perform: (ctx) => concede(battle, ctx, askSide(ctx, 'Who concedes?', battle.sides)),
  };
  if (battle.round === 0) {
    const begin = (ctx: Referee): void => {
      battle.round = 1;
      beginTurn(battle, ctx, battle.firstSide);
      startTurn(battle, ctx);
    };
    return [nextChore(battle, CHECKLIST, begin), concession];
  }
  const group = GROUPS.onward;
  const next = STAGES[STAGES.indexOf(battle.stage) + 1];
  const endTurn = (ctx: Referee): void => {
    passTurn(battle, ctx);
    startTurn(battle, ctx);
  };
  return [
    { id: next ? 'end-turn' : NEXT, label: 'End turn', group, perform: endTurn },
    ...(next
      ? [{ id: NEXT, label: PHASES[next], group, perform: () => (battle.stage = next) }]
      : []),
    correctClock(battle, TURNS),
    concession,
  ];
}

function underwayDeeds(battle: Battle, unit: Unit): Deed<Battle>[] {
  const group = 'In the Underway';
  const cross: Deed<Battle> = {
    id: 'chasm',
    label: 'Crosses a chasm',
    hint: `${neededToCross(unit)} or less`,
    group,
    perform: (ctx) => crossChasm(battle, ctx, unit),
  };
  const leave: Deed<Battle> = {
    id: 'leave',
    label: 'Leaves by the way out',
    group,
    perform(ctx) {
      takeOff(battle, unit, 'exited');
      ctx.note({ rule: escaping, who: unit });
    },
  };
  const mayLeave = exitOf(battle, unit.side) && !is(unit, 'neverExits') && !unit.fleeing;
  return mayLeave ? [cross, leave] : [cross];
}

function start({ seats, options }: Setup): Battle {
  const armies = seats.map(({ force }) => force);
  const battle = depthsGuide.scenario.start(armies, options);
  battle.firstSide = seatOf(battle, 'slayers');
  parkUnits(battle);
  return battle;
}

export const depthsGuide: Guide<Battle> = {
  scenario: intoTheDepths,
  phases: STAGES.map((stage) => PHASES[stage]),
  checklist: CHECKLIST,
  reminders: REMINDERS,
  start,
  deeds(battle, id, setup) {
    if (id === null) return tableDeeds(battle);
    const unit = findUnit(battle, id);
    if (!unit) return [];
    if (battle.round === 0) return joiningDeeds(battle, unit);
    const isHere = holderOf(battle, unit).place === 'table';
    return [
      ...(unit.place === 'table' ? underwayDeeds(battle, unit) : []),
      ...(isHere ? [...lossDeeds(battle, unit), ...joiningDeeds(battle, unit)] : []),
      ...unitCorrections(battle, unit, () => start(setup)),
    ];
  },
  settle(battle) {
    for (const unit of battle.units) if (unit.place === 'table') succeed(battle, unit);
    parkUnits(battle);
  },
  due,
  notices: (battle) =>
    battle.round === 0 ? [] : [{ label: 'Round', value: `${battle.round} of ${TURNS}` }],
  plan: (battle) => mapOf(intoTheDepths, battle),
};
