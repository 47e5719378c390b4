import { Refusal } from '../engine/decision.ts';
import { overruling, type Change, type Correction, type Override } from '../engine/override.ts';
import { underRules } from '../engine/rule.ts';
import type { Progress, Scenario } from '../engine/scenario.ts';
import type { Session } from './session.ts';

/** What a referee may do to one model, as the game stands. Its changes are only to be read. */
export function overrideOf<State extends Progress>(
  { scenario, state, decision }: Pick<Session<State>, 'scenario' | 'state' | 'decision'>,
  who: string,
): Override<State> | Refusal {
  if (!scenario.override) return new Refusal('This scenario has no override.');
  if (decision?.kind !== 'orders') return new Refusal('That is done while orders are being given.');
  return scenario.override(state, who);
}

export function changeFor<State>(
  override: Override<State> | Refusal,
  correction: Correction,
): Change<State> | Refusal {
  if (override instanceof Refusal) return override;
  if ('to' in correction) return override.moveTo(correction.to);
  return (
    override.changes.find(({ id }) => id === correction.change) ??
    new Refusal('That cannot be done to this model.')
  );
}

/** A step that makes a correction which has been found possible. */
export function correcting<State extends Progress>(
  scenario: Scenario<State>,
  correction: Correction,
): Scenario<State>['step'] {
  return (state, ctx) => {
    const override = scenario.override!(state, correction.who) as Override<State>;
    const { label } = underRules(scenario.ownRules, () => {
      const change = changeFor(override, correction) as Change<State>;
      change.make(ctx);
      return change;
    });
    const facts = { change: label.charAt(0).toLowerCase() + label.slice(1) };
    ctx.note({ rule: overruling, who: override.who, facts });
  };
}
