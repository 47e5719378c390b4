import { memo, useId } from 'react';
import type { ReactElement } from 'react';
import type { Random } from '../../engine/random.ts';
import { inchesOutside } from '../../table/areas.ts';
import { cornersOf, pointOn } from '../../table/geometry.ts';
import type { Disc, Point, Rect } from '../../table/geometry.ts';
import type { Piece } from '../../table/terrain.ts';
import type { Extent } from './extent.ts';
import { Torches } from './light.tsx';
import { MASONRY, Paving, SLABS } from './Paving.tsx';
import { crack, headingOf, line, near, placed, polar, polygon } from './pen.ts';
import { randomAt, sketch, spread, stone, times } from './pen.ts';

const TORCH_EVERY = 8;
/** From the floor outwards: the depth of each course of a wall, its blocks' length, and their tones. */
const COURSES = [
  { from: 0.75, to: 1.45, block: 1.5, tones: ['#453f3c', '#3b3735', '#4e4742'] },
  { from: 0, to: 0.75, block: 1.05, tones: ['#b4a687', '#a09377', '#c1b494'] },
];

interface Props {
  readonly piece: Piece;
}

/** The middle line of each wall's face, turned so that the floor lies across it on the plus side. */
function facesOf({ solids, grounds = [] }: Piece): Rect[] {
  return solids
    .filter(({ material }) => material === 'rock')
    .map((wall) => {
      const probe = pointOn(wall, 0, wall.halfWidth + 0.3);
      const sign = grounds.some((ground) => inchesOutside(ground, probe) < 0) ? 1 : -1;
      const middle = pointOn(wall, 0, sign * wall.halfWidth);
      return { ...wall, ...middle, ux: sign * wall.ux, uy: sign * wall.uy, halfWidth: 0 };
    });
}

const Course = memo(function Course({ piece, index }: Props & { index: number }): ReactElement {
  const { from, to, block, tones } = COURSES[index]!;
  const random = randomAt(piece, index);
  const paths = tones.map(() => '');
  for (const face of facesOf(piece)) {
    // Overlong, to close the gaps where a round wall bends.
    const half = face.halfLength + to * 0.15;
    const stops = spread(half, block);
    for (const along of stops) {
      const depth = (to - from) * random.between(0.85, 1.05);
      const at = pointOn(face, along, -from - depth / 2);
      const dressed = { ...face, ...at, halfLength: half / stops.length, halfWidth: depth / 2 };
      paths[random.int(0, tones.length - 1)] += sketch(dressed, 0.025, random);
    }
  }
  return (
    <g className="dungeon-blocks">
      {paths.map((d, tone) => (
        <path key={tone} d={d} fill={tones[tone]} />
      ))}
    </g>
  );
});

/** Rings of wedge-shaped flags round an inlaid star. */
function drawRoundFloor(room: Disc, random: Random): ReactElement {
  const { tones, mortar } = SLABS;
  const rings = Math.round(room.radius / 1.15);
  const step = room.radius / rings;
  const paths = tones.map(() => '');
  for (let ring = 2; ring < rings; ring++) {
    const count = Math.round((ring + 0.5) * 4.6);
    const start = random.between(0, 1);
    for (let i = 0; i < count; i++) {
      const arc = (radius: number): Point[] =>
        times(4, (part) => polar(room, start + (i + part / 3) / count, radius));
      paths[random.int(0, tones.length - 1)] += polygon([
        ...arc(ring * step),
        ...arc((ring + 1) * step).reverse(),
      ]);
    }
  }
  const star = times(32, (i) => polar(room, i / 32, step * [1.85, 0.75, 1.3, 0.75][i % 4]!));
  return (
    <g stroke={mortar} strokeWidth={0.07}>
      <circle cx={room.x} cy={room.y} r={room.radius} fill="#3f4447" />
      {paths.map((d, tone) => (
        <path key={tone} d={d} fill={tones[tone]} />
      ))}
      <g className="dungeon-inlay">
        <path d={polygon(star)} fill="#6b6553" />
        {[2, rings - 1].map((ring) => (
          <circle key={ring} cx={room.x} cy={room.y} r={ring * step} />
        ))}
      </g>
    </g>
  );
}

