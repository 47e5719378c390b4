import { useState, type ReactNode } from 'react';
import { refuse } from './refusal.ts';

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly min?: number;
  readonly max: number;
  /** Whether it takes fractions too. */
  readonly fractional?: boolean;
  readonly onChange: (value: number) => void;
}

/** Passes on only numbers that it takes, and never just the first digits of one that it does not. */
export function NumberField(props: NumberProps): ReactNode {
  const { label, value, min = 0, max, fractional, onChange } = props;
  const [typing, setTyping] = useState<{ readonly text: string; readonly before: number }>();
  function type({ value: text, valueAsNumber, validity }: HTMLInputElement): void {
    const before = typing?.before ?? value;
    setTyping({ text, before });
    const meant = validity.valid ? valueAsNumber : validity.rangeOverflow ? max : before;
    if (meant !== value) onChange(meant);
    if (validity.rangeOverflow) refuse(`The most is ${max}, so that is what it is set to.`);
  }
  return (
    <label className="field">
      {label}
      <input
        type="number"
        required
        min={min}
        max={max}
        step={fractional ? 'any' : undefined}
        value={typing?.text ?? value}
        onChange={({ target }) => type(target)}
        onBlur={() => setTyping(undefined)}
      />
    </label>
  );
}

interface TextProps {
  readonly label: string;
  readonly value: string;
  readonly max: number;
  readonly lines?: number;
  readonly onChange: (value: string) => void;
}

export function TextField({ label, value, max, lines, onChange }: TextProps): ReactNode {
  const control = {
    value,
    maxLength: max,
    onChange: ({ target }: { target: { value: string } }): void => onChange(target.value),
  };
  return (
    <label className="field text">
      {label}
      {lines ? <textarea rows={lines} {...control} /> : <input type="text" {...control} />}
    </label>
  );
}

/** A heading that can be typed over. */
export function NameField({ label, value, max, onChange }: Omit<TextProps, 'lines'>): ReactNode {
  return (
    <input
      className="name-field"
      aria-label={label}
      placeholder={label}
      spellCheck={false}
      maxLength={max}
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}

interface SelectProps {
  readonly label: string;
  readonly value: string;
  readonly choices: readonly (readonly [value: string, label: string])[];
  readonly onChange: (value: string) => void;
}

export function SelectField({ label, value, choices, onChange }: SelectProps): ReactNode {
  return (
    <label className="field text">
      {label}
      <select value={value} onChange={({ target }) => onChange(target.value)}>
        {choices.map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

interface CheckProps {
  readonly checked: boolean;
  readonly onChange: (checked: boolean) => void;
  readonly children: ReactNode;
}

export function CheckField({ checked, onChange, children }: CheckProps): ReactNode {
  return (
    <label className="check">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ target }) => onChange(target.checked)}
      />
      <span>{children}</span>
    </label>
  );
}
