import { setCounter, type Battle, type Warrior } from '../../mordheim/battle/battle.ts';
import { hasEffect, removeEffect } from '../../mordheim/battle/effects.ts';
import { bearerOf, markersOf } from '../../mordheim/battle/markers.ts';
import { runOf } from '../../mordheim/battle/movement.ts';
import { PHASES } from '../../mordheim/battle/scene.ts';
import { has } from '../../mordheim/battle/special.ts';
import { friendsOf, isSteady, onTable } from '../../mordheim/battle/warriors.ts';
import { askWhich, askWho } from '../../mordheim/real-table/asking.ts';
import { tell } from '../../mordheim/real-table/telling.ts';
import {
  cage,
  dropCage,
  inmatesOf,
  removeEmptyCages,
  strikeCage,
} from '../../scenarios/gauntlet/cage.ts';
import { buildDungeon, homeOf, layout } from '../../scenarios/gauntlet/dungeon.ts';
import { TURNS_TO_HOLD, winning } from '../../scenarios/gauntlet/ending.ts';
import { gauntlet } from '../../scenarios/gauntlet/index.ts';
import { numberOf } from '../../scenarios/gauntlet/options.ts';
import { climbOut, isFitToClimb, pit } from '../../scenarios/gauntlet/pit.ts';
import { buildTable, rollForFirstTurn, wyrdstone } from '../../scenarios/gauntlet/set-up.ts';
import { cutFree, freeing, mayCutFree, snare } from '../../scenarios/gauntlet/snare.ts';
import { guardians, specialTraps } from '../../scenarios/gauntlet/special-traps.ts';
import {
  fightingAmongTraps,
  neededToSpring,
  shootingAmongTraps,
  springsTrap,
  springsTrapInCombat,
  stepOnTrap,
  trapTest,
  whereItStrikes,
} from '../../scenarios/gauntlet/trap-tests.ts';
import { poison, springTrap } from '../../scenarios/gauntlet/traps.ts';
import {
  greatTreasure,
  HELD,
  treasureKindOf,
  treasureOf,
} from '../../scenarios/gauntlet/treasure.ts';
import { pointOn, type Rect } from '../../table/geometry.ts';
import { askNumber, correction } from '../asking.ts';
import type { Deed } from '../guide.ts';
import { measure, STAND_OFF, type Measure, type Plan } from '../plan.ts';
import { carryingDeeds } from '../warbands/carrying.ts';
import { setOut, warbandGuide } from '../warbands/guide.ts';
import { isPlayersTurn } from '../warbands/reminders.ts';

function moveDeeds(battle: Battle, who: Warrior): Deed<Battle>[] {
  if (has(who, 'held') || who.posture === 'stunned') return [];
  const farthest = Math.max(...trapTest.milestones!, Math.floor(runOf(who)));
  return Array.from({ length: farthest }, (_, i) => {
    const inches = i + 1;
    const needed = neededToSpring(battle, who, inches);
    return {
      id: `move-${inches}`,
      label: `${inches}"`,
      title: 'Trap test',
      hint: needed > 6 ? 'safe' : `${Math.max(1, needed)}+`,
      group: 'Moves in a trap zone',
      perform(ctx) {
        who.turn.moved = true;
        if (!springsTrap(ctx.dice, battle, who, inches)) return;
        tell(ctx, whereItStrikes.explanation);
        stepOnTrap(battle, ctx, who);
      },
    };
  });
}

function trapDeeds(battle: Battle, who: Warrior): Deed<Battle>[] {
  if (!isSteady(who)) return [];
  const group = 'Traps';
  const deeds: Deed<Battle>[] = [];
  if (hasEffect(who, pit) && isFitToClimb(who)) {
    const perform: Deed<Battle>['perform'] = (ctx) => climbOut(battle, ctx, who);
    deeds.push({ id: 'climb', label: 'Tries to climb out', group, perform });
  }
  deeds.push({
    id: 'fight',
    label: 'Fights in a trap zone',
    group,
    perform(ctx) {
      if (!springsTrapInCombat(ctx.dice, battle, who, [])) return;
      const query = { rule: fightingAmongTraps, prompt: 'Who else is in that combat?' };
      const others = onTable(battle).filter((other) => other !== who);
      springTrap(battle, ctx, [who, ...askWhich(ctx, query, others)]);
    },
  });
  for (const bars of who.turn.fought ? [] : markersOf(battle, cage)) {
    const inmates = inmatesOf(battle, bars);
    deeds.push({
      id: `strike-${bars.id}`,
      label: inmates.includes(who)
        ? 'Attacks his cage'
        : `Attacks the cage of ${inmates[0]!.card.name}`,
      group,
      perform: (ctx) => strikeCage(battle, ctx, who, bars),
    });
  }
  const snared = friendsOf(battle, who).filter((friend) => hasEffect(friend, snare));
  if (snared.length > 0 && mayCutFree(who)) {
    deeds.push({
      id: 'free',
      label: snared.length > 1 ? 'Cuts a friend free' : `Cuts ${snared[0]!.card.name} free`,
      group,
      perform: (ctx) =>
        cutFree(battle, ctx, who, askWho(ctx, { rule: freeing, prompt: 'Whom?' }, snared)),
    });
  }
  return deeds;
}

