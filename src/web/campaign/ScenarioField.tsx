import { useState, type ReactNode } from 'react';
import type { CampaignBattle } from '../../mordheim/campaign/core/index.ts';
import { ROSTER_LIMITS } from '../../mordheim/roster/index.ts';
import { SelectField, TextField } from '../common/fields.tsx';
import { scenariosOf } from './battles.ts';
import { useCampaign } from './context.ts';

export type ChosenScenario = CampaignBattle['scenario'];

const OTHER = ' other';

interface Props {
  readonly value: ChosenScenario;
  /** What choosing none is called. */
  readonly none: string;
  /** If only those for so many are offered. */
  readonly sides?: number;
  readonly onChange: (scenario: ChosenScenario) => void;
}

/** One of the campaign's scenarios, or any other by its name. */
export function ScenarioField({ value, none, sides, onChange }: Props): ReactNode {
  const { campaign } = useCampaign();
  const [isOther, setOther] = useState(value?.id === null);
  const scenarios = scenariosOf(campaign, sides).map(({ id, title }) => ({ id, title }));
  if (value?.id && !scenarios.some(({ id }) => id === value.id))
    scenarios.push({ id: value.id, title: value.title });
  return (
    <>
      <SelectField
        label="Scenario"
        value={isOther ? OTHER : (value?.id ?? '')}
        choices={[
          ['', none],
          ...scenarios.map(({ id, title }) => [id, title] as const),
          [OTHER, 'Another, by name…'],
        ]}
        onChange={(id) => {
          setOther(id === OTHER);
          onChange(scenarios.find((each) => each.id === id) ?? null);
        }}
      />
      {isOther && (
        <TextField
          label="Its name"
          value={value?.title ?? ''}
          max={ROSTER_LIMITS.name}
          onChange={(title) => onChange(title.trim() ? { id: null, title } : null)}
        />
      )}
    </>
  );
}
