import { useState, type ReactNode } from 'react';
import { buildArmy, type Army } from '../../fantasy/lists/army.ts';
import { LIST_IDS, LISTS } from '../../fantasy/lists/lists.ts';
import { READY_MADE } from '../../fantasy/lists/ready-made.ts';
import { Dialog } from '../common/Dialog.tsx';
import { linkTo, type Route } from '../common/route.ts';
import { counted } from '../common/text.ts';
import { Emblem } from '../home/Roster.tsx';
import { addAndOpen } from '../storage/adding.ts';
import { ImportButton } from '../storage/Importing.tsx';
import { Opened } from '../storage/Opened.tsx';
import { DocumentList } from '../storage/DocumentList.tsx';
import { Builder } from './Builder.tsx';
import { armyKind } from './kind.tsx';
import { armies } from './stored.ts';
import '../warbands/builder.css';

const EMPTY: readonly Army[] = LIST_IDS.map((list) => ({
  id: list,
  name: LISTS[list].name,
  description: '',
  list,
  points: 1000,
  entries: [],
}));

function NewArmy({ onClose }: { readonly onClose: () => void }): ReactNode {
  const raise = (army: Army): void => addAndOpen(armies, 'armies', { ...army, description: '' });
  const starts = { 'From an empty list': EMPTY, 'From a ready-made army': READY_MADE };
  return (
    <Dialog title="Muster an army" className="wide" onClose={onClose}>
      {Object.entries(starts).map(([heading, choices]) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <ul className="list-grid">
            {choices.map((army) => (
              <li key={army.id}>
                <button className="btn" onClick={() => raise(army)}>
                  <Emblem kind={LISTS[army.list].troops[0]!.card.kind} /> {army.name}
                  {army.entries.length > 0 && <small className="muted">{army.points}</small>}
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}

function describe(army: Army): ReactNode {
  const { cost, problems } = buildArmy(army);
  return (
    <>
      <p className="glance">{armyKind.glance(army)}</p>
      <p className="muted">
        {LISTS[army.list].name} · {cost} of {army.points} points
      </p>
      {problems.length > 0 && (
        <p className="refusal">It breaks {counted(problems.length, 'rule')}.</p>
      )}
    </>
  );
}

function ArmyList(): ReactNode {
  const [raising, setRaising] = useState(false);
  return (
    <main className="page broad">
      <a href={linkTo()}>← Wyrdtable</a>
      <header className="masthead">
        <h1>Your armies</h1>
        <div className="buttons">
          <button className="btn primary" onClick={() => setRaising(true)}>
            New army
          </button>
          <ImportButton>Import a roster</ImportButton>
        </div>
      </header>
      <DocumentList
        documents={armies}
        page="armies"
        empty="You have none yet. Muster one, or drop a roster on this page: our own file, or a BattleScribe or New Recruit .ros or .rosz."
      >
        {describe}
      </DocumentList>
      {raising && <NewArmy onClose={() => setRaising(false)} />}
    </main>
  );
}

export function Armies({ id }: Route): ReactNode {
  if (!id) return <ArmyList />;
  return (
    <Opened key={id} documents={armies} id={id}>
      {(draft) => <Builder draft={draft} />}
    </Opened>
  );
}
