import { memo } from 'react';
import type { ReactElement } from 'react';
import type { Figure } from '../../table/scene.ts';
import { conditionsOf } from './conditions.ts';
import { emblemOf } from './emblems.ts';
import { Glyph, Markup } from './Glyph.tsx';
import { Lettering } from './Lettering.tsx';
import { circle, ORIGIN, placed, polar, star, times } from './pen.ts';
import { colourOf, rimOf } from './sides.ts';

export const CROWN = 'M-.42-.78L-.54-1.36L-.24-1.12L0-1.48L.24-1.12L.54-1.36L.42-.78Z';
const FALLEN_ARROW = 'M-.72 .22L0 .62L.72 .22V.68L0 1.12L-.72 .68Z';
/** The shadow that the lip of a hole throws over whoever is down it. */
const DEPTHS = circle(ORIGIN, 1.25) + circle({ x: 0.14, y: 0.2 }, 0.8);
const NORTH = { x: 0, y: -1 };
const CROSS = 'M-.6-.6L.6 .6M.6-.6L-.6 .6';
const STARS = [0.61, 0.75, 0.89]
  .map((turns) => polar(ORIGIN, turns, 1))
  .map((at) => star(at, 5, 0.36, 0.16))
  .join('');

interface Props {
  readonly figure: Figure;
  /** The marks that a marker on the map already stands for. */
  readonly markerRules?: ReadonlySet<string>;
}

/** A model seen from above, centred on the origin. Its parts are drawn for a radius of 1. */
export const Token = memo(function Token({ figure, markerRules }: Props): ReactElement {
  const { id, side, rank, posture, marks, wounds, maxWounds, facing, at } = figure;
  const rim = rimOf(side);
  const conditions = conditionsOf(marks, markerRules);
  const isSunken = at !== null && at.z < 0;
  const states = conditions.flatMap(({ state }) => (state ? `is-${state}` : [])).join(' ');
  return (
    <g
      className={`token ${rank} ${posture} ${states}`}
      data-figure={at && id}
      transform={`scale(${figure.radius})`}
      color={colourOf(side)}
    >
      {!isSunken && <path className="token-shadow" d={rim} transform="translate(.14 .2)" />}
      {conditions.map(
        ({ under, turns }, i) =>
          under && (
            <g key={i} transform={turns ? placed(ORIGIN, facing ?? NORTH) : undefined}>
              <Markup svg={under} />
            </g>
          ),
      )}
      {facing && !conditions.some(({ turns }) => turns) && (
        <path
          className="token-facing"
          d="M.8-.55L1.75 0L.8 .55Z"
          transform={placed(ORIGIN, facing)}
        />
      )}
      <path className="token-rim" d={rim} />
      <circle className="token-face" r={0.74} />
      <g className="token-emblem">
        <Glyph icon={emblemOf(figure.kind)} size={rank === 'henchman' ? 1.32 : 1.12} />
      </g>
      {isSunken && <path className="token-depths" d={DEPTHS} />}
      {conditions.map(({ over }, i) => over && <Markup key={i} svg={over} />)}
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
      {conditions.map(({ icon, colour }, i) => {
        const { x, y } = polar(ORIGIN, 0.56 - i * 0.12, 1.08);
        return (
          <g key={i} className="token-mark" transform={`translate(${x} ${y})`}>
            <circle r={0.42} fill={colour} />
            <Glyph icon={icon} size={0.62} />
          </g>
        );
      })}
      {figure.warning && (
        <g className="token-warning" transform="translate(1.1 .05)">
          <path d="M0-.55L.52 .38H-.52Z" />
          <path d="M0-.2V.04M0 .22V.23" />
        </g>
      )}
      {at && at.z > 0 && (
        <g className="token-height" transform="translate(.98 -.72)">
          <path d="M-.42 .42V-.25L0-.6L.42-.25V.42Z" />
          <Lettering size={0.85} y={0.27}>
            {at.z}
          </Lettering>
        </g>
      )}
    </g>
  );
});

/** The token alone, `size` pixels across, to stand beside a warrior's name. */
export const Portrait = memo(function Portrait(props: {
  figure: Figure;
  size?: number;
}): ReactElement {
  const { figure, size = 36 } = props;
  return (
    <svg className="portrait" width={size} height={size} viewBox="-1.35 -1.35 2.7 2.7" aria-hidden>
      <Token figure={{ ...figure, radius: 1, at: null, facing: undefined }} />
    </svg>
  );
});

/** A side's colour and shape, as tall as the text round it. */
export function SideMark({ side }: { side: number }): ReactElement {
  return (
    <svg className="side-mark" viewBox="-1.25 -1.25 2.5 2.5" color={colourOf(side)} aria-hidden>
      <path className="token-rim" d={rimOf(side)} />
    </svg>
  );
}
