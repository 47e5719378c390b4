import drum from '@iconify-icons/game-icons/drum';
import flag from '@iconify-icons/game-icons/flying-flag';
import { memo } from 'react';
import type { ReactElement } from 'react';
import type { Formation, ModelFigure, RegimentFigure } from '../../table/field.ts';
import type { Rect } from '../../table/geometry.ts';
import { emblemOf } from './emblems.ts';
import { Glyph } from './Glyph.tsx';
import { nudged, ORIGIN, randomAt, times, translation } from './pen.ts';
import { colourOf, rimOf } from './sides.ts';
import { CROWN, Portrait } from './Token.tsx';

export function degreesOf({ ux, uy }: Rect): number {
  return (Math.atan2(uy, ux) * 180) / Math.PI;
}

interface ModelProps {
  readonly model: ModelFigure;
  readonly side: number;
  /** The kind of its regiment, whose emblem a champion wears unless he has his own. */
  readonly troops: string;
  readonly crowned: boolean;
}

/** Drawn for a radius of 1, and kept upright by the regiment's `--upright`. */
const Face = memo(function Face({ model, side, troops, crowned }: ModelProps): ReactElement {
  const { role, kind, standard, musician, wounds, maxWounds } = model;
  const icon = standard ? flag : musician ? drum : emblemOf(kind, troops);
  return (
    <g className="model-upright">
      <path className="model-face" d={rimOf(side)} transform="scale(.84)" />
      <g className="model-emblem">
        <Glyph icon={icon} size={role === 'trooper' ? 1.5 : 1.3} />
      </g>
      {crowned && <path className="token-gilt" d={CROWN} transform="translate(0 .3)" />}
      {wounds < maxWounds &&
        times(maxWounds, (i) => (
          <circle
            key={i}
            className={i < wounds ? 'token-wound' : 'token-wound lost'}
            cx={(i - (maxWounds - 1) / 2) * 0.33}
            cy={0.72}
            r={0.16}
          />
        ))}
    </g>
  );
});

interface Props {
  readonly regiment: RegimentFigure;
  readonly formation: Formation;
  readonly general: string | undefined;
}

/** A regiment's models on their true bases, about the origin and facing east. */
export const Ranks = memo(function Ranks({ regiment, formation, general }: Props): ReactElement {
  const { side, fleeing } = regiment;
  const random = randomAt(ORIGIN, formation.models.length);
  return (
    <g color={colourOf(side)}>
      {formation.models.map((model) => {
        const { id, role, standard, musician, along, across, width, depth } = model;
        // A rout breaks the ranks, so that it shows without colour or words.
        const at = nudged({ x: along, y: across }, fleeing ? 0.13 * width : 0, random);
        const askew = fleeing ? random.between(-28, 28) : 0;
        return (
          <g
            key={id}
            className={`model ${role}${standard || musician ? ' command' : ''}`}
            style={{ transform: `${translation(at)} rotate(${askew}deg)` }}
          >
            <rect x={-depth / 2} y={-width / 2} width={depth} height={width} rx={0.07} />
            <g transform={`scale(${Math.min(width, depth) / 2})`}>
              <Face
                model={model}
                side={side}
                troops={regiment.kind}
                crowned={model.kind === general}
              />
            </g>
          </g>
        );
      })}
    </g>
  );
});

/** One token that stands for a whole regiment beside its name. */
export function RegimentPortrait(props: {
  regiment: Pick<RegimentFigure, 'id' | 'name' | 'side' | 'kind' | 'general' | 'size'>;
  size?: number;
}): ReactElement {
  const { id, name, side, kind, general, size } = props.regiment;
  const rank = general ? 'leader' : size === 1 ? 'hero' : 'henchman';
  const whole = { radius: 1, at: null, wounds: 1, maxWounds: 1, marks: [] };
  return (
    <Portrait
      figure={{ id, name, side, kind, rank, place: 'table', posture: 'standing', ...whole }}
      size={props.size}
    />
  );
}
