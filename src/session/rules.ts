import { defineRule } from '../engine/rule.ts';

export const stepRestarted = defineRule({
  id: 'SAVE-1',
  name: 'Step restarted',
  explanation:
    'If the rules no longer agree with the half-played step of a saved game, that step is played again from its start. Everything before it stands.',
  says: 'The rules no longer agree with the step that was under way, so it starts again',
});
