import swords from '@iconify-icons/game-icons/crossed-swords';
import run from '@iconify-icons/game-icons/run';
import rune from '@iconify-icons/game-icons/rune-stone';
import { memo, useLayoutEffect, useRef } from 'react';
import type { CSSProperties, ReactElement } from 'react';
import type { Formation, ModelFigure, RegimentFigure } from '../../table/field.ts';
import { distance, marginTo } from '../../table/geometry.ts';
import type { Point, Rect } from '../../table/geometry.ts';
import type { TableScene } from '../../table/scene.ts';
import type { BattleMapProps } from './BattleMap.tsx';
import type { Journey } from './Figures.tsx';
import { Glyph } from './Glyph.tsx';
import { prefersStillness } from './motion.ts';
import { ORIGIN, outline, translation } from './pen.ts';
import { degreesOf, Ranks } from './Ranks.tsx';
import { colourOf } from './sides.ts';

/** The nearest regiment within `slack` inches. */
export function regimentAt(
  { regiments }: Pick<TableScene, 'regiments'>,
  point: Point,
  slack: number,
): string | null {
  const gap = ({ at }: RegimentFigure): number => (at ? marginTo(at, point) : Infinity);
  const near = Object.values(regiments).filter((regiment) => gap(regiment) <= slack);
  return near.sort((a, b) => gap(a) - gap(b))[0]?.id ?? null;
}

function poseStyle(at: Point, degrees: number): { transform: string } {
  return { transform: `${translation(at)} rotate(${degrees}deg)` };
}

/** Stands what is drawn facing east at a pose, and tells its emblems how to stay upright. */
export function standing(at: Rect): CSSProperties {
  const degrees = degreesOf(at);
  return { ...poseStyle(at, degrees), '--upright': `${-degrees}deg` } as CSSProperties;
}

/** Each turn goes the short way round, and takes about the time of the ground that it sweeps. */
function keyframesOf(path: readonly Rect[]): Keyframe[] {
  let [degrees, total] = [degreesOf(path[0]!), 0];
  const frames = path.map((at, i) => {
    const last = path[i - 1] ?? at;
    const turn = ((degreesOf(at) - degreesOf(last) + 540) % 360) - 180;
    total += distance(last, at) + Math.abs(turn) / 40;
    return { ...poseStyle(at, (degrees += turn)), offset: total };
  });
  return frames.map((frame) => ({ ...frame, offset: frame.offset / (total || 1) }));
}

/** The front edge, with a point in its middle unless an enemy stands there. */
export function frontMark({ halfLength: x, halfWidth: y }: Rect, pointed = true): string {
  const point = pointed ? Math.min(0.42, y * 0.7) : 0;
  return `M${x} ${-y}h.13V${-point}l${point} ${point}l${-point} ${point}V${y}h-.13Z`;
}

/** Skirmishers have no front, and are known by standing apart. */
function standsApart({ models: [first, ...rest] }: Formation): boolean {
  const isApart = ({ along, across, width, depth }: ModelFigure): boolean =>
    Math.abs(along - first!.along) > (depth + first!.depth) / 2 + 0.002 ||
    Math.abs(across - first!.across) > (width + first!.width) / 2 + 0.002;
  return rest.length > 0 && rest.every(isApart);
}

interface Props {
  readonly regiment: RegimentFigure;
  readonly formation: Formation | undefined;
  /** The kind of the General, if he is in it. */
  readonly general: string | undefined;
  readonly selected: boolean;
  readonly highlighted: boolean;
  readonly journey: Journey | undefined;
}

const PlacedRegiment = memo(function PlacedRegiment(props: Props): ReactElement | null {
  const { regiment, formation, general, selected, highlighted, journey } = props;
  const { id, name, side, at, fleeing, foes, marks } = regiment;
  const { path, ms } = journey ?? {};
  const group = useRef<SVGGElement>(null);

  useLayoutEffect(() => {
    if (!path || prefersStillness()) return;
    const timing = { duration: ms, easing: 'ease-in-out' };
    const glide = group.current?.animate(keyframesOf(path as Rect[]), timing);
    return () => glide?.cancel();
  }, [path, ms]);

  if (!at || !formation) return null;
  const block = { ...at, ...ORIGIN, ux: 1, uy: 0 };
  const loose = standsApart(formation);
  const badges = [fleeing && run, foes.length > 0 && swords, marks.length > 0 && rune];
  return (
    <g
      ref={group}
      className={fleeing ? 'figure regiment fleeing' : 'figure regiment'}
      style={standing(at)}
      color={colourOf(side)}
      role="img"
      aria-label={name}
      data-regiment={id}
    >
      {selected && <path className="figure-selected" d={outline(block, 0.24)} />}
      {highlighted && !selected && (
        <path className="figure-highlighted" d={outline(block, 0.24)} pathLength={60} />
      )}
      <path className="regiment-tray" d={outline(block)} />
      <Ranks regiment={regiment} formation={formation} general={general} />
      {(fleeing || !loose) && <path className="regiment-edge" d={outline(block)} />}
      {!loose && <path className="regiment-front" d={frontMark(at, foes.length === 0)} />}
      {badges
        .filter((icon) => icon !== false)
        .map((icon, i, { length }) => (
          <g
            key={i}
            transform={`translate(${-at.halfLength - 0.3} ${(i - (length - 1) / 2) * 0.8})`}
          >
            <g className="token-mark model-upright">
              <circle r={0.37} />
              <Glyph icon={icon} size={0.54} />
            </g>
          </g>
        ))}
    </g>
  );
});

export function Regiments({
  scene,
  selected,
  highlighted,
  travelling,
}: BattleMapProps): ReactElement {
  const all = Object.values(scene.regiments);
  const holderOf = (id: string): string => scene.regiments[id]?.host ?? id;
  return (
    <>
      {all.map((regiment) => (
        <PlacedRegiment
          key={regiment.id}
          regiment={regiment}
          formation={scene.formations[regiment.id]}
          general={all.find(({ id, general }) => general && holderOf(id) === regiment.id)?.kind}
          selected={regiment.id === holderOf(selected ?? '')}
          highlighted={highlighted?.has(regiment.id) ?? false}
          journey={travelling?.[regiment.id]}
        />
      ))}
    </>
  );
}