const Floor = memo(function Floor({ piece, paving }: Props & { paving: string }): ReactElement {
  const random = randomAt(piece, 2);
  return (
    <g>
      {piece.grounds?.map((ground, key) =>
        'radius' in ground ? (
          <g key={key}>{drawRoundFloor(ground, random)}</g>
        ) : (
          // In its own frame, so that the flags run with the corridor.
          <rect
            key={key}
            transform={placed(cornersOf(ground)[0]!, headingOf(ground))}
            width={2 * ground.halfLength}
            height={2 * ground.halfWidth}
            fill={`url(#${paving})`}
          />
        ),
      )}
    </g>
  );
});

/** Along every long wall, and on every other short one. */
function torchesOn(faces: readonly Rect[]): Point[] {
  return faces
    .filter(({ halfLength }, i) => i % 2 === 0 || 4 * halfLength > TORCH_EVERY)
    .flatMap((face) =>
      spread(face.halfLength, TORCH_EVERY).map((along) => pointOn(face, along, 0.25)),
    );
}

/** Where floor meets wall: shade, fallen grit, cracks, the inked edge and torches. */
const Skirting = memo(function Skirting({ piece }: Props): ReactElement {
  const random = randomAt(piece, 3);
  const faces = facesOf(piece);
  const along = (across: number): string =>
    faces
      .map((face) => line([-1, 1].map((end) => pointOn(face, end * face.halfLength, across))))
      .join('');
  const strew = (perInch: number, draw: (at: Point, face: Rect) => string): string =>
    faces
      .flatMap((face) =>
        times(2 * face.halfLength * perInch, () =>
          draw(pointOn(face, face.halfLength * random.between(-0.9, 0.9), 0.4), face),
        ),
      )
      .join('');
  const grit = strew(0.45, (at) =>
    times(4, () => stone(near(at, 0.35, random), random.between(0.05, 0.15), random)).join(''),
  );
  const cracks = strew(0.2, (at, { ux, uy }) =>
    crack(at, Math.atan2(ux, -uy) / (2 * Math.PI), random.int(3, 7), random),
  );
  return (
    <g>
      {[1.5, 0.9, 0.4].map((width) => (
        <path key={width} className="wall-shade" d={along(width / 2)} strokeWidth={width} />
      ))}
      <path className="ground-cracks" d={cracks} />
      <path className="ground-pebbles" d={grit} />
      <Torches spots={torchesOn(faces)} reach={3.7}>
        <path d={along(-0.1)} stroke="var(--ink)" strokeWidth={0.22} />
      </Torches>
    </g>
  );
});

/** Halls of dressed stone, cut out of solid masonry. Floors cover any wall that strays onto them. */
export function Dungeon(props: { extent: Extent; pieces: readonly Piece[] }): ReactElement {
  const id = useId();
  const { west, north, width, depth } = props.extent;
  const halls = props.pieces.filter(({ grounds }) => grounds);
  return (
    <g>
      <Paving id={`${id}masonry`} bond={MASONRY} />
      <Paving id={`${id}slabs`} bond={SLABS} />
      <rect x={west} y={north} width={width} height={depth} fill={`url(#${id}masonry)`} />
      {COURSES.map((_, index) =>
        halls.map((piece) => <Course key={piece.id} piece={piece} index={index} />),
      )}
      {halls.map((piece) => (
        <Floor key={piece.id} piece={piece} paving={`${id}slabs`} />
      ))}
      {halls.map((piece) => (
        <Skirting key={piece.id} piece={piece} />
      ))}
    </g>
  );
}
