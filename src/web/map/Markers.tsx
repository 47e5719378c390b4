import { createElement, memo, type ComponentType, useId } from 'react';
import type { ReactElement } from 'react';
import type { Look } from '../../engine/look.ts';
import type { Point } from '../../table/geometry.ts';
import type { Marker } from '../../table/scene.ts';
import { Glyph, Markup } from './Glyph.tsx';
import { Glow } from './light.tsx';
import { Lettering } from './Lettering.tsx';
import { lookOf } from './looks.ts';
import { ORIGIN, placed, randomAt, star, translation } from './pen.ts';
import { drawBoulder } from './rocks.tsx';

interface Props {
  readonly marker: Marker;
  readonly look: Look;
}

const CARRIED_RADIUS = 0.25;

/** A medallion with the thing's picture. Its parts are drawn for a radius of 1. */
function Medallion({ marker, look }: Props): ReactElement {
  const id = useId();
  const { icon, colour = '#ffd75e', gleam = 0 } = look;
  return (
    <g transform={`scale(${marker.bearer ? CARRIED_RADIUS : marker.radius})`} color={colour}>
      {gleam > 0 && (
        <g className="marker-gleam">
          <Glow id={id} colour={colour} strength={0.7} />
          <circle r={gleam} fill={`url(#${id})`} />
          <path d={star(ORIGIN, 8, gleam * 0.5, 0.85)} />
        </g>
      )}
      <g className="marker-medal">
        <circle r={1.12} />
        {icon && <Glyph icon={icon} size={1.7} />}
      </g>
    </g>
  );
}

/** Planks under a stone lintel, set into the wall that it faces. */
function Door({ marker: { radius, heading } }: Props): ReactElement {
  const planks = [-0.5, 0, 0.5].map((y) => `M0 ${y}H1.1`).join('');
  return (
    <g className="marker-door" transform={`${placed(ORIGIN, heading)} scale(${radius})`}>
      <path d="M-.1-1.4H1A1.1 1.4 0 0 1 1 1.4H-.1Z" fill="#cfc2a0" />
      <path d="M-.1-1H.9A.8 1 0 0 1 .9 1H-.1Z" fill="#a9692f" />
      <path d={`${planks}M.25-1V1M1.1-.95V.95`} fill="none" strokeWidth={0.08} />
      <circle cx={0.68} cy={0.55} r={0.17} fill="var(--gold)" strokeWidth={0.06} />
    </g>
  );
}

function Drawing({ marker: { radius, heading }, look }: Props): ReactElement {
  return (
    <g transform={placed(ORIGIN, heading)}>
      <Markup svg={look.art!(radius)} />
    </g>
  );
}

function Boulder({ marker: { radius, heading } }: Props): ReactElement {
  const trail = [-0.6, 0, 0.6].map((y) => `M${Math.abs(y) / 3 - 1.15} ${y}h-.7`).join('');
  return (
    <>
      {heading && (
        <g transform={`${placed(ORIGIN, heading)} scale(${radius})`}>
          <path className="marker-trail" d={trail} />
          <path className="marker-heading" d="M1.15-.2H1.6V-.5L2.3 0L1.6 .5V.2H1.15Z" />
        </g>
      )}
      <circle className="token-shadow" cx={0.14} cy={0.2} r={radius} />
      <g className="boulders">{drawBoulder(ORIGIN, radius * 1.08, randomAt(ORIGIN, 0))}</g>
    </>
  );
}

function Plaque({ marker: { wounds }, look: { icon } }: Props): ReactElement {
  return (
    <g className="marker-plaque">
      <rect x={-0.68} y={-0.37} width={1.36} height={0.74} rx={0.37} />
      <g transform="translate(-.27 0)">{icon && <Glyph icon={icon} size={0.52} />}</g>
      <Lettering size={0.7} x={0.3} y={0.22}>
        {wounds}
      </Lettering>
    </g>
  );
}

function Opening({ marker: { radius, heading } }: Props): ReactElement {
  const id = useId();
  const facing = heading ?? { x: 1, y: 0 };
  return (
    <g className="marker-opening">
      <linearGradient id={id}>
        <stop offset={0} stopColor="#050404" stopOpacity={0} />
        <stop offset={1} stopColor="#050404" />
      </linearGradient>
      <g transform={placed(ORIGIN, facing)}>
        <rect x={-0.85} y={-radius} width={0.9} height={2 * radius} fill={`url(#${id})`} />
        <path className="marker-arch" d={`M0 ${-radius}a1.75 ${radius} 0 0 1 0 ${2 * radius}`} />
      </g>
      <Lettering size={1.35} x={facing.x * 0.75} y={facing.y * 0.75 + 0.42}>
        ?
      </Lettering>
    </g>
  );
}

const STOCK_ART = new Map(Object.entries({ door: Door, boulder: Boulder, opening: Opening }));

function artOf({ art, plaque, icon, name }: Look): ComponentType<Props> {
  if (art) return Drawing;
  if (plaque) return Plaque;
  return (icon ? undefined : STOCK_ART.get(name)) ?? Medallion;
}

/** A marker at its own place, or at `at` within a figure that carries it. */
export const PlacedMarker = memo(function PlacedMarker({
  marker,
  at = marker.at,
  look = lookOf(marker),
}: Pick<Props, 'marker'> & { at?: Point; look?: Look }): ReactElement {
  return (
    <g
      className="marker"
      data-marker={marker.id}
      data-look={marker.look}
      style={{ transform: translation(at) }}
    >
      <title>{marker.name}</title>
      {createElement(artOf(look), { marker, look })}
    </g>
  );
});
