import type { ReactNode } from 'react';
import { buildArmy, type Army, type SlotUse } from '../../fantasy/lists/army.ts';
import { SLOTS, type Entry, type Troops } from '../../fantasy/lists/list.ts';
import { LISTS } from '../../fantasy/lists/lists.ts';
import { armyDoubts } from '../../rosters/army/doubts.ts';
import { Actions } from '../common/Actions.tsx';
import { NameField, NumberField } from '../common/fields.tsx';
import { useHistory } from '../common/history.ts';
import { refuse } from '../common/refusal.ts';
import { goTo, linkTo } from '../common/route.ts';
import { useStore } from '../common/store.ts';
import { capitalised, counted } from '../common/text.ts';
import { UndoButton } from '../common/UndoButton.tsx';
import { Emblem } from '../home/Roster.tsx';
import { ExportButton } from '../storage/ExportButton.tsx';
import { NotUnderstood } from '../storage/NotUnderstood.tsx';
import type { OpenDocument } from '../storage/documents.ts';
import { forceIdOf } from '../warbands/kind.tsx';
import { EntryCard, Problems } from './EntryCard.tsx';
import { armies } from './stored.ts';

/** As many as a roster file holds. */
const MOST_ENTRIES = 60;

function priceOf({ cost, size }: Troops): string {
  return size[1] > 1 ? `${cost} each` : String(cost);
}

function Slot({ name, used, least, most }: SlotUse): ReactNode {
  return (
    <span className={used < least || used > most ? 'refusal' : undefined}>
      <b>{used}</b> {most === Infinity ? `${name}, of ${least} or more` : `of ${most} ${name}`}
    </span>
  );
}

function Recruits({ army, onAdd }: { army: Army; onAdd: (troops: Troops) => void }): ReactNode {
  return (
    <nav className="panel army-recruits" aria-label="Add a unit">
      {SLOTS.map((slot) => (
        <section key={slot}>
          <h2>{capitalised(slot)}</h2>
          {LISTS[army.list].troops
            .filter((troops) => troops.slot === slot)
            .map((troops) => (
              <button
                key={troops.id}
                className="btn"
                data-repeat=""
                aria-label={`Add ${troops.name}, ${priceOf(troops)}`}
                onClick={() => onAdd(troops)}
              >
                <Emblem kind={troops.card.kind} /> {troops.name} <small>{priceOf(troops)}</small>
              </button>
            ))}
        </section>
      ))}
    </nav>
  );
}

export function Builder({ draft }: { readonly draft: OpenDocument<Army> }): ReactNode {
  const { value: army } = useStore(draft);
  const { id } = draft;
  const { change, undo } = useHistory(army, draft.change);
  const { entries, points, unmatched = [] } = army;
  const { cost, costs, slots, problems } = buildArmy(army);
  const list = LISTS[army.list];
  const enter = (changed: readonly Entry[]): void => change({ ...army, entries: changed });

  function add(troops: Troops): void {
    if (entries.length >= MOST_ENTRIES)
      return refuse(`An army holds at most ${MOST_ENTRIES} units.`);
    const general = troops.card.role === 'character' && !entries.some((entry) => entry.general);
    enter([...entries, { troops: troops.id, size: troops.size[0], general }]);
    // After React has drawn it.
    requestAnimationFrame(() =>
      document.querySelector('.army-entry:last-child')?.scrollIntoView({ block: 'nearest' }),
    );
  }

  /** Naming a General stands the last one down. */
  function replace(index: number, entry: Entry): void {
    const rest = entry.general ? entries.map((other) => ({ ...other, general: false })) : entries;
    enter(rest.with(index, entry));
  }

  function remove(index: number): void {
    const kept = unmatched
      .filter(({ entry }) => entry !== index)
      .map((each) => (each.entry! > index ? { ...each, entry: each.entry! - 1 } : each));
    change({ ...army, entries: entries.toSpliced(index, 1), unmatched: kept });
  }

  const play = {
    label: 'Play a battle',
    primary: problems.length === 0,
    whyNot: entries.length > 0 ? undefined : 'Add a unit first.',
    run: () => goTo('new', points < 2000 ? 'into-the-depths' : 'pitched-battle', forceIdOf(id)),
  };
  return (
    <main className="page broad">
      <a href={linkTo('armies')}>← Armies</a>{' '}
      <span className="muted">· {list.name} · saved as you go</span>
      <header className="masthead">
        <h1>
          <NameField
            label="Army name"
            value={army.name}
            max={80}
            onChange={(name) => change({ ...army, name })}
          />
        </h1>
        <NumberField
          label="Points limit"
          value={points}
          min={1}
          max={3999}
          onChange={(limit) => change({ ...army, points: limit })}
        />
        <Actions actions={[play]} />
        <ExportButton id={id} from={armies} />
      </header>
      <div className="watch panel">
        <div className="figures" role="status">
          <span className={cost > points ? 'refusal' : undefined}>
            <b>{cost}</b> of {points} points
          </span>
          {slots.map((slot) => (
            <Slot key={slot.name} {...slot} />
          ))}
        </div>
        <span className={problems.length > 0 ? 'chip bad' : 'chip good'}>
          {problems.length > 0 ? `Breaks ${counted(problems.length, 'rule')}` : 'A legal army'}
        </span>
        <UndoButton undo={undo} />
      </div>
      <NotUnderstood<Army> value={army} doubtsOf={armyDoubts} onChange={change} />
      <div className="army-bench">
        <Recruits army={army} onAdd={add} />
        <div className="army-entries">
          <Problems problems={problems.filter(({ entry }) => entry === undefined)} />
          {entries.map((entry, index) => (
            <EntryCard
              key={`${index} ${entry.troops}`}
              entry={entry}
              troops={list.troops.find((troops) => troops.id === entry.troops)}
              cost={costs[index]!}
              problems={problems.filter((problem) => problem.entry === index)}
              onChange={(changed) => replace(index, changed)}
              onRemove={() => remove(index)}
            />
          ))}
        </div>
      </div>
    </main>
  );
}
