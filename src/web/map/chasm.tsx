import type { ReactElement } from 'react';
import type { Random } from '../../engine/random.ts';
import { between, cornersOf, distance, pointOn } from '../../table/geometry.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import { crack, line, nudged, polygon, spread, stone, times } from './pen.ts';
import { lengthways } from './Regions.tsx';

/** From the lip downwards. */
const STRATA = ['#5e5346', '#473e36', '#332d29', '#221f1f', '#141417', '#08090d', '#020204'];

/** A rift whose walls fall away in ledges, each darker and farther from the light. */
export function drawChasm(at: Rect, random: Random): ReactElement {
  const rift = lengthways(at);
  const corners = cornersOf(rift, 0.05);
  const lip = corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length]!;
    const steps = Math.ceil(distance(from, to) / 0.55);
    return times(steps, (step) =>
      nudged(between(from, to, step / steps), step % 3 ? 0.14 : 0.27, random),
    );
  });
  // The walls close on a line that lies north-west of the middle, so the far one catches the light.
  const spine = rift.halfLength - rift.halfWidth * 0.8;
  const sunk = (point: Point, share: number): Point => {
    const along = (point.x - rift.x) * rift.ux + (point.y - rift.y) * rift.uy;
    const { x, y } = pointOn(rift, Math.max(-spine, Math.min(spine, along)), 0);
    const lean = rift.halfWidth * 0.24;
    return between({ ...point, z: 0 }, { x: x - lean, y: y - lean }, share);
  };
  const ledges = STRATA.map((fill, step) => {
    const share = 0.72 * (step / (STRATA.length - 1)) ** 0.8;
    const edge = lip.map((point) => nudged(sunk(point, share), step ? 0.06 : 0, random));
    return <path key={fill} d={polygon(edge)} fill={fill} />;
  });
  const fissures = lip.map((point) => line([point, sunk(point, random.between(0.25, 0.7))]));
  const cracks = lip
    .filter(() => random.chance(0.22))
    .map((point) => {
      const deep = sunk(point, 1);
      const outwards = Math.atan2(point.y - deep.y, point.x - deep.x) / (2 * Math.PI);
      return crack(point, outwards, random.int(2, 5), random);
    });
  const loose = lip
    .filter(() => random.chance(0.4))
    .map((point) =>
      stone(nudged(sunk(point, -0.22), 0.15, random), random.between(0.08, 0.2), random),
    );
  const embers = spread(spine, 0.6).map((along) =>
    nudged(sunk(pointOn(rift, along, 0), 1), 0.1, random),
  );
  const planks = spread(spine, 3).flatMap((along) => {
    const [bridge, skew] = [along + random.between(-0.6, 0.6), random.between(-0.25, 0.25)];
    return times(random.int(1, 3), (i) => {
      const snapped = i > 0 && random.chance(0.4);
      const ends = [-1, snapped ? random.between(-0.3, 0.2) : random.between(0.92, 1.08)];
      return line(
        ends.map((end) =>
          pointOn(rift, bridge + i * 0.27 + end * skew, end * (rift.halfWidth + 0.35)),
        ),
      );
    });
  });
  return (
    <>
      <path className="chasm-cracks" d={cracks.join('')} />
      <path className="chasm-lip" d={polygon(lip)} />
      {ledges}
      <path className="chasm-fissures" d={fissures.join('')} />
      <path className="chasm-glow" d={line(embers)} strokeWidth={0.32} strokeOpacity={0.14} />
      <path className="chasm-glow" d={line(embers)} strokeWidth={0.04} strokeOpacity={0.35} />
      <path className="chasm-edge" d={polygon(lip)} />
      <path className="ground-pebbles" d={loose.join('')} />
      <path className="chasm-planks" d={planks.join('')} stroke="#17100b" strokeWidth={0.27} />
      <path className="chasm-planks" d={planks.join('')} stroke="#8a6540" strokeWidth={0.18} />
    </>
  );
}
