import type { Context } from './context.ts';
import { endModule, namesakesAmong, underRules } from './rule.ts';
import type { Force, Progress, Scenario } from './scenario.ts';

/**
 * Ends a scenario's module. If another rule has the id of one that it has defined, listed or not, its
 * own is the one that plays in its games, and in no others.
 */
export function withOwnRules<State extends Progress, F extends Force>(
  scenario: Scenario<State, F>,
): Scenario<State, F> {
  // A module in JavaScript may list none.
  const { rules = [] } = scenario as Partial<typeof scenario>;
  const own = namesakesAmong([...endModule(), ...rules]);
  if (own.every((rule) => scenario.ownRules?.get(rule.id) === rule)) return scenario;
  const ownRules = new Map(scenario.ownRules);
  for (const rule of own) ownRules.set(rule.id, rule);

  const bound =
    <Given extends unknown[], T>(act: (...given: Given) => T) =>
    (...given: Given): T =>
      underRules(ownRules, () => act(...given));

  /** A question outlives its step, since answers are reviewed while the game waits. */
  function step(state: State, ctx: Context<State>): void {
    const ask: Context<State>['ask'] = (question, decision) =>
      ctx.ask({ ...question, review: bound(question.review.bind(question)) }, decision);
    scenario.step(state, Object.assign(Object.create(ctx) as Context<State>, { ask }));
  }

  const parts = Object.entries<unknown>({ ...scenario, step }).map(([key, part]) => [
    key,
    typeof part === 'function' ? bound(part.bind(scenario) as () => unknown) : part,
  ]);
  return { ...(Object.fromEntries(parts) as typeof scenario), ownRules };
}
