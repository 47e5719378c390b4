import type { ReactNode } from 'react';
import type { ScenarioOption } from '../../engine/scenario.ts';
import {
  labelOf,
  MOST_POINTS,
  scoringIn,
  scoringText,
  type Scoring,
} from '../../fantasy/scoring.ts';
import { NumberField } from '../common/fields.tsx';

interface Props {
  readonly scoring: Scoring;
  readonly onChange: (scoring: Scoring) => void;
}

export function ScoringFields({ scoring, onChange }: Props): ReactNode {
  return (
    <div className="fields">
      {Object.entries(scoring).map(([key, value]) => (
        <NumberField
          key={key}
          label={labelOf(key)}
          value={value}
          max={MOST_POINTS}
          onChange={(changed) => onChange({ ...scoring, [key]: changed })}
        />
      ))}
    </div>
  );
}

interface OptionProps {
  readonly option: ScenarioOption;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/** The same fields for the option, whose value is the text that the command line takes. */
export function ScoringOption({ option, value, onChange }: OptionProps): ReactNode {
  return (
    <details className="wide">
      <summary>{option.name}</summary>
      <ScoringFields
        scoring={{ ...scoringIn(option.values[0]!), ...scoringIn(value) }}
        onChange={(scoring) => onChange(scoringText(scoring))}
      />
    </details>
  );
}
