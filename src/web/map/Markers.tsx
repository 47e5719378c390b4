import barrel from '@iconify-icons/game-icons/barrel';
import crystalGrowth from '@iconify-icons/game-icons/crystal-growth';
import dinosaurEgg from '@iconify-icons/game-icons/dinosaur-egg';
import jeweledChalice from '@iconify-icons/game-icons/jeweled-chalice';
import lockedChest from '@iconify-icons/game-icons/locked-chest';
import mantrap from '@iconify-icons/game-icons/mantrap';
import totemHead from '@iconify-icons/game-icons/totem-head';
import warPick from '@iconify-icons/game-icons/war-pick';
import { memo, useId } from 'react';
import type { ReactElement } from 'react';
import type { Point } from '../../table/geometry.ts';
import type { Marker } from '../../table/scene.ts';
import { Glyph } from './Glyph.tsx';
import type { Icon } from './Glyph.tsx';
import { Glow } from './light.tsx';
import { Lettering } from './Lettering.tsx';
import { line, ORIGIN, placed, randomAt, star, times, translation } from './pen.ts';
import { drawBoulder } from './rocks.tsx';

interface Props {
  readonly marker: Marker;
}

interface Medallion {
  readonly icon: Icon;
  readonly colour: string;
  /** How far its light carries, in radii. */
  readonly gleam: number;
}

const MEDALLIONS = {
  idol: { icon: totemHead, colour: '#ffd75e', gleam: 5 },
  artefact: { icon: jeweledChalice, colour: '#ffd75e', gleam: 5 },
  chest: { icon: lockedChest, colour: '#ffd75e', gleam: 5 },
  egg: { icon: dinosaurEgg, colour: '#ffe9c2', gleam: 4.5 },
  wyrdstone: { icon: crystalGrowth, colour: '#86f59a', gleam: 3 },
  keg: { icon: barrel, colour: '#e0a262', gleam: 0 },
  trap: { icon: mantrap, colour: '#ff8a70', gleam: 0 },
} satisfies Partial<Record<Marker['look'], Medallion>>;

const CARRIED_RADIUS = 0.25;
const BAR_EVERY = 0.27;

/** A medallion with the thing's picture. Its parts are drawn for a radius of 1. */
function Trinket({ marker }: Props): ReactElement {
  const id = useId();
  const { icon, colour, gleam } = MEDALLIONS[marker.look as keyof typeof MEDALLIONS];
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
        <Glyph icon={icon} size={1.7} />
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

function Cage({ marker }: Props): ReactElement {
  const radius = marker.radius + 0.1;
  const count = Math.round((2 * radius) / BAR_EVERY);
  const bars = times(count - 1, (i) => {
    const x = radius * ((2 * (i + 1)) / count - 1);
    const y = Math.sqrt(radius ** 2 - x ** 2);
    return line([-y, y].map((end) => ({ x, y: end })));
  }).join('');
  return (
    <g className="marker-cage">
      <path d={bars} stroke="var(--ink)" strokeWidth={0.085} />
      <path d={bars} strokeWidth={0.04} />
      <circle r={radius} stroke="var(--ink)" strokeWidth={0.17} />
      <circle r={radius} strokeWidth={0.09} />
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

/** The boulders themselves are scenery. This is a plaque on them, for the digging that is left. */
function CaveIn({ marker: { wounds } }: Props): ReactElement {
  return (
    <g className="marker-plaque">
      <rect x={-0.68} y={-0.37} width={1.36} height={0.74} rx={0.37} />
      <g transform="translate(-.27 0)">
        <Glyph icon={warPick} size={0.52} />
      </g>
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

const ART: Readonly<Record<Marker['look'], (props: Props) => ReactElement>> = {
  idol: Trinket,
  artefact: Trinket,
  chest: Trinket,
  wyrdstone: Trinket,
  egg: Trinket,
  keg: Trinket,
  trap: Trinket,
  door: Door,
  cage: Cage,
  boulder: Boulder,
  'cave-in': CaveIn,
  opening: Opening,
};

/** Whether it is drawn over the figures, who stand inside a cage and crowd round a cave-in. */
export function isOverhead({ look }: Marker): boolean {
  return look === 'cage' || look === 'cave-in';
}

/** A marker at its own place, or at `at` within a figure that carries it. */
export const PlacedMarker = memo(function PlacedMarker({
  marker,
  at = marker.at,
}: Props & { at?: Point }): ReactElement {
  const Art = ART[marker.look];
  return (
    <g
      className="marker"
      data-marker={marker.id}
      data-look={marker.look}
      style={{ transform: translation(at) }}
    >
      <title>{marker.name}</title>
      <Art marker={marker} />
    </g>
  );
});
