import { useState, type ReactNode } from 'react';

interface NumberProps {
  readonly label: string;
  readonly value: number;
  readonly min?: number;
  readonly max: number;
  /** Whether it takes fractions too. */
  readonly fractional?: boolean;
  readonly onChange: (value: number) => void;
}

/** Passes on only numbers that it takes. Anything else is marked, and dropped on leaving. */
export function NumberField(props: NumberProps): ReactNode {
  const { label, value, min = 0, max, fractional, onChange } = props;
  const [typed, setTyped] = useState<string>();
  return (
    <label className="field">
      {label}
      <input
        type="number"
        required
        min={min}
        max={max}
        step={fractional ? 'any' : undefined}
        value={typed ?? value}
        onChange={({ target }) => {
          setTyped(target.value);
          if (target.validity.valid) onChange(target.valueAsNumber);
        }}
        onBlur={() => setTyped(undefined)}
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
