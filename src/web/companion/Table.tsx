import { useState, type ReactNode } from 'react';
import {
  begin,
  deedsOf,
  findGuide,
  GROUPS,
  lastEntryOf,
  NEXT,
  progressOf,
  scenarioOf,
  sceneOf,
  undo,
  type Entry,
  type Ledger,
} from '../../companion/index.ts';
import { findRule, setOpenRules } from '../../engine/rule.ts';
import type { TableScene } from '../../table/scene.ts';
import { useKeys } from '../common/keys.ts';
import { linkTo } from '../common/route.ts';
import { sideName, sideStyle } from '../common/sides.ts';
import { SideMark } from '../map/index.ts';
import type { OpenDocument } from '../storage/documents.ts';
import { useActing, type Change } from './acting.tsx';
import { Asking } from './Asking.tsx';
import { Checklist, Due } from './Due.tsx';
import { Ending } from './Ending.tsx';
import { Forces, ModelSheet } from './Forces.tsx';
import { Lines, Log } from './Log.tsx';
import { More } from './More.tsx';
import { PlanMap } from './PlanMap.tsx';
import { showsMore } from './scrolling.ts';

/** An open game, as its screens use it. */
export interface Refereed {
  readonly id: string;
  readonly ledger: Ledger;
  readonly scene: TableScene;
  /** Stores what comes of a tap, or shows why it is refused. */
  readonly act: (change: Change) => void;
}

/** The keyboard must not be left with nothing once a question has gone. */
function takeSpareFocus(list: HTMLElement | null): (() => void) | undefined {
  if (document.activeElement === document.body) list?.focus();
  return showsMore(list);
}

const TABS = ['Table', 'Map', 'Log', 'More'] as const;

function Header({ ledger, scene }: Refereed): ReactNode {
  const { round, side, phase } = scene.game.clock;
  const { phases } = findGuide(ledger.setup.scenario);
  const isOn = round > 0 && !ledger.state.result;
  return (
    <header style={sideStyle(isOn ? side : undefined)}>
      <a href={linkTo('referee')} aria-label="All games">
        ←
      </a>
      <h1>
        {isOn ? (
          <>
            <small>Round {round}</small> <SideMark side={side} /> {sideName(scene, side)}
          </>
        ) : (
          scenarioOf(ledger.setup).title
        )}
      </h1>
      {isOn && (
        <ol aria-label="Phases">
          {phases.map((each) => (
            <li key={each} aria-current={each === phase ? 'step' : undefined}>
              {each}
            </li>
          ))}
        </ol>
      )}
    </header>
  );
}

function Latest({
  entry,
  scene,
}: {
  readonly entry: Entry;
  readonly scene: TableScene;
}): ReactNode {
  const [hidden, setHidden] = useState(false);
  // The header tells of a new turn.
  if (hidden || entry.events.every(({ rule }) => findRule(rule)?.heading)) return null;
  return (
    <div className="latest">
      <div
        ref={takeSpareFocus}
        className="reversed"
        tabIndex={0}
        role="group"
        aria-label="What has just happened"
      >
        <Lines events={entry.events} scene={scene} explained />
      </div>
      <button aria-label="Hide this" onClick={() => setHidden(true)}>
        ×
      </button>
    </div>
  );
}

function Onward({ ledger, act, onUndo }: Refereed & { readonly onUndo: () => void }): ReactNode {
  const onward = deedsOf(ledger, null).filter(({ group }) => group === GROUPS.onward);
  return (
    <div className="thumb-bar">
      <button className="btn" data-repeat="" disabled={!lastEntryOf(ledger)} onClick={onUndo}>
        Undo
      </button>
      {onward.map(({ id, label }) => (
        <button
          key={id}
          className={id === NEXT ? 'btn primary' : 'btn'}
          onClick={() => act((now) => begin(now, id))}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function Between(game: Refereed): ReactNode {
  const { ledger, scene } = game;
  const [tab, setTab] = useState<(typeof TABS)[number]>('Table');
  const [picked, setPicked] = useState<string>();
  const [undone, setUndone] = useState<string>();
  const { state, setup, entries } = ledger;
  const guide = findGuide(setup.scenario);
  const latest = entries.at(-1);
  return (
    <>
      {/* A new turn starts at the top, where its reminders and its warriors are. */}
      <div ref={showsMore} className="body stack" key={`${tab} ${state.round} ${state.side}`}>
        {tab === 'Table' && (
          <>
            {state.result ? (
              <Ending {...game} />
            ) : state.round === 0 ? (
              <Checklist {...game} />
            ) : (
              <Due {...game} />
            )}
            {!state.result && (
              <Forces scene={scene} roles={guide.scenario.roles} onPick={setPicked} />
            )}
          </>
        )}
        {tab === 'Map' && (
          <PlanMap plan={guide.plan(state)} markers={Object.values(scene.markers)} />
        )}
        {tab === 'Log' && <Log entries={entries} scene={scene} />}
        {tab === 'More' && <More {...game} />}
      </div>
      <div aria-live="polite">
        {(tab === 'Table' || tab === 'More') && latest?.back && (
          <Latest key={entries.length} entry={latest} scene={scene} />
        )}
        {undone && !latest?.back && <p className="latest">Undone: {undone}</p>}
      </div>
      <Onward
        {...game}
        onUndo={() => {
          setUndone(lastEntryOf(ledger)?.title);
          game.act(undo);
        }}
      />
      <nav aria-label="View">
        {TABS.filter((each) => each !== 'Map' || !guide.isNamed).map((each) => (
          <button key={each} aria-current={each === tab} onClick={() => setTab(each)}>
            {each}
          </button>
        ))}
      </nav>
      {picked && <ModelSheet {...game} who={picked} onClose={() => setPicked(undefined)} />}
    </>
  );
}

export function Table({ draft }: { readonly draft: OpenDocument<Ledger> }): ReactNode {
  const { ledger, act, concede, dialog } = useActing(draft);
  setOpenRules(scenarioOf(ledger.setup).ownRules);
  const progress = progressOf(ledger);
  const scene = sceneOf(ledger, progress?.state);
  useKeys({ 'Ctrl+z': () => act(undo) });
  const game = { id: draft.id, ledger, scene, act };
  return (
    <main className="referee">
      <Header {...game} />
      {progress && (
        <Asking
          {...game}
          progress={progress}
          concede={progress.state.result ? undefined : concede}
        />
      )}
      {dialog}
      {/* It stays, so that its tab and its scrolling outlast a roll. */}
      <div className="between" hidden={progress !== undefined}>
        <Between key={String(!ledger.state.result)} {...game} />
      </div>
    </main>
  );
}
