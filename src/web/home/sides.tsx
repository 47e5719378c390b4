import type { ComponentProps, ReactNode } from 'react';
import type { Scenario } from '../../engine/scenario.ts';
import { sideStyle } from '../common/sides.ts';
import { SideMark } from '../map/index.ts';

interface FieldsProps extends ComponentProps<'fieldset'> {
  readonly seat: number;
  readonly legend?: string;
}

/** One side's part of a form, in its colour. */
export function SideFields({
  seat,
  legend = `Side ${seat + 1}`,
  children,
  ...fieldset
}: FieldsProps): ReactNode {
  return (
    <fieldset className="seat panel" style={sideStyle(seat)} {...fieldset}>
      <legend>
        <SideMark side={seat} /> {legend}
      </legend>
      {children}
    </fieldset>
  );
}

interface ButtonsProps<Side> {
  readonly sides: readonly Side[];
  readonly limits: Scenario['seats'];
  /** Who would take one more seat, if anyone is left to. It is asked only while there is room. */
  readonly newcomer: (sides: readonly Side[]) => Side | undefined;
  readonly onChange: (sides: readonly Side[]) => void;
}

export function SideButtons<Side>({
  sides,
  limits,
  newcomer,
  onChange,
}: ButtonsProps<Side>): ReactNode {
  const next = sides.length < limits.max && newcomer(sides);
  return (
    <div className="buttons" data-repeat="">
      {next && (
        <button className="btn" onClick={() => onChange([...sides, next])}>
          Add a side
        </button>
      )}
      {sides.length > limits.min && (
        <button className="btn" onClick={() => onChange(sides.slice(0, -1))}>
          Remove a side
        </button>
      )}
    </div>
  );
}
