import { memo } from 'react';
import type { ReactElement } from 'react';
import { Lettering } from './Lettering.tsx';
import { times } from './pen.ts';

/** Inches of parchment round the table. */
export const BORDER = 1.5;

const NUMBER_EVERY = 6;
const RULE = 0.26;

/** The parchment margin, with a rule that is inked in alternate inches. */
export const Frame = memo(function Frame(size: { width: number; depth: number }): ReactElement {
  const { width, depth } = size;
  const box = (margin: number): string =>
    `M${-margin} ${-margin}H${width + margin}V${depth + margin}H${-margin}Z`;
  const half = RULE / 2;
  const rule = `M0 ${-half}H${width}M0 ${depth + half}H${width}M${-half} 0V${depth}M${width + half} 0V${depth}`;
  const marks = (inches: number): number[] =>
    times(Math.ceil(inches / NUMBER_EVERY) - 1, (i) => (i + 1) * NUMBER_EVERY);
  const out = 0.76;
  const numbers = [
    ...marks(width).flatMap((x) => [-out, depth + out].map((y) => ({ x, y, inches: x }))),
    ...marks(depth).flatMap((y) => [-out, width + out].map((x) => ({ x, y, inches: y }))),
  ];
  const corners = [-out, width + out].flatMap((x) =>
    [-out, depth + out].map(
      (y) => `M${x} ${y - 0.42}l.11 .31l.31 .11l-.31 .11l-.11 .31l-.11 -.31l-.31 -.11l.31 -.11Z`,
    ),
  );
  return (
    <g className="frame">
      <path className="frame-paper" d={box(BORDER) + box(0)} />
      <path className="frame-foxing" d={box(BORDER - 0.1)} />
      <path className="frame-line" d={box(0) + box(RULE) + box(BORDER - 0.2)} />
      <path className="frame-rule" d={rule} strokeWidth={RULE} />
      <path d={corners.join('')} />
      {numbers.map(({ x, y, inches }) => (
        <Lettering key={`${x} ${y}`} size={0.72} x={x} y={y + 0.17}>
          {inches}
        </Lettering>
      ))}
    </g>
  );
});
