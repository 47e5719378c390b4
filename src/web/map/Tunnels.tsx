import { memo, useId } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { inchesOutside } from '../../table/areas.ts';
import { marginTo, offset, pointOn } from '../../table/geometry.ts';
import type { Point } from '../../table/geometry.ts';
import type { Piece } from '../../table/terrain.ts';
import type { Extent } from './extent.ts';
import { Glow, Torches } from './light.tsx';
import { blob, crack, outline, polar, polygon, randomAt, stone, times, tuft } from './pen.ts';
import { drawRails } from './rails.tsx';
import { drawRockFace } from './rocks.tsx';
import { aside, bar, isDug, isRock, isYard, mouthsOf, wallsOf } from './brinks.ts';

/** How far inside a tile its pit props stand. */
const PROP_INSET = 0.95;

interface Props {
  readonly tile: Piece;
}

const TileFloor = memo(function TileFloor({
  tile,
  shade,
}: Props & { shade: string }): ReactElement {
  const random = randomAt(tile, 0);
  const { footprint, grounds = [] } = tile;
  const anywhere = (count: number): Point[] =>
    times(count, () => {
      const [along, across] = times(2, () => (footprint.halfLength - 0.3) * random.between(-1, 1));
      return pointOn(footprint, along!, across!);
    });
  const strew = (count: number, draw: (at: Point) => string, on = grounds): string =>
    anywhere(count)
      .filter((at) => on.some((ground) => inchesOutside(ground, at) < -0.15))
      .map(draw)
      .join('');
  const yards = grounds.filter(isYard);
  const seams = anywhere(14).map((at) => (isDug(tile, at) ? '' : crack(at, 0.1, 2, random)));
  return (
    <g>
      <path d={outline(footprint, -0.04)} fill="#141110" />
      <path d={seams.join('')} fill="none" stroke="#2a2421" strokeWidth={0.04} />
      {grounds.map((ground, key) => (
        <path key={key} d={outline(ground, 0.02)} fill={isYard(ground) ? '#6f7566' : '#6f5d47'} />
      ))}
      <path d={strew(50, (at) => blob(at, 0.34, 8, 0.5, random))} fill="#000" opacity={0.11} />
      <path d={strew(40, (at) => blob(at, 0.26, 8, 0.5, random))} fill="#fff" opacity={0.06} />
      <path
        className="ground-grass"
        d={strew(70, (at) => tuft(at, 0.28, random), yards)}
        stroke="#36442c"
      />
      <path
        className="ground-pebbles"
        d={strew(90, (at) => stone(at, random.between(0.04, 0.11), random))}
      />
      {drawRails(tile)}
      {wallsOf(tile).map(({ at }, key) => (
        <circle key={key} cx={at.x} cy={at.y} r={0.8} fill={`url(#${shade})`} />
      ))}
    </g>
  );
});

const TileRock = memo(function TileRock({ tile }: Props): ReactElement {
  return drawRockFace(
    wallsOf(tile),
    randomAt(tile, 1),
    (at, radius) =>
      marginTo(tile.footprint, at) < 0.1 &&
      tile.grounds!.every((ground) => inchesOutside(ground, at) > radius * 0.45),
  );
});

/** A pair of props and their beam at each mouth, and a lantern on every other one. */
const TileTimbers = memo(function TileTimbers({ tile }: Props): ReactElement {
  const frames = mouthsOf(tile).map((mouth) => ({
    ...mouth,
    at: offset(mouth.at, mouth.out, -PROP_INSET),
  }));
  const posts = frames
    .flatMap((frame) => [-1, 1].map((side) => aside(frame, side * (frame.half + 0.1)).at))
    .map((at) => polygon(times(4, (i) => polar(at, (i + 0.5) / 4, 0.3))));
  const lanterns = frames
    .filter((_, i) => i % 2 === 0)
    .map((frame) => aside(frame, frame.half + 0.1).at);
  return (
    <Torches spots={lanterns} reach={3.3}>
      <path className="mine-beams" d={frames.map((frame) => bar(frame, frame.half)).join('')} />
      <path className="mine-props" d={posts.join('')} />
    </Torches>
  );
});

/** The rock that closes a passage. It takes numbers, so that it is drawn only once. */
const DeadEnd = memo(function DeadEnd(
  props: Point & Record<'ux' | 'uy' | 'half', number>,
): ReactElement {
  const mouth = { at: { x: props.x, y: props.y, z: 0 }, out: { x: props.ux, y: props.uy } };
  const brinks = times(9, (i) => aside(mouth, ((i - 4) * props.half) / 3));
  return drawRockFace(brinks, randomAt(mouth.at, 2), (_, radius) => radius < 0.5);
});

/** Every floor is drawn before any rock, so that no seam shows. `children` go under the timbers. */
export function TileArt(props: { pieces: readonly Piece[]; children?: ReactNode }): ReactElement {
  const id = useId();
  const tiles = props.pieces.filter(({ grounds }) => grounds);
  return (
    <g>
      <Glow id={id} colour="#0c0806" strength={0.4} />
      {tiles.map((tile) => (
        <TileFloor key={tile.id} tile={tile} shade={id} />
      ))}
      {tiles.map((tile) => (
        <TileRock key={tile.id} tile={tile} />
      ))}
      {props.children}
      {tiles.map((tile) => (
        <TileTimbers key={tile.id} tile={tile} />
      ))}
    </g>
  );
}

/** Tunnels in the blackness. */
export function Tunnels({
  extent,
  pieces,
}: {
  extent: Extent;
  pieces: readonly Piece[];
}): ReactElement {
  const deadEnds = pieces
    .filter(({ grounds }) => grounds)
    .flatMap(mouthsOf)
    .filter(({ at, out }) => pieces.some((piece) => isRock(piece, offset(at, out, 0.1))));
  return (
    <g>
      <rect
        className="unexplored"
        x={extent.west}
        y={extent.north}
        width={extent.width}
        height={extent.depth}
      />
      <TileArt pieces={pieces}>
        {deadEnds.map(({ at: { x, y }, out, half }) => (
          <DeadEnd key={`${x} ${y}`} x={x} y={y} ux={out.x} uy={out.y} half={half} />
        ))}
      </TileArt>
    </g>
  );
}

/** Darkness that lifts once from each new tile. It belongs above the scenery, which then stays still. */
export function Veils({ pieces }: { pieces: readonly Piece[] }): ReactElement[] {
  return pieces
    .filter(({ grounds }) => grounds)
    .map(({ id, footprint }) => (
      <path key={id} className="unexplored veil" d={outline(footprint)} />
    ));
}
