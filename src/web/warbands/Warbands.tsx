import { useState, type ReactNode } from 'react';
import type { Warband } from '../../mordheim/battle/warband.ts';
import { READY_MADE, type WarbandList } from '../../mordheim/lists/index.ts';
import { newRoster, problemsOf, rosterOf, type Roster } from '../../mordheim/roster/index.ts';
import { Dialog } from '../common/Dialog.tsx';
import { linkTo, type Route } from '../common/route.ts';
import { counted } from '../common/text.ts';
import { Emblem } from '../home/Roster.tsx';
import { addAndOpen } from '../storage/adding.ts';
import { ImportButton } from '../storage/Importing.tsx';
import { Opened } from '../storage/Opened.tsx';
import { DocumentList } from '../storage/DocumentList.tsx';
import { Builder } from './Builder.tsx';
import { Glance } from './Glance.tsx';
import { ListSearch } from './ListSearch.tsx';
import { warbands, type OwnWarband } from './stored.ts';

function NewWarband({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [readyMade, setReadyMade] = useState(false);
  const readyMadeOf = ({ id }: WarbandList): Warband => READY_MADE.find((each) => each.id === id)!;
  const rosterFor = (list: WarbandList): Roster =>
    readyMade ? rosterOf(readyMadeOf(list)) : newRoster(list.name, list.id);
  const raise = (roster: Roster): void =>
    addAndOpen(warbands, 'warbands', { ...roster, terms: { starting: true } });
  return (
    <Dialog title="Raise a warband" className="wide" onClose={onClose}>
      <div className="stack">
        <div className="segmented">
          <button className="btn" aria-pressed={!readyMade} onClick={() => setReadyMade(false)}>
            From a list
          </button>
          <button className="btn" aria-pressed={readyMade} onClick={() => setReadyMade(true)}>
            Ready-made
          </button>
        </div>
        <ListSearch>
          {(lists) => (
            <ul className="list-grid">
              {lists.map((list) => (
                <li key={list.id}>
                  <button
                    className="btn"
                    title={list.source}
                    onClick={() => raise(rosterFor(list))}
                  >
                    <Emblem kind={list.entries[0]!.kind} />{' '}
                    {(readyMade ? readyMadeOf(list) : list).name}
                  </button>
                </li>
              ))}
            </ul>
          )}
        </ListSearch>
      </div>
    </Dialog>
  );
}

function describe(warband: OwnWarband): ReactNode {
  const { length } = problemsOf(warband, warband.terms);
  return (
    <>
      <Glance roster={warband} />
      {length > 0 && <p className="refusal">It breaks {counted(length, 'rule')}.</p>}
    </>
  );
}

function YourWarbands(): ReactNode {
  const [raising, setRaising] = useState(false);
  return (
    <main className="page broad">
      <a href={linkTo()}>← Wyrdtable</a>
      <header className="masthead">
        <h1>Your warbands</h1>
        <div className="buttons">
          <button className="btn primary" onClick={() => setRaising(true)}>
            New warband
          </button>
          <ImportButton>Import a roster</ImportButton>
          <a className="btn" href={linkTo('campaigns')}>
            Campaigns
          </a>
        </div>
      </header>
      <DocumentList
        documents={warbands}
        page="warbands"
        empty="You have none yet. Raise one, or drop a roster on this page: our own file, or one from Toolheim, BattleScribe, New Recruit or Mordheim Manager."
      >
        {describe}
      </DocumentList>
      {raising && <NewWarband onClose={() => setRaising(false)} />}
    </main>
  );
}

export function Warbands({ id, part }: Route): ReactNode {
  if (!id) return <YourWarbands />;
  return (
    <Opened key={id} documents={warbands} id={id}>
      {(draft) => <Builder draft={draft} part={part} />}
    </Opened>
  );
}
