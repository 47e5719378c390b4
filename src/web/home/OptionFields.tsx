import { useId, type ChangeEvent, type ReactNode } from 'react';
import type { Options, Scenario, ScenarioOption } from '../../engine/scenario.ts';
import { defaultOf } from '../../session/setup.ts';
import { planEditorOf } from '../../table/editor.ts';
import { capitalised } from '../common/text.ts';
import { PlanField } from './PlanField.tsx';
import { ScoringOption } from './ScoringFields.tsx';

interface Props {
  readonly option: ScenarioOption;
  readonly value: string;
  readonly onChange: (value: string) => void;
}

const YES_NO: Readonly<Record<string, string>> = { true: 'Yes', false: 'No' };

/** A list to choose from, or a text box with suggestions where other values may be typed. */
export function OptionField({ option, value, onChange }: Props): ReactNode {
  const id = useId();
  if (option.editor === 'scoring')
    return <ScoringOption option={option} value={value} onChange={onChange} />;
  const { name, explanation, values, whyNot } = option;
  const problem = whyNot?.(value);
  const change = ({ target }: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void =>
    onChange(target.value);
  const choices = values.map((each) => (
    <option key={each} value={each}>
      {YES_NO[each] ?? capitalised(each.replace(/(?<=\w)-/g, ' '))}
    </option>
  ));
  const field = (
    <label className={option.editor && 'wide'}>
      {' '}
      {name}
      {whyNot ? (
        <>
          <input type="text" list={id} value={value} onChange={change} />
          <datalist id={id}>{choices}</datalist>
        </>
      ) : (
        <select value={value} onChange={change}>
          {choices}
        </select>
      )}
      <small className={problem && 'refusal'}>{problem ?? explanation}</small>{' '}
    </label>
  );
  const editor = planEditorOf(option);
  return (
    <>
      {field}
      {editor && <PlanField name={name} editor={editor} value={value} onChange={onChange} />}
    </>
  );
}

interface ListProps {
  readonly scenario: Scenario;
  readonly sides: number;
  /** Those that have been chosen. */
  readonly options: Options;
  /** Where none has, these come before the scenario's own defaults. */
  readonly defaults?: Options | undefined;
  /** The keys of options that are not offered. */
  readonly hidden?: readonly string[];
  readonly onChange: (options: Options) => void;
}

/** A field for each of a scenario's options that is open to choice. */
export function OptionFields(props: ListProps): ReactNode {
  const { scenario, sides, options, defaults, hidden = [], onChange } = props;
  const values = { ...defaults, ...options };
  const isOpen = ({ key, onlyWith = {} }: ScenarioOption): boolean =>
    !hidden.includes(key) &&
    Object.entries(onlyWith).every(([other, value]) => values[other] === value);
  return scenario.options
    .filter(isOpen)
    .map((option) => (
      <OptionField
        key={option.key}
        option={option}
        value={values[option.key] ?? defaultOf(option, sides)}
        onChange={(value) => onChange({ ...options, [option.key]: value })}
      />
    ));
}
