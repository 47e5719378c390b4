import { useId, type ReactNode, type SVGProps } from 'react';
import { inchesText } from '../../mordheim/battle/actions.ts';
import { inchesOutside } from '../../table/areas.ts';
import { cornersOf, direction, distance, type Area, type Rect } from '../../table/geometry.ts';
import { extentOf, type MapLabel, type Measure, type TableMap } from '../../table/map.ts';
import type { Marker, Sketch } from '../../table/scene.ts';
import { sideStyle } from '../common/sides.ts';
import { Lettering } from '../map/Lettering.tsx';
import { lookOf } from '../map/looks.ts';
import './plan.css';

function Shape({ area, ...props }: { readonly area: Area } & SVGProps<never>): ReactNode {
  if ('radius' in area) return <circle cx={area.x} cy={area.y} r={area.radius} {...props} />;
  const points = cornersOf(area).map(({ x, y }) => `${x},${y}`);
  return <polygon points={points.join(' ')} {...props} />;
}

function viewBoxOf({ x, y, halfLength, halfWidth }: Rect, margin: number): string {
  const [across, down] = [halfLength + margin, halfWidth + margin];
  return [x - across, y - down, 2 * across, 2 * down].join(' ');
}

function Dimension({ from, to, size }: Measure & { readonly size: number }): ReactNode {
  const { x: ux, y: uy } = direction(from, to);
  const tick = ({ x, y }: Measure['from']): string =>
    `M${x - (uy * size) / 3} ${y + (ux * size) / 3}l${(uy * size) / 1.5} ${(-ux * size) / 1.5}`;
  const isUpright = Math.abs(uy) > Math.abs(ux);
  // A short line has no room for its figure, which then goes beside it.
  const aside = distance(from, to) < 3 * size ? 0.9 * size : 0;
  return (
    <g className="dimension">
      <path d={`M${from.x} ${from.y}L${to.x} ${to.y}${tick(from)}${tick(to)}`} />
      <Lettering
        size={size}
        x={(from.x + to.x) / 2 - (isUpright ? aside : 0)}
        y={(from.y + to.y) / 2 - (isUpright ? 0 : aside)}
      >
        {inchesText(distance(from, to))}
      </Lettering>
    </g>
  );
}

/** Spots that would hide one another share a label. */
function merged(spots: readonly MapLabel[], within: number): MapLabel[] {
  const firstNear = (spot: MapLabel): MapLabel =>
    spots.find((other) => distance(spot, other) < within)!;
  return [...new Set(spots.map(firstNear))].map((first) => {
    const texts = spots.filter((spot) => firstNear(spot) === first).map(({ text }) => text);
    return { ...first, text: texts.join() };
  });
}

interface Props {
  readonly plan: TableMap;
  readonly markers?: readonly Marker[];
  /** Numbered places to choose from. */
  readonly spots?: readonly MapLabel[];
}

/** A dimensioned map. It takes its ink from the text's colour and `--paper`, so it prints too. */
export function PlanMap({ plan, markers = [], spots = [] }: Props): ReactNode {
  const { grounds, tiles = [], zones, measures, labels } = plan;
  const extent = extentOf({ ...plan, labels: [...labels, ...spots] });
  const size = Math.max(extent.halfLength, extent.halfWidth) / 10.5;
  const signs = markers.flatMap((marker) => {
    const { id, name, at, bearer } = marker;
    const text = lookOf(marker).sign;
    return text && !bearer && tiles.some((tile) => inchesOutside(tile, at) < 1)
      ? { ...at, id, name, text }
      : [];
  });
  const key = signs
    .filter(({ text }) => text.length === 1)
    .map(({ text, name }) => `${text} ${name}.`);
  const clip = useId();
  const floor = grounds.map((area, i) => <Shape key={i} area={area} />);
  const sizes = measures.map(({ from, to }) => inchesText(distance(from, to)));
  return (
    <figure className="plan">
      <svg
        viewBox={viewBoxOf(extent, 1.8 * size)}
        fontSize={size}
        strokeWidth={size / 12}
        role="img"
        aria-label={`Map: ${[...labels.map(({ text }) => text), ...sizes].join(', ')}`}
      >
        {tiles.map((area, i) => (
          <Shape key={i} area={area} className="tile" />
        ))}
        {['wall', 'ground'].map((layer) => (
          <g
            key={layer}
            className={`plan-${layer}`}
            strokeWidth={layer === 'wall' ? size / 5 : size / 40}
          >
            {floor}
          </g>
        ))}
        <clipPath id={clip}>{floor}</clipPath>
        {zones.map(({ area, purpose, side }, i) => (
          <Shape
            clipPath={`url(#${clip})`}
            key={i}
            area={area}
            className="plan-zone"
            data-purpose={purpose}
            style={sideStyle(side ?? undefined)}
          />
        ))}
        {measures.map((each, i) => (
          <Dimension key={i} {...each} size={size} />
        ))}
        {labels.map(({ x, y, text, isUpright }, i) => (
          <Lettering
            key={i}
            size={size}
            x={x}
            y={y}
            transform={isUpright ? `rotate(-90 ${x} ${y})` : ''}
          >
            {text}
          </Lettering>
        ))}
        {signs.map(({ id, x, y, text }) => (
          <Lettering
            key={id}
            x={x}
            y={y}
            className="sign"
            size={/\w/.test(text) ? size : 1.7 * size}
          >
            {text}
          </Lettering>
        ))}
        {merged(spots, 2 * size).map(({ x, y, text }) => (
          <g key={text} className="spot" transform={`translate(${x} ${y})`}>
            <path
              d={`M${(1 - text.length) * 0.3 * size} 0H${(text.length - 1) * 0.3 * size}`}
              strokeWidth={2 * size}
            />
            <Lettering size={1.4 * size}>{text}</Lettering>
          </g>
        ))}
      </svg>
      {signs.length + spots.length > 0 && (
        <figcaption>North is up. {spots.length === 0 && [...new Set(key)].join(' ')}</figcaption>
      )}
    </figure>
  );
}

/** The passages of a tile, as an option would lay it. */
export function SketchIcon({ sketch: { areas } }: { readonly sketch: Sketch }): ReactNode {
  const extent = extentOf({ grounds: areas });
  return (
    <svg className="sketch" viewBox={viewBoxOf(extent, 0)} aria-hidden>
      {areas.map((area, i) => (
        <Shape key={i} area={area} />
      ))}
    </svg>
  );
}
