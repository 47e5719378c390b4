import type { Scenario } from '../../engine/scenario.ts';
import type { Battle, Warrior } from '../../mordheim/battle/battle.ts';
import { PHASES } from '../../mordheim/battle/scene.ts';
import { findWarrior } from '../../mordheim/battle/warriors.ts';
import { mapOf, type TableMap } from '../../table/map.ts';
import { correctClock } from '../asking.ts';
import type { Deed, Guide, Reminder } from '../guide.ts';
import { setUpDeed, setUpOf } from '../onward.ts';
import { realTable } from '../questions.ts';
import { casualtyDeeds } from './casualties.ts';
import { correctionsOf } from './corrections.ts';
import { helperDeeds } from './helper.ts';
import { keepKnownPlaces, landmarksOf } from './places.ts';
import { COMMON_REMINDERS, dueOf } from './reminders.ts';
import { conditionsOf, noticesOf, scenarioDeeds, scenarioTableDeeds } from './scenario.ts';
import { atRealTable } from './space.ts';
import { endingDeeds, onwardDeeds, settle, TURN_PHASES } from './turn.ts';
import { stepsTaken, upgrade } from './upgrade.ts';

const MUSTERING = 'Tap a warrior below if his profile or his weapons need changing.';

const LANDMARKS: Reminder<Battle> = {
  phase: PHASES.moves,
  rule: realTable,
  text: 'Tap a warrior who reaches or leaves a marked place.',
  when: (battle) => landmarksOf(battle).some(({ purpose }) => purpose !== 'exit'),
};

/** How far ahead a correction may put the clock. */
const ROUNDS_AHEAD = 5;

/** A bare step may mark other ground in each game, so once there are regions they stand for it. */
function planOf(scenario: Scenario<Battle>, battle: Battle): TableMap {
  const setUp = setUpOf(scenario);
  if (setUp === scenario.setUp || battle.regions.length === 0)
    return mapOf({ ...scenario, setUp }, battle);
  const regions = battle.regions.map((region) => ({ ...region, label: region.name }));
  return mapOf(scenario, battle, regions);
}

function tableDeeds(scenario: Scenario<Battle>, battle: Battle): Deed<Battle>[] {
  if (battle.round === 0)
    return [setUpDeed(scenario, battle, stepsTaken(scenario.id, battle)), ...endingDeeds(battle)];
  return [
    ...onwardDeeds(scenario, battle),
    ...scenarioTableDeeds(scenario.title, battle),
    correctClock(battle, battle.round + ROUNDS_AHEAD),
    ...endingDeeds(battle),
  ];
}

function warriorDeeds(scenario: Scenario<Battle>, battle: Battle, who: Warrior): Deed<Battle>[] {
  const corrections = correctionsOf(battle, who, conditionsOf(scenario, battle));
  if (battle.round === 0 || who.place !== 'table') return corrections;
  return [
    ...scenarioDeeds(scenario.title, battle, who),
    ...casualtyDeeds(battle, who),
    ...helperDeeds(battle, who),
    ...corrections,
  ];
}

/** Referees any Mordheim scenario, from its own steps and rules. */
export function warbandGuide(scenario: Scenario<Battle>): Guide<Battle> {
  const reminders = [...scenario.reminders, LANDMARKS, ...COMMON_REMINDERS] as Reminder<Battle>[];
  return {
    scenario,
    phases: TURN_PHASES,
    checklist: () =>
      setUpOf(scenario).map((step, i) => (i === 0 ? { ...step, hint: MUSTERING } : step)),
    plan: (battle) => planOf(scenario, battle),
    start({ seats, options }) {
      const forces = seats.map(({ force }) => force);
      const battle = scenario.start(forces, options);
      keepKnownPlaces(battle);
      return battle;
    },
    ticked: (battle) => stepsTaken(scenario.id, battle),
    deeds(battle, id) {
      if (id === null) return tableDeeds(scenario, battle);
      const who = findWarrior(battle, id);
      return who ? warriorDeeds(scenario, battle, who) : [];
    },
    play(battle, deed, asked) {
      const ctx = atRealTable(battle, asked);
      upgrade(scenario.id, battle);
      deed.perform(ctx);
      settle(scenario, battle, ctx);
      keepKnownPlaces(battle);
    },
    due: (battle) => dueOf(battle, reminders),
    notices: (battle) => (battle.round > 0 ? noticesOf(scenario, battle) : []),
  };
}
