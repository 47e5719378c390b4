import type { ReactNode } from 'react';
import { castOf } from '../../mordheim/campaign/core/index.ts';
import { STAGES, type Happening, type Outcome } from '../../mordheim/campaign/index.ts';
import { narrate, type Narration } from '../../session/index.ts';
import { eventOf } from '../../session/journal.ts';
import { RollLine } from '../log/RollLine.tsx';
import { RuleTip } from '../rules/RuleTip.tsx';

export function narrationOf({ about, roll }: Happening, outcome: Outcome): Narration {
  return narrate(eventOf(0, 0, about, roll), castOf(outcome));
}

export function isStage({ about }: Happening): boolean {
  return STAGES.includes(about.rule);
}

export function Told({ narration }: { readonly narration: Narration }): ReactNode {
  return (
    <li>
      <RuleTip rule={narration.rule} className="plain">
        {narration.sentence}
      </RuleTip>
      <RollLine narration={narration} />
    </li>
  );
}

interface Props {
  readonly log: readonly Happening[];
  readonly outcome: Outcome;
}

/** Every roll and ruling, under the stages of the sequence. A stage where nothing happened is left out. */
export function Rolls({ log, outcome }: Props): ReactNode {
  if (log.every(isStage)) return <p className="muted">Each roll and ruling will be listed here.</p>;
  return (
    <ol className="rolls">
      {log.map((happening, i) => {
        if (isStage(happening)) {
          const next = log[i + 1];
          return (
            next &&
            !isStage(next) && (
              <li key={i} className="chapter">
                <RuleTip rule={happening.about.rule} className="plain" />
              </li>
            )
          );
        }
        return <Told key={i} narration={narrationOf(happening, outcome)} />;
      })}
    </ol>
  );
}
