import { Fragment, memo, useId } from 'react';
import type { ReactElement } from 'react';
import { Random } from '../../engine/random.ts';
import { alongOf, cornersOf, distance, marginTo, pointOn } from '../../table/geometry.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import type { Floor, Piece, Solid } from '../../table/terrain.ts';
import { drawFloor, drawLadder, drawTiles } from './floors.tsx';
import { Lettering } from './Lettering.tsx';
import { drawPatches } from './patches.tsx';
import { cast, near, polygon, shadow, stone, times } from './pen.ts';
import { drawCrag } from './rocks.tsx';
import { drawSolid, drawStatue, drawWell } from './walls.tsx';

interface Props {
  readonly piece: Piece;
  /** The height being viewed. Floors above it are see-through. */
  readonly level?: number;
}

/** Seeded by the piece's shape and not its place, so that a preview keeps its look as it moves. */
function randomFor({ id, radius }: Piece, layer: number): Random {
  return Random.seeded(radius + Number(id.replace(/\D/g, '')), layer, 'terrain');
}

/** No building is taller. Anything that is reaches the roof, where no moon casts its shadow. */
const SKYLINE = 15;

/** Rock is drawn with its setting, and the dark is not drawn at all. */
function wallsOf({ solids }: Piece): Solid[] {
  return solids.filter(({ material }) => material !== 'rock' && material !== 'dark');
}

/** The shadows that fall on height `z`, in two lengths for a soft edge. */
function drawShadows(piece: Piece, z: number): ReactElement[] {
  return [1, 0.55].map((share) => {
    const walls = wallsOf(piece)
      .filter(({ top }) => top > z && top <= SKYLINE)
      .map((solid) => shadow(solid, (solid.top - z) * share));
    const overhead = piece.floors
      .filter((floor) => floor.z > z)
      .map((floor) =>
        polygon(cornersOf(floor).map((corner) => cast(corner, (floor.z - z) * share))),
      );
    return <path key={share} className="shadow" d={[...walls, ...overhead].join('')} />;
  });
}

/** The tiled ground of a building: its footprint, less any alley under a walkway. */
function roomsOf({ building, kind, footprint, solids }: Piece): Rect[] {
  if (!kind.endsWith('walkway')) return building ? [footprint] : [];
  const alley = Math.min(
    ...solids.map((wall) => Math.abs(alongOf(footprint, wall)) - wall.halfLength),
  );
  const halfLength = (footprint.halfLength - alley) / 2;
  return [-1, 1].map((end) => ({
    ...footprint,
    ...pointOn(footprint, end * (alley + halfLength), 0),
    halfLength,
  }));
}

/** What lies flat on the ground: tiles, fallen stones and difficult ground. */
export const PieceGround = memo(function PieceGround({ piece }: Props): ReactElement {
  const random = randomFor(piece, 0);
  const fallen = piece.solids
    .filter(({ material }) => material === 'stone')
    .flatMap((solid) => {
      const end = pointOn(
        solid,
        random.pick([-1, 1]) * solid.halfLength,
        random.pick([-1, 1]) * solid.halfWidth,
      );
      return times(9, () => stone(near(end, 0.9, random), random.between(0.05, 0.2), random));
    });
  return (
    <g>
      {roomsOf(piece).map((room, key) => (
        <Fragment key={key}>{drawTiles(room, random)}</Fragment>
      ))}
      <path className="fallen" d={fallen.join('')} />
      {drawPatches(piece.patches, random)}
    </g>
  );
});

/** Where a floor's height is written: in a corner clear of ladders and of higher floors. */
function labelSpot(floor: Floor, { floors, ladders }: Piece): Point | undefined {
  if (floor.halfWidth < 1.1) return undefined;
  return cornersOf(floor, -0.85).find(
    (corner) =>
      floors.every((other) => other.z <= floor.z || marginTo(other, corner) > 0.4) &&
      ladders.every(
        ({ foot, head }) => distance(foot, corner) > 0.9 && distance(head, corner) > 0.7,
      ),
  );
}

/** What stands up, drawn storey by storey so that higher parts cover lower ones. */
export const PieceStructure = memo(function PieceStructure({
  piece,
  level = 0,
}: Props): ReactElement {
  const id = useId();
  const random = randomFor(piece, 1);
  const planks = randomFor(piece, 2);
  const heights = [...new Set([0, ...piece.floors.map(({ z }) => z)])].sort((a, b) => a - b);
  const storeys = heights.map((z, i) => {
    const floors = piece.floors.filter((floor) => floor.z === z);
    const outline = floors.map((floor) => polygon(cornersOf(floor))).join('');
    // A wall that rises above the viewed level is drawn last, so that no floor hides it.
    const next = heights[i + 1] ?? Infinity;
    const solids = wallsOf(piece).filter(({ top }) =>
      top > level ? next === Infinity : top > z && top <= next,
    );
    return (
      <Fragment key={z}>
        {z > 0 && (
          <g className={z > level ? 'storey overhead' : 'storey'}>
            {floors.map((floor, key) => (
              <Fragment key={key}>{drawFloor(floor, planks)}</Fragment>
            ))}
            <clipPath id={`${id}${z}`}>
              <path d={outline} />
            </clipPath>
            <g clipPath={`url(#${id}${z})`}>{drawShadows(piece, z)}</g>
          </g>
        )}
        {solids.map((solid, key) => (
          <Fragment key={key}>
            {piece.kind === 'crag' ? drawCrag(solid, random) : drawSolid(solid, level, random)}
          </Fragment>
        ))}
        {piece.ladders.map(
          (ladder, key) =>
            ladder.head.z === z && <Fragment key={key}>{drawLadder(ladder)}</Fragment>,
        )}
      </Fragment>
    );
  });
  return (
    <g>
      {drawShadows(piece, 0)}
      {storeys}
      {piece.kind === 'statue' && drawStatue(piece.solids.at(-1)!)}
      {piece.kind === 'well' && drawWell(piece.solids[0]!, random)}
      {piece.floors.map((floor, key) => {
        const at = labelSpot(floor, piece);
        return (
          at && (
            <Lettering key={key} size={0.68} className="floor-height" x={at.x} y={at.y + 0.2}>
              {floor.z}″
            </Lettering>
          )
        );
      })}
    </g>
  );
});

/** One whole piece in table coordinates, for any SVG: a preview on the map, or a palette. */
export function PieceArt({ piece, level = Infinity }: Props): ReactElement {
  return (
    <g className="scenery">
      <PieceGround piece={piece} />
      <PieceStructure piece={piece} level={level} />
    </g>
  );
}
