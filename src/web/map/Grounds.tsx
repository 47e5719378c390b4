import { memo, useId } from 'react';
import type { ReactElement } from 'react';
import type { Zone } from '../../table/field.ts';
import { direction, offset, pointOn } from '../../table/geometry.ts';
import type { Disc } from '../../table/geometry.ts';
import type { Region } from '../../table/scene.ts';
import type { Extent } from './extent.ts';
import { Lettering } from './Lettering.tsx';
import { circle, outline, placed, polar } from './pen.ts';
import { ARROW, inkOf, lengthways, uprightOn } from './Regions.tsx';
import { colourOf } from './sides.ts';

function Deployment({ zone: { at, name, side } }: { zone: Zone }): ReactElement {
  const strip = lengthways(at);
  return (
    <g className="ground" color={colourOf(side)}>
      <path d={outline(at)} />
      <Lettering
        size={1.5}
        transform={placed(pointOn(strip, -strip.halfLength / 2.2, 0), uprightOn(strip))}
      >
        {name}
      </Lettering>
    </g>
  );
}

/** A way out round a corner of the table, with arrows that lead to it. */
function Corner({
  region,
  area,
  extent,
}: {
  region: Region;
  area: Disc;
  extent: Extent;
}): ReactElement {
  const inwards = direction(area, {
    x: extent.west + extent.width / 2,
    y: extent.north + extent.depth / 2,
  });
  const turns = Math.atan2(inwards.y, inwards.x) / (2 * Math.PI);
  const arrows = [-0.07, 0, 0.07].map((aside) => polar(area, turns + aside, area.radius - 1.6));
  return (
    <g className="ground way-out" color={inkOf(region)} data-region={region.id}>
      <path d={circle(area, area.radius)} />
      <g className="area-exit-paint">
        {arrows.map((at, key) => (
          <path key={key} d={ARROW} transform={placed(at, direction(at, area))} />
        ))}
      </g>
      <Lettering
        size={0.85}
        transform={placed(offset({ ...area, z: 0 }, inwards, area.radius * 0.52), {
          x: -inwards.y,
          y: inwards.x,
        })}
      >
        {region.name}
      </Lettering>
    </g>
  );
}

interface Props {
  readonly extent: Extent;
  readonly zones: Readonly<Record<string, Zone>>;
  readonly regions: Readonly<Record<string, Region>>;
}

/** Where regiments deploy and where they may leave. Both run over the table's edge, and are cut off there. */
export const Grounds = memo(function Grounds({ extent, zones, regions }: Props): ReactElement {
  const id = useId();
  return (
    <g clipPath={`url(#${id})`}>
      <clipPath id={id}>
        <rect x={extent.west} y={extent.north} width={extent.width} height={extent.depth} />
      </clipPath>
      {Object.values(zones).map((zone) => (
        <Deployment key={zone.id} zone={zone} />
      ))}
      {Object.values(regions).map(
        (region) =>
          region.purpose === 'exit' &&
          'radius' in region.area && (
            <Corner key={region.id} region={region} area={region.area} extent={extent} />
          ),
      )}
    </g>
  );
});
