import type { ReactNode } from 'react';
import type { Scenario, ScenarioOption } from '../../engine/scenario.ts';
import type { Variable } from '../../lab/changes.ts';
import { catalogue } from '../../session/catalogue.ts';
import { CheckField, SelectField, TextField } from '../common/fields.tsx';
import { capitalised } from '../common/text.ts';
import type { Offer } from '../home/forces.ts';
import { choiceOf, variablesFor, type Choice, type Form } from './form.ts';

export interface FormProps {
  readonly scenario: Scenario;
  readonly offers: readonly Offer[];
  readonly form: Form;
  readonly onChange: (changes: Partial<Form>) => void;
}

type Choices = readonly (readonly [value: string, label: string])[];

const LONGEST_TEXT = 4000;

function forceChoices(offers: readonly Offer[]): Choices {
  return offers.map(({ key, force }) => [key, force.name]);
}

function choicesOf({ of, values }: Variable, offers: readonly Offer[]): Choices {
  if (of === 'force') return forceChoices(offers);
  const title = (id: string): string => catalogue.scenarios.find((each) => each.id === id)!.title;
  return values.map((value) => [value, of === 'scenario' ? title(value) : capitalised(value)]);
}

/** The option, if its values are typed and not chosen. */
function typedOption({ options }: Scenario, { key }: Variable): ScenarioOption | undefined {
  return options.find((option) => option.key === key && option.whyNot);
}

interface TicksProps {
  readonly legend: string;
  readonly choices: Choices;
  readonly ticked: readonly string[];
  readonly onChange: (ticked: string[]) => void;
}

function Ticks({ legend, choices, ticked, onChange }: TicksProps): ReactNode {
  const all = choices.map(([value]) => value);
  return (
    <fieldset className="lab-ticks">
      <legend>{legend}</legend>
      {choices.map(([value, label]) => (
        <CheckField
          key={value}
          checked={ticked.includes(value)}
          onChange={(on) =>
            onChange(all.filter((each) => (each === value ? on : ticked.includes(each))))
          }
        >
          {label}
        </CheckField>
      ))}
      {all.length > 4 && (
        <button className="btn minor" onClick={() => onChange(ticked.length > 0 ? [] : all)}>
          {ticked.length > 0 ? 'Clear all' : 'Tick all'}
        </button>
      )}
    </fieldset>
  );
}

interface VariableProps {
  readonly label: string;
  readonly variables: readonly Variable[];
  readonly value: string;
  readonly onChange: (variable: Variable) => void;
}

function VariableField({ label, variables, value, onChange }: VariableProps): ReactNode {
  return (
    <SelectField
      label={label}
      value={value}
      choices={variables.map(({ key, name }) => [key, name])}
      onChange={(chosen) => onChange(variables.find(({ key }) => key === chosen)!)}
    />
  );
}

export function Changes({ scenario, offers, form, onChange }: FormProps): ReactNode {
  const { changes } = form;
  const variables = variablesFor(scenario, form);
  const unused = variables.filter(({ key }) => !changes.some((change) => change.key === key));
  function row({ key, value }: Choice, i: number): ReactNode {
    const variable = variables.find((each) => each.key === key)!;
    const set = (choice: Choice): void => onChange({ changes: changes.with(i, choice) });
    const field = { label: 'To', value, onChange: (typed: string) => set({ key, value: typed }) };
    return (
      <div key={i} className="fields">
        <VariableField
          label="In B, change"
          variables={variables.filter((each) => each === variable || unused.includes(each))}
          value={key}
          onChange={(chosen) => set(choiceOf(chosen))}
        />
        {typedOption(scenario, variable) ? (
          <TextField {...field} max={LONGEST_TEXT} />
        ) : (
          <SelectField {...field} choices={choicesOf(variable, offers)} />
        )}
        {changes.length > 1 && (
          <button className="btn" onClick={() => onChange({ changes: changes.toSpliced(i, 1) })}>
            Remove
          </button>
        )}
      </div>
    );
  }
  return (
    <>
      {changes.map(row)}
      <div className="buttons">
        {unused[0] && (
          <button
            className="btn minor"
            onClick={() => onChange({ changes: [...changes, choiceOf(unused[0]!)] })}
          >
            Change something else too
          </button>
        )}
      </div>
    </>
  );
}

export function Sweep({ scenario, offers, form, onChange }: FormProps): ReactNode {
  const variables = variablesFor(scenario, form);
  const variable = variables.find(({ key }) => key === form.swept)!;
  return (
    <>
      <div className="fields">
        <VariableField
          label="Vary"
          variables={variables}
          value={form.swept}
          onChange={({ key, values }) => onChange({ swept: key, values })}
        />
      </div>
      {typedOption(scenario, variable) ? (
        <TextField
          label="Values, one to a line"
          lines={4}
          max={LONGEST_TEXT}
          value={form.values.join('\n')}
          onChange={(text) => onChange({ values: text.split('\n') })}
        />
      ) : (
        <Ticks
          legend="Values"
          choices={choicesOf(variable, offers)}
          ticked={form.values}
          onChange={(values) => onChange({ values })}
        />
      )}
    </>
  );
}

export function Entrants({ offers, form, onChange }: FormProps): ReactNode {
  return (
    <Ticks
      legend="Forces"
      choices={forceChoices(offers)}
      ticked={form.entrants}
      onChange={(entrants) => onChange({ entrants })}
    />
  );
}
