import gargoyle from '@iconify-icons/game-icons/gargoyle';
import type { ReactElement } from 'react';
import type { Random } from '../../engine/random.ts';
import { cornersOf, pointOn } from '../../table/geometry.ts';
import { LOW_BARRIER, STOREY } from '../../table/terrain.ts';
import type { Solid } from '../../table/terrain.ts';
import { Glyph } from './Glyph.tsx';
import { blob, clump, line, nudged, polar, sketch, spread, times } from './pen.ts';
import { drawRockfall, drawRuins } from './rocks.tsx';

/** Whether it is leapt from the ground, or from the level being viewed. */
function isLow({ top }: Solid, level: number): boolean {
  return top < LOW_BARRIER || (top > level && top < level + LOW_BARRIER);
}

function joints(solid: Solid, random: Random): string {
  const { halfLength, halfWidth } = solid;
  const lengthways = halfLength >= halfWidth;
  const half = Math.max(halfLength, halfWidth);
  const blocks = Math.max(1, Math.round(half / 0.27));
  return times(blocks - 1, (i) => {
    const at = half * ((2 * (i + 1 + random.between(-0.25, 0.25))) / blocks - 1);
    return line(
      [-1, 1].map((side) =>
        lengthways ? pointOn(solid, at, side * halfWidth) : pointOn(solid, side * halfLength, at),
      ),
    );
  }).join('');
}

/** A row of crates, each with a braced lid. */
function crates(solid: Solid): string {
  const count = Math.max(1, Math.round(solid.halfLength / solid.halfWidth));
  const halfLength = solid.halfLength / count;
  return times(count, (i) => {
    const crate = { ...solid, ...pointOn(solid, (2 * i + 1 - count) * halfLength, 0), halfLength };
    const [a, b, c, d] = cornersOf(crate, -0.09);
    return line([a!, b!, c!, d!, a!, c!]) + line([b!, d!]) + line(cornersOf(crate).slice(1, 3));
  }).join('');
}

function hedge(solid: Solid, random: Random): ReactElement {
  const leaves = ['#26361f', '#3b5229', '#5d7a38'].flatMap((fill, layer) => {
    const radius = solid.halfWidth * (1.45 - layer * 0.42);
    return spread(solid.halfLength - 0.1, 0.4).map((along, i) => {
      const at = pointOn(solid, along, 0);
      const d = clump(nudged(at, 0.05 + layer * 0.05, random), radius, random);
      return <path key={`${layer} ${i}`} d={d} fill={fill} />;
    });
  });
  return <g className="hedgerow">{leaves}</g>;
}

/** Walls that stop a model are pale and boldly inked; those that it can leap are dull and thin. */
export function drawSolid(solid: Solid, level: number, random: Random): ReactElement {
  if (solid.material === 'boulders') return drawRockfall(solid, random);
  if (solid.material === 'ruins') return drawRuins(solid, random);
  if (solid.material === 'hedge') return hedge(solid, random);
  const height = isLow(solid, level) ? 'low' : `storeys-${Math.ceil(solid.top / STOREY)}`;
  const squat = Math.min(solid.halfLength, solid.halfWidth) > 0.24;
  return (
    <g className={`solid ${solid.material} ${height}`}>
      <path d={sketch(solid, 0.024, random)} />
      {solid.material === 'timber' ? (
        <path className="joints" d={crates(solid)} />
      ) : (
        <path
          className="joints"
          d={squat ? sketch(inner(solid), 0.012, random) : joints(solid, random)}
        />
      )}
    </g>
  );
}

function inner(solid: Solid): Solid {
  return { ...solid, halfLength: solid.halfLength - 0.11, halfWidth: solid.halfWidth - 0.11 };
}

/** The mouth of a well, on top of its solid. */
export function drawWell(solid: Solid, random: Random): ReactElement {
  const radius = solid.halfWidth * 0.92;
  const kerb = times(10, (i) => line([solid, polar(solid, i / 10, radius)]));
  return (
    <g className="solid stone storeys-1">
      <path d={blob(solid, radius, 20, 0.03, random)} />
      <path className="joints" d={kerb.join('')} />
      <circle cx={solid.x} cy={solid.y} r={radius * 0.6} fill="#17302f" />
    </g>
  );
}

/** The carving on top of a statue's solid. */
export function drawStatue({ x, y, halfWidth }: Solid): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`} color="#5d5443">
      <Glyph icon={gargoyle} size={halfWidth * 1.5} />
    </g>
  );
}
