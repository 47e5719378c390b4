import { useId } from 'react';
import type { ReactElement, ReactNode } from 'react';
import type { Point } from '../../table/geometry.ts';
import { placed } from './pen.ts';

/** A gradient from a colour to nothing: a soft light or stain, at none of a filter's cost. */
export function Glow(props: { id: string; colour: string; strength: number }): ReactElement {
  const { id, colour, strength } = props;
  return (
    <radialGradient id={id}>
      <stop offset={0} stopColor={colour} stopOpacity={strength} />
      <stop offset={0.45} stopColor={colour} stopOpacity={strength * 0.42} />
      <stop offset={1} stopColor={colour} stopOpacity={0} />
    </radialGradient>
  );
}

/** Darkens an open table towards its corners. */
export function Night({ width, depth }: { width: number; depth: number }): ReactElement {
  const id = useId();
  return (
    <>
      <radialGradient id={id} r={0.72}>
        <stop offset={0.3} stopColor="#101826" stopOpacity={0.08} />
        <stop offset={1} stopColor="#101826" stopOpacity={0.62} />
      </radialGradient>
      <rect width={width} height={depth} fill={`url(#${id})`} />
    </>
  );
}

interface Props {
  readonly spots: readonly Point[];
  /** Inches that the light carries. */
  readonly reach?: number;
  /** Drawn over the light but under the flames, so that shadows dim only the light. */
  readonly children?: ReactNode;
}

/** Flames, each in its pool of light. */
export function Torches({ spots, reach = 4.6, children }: Props): ReactElement {
  const id = useId();
  return (
    <g>
      <Glow id={id} colour="#ffa23c" strength={0.46} />
      {spots.map((at, key) => (
        <g key={key} transform={placed(at)}>
          <circle r={reach} fill={`url(#${id})`} />
          <circle r={1.1} fill={`url(#${id})`} />
        </g>
      ))}
      {children}
      {spots.map((at, key) => (
        <path
          key={key}
          transform={placed(at)}
          className="torch"
          d="M0 .16C-.24 .12-.17-.12 .02-.3C.03-.12 .26 .1 0 .16Z"
        />
      ))}
    </g>
  );
}
