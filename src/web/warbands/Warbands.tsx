import { useState, type ReactNode } from 'react';
import { LISTS, READY_MADE } from '../../mordheim/lists/index.ts';
import {
  listOf,
  newRoster,
  problemsOf,
  rosterOf,
  type Roster,
} from '../../mordheim/roster/index.ts';
import { Dialog } from '../common/Dialog.tsx';
import { linkTo, type Route } from '../common/route.ts';
import { counted } from '../common/text.ts';
import { Emblem } from '../home/Roster.tsx';
import { addAndOpen } from '../storage/adding.ts';
import { ImportButton } from '../storage/Importing.tsx';
import { Opened } from '../storage/Opened.tsx';
import { ShelfList } from '../storage/ShelfList.tsx';
import { Builder } from './Builder.tsx';
import { Glance } from './Glance.tsx';
import { warbands, type OwnWarband } from './shelf.ts';

function NewWarband({ onClose }: { readonly onClose: () => void }): ReactNode {
  const [readyMade, setReadyMade] = useState(false);
  const rosters = readyMade
    ? READY_MADE.map(rosterOf)
    : Object.values(LISTS).map(({ id, name }) => newRoster(name, id));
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
        <ul className="list-grid">
          {rosters.map((roster) => (
            <li key={roster.name}>
              <button className="btn" onClick={() => raise(roster)}>
                <Emblem kind={listOf(roster).entries[0]!.kind} /> {roster.name}
              </button>
            </li>
          ))}
        </ul>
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

function WarbandList(): ReactNode {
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
      <ShelfList
        shelf={warbands}
        page="warbands"
        empty="You have none yet. Raise one, or drop a roster on this page: our own file, Toolheim YAML, or a BattleScribe or New Recruit .ros or .rosz."
      >
        {describe}
      </ShelfList>
      {raising && <NewWarband onClose={() => setRaising(false)} />}
    </main>
  );
}

export function Warbands({ id, part }: Route): ReactNode {
  if (!id) return <WarbandList />;
  return (
    <Opened key={id} shelf={warbands} id={id}>
      {(draft) => <Builder draft={draft} part={part} />}
    </Opened>
  );
}
