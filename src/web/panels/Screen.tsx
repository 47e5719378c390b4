import { useState, type ReactNode } from 'react';
import { useStore } from '../common/store.ts';
import type { Game } from '../game/game.ts';
import { Log } from '../log/Log.tsx';
import type { Frame } from '../playback/playback.ts';
import { settings } from '../playback/speed.ts';
import { SpeedPicker } from '../playback/SpeedPicker.tsx';
import { usePhone } from './phone.ts';
import { Tally } from './Tally.tsx';
import './phone.css';

/** A further panel, for the people of an online game. */
export interface Company {
  readonly label: string;
  readonly unread: number;
  readonly panel: ReactNode;
}

interface Props {
  readonly game: Game;
  readonly frame: Frame;
  readonly bar: ReactNode;
  readonly sides: ReactNode;
  readonly card: ReactNode;
  /** Whose card was last asked for. */
  readonly inspected?: string | undefined;
  readonly status?: ReactNode;
  readonly company?: Company | undefined;
  readonly children: ReactNode;
}

/** A press on these may bring up a preview, which a phone shows under its Map tab. */
const ORDERS = '.battle-map, .palette, :is(.bar, .card) > .buttons';

/** The layout of play and replay. Where the panels do not fit side by side, they become tabs. */
export function Screen(props: Props): ReactNode {
  const { game, frame, bar, sides, card, inspected, status, company, children } = props;
  const phone = usePhone();
  const [chosen, setTab] = useState('map');
  // A larger screen has room for the map and the whole card at once.
  const tab = chosen === 'map' && !phone ? 'card' : chosen;
  const [shown, setShown] = useState(inspected);
  if (shown !== inspected) {
    setShown(inspected);
    if (inspected && tab === 'sides') setTab(phone ? 'card' : 'map');
  }
  const unread = company?.unread ? ` (${company.unread})` : '';
  const tabs = {
    ...(phone && { map: 'Map' }),
    card: game.words.actor,
    sides: game.words.sides,
    log: 'Log',
    ...(company && { company: company.label + unread }),
  };
  const { speed } = useStore(settings);
  return (
    <main
      className={phone ? 'screen phone' : 'screen'}
      data-tab={tab}
      data-speed={speed}
      data-busy={frame.busy || undefined}
      onClickCapture={({ target }) => {
        if (phone && (target as Element).closest(ORDERS)) setTab('map');
      }}
    >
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
          <Tally scene={frame.scene} />
          {status}
        </footer>
      </div>
      {sides}
      {company?.panel}
    </main>
  );
}
