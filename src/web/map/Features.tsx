import { memo } from 'react';
import type { ReactElement } from 'react';
import type { Random } from '../../engine/random.ts';
import type { Feature, FeatureKind } from '../../table/field.ts';
import { pointOn } from '../../table/geometry.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import { drawChasm } from './chasm.tsx';
import { blob, cast, clump, crack, line, nudged, outline, polar, polygon } from './pen.ts';
import { randomAt, shadow, sketch, spread, stone, times, tuft } from './pen.ts';
import { lengthways } from './Regions.tsx';
import { drawBoulder, drawCrag } from './rocks.tsx';

type Artist = (at: Rect, random: Random) => ReactElement;

/** One thing to every `areaEach` square inches, kept `margin` inside the edge. */
function strewn<T>(
  at: Rect,
  areaEach: number,
  margin: number,
  random: Random,
  draw: (spot: Point, i: number) => T,
): T[] {
  const somewhereIn = (half: number): number => Math.max(0, half - margin) * random.between(-1, 1);
  return times((4 * at.halfLength * at.halfWidth) / areaEach, (i) =>
    draw(pointOn(at, somewhereIn(at.halfLength), somewhereIn(at.halfWidth)), i),
  );
}

/** The rim of a rectangle with its corners worn round, `inset` inches in. */
function worn(at: Rect, inset: number, random: Random): Point[] {
  const phase = random.between(0, 7);
  return times(56, (i) => {
    const { x, y } = polar({ x: 0, y: 0 }, i / 56, 1);
    const size = (1 + 0.03 * Math.sin(phase + i * 0.785)) / (x ** 4 + y ** 4) ** 0.25;
    return pointOn(at, x * size * (at.halfLength - inset), y * size * (at.halfWidth - inset));
  });
}

/** Fluted drums that have rolled a little apart, with the square capital at one end. */
const column: Artist = (at, random) => {
  const shaft = lengthways(at);
  const stops = spread(shaft.halfLength, 1.5);
  const drums = stops.map((along, i) => {
    const capital = i === 0;
    const heading = polar(
      { x: 0, y: 0 },
      Math.atan2(shaft.uy, shaft.ux) / (2 * Math.PI) + random.between(-0.012, 0.012),
      1,
    );
    const halfWidth = shaft.halfWidth * (capital ? 1.12 : 0.94);
    const halfLength = shaft.halfLength / stops.length - 0.05;
    const drum = {
      ...nudged(pointOn(shaft, along, 0), 0.06, random),
      ux: heading.x,
      uy: heading.y,
      halfLength,
      halfWidth,
    };
    const band = (across: number, half: number): string =>
      outline({ ...drum, ...pointOn(drum, 0, across * halfWidth), halfWidth: half * halfWidth });
    const flutes = [-0.82, -0.52, -0.18, 0.18, 0.52, 0.82].map((across) =>
      line([-1, 1].map((end) => pointOn(drum, end * (halfLength - 0.1), across * halfWidth))),
    );
    const lit = shaft.uy - shaft.ux > 0 ? 1 : -1;
    return (
      <g key={i}>
        <path d={outline(drum)} fill="#a99f8a" stroke="none" />
        <path d={band(0.3 * lit, 0.3)} fill="#d2c8ae" stroke="none" />
        <path d={band(-0.76 * lit, 0.24)} fill="#736b5d" stroke="none" />
        <path
          d={capital ? outline(drum, -0.18) + outline(drum, -0.36) : flutes.join('')}
          className="feature-detail"
        />
        <path d={sketch(drum, 0.04, random)} fill="none" strokeWidth={0.08} />
      </g>
    );
  });
  const chips = strewn({ ...shaft, halfWidth: shaft.halfWidth + 0.6 }, 0.6, 0, random, (spot) =>
    stone(spot, 0.17, random),
  );
  return (
    <>
      <path className="ground-pebbles" d={chips.join('')} />
      <path className="shadow" d={shadow(shaft, 1.5)} stroke="none" />
      {drums}
    </>
  );
};

const rocks: Artist = (at, random) => (
  <g className="boulders">
    <path
      className="ground-pebbles"
      d={strewn(at, 0.22, 0.15, random, (spot) => stone(spot, 0.16, random)).join('')}
    />
    {[0.3, 0.5, 0.78].map((size) =>
      strewn(at, size * size * 9, size, random, (spot, i) => (
        <g key={`${size} ${i}`}>
          <path className="shadow" d={blob(cast(spot, size), size, 8, 0.1, random)} stroke="none" />
          {drawBoulder(spot, size, random)}
        </g>
      )),
    )}
  </g>
);

