import type { ReactNode } from 'react';

export function Footer(): ReactNode {
  return (
    <footer className="colophon">
      An unofficial fan project, not endorsed by Games Workshop, who own Mordheim and Warhammer.
      Emblems by Lorc, Delapouite and others of <a href="https://game-icons.net">game-icons.net</a>{' '}
      (<a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>). Set in Igino Marini’s
      IM Fell English and Huerta Tipográfica’s Alegreya Sans (SIL Open Font Licence).
    </footer>
  );
}
