import { useState, type ReactNode } from 'react';
import { useStore } from '../common/store.ts';
import type { Game } from '../game/game.ts';
import { Log } from '../log/Log.tsx';
import type { Frame } from '../playback/playback.ts';
import { settings } from '../playback/speed.ts';
import { SpeedPicker } from '../playback/SpeedPicker.tsx';

/** A further panel, for the people of an online game. */
export interface Company {
  readonly label: string;
  readonly panel: ReactNode;
}

interface Props {
  readonly game: Game;
  readonly frame: Frame;
  readonly bar: ReactNode;
  readonly sides: ReactNode;
  readonly card: ReactNode;
  readonly status?: ReactNode;
  readonly company?: Company | undefined;
  readonly children: ReactNode;
}

/** The layout of play and replay. Where the panels do not fit side by side, they become tabs. */
export function Screen(props: Props): ReactNode {
  const { game, frame, bar, sides, card, status, company, children } = props;
  const [tab, setTab] = useState('card');
  const tabs = {
    card: game.words.actor,
    sides: game.words.sides,
    log: 'Log',
    ...(company && { company: company.label }),
  };
  const { speed } = useStore(settings);
  return (
    <main className="screen" data-tab={tab} data-speed={speed}>
      {bar}
      {children}
      <nav className="tabs" aria-label="Panels">
        {Object.entries(tabs).map(([name, label]) => (
          <button key={name} aria-pressed={name === tab} onClick={() => setTab(name)}>
            {label}
          </button>
        ))}
      </nav>
      <div className="dock">
        {card}
        <Log frame={frame} />
        <footer>
          <SpeedPicker />
          {status}
        </footer>
      </div>
      {sides}
      {company?.panel}
    </main>
  );
}
