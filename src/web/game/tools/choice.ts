import type { Choice } from '../../../engine/decision.ts';
import { warriorsNamed, type Bench, type Tool } from './tool.ts';

export function choiceTool({ decision: { options }, battle, give }: Bench<Choice>): Tool {
  return {
    actions: options.map(({ id, label, resigns }, i) => ({
      label,
      // A slip of the finger must not give up the game.
      key: i < 9 && !resigns ? String(i + 1) : undefined,
      primary: i === 0 && options.length === 2,
      run: () => give(id),
    })),
    targets: warriorsNamed(
      battle,
      options.flatMap(({ who }) => who ?? []),
    ),
    preview({ model }) {
      const option = model && options.find(({ who }) => who === model.id);
      return (
        option && { title: option.label, commit: { label: 'Do so', run: () => give(option.id) } }
      );
    },
  };
}
