import type { ReactNode } from 'react';
import type { TableScene } from '../../table/scene.ts';
import { sideName, sideStyle } from '../common/sides.ts';
import { SideMark } from '../map/index.ts';

interface Props {
  readonly scene: TableScene;
  /** The seat that has to act, which in an interception or a combat may not be the one whose turn it is. */
  readonly side?: number | undefined;
  readonly menu: ReactNode;
  readonly children: ReactNode;
}

/** The strip across the top: whose turn it is and the phase, then what to do. */
export function Bar({ scene, side = scene.game.clock.side, menu, children }: Props): ReactNode {
  const { clock, backdrop } = scene.game;
  const role = scene.standings[side]?.role;
  const interrupts = clock.round > 0 && side !== clock.side;
  return (
    <header className="bar" style={sideStyle(side)}>
      {menu}
      <div className="clock">
        <h1>
          <SideMark side={side} /> {sideName(scene, side)}
        </h1>
        <p>
          <span className="when">
            {clock.round > 0 && !interrupts && `Round ${clock.round} · `}
            {clock.phase}
            {interrupts && ` · turn of ${sideName(scene, clock.side)}`}
          </span>
          {role && <span> · {role}</span>}
          {backdrop.visibility !== null && <span> · sight {backdrop.visibility}"</span>}
        </p>
      </div>
      {children}
    </header>
  );
}
