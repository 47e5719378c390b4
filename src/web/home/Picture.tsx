import swordman from '@iconify-icons/game-icons/swordman';
import { memo, type ReactNode } from 'react';
import { extentOf } from '../map/extent.ts';
import { Glyph } from '../map/Glyph.tsx';
import { PlacedMarker } from '../map/Markers.tsx';
import { Scenery } from '../map/Scenery.tsx';
import { colourOf, rimOf } from '../map/sides.ts';
import type { Moment } from './cover.ts';
import '../map/field.css';
import '../map/map.css';
import '../map/markers.css';
import '../map/scenery.css';
import '../map/settings.css';
import '../map/token.css';

/** Models and medallions are drawn larger than life, to be seen at this size. */
const [MODELS, MEDALLIONS] = [1.15, 2.2];

export const Picture = memo(function Picture({ picture }: { picture: Moment }): ReactNode {
  const { view, visibility, models, markers, ...scenery } = picture;
  const extent = extentOf(view);
  const { west, north, width, depth } = extent;
  return (
    <>
      <svg viewBox={`${west} ${north} ${width} ${depth}`} preserveAspectRatio="xMidYMid slice">
        <Scenery {...extent} {...scenery} level={Infinity} />
        {models.map(({ x, y, radius, side }, i) => (
          <g
            key={i}
            className="token"
            color={colourOf(side)}
            transform={`translate(${x} ${y}) scale(${radius * MODELS})`}
          >
            <path className="token-rim" d={rimOf(side)} />
            <circle className="token-face" r={0.74} />
            <g className="token-emblem">
              <Glyph icon={swordman} size={1.3} />
            </g>
          </g>
        ))}
        {markers.map(({ marker, look, art }) => (
          <PlacedMarker
            key={marker.id}
            marker={look.icon ? { ...marker, radius: marker.radius * MEDALLIONS } : marker}
            look={art ? { ...look, art: () => art } : look}
          />
        ))}
      </svg>
      {visibility !== null && <span className="cover-fog" />}
    </>
  );
});
