import type { ReactNode } from 'react';
import type { StandingChoices } from '../../online/protocol.ts';
import { standingChoicesFor } from '../../online/standing.ts';
import { SelectField } from '../common/fields.tsx';
import { useStore } from '../common/store.ts';
import type { OnlineMatch } from './match.ts';

const WHEN = [
  ['away', 'Only while I am away'],
  ['always', 'Even while I am here'],
] as const;

/** Small decisions in another player's turn, settled beforehand. */
export function Standing({ match }: { readonly match: OnlineMatch }): ReactNode {
  const { mirror, outbox } = useStore(match.connection);
  const unsent = outbox.findLast((request) => request.type === 'standing');
  const standing = unsent?.standing ?? mirror!.you.standing;
  const change = (changes: Partial<StandingChoices>): void =>
    match.ask({ type: 'standing', standing: { ...standing, ...changes } });
  function choose(key: string, answer: string): void {
    const chosen = Object.entries({ ...standing.choices, [key]: answer });
    change({ choices: Object.fromEntries(chosen.filter(([, each]) => each !== '')) });
  }
  return (
    <div className="stack">
      <p className="muted">
        Another player’s turn stops whenever you have something to decide in it. A standing choice
        lets it go on without you.
      </p>
      {standingChoicesFor(match.session).map(({ key, name, answers }) => (
        <SelectField
          key={key}
          label={name}
          value={standing.choices[key] ?? ''}
          choices={[['', 'Ask me'], ...Object.entries(answers)]}
          onChange={(answer) => choose(key, answer)}
        />
      ))}
      <SelectField
        label="Use these"
        value={standing.when}
        choices={WHEN}
        onChange={(when) => change({ when: when as StandingChoices['when'] })}
      />
    </div>
  );
}
