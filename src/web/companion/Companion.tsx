import type { ReactNode } from 'react';
import { allGuides, sceneOf, type Ledger } from '../../companion/index.ts';
import { linkTo, type Route } from '../common/route.ts';
import { ImportButton } from '../storage/Importing.tsx';
import { Opened } from '../storage/Opened.tsx';
import { DocumentList } from '../storage/DocumentList.tsx';
import { NewTable } from './NewTable.tsx';
import { tables } from './stored.ts';
import { Table } from './Table.tsx';
import './companion.css';

function summaryOf(ledger: Ledger): ReactNode {
  const { result, round } = ledger.state;
  const sides = Object.values(sceneOf(ledger).standings).map(({ name }) => name);
  return (
    <p>
      {sides.join(' against ')}.{' '}
      <span className="muted">
        {result?.summary ?? (round > 0 ? `Round ${round}.` : 'Setting up.')}
      </span>
    </p>
  );
}

function Lobby(): ReactNode {
  return (
    <main className="page referee-page stack">
      <a href={linkTo()}>← Wyrdtable</a>
      <h1>At a real table</h1>
      <p>
        Your miniatures stay on the table. The referee asks what it cannot see, plays the scenario’s
        special rules and keeps the books.
      </p>
      <nav className="scenarios" aria-label="Start a game">
        {allGuides().map(({ scenario: { id, title }, isNamed }) => (
          <a key={id} className="btn" href={linkTo('referee', 'new', id)}>
            {title} {isNamed && <small>For Mordheim, under a name that you give it</small>}
          </a>
        ))}
      </nav>
      <h2>Your games</h2>
      <DocumentList
        documents={tables}
        page="referee"
        empty="None yet. Pick a scenario to start one."
      >
        {summaryOf}
      </DocumentList>
      <div className="buttons">
        <ImportButton>Import a game</ImportButton>
      </div>
    </main>
  );
}

export function Companion({ id, part }: Route): ReactNode {
  const guide = allGuides().find(({ scenario }) => scenario.id === part);
  if (id === 'new' && guide) return <NewTable key={part} guide={guide} />;
  if (id === '' || id === 'new') return <Lobby />;
  return (
    <Opened key={id} documents={tables} id={id}>
      {(draft) => <Table draft={draft} />}
    </Opened>
  );
}
