import type { ReactNode } from 'react';
import { useStore } from '../common/store.ts';
import { capitalised } from '../common/text.ts';
import { setSpeed, settings, SPEEDS } from './speed.ts';

export function SpeedPicker(): ReactNode {
  const { speed } = useStore(settings);
  return (
    <div className="segmented" role="group" aria-label="Speed">
      {SPEEDS.map((each) => (
        <button
          key={each}
          className="btn minor"
          aria-pressed={each === speed}
          onClick={() => setSpeed(each)}
          onMouseDown={(event) => event.preventDefault()}
        >
          {capitalised(each)}
        </button>
      ))}
    </div>
  );
}
