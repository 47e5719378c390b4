import { useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { ReactElement } from 'react';
import type { Disc } from '../../table/geometry.ts';
import type { Extent } from './extent.ts';
import { bankAround, bankBetween, billowsOver, paintBank, pixelsIn } from './mist.ts';
import type { Bank } from './mist.ts';
import { prefersStillness } from './motion.ts';

const ROLL_MS = 1100;
/** Fog is soft enough to look smooth at well under the screen's rate. */
const FRAME_MS = 45;

interface Props {
  readonly extent: Extent;
  readonly visibility: number;
  /** The bases that it keeps clear of. */
  readonly watchers: readonly Disc[];
}

/** Fog over all that the watchers cannot see. It rolls to its new edge whenever that moves. */
export function Fog({ extent, visibility, watchers }: Props): ReactElement {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shown = useRef<Bank>(null);
  const billows = useMemo(() => billowsOver(extent), [extent]);
  const watchersKey = watchers.map(({ x, y }) => `${x} ${y}`).join();
  const nextBank = useEffectEvent(() => bankAround(extent, watchers, visibility));

  useEffect(() => {
    const context = canvas.current!.getContext('2d');
    if (!context) return;
    const image = context.createImageData(context.canvas.width, context.canvas.height);
    const to = nextBank();
    const from = prefersStillness() ? null : shown.current;
    const start = performance.now();
    let timer: number | undefined;
    const draw = (): void => {
      const time = from ? (performance.now() - start) / ROLL_MS : 1;
      shown.current = bankBetween(from ?? to, to, time);
      paintBank(image, shown.current, billows);
      context.putImageData(image, 0, 0);
      if (time < 1) timer = window.setTimeout(draw, FRAME_MS);
    };
    draw();
    return () => clearTimeout(timer);
  }, [billows, visibility, watchersKey]);

  return (
    <canvas
      ref={canvas}
      className="map-fog-bank"
      width={pixelsIn(extent.width)}
      height={pixelsIn(extent.depth)}
      data-visibility={visibility}
      aria-hidden
    />
  );
}
