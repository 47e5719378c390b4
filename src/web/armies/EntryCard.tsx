import { useState, type ReactNode } from 'react';
import { sum } from '../../engine/collections.ts';
import { findRule } from '../../engine/rule.ts';
import type { Problem } from '../../fantasy/lists/army.ts';
import type { Entry, Troops, Upgrade } from '../../fantasy/lists/list.ts';
import { boosted } from '../../fantasy/lists/regiments.ts';
import { CheckField, NameField, NumberField } from '../common/fields.tsx';
import { Emblem } from '../home/Roster.tsx';
import { ProfileTable } from '../panels/ProfileTable.tsx';
import { RuleChips, RuleTip } from '../rules/RuleTip.tsx';

export function Problems({ problems }: { readonly problems: readonly Problem[] }): ReactNode {
  return (
    <ul className="army-problems" aria-label="Broken rules">
      {problems.map(({ message, rule }, i) => (
        <li key={i}>
          {message} <small>{findRule(rule)?.explanation}</small>
        </li>
      ))}
    </ul>
  );
}

interface OptionProps {
  readonly upgrade: Upgrade;
  readonly troops: Troops;
  readonly taken: number;
  readonly onChange: (taken: number) => void;
}

function Option({ upgrade, troops, taken, onChange }: OptionProps): ReactNode {
  const { name, cost, to, most, rule } = upgrade;
  const each = most > 1 || (to === 'all' && troops.size[1] > 1);
  const label = `${name} (${cost}${each ? ' each' : ''})`;
  return (
    <li>
      {most > 1 || taken > 1 ? (
        <NumberField label={label} value={taken} max={most} onChange={onChange} />
      ) : (
        <CheckField checked={taken > 0} onChange={(on) => onChange(Number(on))}>
          {label}
        </CheckField>
      )}
      {rule && <RuleTip rule={rule}>?</RuleTip>}
    </li>
  );
}

function isMagic({ groups, unique }: Upgrade): boolean {
  return groups.includes('items') || (unique === true && groups.length > 0);
}

interface GroupProps {
  readonly heading: string;
  /** As it first appears. */
  readonly isOpen: boolean;
  readonly children: ReactNode;
}

function OptionGroup({ heading, isOpen, children }: GroupProps): ReactNode {
  const [open] = useState(isOpen);
  return (
    <details open={open}>
      <summary>{heading}</summary>
      <ul className="army-options">{children}</ul>
    </details>
  );
}

interface Props {
  readonly entry: Entry;
  /** Undefined for an imported entry that the list does not have. */
  readonly troops: Troops | undefined;
  readonly cost: number;
  readonly problems: readonly Problem[];
  readonly onChange: (entry: Entry) => void;
  readonly onRemove: () => void;
}

function Choices({
  entry,
  troops,
  onChange,
}: Pick<Props, 'entry' | 'onChange'> & { troops: Troops }): ReactNode {
  const {
    card,
    size: [least, most],
    upgrades,
  } = troops;
  const { upgrades: ids = [], size = least } = entry;
  const take = (id: string, count: number): void =>
    onChange({
      ...entry,
      upgrades: [...ids.filter((other) => other !== id), ...Array<string>(count).fill(id)],
    });
  const groups = new Map<string, Upgrade[]>();
  for (const upgrade of upgrades) {
    const allowance = troops.allowances.find(({ group }) => upgrade.groups.includes(group));
    const heading = allowance?.name.replace(/^the /, '') ?? 'options';
    groups.set(heading, [...(groups.get(heading) ?? []), upgrade]);
  }
  const chosen = ids.flatMap((id) => upgrades.find((upgrade) => upgrade.id === id) ?? []);
  const strays = ids.filter((id) => !upgrades.some((upgrade) => upgrade.id === id));
  return (
    <>
      <ProfileTable profile={boosted({ ...card.profile, ...entry.profile }, chosen)} />
      <p className="chips">
        <RuleChips ids={card.rules} />
      </p>
      <ul className="army-options">
        {(least < most || size !== least) && (
          <li>
            <NumberField
              label={`Models (${least} to ${most})`}
              value={size}
              min={1}
              max={999}
              onChange={(models) => onChange({ ...entry, size: models })}
            />
          </li>
        )}
        {(card.role === 'character' || entry.general) && (
          <li>
            <CheckField
              checked={!!entry.general}
              onChange={(general) => onChange({ ...entry, general })}
            >
              General
            </CheckField>
          </li>
        )}
        {[...new Set(strays)].map((id) => (
          <li key={id}>
            <CheckField checked onChange={() => take(id, 0)}>
              {id}
            </CheckField>
          </li>
        ))}
      </ul>
      {[...groups].map(([heading, group]) => {
        const taken = group.filter(({ id }) => ids.includes(id));
        return (
          <OptionGroup
            key={heading}
            heading={heading}
            isOpen={taken.length > 0 || !group.every(isMagic)}
          >
            {group.map((upgrade) => (
              <Option
                key={upgrade.id}
                upgrade={upgrade}
                troops={troops}
                taken={ids.filter((id) => id === upgrade.id).length}
                onChange={(count) => take(upgrade.id, count)}
              />
            ))}
          </OptionGroup>
        );
      })}
      {troops.allowances.map(
        ({ group, name, points }) =>
          points && (
            <p key={group} className="muted">
              {sum(chosen, ({ groups, cost }) => (groups.includes(group) ? cost : 0))} of {points}{' '}
              points of {name}
            </p>
          ),
      )}
    </>
  );
}

export function EntryCard(props: Props): ReactNode {
  const { entry, troops, cost, problems, onChange, onRemove } = props;
  const title = troops?.name ?? entry.troops;
  return (
    <article className="panel army-entry" aria-label={title}>
      <header>
        <Emblem kind={troops?.card.kind ?? ''} />
        <h3>
          <NameField
            label={title}
            value={entry.name ?? ''}
            max={80}
            onChange={(name) => onChange({ ...entry, name })}
          />
        </h3>
        <b>{cost} points</b>
        <button className="btn minor" onClick={onRemove}>
          Remove
        </button>
      </header>
      <Problems problems={problems} />
      {troops && <Choices entry={entry} troops={troops} onChange={onChange} />}
    </article>
  );
}