function treasureDeeds(battle: Battle, who: Warrior): Deed<Battle>[] {
  const group = 'Treasure';
  const home: Deed<Battle> = {
    id: 'home',
    label: 'Carries the treasure home',
    group,
    // The scenario's own judge finds him there.
    perform: () => Object.assign(who, pointOn(homeOf(battle, who.side), 0, 0)),
  };
  return [
    ...(treasureOf(battle).bearer === who.id ? [home] : []),
    ...carryingDeeds(battle, who, treasureKindOf(battle), [group, 'the treasure'], (ctx) =>
      specialTraps.moved!(who, who, battle, ctx),
    ),
    ...carryingDeeds(battle, who, wyrdstone, [group, 'wyrdstone']),
  ];
}

function plan({ options, sides }: Battle): Plan {
  const { table, regions, centre } = buildDungeon(options, sides.length);
  const radius = numberOf(options, 'chamber') / 2;
  const [traps, home] = regions.map(({ area }) => area) as [Rect, Rect];
  const alongside = (zone: Rect): Measure => ({
    from: pointOn(zone, -zone.halfLength, zone.halfWidth + STAND_OFF),
    to: pointOn(zone, zone.halfLength, zone.halfWidth + STAND_OFF),
  });
  const end = home.halfLength + STAND_OFF;
  return {
    grounds: table.pieces.flatMap(({ grounds = [] }) => grounds),
    zones: regions.filter(({ purpose }) => purpose !== 'exit'),
    measures: [
      alongside(traps),
      alongside(home),
      { from: pointOn(home, end, -home.halfWidth), to: pointOn(home, end, home.halfWidth) },
      measure(centre.x - radius, centre.y, centre.x + radius, centre.y),
    ],
    labels: [
      { x: traps.x, y: traps.y, text: 'Traps' },
      { x: centre.x, y: centre.y + radius / 2.5, text: 'Treasure' },
    ],
  };
}

export const gauntletGuide = warbandGuide({
  scenario: gauntlet,
  checklist: [
    { title: 'Build the dungeon', rules: [layout] },
    { title: 'Place the treasure and wyrdstone', rules: [greatTreasure], perform: buildTable },
    {
      title: 'Deploy',
      hint: 'Each warband goes in the coloured zone at the end of its corridor.',
      rules: [],
      perform: ({ warriors }) => setOut(warriors),
    },
    { title: 'Roll for the first turn', rules: [], perform: rollForFirstTurn },
  ],
  conditions: [
    { rule: pit },
    {
      rule: cage,
      set(battle, ctx, who, isOn) {
        if (isOn) return dropCage(battle, ctx, [who]);
        removeEffect(battle, who, cage);
        removeEmptyCages(battle);
      },
    },
    { rule: snare },
    { rule: poison },
  ],
  reminders: [
    {
      phase: PHASES.recovery,
      rule: winning,
      text: 'Count the turns that the treasure is held.',
      isPlayed: true,
    },
    { phase: PHASES.recovery, rule: poison, text: 'The poisoned grow weaker.', isPlayed: true },
    {
      phase: PHASES.moves,
      rule: trapTest,
      text: 'Any move that touches a trap zone takes a test, flight too: tap the warrior.',
    },
    {
      phase: PHASES.moves,
      rule: guardians,
      text: 'Zombies go for whoever bears the treasure.',
      when: (battle) => !isPlayersTurn(battle),
    },
    ...[
      { phase: PHASES.moves, rule: pit, text: 'Those in a pit may try to climb out.' },
      { phase: PHASES.moves, rule: snare, text: 'A friend may cut the snared free.' },
      { phase: PHASES.combat, rule: cage, text: 'Cages may be attacked.' },
    ].map((reminder) => ({
      ...reminder,
      when: ({ warriors, side }: Battle) =>
        warriors.some((who) => who.side === side && hasEffect(who, reminder.rule)),
    })),
    {
      phase: PHASES.shooting,
      rule: shootingAmongTraps,
      text: 'Whoever sprang a trap while moving does not shoot.',
    },
    {
      phase: PHASES.combat,
      rule: fightingAmongTraps,
      text: 'Before blows, each who fights in a trap zone takes a test. So does one who then flees.',
    },
  ],
  deeds: (battle, who) => [
    ...moveDeeds(battle, who),
    ...trapDeeds(battle, who),
    ...treasureDeeds(battle, who),
  ],
  tableDeeds: (battle) =>
    treasureOf(battle).bearer
      ? [
          correction('held', 'The hold on the treasure', (ctx) => {
            const turns = askNumber(ctx, 'How many turns has it been held?', 0, TURNS_TO_HOLD - 1);
            setCounter(battle, HELD, turns);
            return `the treasure has been held for ${turns} of ${TURNS_TO_HOLD} turns`;
          }),
        ]
      : [],
  notices(battle) {
    const treasure = treasureOf(battle);
    const bearer = bearerOf(battle, treasure);

    return [{ label: treasure.name, value: `${bearer?.card.name ?? 'Nobody'} has it` }];
  },
  plan,
});
