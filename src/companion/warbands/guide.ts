import type { Scenario } from '../../engine/scenario.ts';
import type { Battle, Referee, Warrior } from '../../mordheim/battle/battle.ts';
import { putInForce } from '../../mordheim/battle/effects.ts';
import { reach, type SpecialRule } from '../../mordheim/battle/special.ts';
import { findWarrior } from '../../mordheim/battle/warriors.ts';
import { park } from '../../mordheim/real-table/parking.ts';
import { realTable } from '../../mordheim/real-table/telling.ts';
import { NOBODY } from '../../table/scene.ts';
import { correctClock } from '../asking.ts';
import { nextChore, type Chore, type Deed, type Guide, type Reminder } from '../guide.ts';
import { casualtyDeeds } from './casualties.ts';
import { correctionsOf } from './corrections.ts';
import { helperDeeds } from './helper.ts';
import { COMMON_REMINDERS, dueOf } from './reminders.ts';
import { beginBattle, endingDeeds, onwardDeeds, settle, TURN_PHASES } from './turn.ts';

/** A state that a scenario puts a warrior in, and that the referee tracks and plays. */
export interface Condition {
  readonly rule: SpecialRule;
  /** For corrections, where there is more to it than an effect. */
  set?(battle: Battle, ctx: Referee, who: Warrior, isOn: boolean): void;
}

/** What one Mordheim scenario adds to the turn, casualties and corrections that they all share. */
export interface WarbandGuide extends Pick<
  Guide<Battle>,
  'checklist' | 'reminders' | 'plan' | 'roles'
> {
  readonly scenario: Scenario<Battle>;
  readonly conditions?: readonly Condition[];
  /** For a warrior of a player's who is on the table. */
  deeds?(battle: Battle, who: Warrior): Deed<Battle>[];
  tableDeeds?(battle: Battle): Deed<Battle>[];
  notices?: Guide<Battle>['notices'];
}

export function setOut(warriors: readonly Warrior[]): void {
  for (const warrior of warriors) warrior.place = 'table';
}

const MUSTERING: Chore<Battle> = {
  title: 'Muster the warbands',
  hint: 'Tap a warrior below if his profile or his weapons need changing.',
  rules: [],
  perform(battle, ctx) {
    for (const warrior of battle.warriors) reach('beforeSetUp', warrior, battle, ctx);
  },
};

/** How far ahead a correction may put the clock. */
const ROUNDS_AHEAD = 5;

export function warbandGuide(own: WarbandGuide): Guide<Battle> {
  const { scenario, conditions = [], plan } = own;
  const checklist = [MUSTERING, ...own.checklist];
  const reminders: Reminder<Battle>[] = [...own.reminders, ...COMMON_REMINDERS];
  const turn = { conditions: conditions.map(({ rule }) => rule), reminders };

  function tableDeeds(battle: Battle): Deed<Battle>[] {
    if (battle.round === 0)
      return [
        nextChore(battle, checklist, (ctx) => beginBattle(battle, ctx, turn)),
        ...endingDeeds(battle),
      ];
    return [
      ...onwardDeeds(battle, turn),
      ...(own.tableDeeds?.(battle) ?? []),
      correctClock(battle, battle.round + ROUNDS_AHEAD),
      ...endingDeeds(battle),
    ];
  }

  function warriorDeeds(battle: Battle, who: Warrior): Deed<Battle>[] {
    const corrections = correctionsOf(battle, who, conditions);
    if (battle.round === 0 || who.place !== 'table') return corrections;
    return [
      ...(who.owner === NOBODY ? [] : (own.deeds?.(battle, who) ?? [])),
      ...casualtyDeeds(battle, who),
      ...helperDeeds(battle, who),
      ...corrections,
    ];
  }

  return {
    scenario,
    phases: TURN_PHASES,
    roles: own.roles,
    checklist,
    reminders,
    plan,
    start({ seats, options }) {
      const forces = seats.map(({ force }) => force);
      const battle = scenario.start(forces, options);
      putInForce(battle, realTable);
      park(battle);
      return battle;
    },
    deeds(battle, id) {
      if (id === null) return tableDeeds(battle);
      const who = findWarrior(battle, id);
      return who ? warriorDeeds(battle, who) : [];
    },
    settle: (battle, ctx) => settle(battle, ctx, turn),
    due: (battle) => dueOf(battle, turn),
    notices: (battle) => (battle.round > 0 && own.notices?.(battle)) || [],
  };
}
