import { useState, type ReactNode } from 'react';
import type { Held, PlanEditor, Press } from '../../table/editor.ts';
import { extentOf } from '../../table/map.ts';
import { Actions, type Action } from '../common/Actions.tsx';
import { outline } from '../map/pen.ts';
import './plan-field.css';

interface Props {
  readonly name: string;
  readonly editor: PlanEditor;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

export function PlanField({ name, editor, value, onChange }: Props): ReactNode {
  const [held, setHeld] = useState<Held>({});
  const { tools, squares, actions } = editor.show(value, held);
  function run(press: Press): void {
    setHeld({ ...held, ...press.held });
    if (press.value !== undefined) onChange(press.value);
  }
  const actionOf = (press: Press): Action => ({ ...press, repeats: true, run: () => run(press) });
  const box = squares[0] && extentOf({ grounds: squares.map(({ area }) => area) });
  const viewBox = box && [
    box.x - box.halfLength,
    box.y - box.halfWidth,
    2 * box.halfLength,
    2 * box.halfWidth,
  ];
  return (
    <div className="plan-field">
      <Actions actions={tools.map(actionOf)} />
      <svg viewBox={viewBox?.join(' ')} role="group" aria-label={`${name}, as a plan`}>
        {squares.map((square, i) => {
          const { label, area, piece, pressed, isWrong } = square;
          const rock = piece?.solids.filter(({ material }) => material !== 'dark');
          return (
            <g
              key={i}
              className={`${piece ? 'laid' : 'vacancy'}${pressed ? ' selected' : ''}${isWrong ? ' wrong' : ''}`}
              role="button"
              tabIndex={0}
              aria-label={label}
              onClick={() => run(square)}
              onKeyDown={({ key }) => key === 'Enter' && run(square)}
            >
              <path className="square" d={outline(area, -0.1)} />
              {rock ? (
                <path className="rock" d={rock.map((solid) => outline(solid)).join('')} />
              ) : (
                <text x={area.x} y={area.y}>
                  +
                </text>
              )}
            </g>
          );
        })}
      </svg>
      <Actions actions={actions.map(actionOf)} />
    </div>
  );
}
