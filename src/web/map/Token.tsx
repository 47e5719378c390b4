import enrage from '@iconify-icons/game-icons/enrage';
import oilySpiral from '@iconify-icons/game-icons/oily-spiral';
import run from '@iconify-icons/game-icons/run';
import sightDisabled from '@iconify-icons/game-icons/sight-disabled';
import sparkles from '@iconify-icons/game-icons/sparkles';
import { memo } from 'react';
import type { ReactElement } from 'react';
import type { Figure } from '../../table/scene.ts';
import { emblemOf } from './emblems.ts';
import { Glyph } from './Glyph.tsx';
import type { Icon } from './Glyph.tsx';
import { polar, polygon, times } from './pen.ts';
import { colourOf, rimOf } from './sides.ts';

const HIDDEN = 'HIDE-1';
const MARKS: Readonly<Record<string, Icon>> = {
  [HIDDEN]: sightDisabled,
  'FLEE-1': run,
  'PSY-11': oilySpiral,
  'PSY-5': enrage,
};

const ORIGIN = { x: 0, y: 0 };
const CROWN = 'M-.42-.78L-.54-1.36L-.24-1.12L0-1.48L.24-1.12L.54-1.36L.42-.78Z';
const FALLEN_ARROW = 'M-.72 .22L0 .62L.72 .22V.68L0 1.12L-.72 .68Z';
const CROSS = 'M-.6-.6L.6 .6M.6-.6L-.6 .6';
const STARS = [0.61, 0.75, 0.89]
  .map((turns) => polar(ORIGIN, turns, 1))
  .map((at) => polygon(times(10, (i) => polar(at, i / 10 - 0.25, i % 2 ? 0.16 : 0.36))))
  .join('');

/** A model seen from above, centred on the origin. Its parts are drawn for a radius of 1. */
export const Token = memo(function Token({ figure }: { figure: Figure }): ReactElement {
  const { id, side, rank, posture, marks, wounds, maxWounds, facing, at } = figure;
  const rim = rimOf(side);
  const icons = [...new Set(marks.map((mark) => MARKS[mark] ?? sparkles))];
  const hiding = marks.includes(HIDDEN) ? ' hiding' : '';
  return (
    <g
      className={`token ${rank} ${posture}${hiding}`}
      data-figure={at && id}
      transform={`scale(${figure.radius})`}
      color={colourOf(side)}
    >
      <path className="token-shadow" d={rim} transform="translate(.14 .2)" />
      {facing && (
        <path
          className="token-facing"
          d="M.8-.55L1.75 0L.8 .55Z"
          transform={`matrix(${facing.x} ${facing.y} ${-facing.y} ${facing.x} 0 0)`}
        />
      )}
      <path className="token-rim" d={rim} />
      <circle className="token-face" r={0.74} />
      <g className="token-emblem">
        <Glyph icon={emblemOf(figure.kind)} size={rank === 'henchman' ? 1.32 : 1.12} />
      </g>
      {rank === 'leader' && <path className="token-gilt" d={CROWN} />}
      {posture === 'knockedDown' && <path className="token-fallen" d={FALLEN_ARROW} />}
      {posture === 'stunned' && (
        <>
          <path className="token-cross" d={CROSS} stroke="var(--ink)" strokeWidth={0.42} />
          <path className="token-cross" d={CROSS} stroke="#fff" strokeWidth={0.22} />
          <path className="token-gilt" d={STARS} />
        </>
      )}
      {maxWounds > 1 &&
        times(maxWounds, (i) => {
          const { x, y } = polar(ORIGIN, 0.25 - (i - (maxWounds - 1) / 2) * 0.065, 1);
          return (
            <circle
              key={i}
              className={i < wounds ? 'token-wound' : 'token-wound lost'}
              cx={x}
              cy={y}
              r={0.19}
            />
          );
        })}
      {icons.map((icon, i) => {
        const { x, y } = polar(ORIGIN, 0.56 - i * 0.12, 1.08);
        return (
          <g key={i} className="token-mark" transform={`translate(${x} ${y})`}>
            <circle r={0.42} />
            <Glyph icon={icon} size={0.62} />
          </g>
        );
      })}
      {at && at.z > 0 && (
        <g className="token-height" transform="translate(.98 -.72)">
          <path d="M-.42 .42V-.25L0-.6L.42-.25V.42Z" />
          <text y={0.27}>{at.z}</text>
        </g>
      )}
    </g>
  );
});

/** The token alone, `size` pixels across, to stand beside a warrior's name. */
export function Portrait({ figure, size = 36 }: { figure: Figure; size?: number }): ReactElement {
  return (
    <svg className="portrait" width={size} height={size} viewBox="-1.35 -1.35 2.7 2.7" aria-hidden>
      <Token figure={{ ...figure, radius: 1, at: null, facing: undefined }} />
    </svg>
  );
}

/** A side's colour and shape, as tall as the text round it. */
export function SideMark({ side }: { side: number }): ReactElement {
  return (
    <svg className="side-mark" viewBox="-1.25 -1.25 2.5 2.5" color={colourOf(side)} aria-hidden>
      <path className="token-rim" d={rimOf(side)} />
    </svg>
  );
}
