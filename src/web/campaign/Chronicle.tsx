import type { ReactNode } from 'react';
import type { Rule } from '../../engine/rule.ts';
import { castOf, STAGES, type Happening, type Outcome } from '../../mordheim/campaign/index.ts';
import { narrate, type Narration } from '../../session/index.ts';
import { eventOf } from '../../session/journal.ts';
import { RollLine } from '../log/RollLine.tsx';
import { RuleTip } from '../rules/RuleTip.tsx';

export function narrationOf({ about, roll }: Happening, outcome: Outcome): Narration {
  return narrate(eventOf(0, 0, about, roll), castOf(outcome));
}

export function sideOf({ about }: Happening): number | undefined {
  return about.who?.side ?? about.side;
}

export function isStage({ about }: Happening): boolean {
  return STAGES.includes(about.rule);
}

interface Props {
  readonly log: readonly Happening[];
  readonly outcome: Outcome;
}

function Heading({ rule, whose }: { rule: Rule; whose: string | undefined }): ReactNode {
  return (
    <li className="chapter">
      <RuleTip rule={rule} className="plain" /> <small>{whose}</small>
    </li>
  );
}

/** Every roll and ruling, under the stages of the sequence. A stage where nothing happened is left out. */
export function Chronicle({ log, outcome }: Props): ReactNode {
  const several = new Set(log.filter(isStage).map(sideOf)).size > 1;
  return (
    <ol className="chronicle">
      {log.map((happening, i) => {
        if (isStage(happening)) {
          const whose = several ? outcome.reports[sideOf(happening)!]?.name : undefined;
          const next = log[i + 1];
          return (
            next && !isStage(next) && <Heading key={i} rule={happening.about.rule} whose={whose} />
          );
        }
        const narration = narrationOf(happening, outcome);
        return (
          <li key={i}>
            <RuleTip rule={narration.rule} className="plain">
              {narration.sentence}
            </RuleTip>
            <RollLine narration={narration} />
          </li>
        );
      })}
    </ol>
  );
}
