// How the marks on a figure are drawn, for a base of radius 1.
import cage from '@iconify-icons/game-icons/cage';
import enrage from '@iconify-icons/game-icons/enrage';
import fishingNet from '@iconify-icons/game-icons/fishing-net';
import flame from '@iconify-icons/game-icons/flame';
import fog from '@iconify-icons/game-icons/fog';
import oilySpiral from '@iconify-icons/game-icons/oily-spiral';
import poisonBottle from '@iconify-icons/game-icons/poison-bottle';
import run from '@iconify-icons/game-icons/run';
import sightDisabled from '@iconify-icons/game-icons/sight-disabled';
import sparkles from '@iconify-icons/game-icons/sparkles';
import spikes from '@iconify-icons/game-icons/spikes';
import type { ReactElement } from 'react';
import type { Icon } from './Glyph.tsx';
import { circle, line, ORIGIN, polar, times } from './pen.ts';

export interface Condition {
  /** Becomes a class of the token. */
  readonly name: string;
  readonly icon: Icon;
  /** Drawn round or over the whole base, to be seen from further off than a badge. */
  readonly under?: ReactElement;
  readonly over?: ReactElement;
}

const MESH = [0.125, 0.375]
  .flatMap((turns) =>
    [0.13, 0.21, 0.29, 0.37].map((gap) =>
      line([polar(ORIGIN, turns + gap, 1.2), polar(ORIGIN, turns - gap, 1.2)]),
    ),
  )
  .join('');

const FLAMES = times(9, (i) => {
  const [from, tip, to] = [
    polar(ORIGIN, i / 9 - 0.06, 0.95),
    polar(ORIGIN, i / 9, 1.5),
    polar(ORIGIN, i / 9 + 0.06, 0.95),
  ];
  const lick = `${tip.x} ${tip.y - 0.35}`;
  return `M${from.x} ${from.y}Q${tip.x - 0.35} ${tip.y} ${lick}Q${tip.x + 0.1} ${tip.y + 0.1} ${to.x} ${to.y}Z`;
}).join('');

const BUBBLES = [0.28, 0.17, 0.23, 0.13]
  .map((radius, i) => circle(polar(ORIGIN, 0.17 - i * 0.062, 1.1 + (i % 2) * 0.15), radius))
  .join('');

const CONDITIONS: Readonly<Record<string, Condition>> = {
  'HIDE-1': { name: 'hiding', icon: sightDisabled },
  'FLEE-1': { name: 'fleeing', icon: run },
  'PSY-11': { name: 'stupid', icon: oilySpiral },
  'PSY-5': { name: 'frenzied', icon: enrage },
  'GAUNT-6': { name: 'fallen-in', icon: spikes },
  'GAUNT-7': { name: 'caged', icon: cage },
  'GAUNT-10': {
    name: 'netted',
    icon: fishingNet,
    over: (
      <>
        <path d={MESH} stroke="var(--ink)" strokeWidth={0.11} />
        <path d={MESH} stroke="#f0dca8" strokeWidth={0.06} />
      </>
    ),
  },
  'GAUNT-11': {
    name: 'poisoned',
    icon: poisonBottle,
    over: <path className="token-bubbles" d={BUBBLES} />,
  },
  'DOWNS-4': {
    name: 'astray',
    icon: fog,
    under: <circle className="token-astray" r={1.38} pathLength={12} />,
  },
  burning: { name: 'burning', icon: flame, under: <path className="token-flames" d={FLAMES} /> },
};

const ENCHANTED: Condition = { name: 'enchanted', icon: sparkles };

/** A mark with no picture of its own gets a glint, unless it is among those `shownElsewhere`. */
export function conditionsOf(
  marks: readonly string[],
  shownElsewhere?: ReadonlySet<string>,
): Condition[] {
  const all = marks.flatMap(
    (mark) => CONDITIONS[mark] ?? (shownElsewhere?.has(mark) ? [] : ENCHANTED),
  );
  return [...new Set(all)];
}