/** Flags that have heaved and tilted, with the dark showing between them. */
const brokenFloor: Artist = (at, random) => {
  const tones = ['#8b8576', '#6d685e', '#9d9582', '#7a7468'];
  const slabs = spread(at.halfLength, 0.95).flatMap((along) =>
    spread(at.halfWidth, 0.95).map((across) => {
      const spot = nudged(pointOn(at, along, across), 0.13, random);
      const d = blob(spot, random.between(0.3, 0.66), random.int(3, 5), 0.2, random);
      return <path key={`${along} ${across}`} d={d} fill={random.pick(tones)} />;
    }),
  );
  const cracks = worn(at, 0, random).flatMap((spot, i) =>
    i % 5 ? [] : crack(spot, random.between(0, 1), 3, random),
  );
  return (
    <>
      <path className="ground-cracks" d={cracks.join('')} />
      <path d={sketch(at, 0.16, random)} fill="#2e2924" fillOpacity={0.8} stroke="none" />
      <path
        className="ground-pebbles"
        d={strewn(at, 0.3, 0.1, random, (spot) => stone(spot, 0.13, random)).join('')}
      />
      {slabs}
    </>
  );
};

function water(tones: readonly string[], reeds: number): Artist {
  return function drawWater(at, random) {
    const ripples = strewn(at, 1.3, 0.8, random, ({ x, y }) => `M${x - 0.3} ${y}q.15 .1 .3 0t.3 0`);
    const scum = worn(at, 0.45, random).flatMap((spot) =>
      random.chance(0.4)
        ? blob(nudged(spot, 0.2, random), random.between(0.08, 0.3), 8, 0.3, random)
        : [],
    );
    return (
      <>
        {tones.map((fill, step) => (
          <path
            key={fill}
            d={polygon(worn(at, step * 0.17 * Math.min(at.halfLength, at.halfWidth), random))}
            fill={fill}
            stroke={step === 1 ? undefined : 'none'}
          />
        ))}
        <path d={scum.join('')} fill="#7d9446" fillOpacity={0.7} stroke="none" />
        <path d={ripples.join('')} fill="none" stroke="#8fd3b4" opacity={0.6} />
        <path
          className="ground-grass"
          stroke="#b0ab70"
          d={strewn(at, reeds, 0.2, random, (spot) => tuft(spot, 0.5, random)).join('')}
        />
      </>
    );
  };
}

const hill: Artist = (at, random) => (
  <g stroke="#2f331d">
    {['#7f8550', '#999a5e', '#b5ae72'].map((fill, step) => {
      const rise = 0.27 * Math.min(at.halfLength, at.halfWidth);
      const [foot, brow] = [worn(at, step * rise, random), worn(at, (step + 0.6) * rise, random)];
      return (
        <g key={fill}>
          <path d={polygon(foot)} fill={fill} fillOpacity={0.5} strokeOpacity={step ? 0.4 : 0.9} />
          <path d={foot.map((spot, i) => line([spot, brow[i]!])).join('')} strokeOpacity={0.7} />
        </g>
      );
    })}
  </g>
);

function foliage(radius: number): Artist {
  return function drawFoliage(at, random) {
    const crowns = spread(at.halfLength, radius * 1.6).flatMap((along) =>
      spread(at.halfWidth, radius * 1.6).map((across) =>
        nudged(pointOn(at, along, across), radius / 2, random),
      ),
    );
    return (
      <>
        <path
          className="shadow"
          stroke="none"
          d={crowns.map((spot) => clump(cast(spot, radius * 1.5), radius, random)).join('')}
        />
        {['#33422a', '#4a5c33', '#667742'].flatMap((fill, layer) =>
          crowns.map((spot, i) => (
            <path
              key={`${layer} ${i}`}
              fill={fill}
              strokeOpacity={layer ? 0.4 : 1}
              d={clump(
                cast(spot, -layer * radius * 0.4),
                radius * (0.85 + ((i * 7) % 5) / 12 - layer * 0.3),
                random,
              )}
            />
          )),
        )}
      </>
    );
  };
}

const wall: Artist = (at, random) => {
  const run = lengthways(at);
  const stones = spread(run.halfLength, 0.7).map((along) =>
    sketch({ ...run, ...pointOn(run, along, 0), halfLength: 0.35 }, 0.05, random),
  );
  return (
    <>
      <path className="shadow" d={shadow(run, 1)} stroke="none" />
      <path d={stones.join('')} fill="#bdb195" />
    </>
  );
};

const ARTISTS: Readonly<Record<FeatureKind, Artist>> = {
  chasm: drawChasm,
  column,
  rocks,
  brokenFloor,
  pool: water(['#4a4f3f', '#2f5a4e', '#24483f', '#1a3733'], Infinity),
  marsh: water(['#434a2c', '#3d5238', '#33493a'], 0.7),
  hill,
  wood: foliage(1.05),
  hedge: foliage(0.48),
  wall,
  crag: drawCrag,
};

/** Those whose drawing does not fill the rectangle that the rules use. */
const RAGGED: readonly FeatureKind[] = ['rocks', 'brokenFloor', 'pool', 'marsh', 'wood', 'hill'];

export const FeatureArt = memo(function FeatureArt({
  feature,
}: {
  feature: Feature;
}): ReactElement {
  const { kind, at } = feature;
  return (
    <g className="feature" data-feature={kind}>
      {RAGGED.includes(kind) && <path className="feature-edge" d={outline(at)} />}
      {ARTISTS[kind](at, randomAt(at, 0))}
    </g>
  );
});
