import type { DiceTable } from '../../engine/dice.ts';
import { defineRule, type Rule } from '../../engine/rule.ts';
import type { Enmity } from '../battle/warband.ts';
import { INJURY_RULES } from '../lists/index.ts';
import { WOUNDS } from '../roster/marks.ts';
import { ROSTER_LIMITS, type Member } from '../roster/roster.ts';
import { discharge } from './belongings.ts';
import {
  about,
  addInjury,
  change,
  changeProfile,
  missGames,
  type Aftermath,
  type Camp,
  type CampContext,
} from './camp.ts';
import type { Fate } from './outcome.ts';

// The words in which the table of serious injuries is written.

/** A Hero on the table of serious injuries. */
export interface Patient {
  readonly camp: Camp;
  readonly ctx: CampContext;
  readonly state: Aftermath;
  readonly hero: Member;
  readonly fate: Fate;
}

export interface Injury {
  /** The lowest D66 roll that gives it. */
  readonly from: number;
  readonly rule: Rule;
  /** It tells of itself, with the roll that it makes if it makes one. */
  suffer(patient: Patient): void;
}

function ruleOf(
  from: number,
  name: string,
  explanation: string,
  says: string,
  outcomes?: Rule['outcomes'],
): Rule {
  return defineRule({
    id: `SI-${from}`,
    name,
    explanation,
    says,
    ...(outcomes && { outcomes }),
  });
}

export function plain(
  from: number,
  name: string,
  explanation: string,
  effect?: (patient: Patient, rule: Rule) => void,
): Injury {
  const rule = ruleOf(from, name, explanation, `{who}: ${name}. ${explanation}`);
  return {
    from,
    rule,
    suffer(patient) {
      patient.ctx.note(about(patient.camp, rule, patient.hero));
      effect?.(patient, rule);
    },
  };
}

export function lasting(id: string): (patient: Patient) => void {
  return ({ camp, hero }) => addInjury(camp, hero.id, id);
}

export function wound(from: number, key: keyof typeof WOUNDS): Injury {
  const rule = WOUNDS[key];
  return {
    from,
    rule,
    suffer({ camp, ctx, hero }) {
      ctx.note(about(camp, rule, hero));
      if (key === 'BS' && hero.injuries.includes(rule.id)) {
        camp.roster = discharge(camp.roster, hero);
        return;
      }
      changeProfile(camp, hero.id, { [key]: -1 });
      addInjury(camp, hero.id, rule.id);
    },
  };
}

type Branch = readonly [upTo: number, told: string, effect: (patient: Patient) => void];

/** An injury that a D6 makes one thing or another. */
export function branching(
  from: number,
  name: string,
  explanation: string,
  ...branches: Branch[]
): Injury {
  const rule = ruleOf(
    from,
    name,
    explanation,
    `{who} rolls for his ${name.toLowerCase()}`,
    Object.fromEntries(branches.map(([, told]) => [told, told])),
  );
  const table: DiceTable<string> = branches.map(([upTo, told]) => [upTo, told]);
  return {
    from,
    rule,
    suffer(patient) {
      const result = patient.ctx.dice.table(table, about(patient.camp, rule, patient.hero));
      branches.find(([, told]) => told === result)![2](patient);
    },
  };
}

export function counted(
  from: number,
  name: string,
  explanation: string,
  says: string,
  effect: (patient: Patient, rule: Rule) => void,
): Injury {
  const rule = ruleOf(from, name, explanation, says);
  return { from, rule, suffer: (patient) => effect(patient, rule) };
}

export function enemySeat({ camp, state, fate }: Patient): number {
  return fate.felledBy?.side ?? state.outcome.reports.findIndex((_, seat) => seat !== camp.side);
}

export function hates(
  whom: (warband: string, list: string, hero?: string) => Enmity,
): (patient: Patient) => void {
  return (patient) => {
    const { camp, hero, state, fate } = patient;
    const enemy = state.outcome.reports[enemySeat(patient)];
    if (!enemy) return;
    addInjury(camp, hero.id, INJURY_RULES.bitterEnmity);
    const enmity = whom(enemy.force, enemy.list, fate.felledBy?.hero);
    change(camp, hero.id, ({ enmities = [] }) => ({
      enmities: [...enmities, enmity].slice(-ROSTER_LIMITS.perMember),
    }));
  };
}

export const MISSES_A_GAME: Branch = [
  6,
  'misses the next game',
  ({ camp, hero }: Patient): void => missGames(camp, hero.id, 1),
];
