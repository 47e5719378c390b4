import { useState, type ReactNode } from 'react';
import { DEFAULT_LIST, ITEMS } from '../../mordheim/lists/index.ts';
import {
  addCustomItem,
  addCustomType,
  nameOf,
  ROSTER_LIMITS as LIMITS,
  type CustomItem,
  type CustomType,
  type Roster,
} from '../../mordheim/roster/index.ts';
import { Dialog, Done } from '../common/Dialog.tsx';
import { CheckField, NumberField, SelectField, TextField } from '../common/fields.tsx';
import { allRules, ListField, ProfileFields, RankField } from './pickers.tsx';

interface Props {
  readonly roster: Roster;
  readonly onChange: (roster: Roster) => void;
}

function ItemFields({ roster, item, onChange }: Props & { readonly item: CustomItem }): ReactNode {
  const edit = (change: Partial<CustomItem>): void =>
    onChange({
      ...roster,
      customItems: roster.customItems.map((each) =>
        each === item ? { ...item, ...change } : each,
      ),
    });
  const items = Object.keys(ITEMS).map((id) => [id, nameOf(roster, id)] as const);
  return (
    <>
      <div className="fields">
        <TextField
          label="Name"
          value={item.name}
          max={LIMITS.name}
          onChange={(name) => edit({ name })}
        />
        <NumberField
          label="Cost"
          value={item.cost}
          max={9999}
          onChange={(cost) => edit({ cost })}
        />
      </div>
      <TextField
        label="Notes"
        value={item.notes}
        max={LIMITS.notes}
        lines={2}
        onChange={(notes) => edit({ notes })}
      />
      <SelectField
        label="In battle it is"
        value={item.countsAs ?? ''}
        choices={[['', 'Nothing'], ...items.sort((a, b) => a[1].localeCompare(b[1]))]}
        onChange={(id) => edit({ countsAs: id || undefined })}
      />
      <ListField
        roster={roster}
        label="Rules for its bearer"
        value={item.rules ?? []}
        choices={allRules().filter((id) => !item.rules?.includes(id))}
        onChange={(rules) => edit({ rules })}
      />
      <p className="muted">Anyone can be equipped with it.</p>
    </>
  );
}

function TypeFields({ roster, type, onChange }: Props & { readonly type: CustomType }): ReactNode {
  const edit = (change: Partial<CustomType>): void =>
    onChange({
      ...roster,
      customTypes: roster.customTypes.map((each) =>
        each === type ? { ...type, ...change } : each,
      ),
    });
  const amount = (key: 'cost' | 'upkeep' | 'rating', label: string): ReactNode => (
    <NumberField
      label={label}
      value={type[key] ?? 0}
      max={9999}
      onChange={(n) => edit({ [key]: n })}
    />
  );
  return (
    <>
      <div className="fields">
        <TextField
          label="Name"
          value={type.title}
          max={LIMITS.name}
          onChange={(title) => edit({ title })}
        />
        <RankField value={type.rank} onChange={(rank) => edit({ rank })} />
        {amount('cost', 'Cost')}
      </div>
      {type.rank === 'hiredSword' && (
        <div className="fields">
          {amount('upkeep', 'Upkeep')}
          {amount('rating', 'Rating')}
          <CheckField checked={type.famous ?? false} onChange={(famous) => edit({ famous })}>
            Famous: he must be searched for
          </CheckField>
        </div>
      )}
      <ProfileFields value={type.profile} onChange={(profile) => edit({ profile })} />
      <ListField
        roster={roster}
        label="Special rules"
        value={type.rules}
        choices={allRules().filter((id) => !type.rules.includes(id))}
        onChange={(rules) => edit({ rules })}
      />
      <p className="muted">He joins the list of recruits, and may use any equipment.</p>
    </>
  );
}

/** The player's own items and kinds of warrior. */
export function Custom({ roster, onChange }: Props): ReactNode {
  const [editing, setEditing] = useState<string>();
  const { customItems, customTypes } = roster;
  const item = customItems.find(({ id }) => id === editing);
  const type = customTypes.find(({ kind }) => kind === editing);
  const own = [
    ...customItems,
    ...customTypes.map(({ kind, title }) => ({ id: kind, name: title })),
  ];
  const close = (): void => setEditing(undefined);

  function addItem(): void {
    const grown = addCustomItem(roster, { name: 'New item', cost: 0, notes: '' });
    onChange(grown);
    setEditing(grown.customItems.at(-1)!.id);
  }

  function addType(): void {
    const { profile, cost } = DEFAULT_LIST.entries.find(({ rank }) => rank === 'henchman')!;
    const model = { title: 'New warrior', rank: 'henchman', cost, profile, rules: [] } as const;
    const grown = addCustomType(roster, model);
    onChange(grown);
    setEditing(grown.customTypes.at(-1)!.kind);
  }

  function discard(): void {
    onChange({
      ...roster,
      customItems: customItems.filter((each) => each !== item),
      customTypes: customTypes.filter((each) => each !== type),
    });
  }

  const inUse = [
    ...roster.stash,
    ...roster.members.flatMap(({ kind, equipment }) => [kind, ...equipment]),
  ].includes(editing ?? '');
  return (
    <div className="buttons">
      {own.map(({ id, name }) => (
        <button key={id} className="btn minor" onClick={() => setEditing(id)}>
          Edit {name}
        </button>
      ))}
      <button className="btn minor" disabled={own.length >= LIMITS.custom} onClick={addItem}>
        New custom item
      </button>
      <button className="btn minor" disabled={own.length >= LIMITS.custom} onClick={addType}>
        New custom warrior
      </button>
      {(item ?? type) && (
        <Dialog title={item ? 'A custom item' : 'A custom warrior'} onClose={close}>
          <div className="stack">
            {item && <ItemFields roster={roster} item={item} onChange={onChange} />}
            {type && <TypeFields roster={roster} type={type} onChange={onChange} />}
            <Done onClose={close}>
              {!inUse && (
                <button className="btn" onClick={discard}>
                  Discard
                </button>
              )}
            </Done>
          </div>
        </Dialog>
      )}
    </div>
  );
}
