import { defineRule } from '../../engine/rule.ts';
import type { ScenarioOption } from '../../engine/scenario.ts';
import { MEASURING } from '../../warhammer/measuring.ts';
import { HOUSE_RULES } from './house-rules.ts';

export const measuring = defineRule({
  id: 'ALL-5',
  name: 'Measuring',
  screenOnly: true,
  explanation: 'The rulebook has charges, shots and jumps declared before they are measured.',
  ruling: 'Players may measure first, unless the measuring option is set to "declared".',
});

/** The options of every Mordheim scenario. */
export const BATTLE_OPTIONS: readonly ScenarioOption[] = [
  MEASURING,
  {
    key: 'escape',
    name: 'Escaping from combat',
    explanation:
      'The rulebook’s optional rule: a warrior may test Leadership to get out of a fight.',
    values: ['off', 'on'],
  },
  ...HOUSE_RULES.map(({ option }) => option),
];
