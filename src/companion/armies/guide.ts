import type { Scenario } from '../../engine/scenario.ts';
import type { Battle, Referee, Stage, Unit } from '../../fantasy/battle/battle.ts';
import { PHASES } from '../../fantasy/battle/phases.ts';
import { tidy } from '../../fantasy/battle/turn.ts';
import { findUnit, holderOf } from '../../fantasy/battle/units.ts';
import { concede, TURNS } from '../../fantasy/battle/victory.ts';
import type { Setup } from '../../session/index.ts';
import { mapOf } from '../../table/map.ts';
import { askSide, correctClock } from '../asking.ts';
import { GROUPS, type Deed, type Guide } from '../guide.ts';
import { onwardDeed, playUntil, setUpDeed, setUpOf } from '../onward.ts';
import { dueOf, scenarioDeeds, tellOfScenery } from './scenario.ts';
import { atRealTable, bringOn, forgetPlaces } from './space.ts';
import { joiningDeeds, lossDeeds, unitCorrections } from './units.ts';
import { stepsTaken, upgrade } from './upgrade.ts';

/** Those in which the referee waits for the players. */
const STAGES: readonly Stage[] = ['moves', 'magic', 'shooting', 'combat'];

function layingOut(scenario: Scenario<Battle>, battle: Battle): Deed<Battle> {
  const deed = setUpDeed(scenario, battle, stepsTaken(battle));
  const { length } = battle.features;
  const perform = (ctx: Referee): void => {
    deed.perform(ctx);
    tellOfScenery(ctx, battle.features.slice(length));
  };
  return { ...deed, perform };
}

function tableDeeds(scenario: Scenario<Battle>, battle: Battle): Deed<Battle>[] {
  const concession: Deed<Battle> = {
    id: 'concede',
    label: 'An army concedes',
    group: GROUPS.ending,
    perform: (ctx) => concede(battle, ctx, askSide(ctx, 'Who concedes?', battle.sides)),
  };
  if (battle.round === 0) return [layingOut(scenario, battle), concession];
  const next = STAGES[STAGES.indexOf(battle.stage) + 1];
  const end = onwardDeed(scenario, battle, 'End turn', () => battle.stage === 'start');
  const onward = next && onwardDeed(scenario, battle, PHASES[next], () => battle.stage === next);
  return [
    ...(onward ? [{ ...end, id: 'end-turn' }, onward] : [end]),
    correctClock(battle, TURNS),
    concession,
  ];
}

/** Referees any Fantasy scenario, from its own steps and rules. */
export function armyGuide(scenario: Scenario<Battle>): Guide<Battle> {
  function start({ seats, options }: Setup): Battle {
    const armies = seats.map(({ force }) => force);
    const battle = scenario.start(armies, options);
    forgetPlaces(battle);
    return battle;
  }

  function unitDeeds(battle: Battle, unit: Unit | undefined, setup: Setup): Deed<Battle>[] {
    if (!unit) return [];
    if (battle.round === 0) return joiningDeeds(battle, unit);
    const isHere = holderOf(battle, unit).place === 'table';
    return [
      ...(unit.place === 'table' ? scenarioDeeds(scenario.title, battle, unit) : []),
      ...(isHere ? [...lossDeeds(battle, unit), ...joiningDeeds(battle, unit)] : []),
      ...unitCorrections(battle, unit, () => start(setup)),
    ];
  }

  return {
    scenario,
    phases: STAGES.map((stage) => PHASES[stage]),
    checklist: () => setUpOf(scenario),
    ticked: stepsTaken,
    start,
    deeds: (battle, id, setup) =>
      id === null ? tableDeeds(scenario, battle) : unitDeeds(battle, findUnit(battle, id), setup),
    play(battle, deed, asked) {
      const ctx = atRealTable(battle, asked);
      upgrade(battle, ctx);
      deed.perform(ctx);
      tidy(battle);
      playUntil(scenario, battle, ctx, () => battle.round === 0 || STAGES.includes(battle.stage));
      bringOn(battle, ctx);
      forgetPlaces(battle);
    },
    due: (battle) => dueOf(battle, scenario.reminders),
    notices: ({ round }) =>
      round === 0 ? [] : [{ label: 'Round', value: `${round} of ${TURNS}` }],
    plan: (battle) => mapOf({ ...scenario, setUp: setUpOf(scenario) }, battle),
  };
}
