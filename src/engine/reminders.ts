import type { Due, Rule } from './rule.ts';

/** What one rule calls for in one phase. */
export interface Reminder<State = never> extends Due<State> {
  readonly rule: Rule;
}

/** The phase in which each of some hooks is run. */
export type HookPhases<R extends Rule> = Readonly<Partial<Record<keyof R, string>>>;

function dueByHooks<R extends Rule>(rule: R, hookPhases: HookPhases<R>): Due[] {
  const phases = Object.entries<string | undefined>(hookPhases).flatMap(([hook, phase]) =>
    phase && hook in rule ? [phase] : [],
  );
  return [...new Set(phases)].map((phase) => ({ phase, text: `${rule.name}.`, isPlayed: true }));
}

/** A rule says when it is due, or else its hooks do. They are in the order of the phases. */
export function remindersOf<R extends Rule>(
  rules: readonly R[],
  phases: readonly string[],
  hookPhases: HookPhases<R>,
): Reminder[] {
  const reminders = rules.flatMap((rule) =>
    (rule.due ?? dueByHooks(rule, hookPhases)).map((due) => ({ ...due, rule })),
  );
  const stray = reminders.find(({ phase }) => !phases.includes(phase));
  if (stray)
    throw new Error(
      `The rule "${stray.rule.id}" is due in "${stray.phase}". The phases are ${phases.join(', ')}.`,
    );
  return phases.flatMap((phase) => reminders.filter((each) => each.phase === phase));
}
