import cage from '@iconify-icons/game-icons/cage';
import fishingNet from '@iconify-icons/game-icons/fishing-net';
import jeweledChalice from '@iconify-icons/game-icons/jeweled-chalice';
import poisonBottle from '@iconify-icons/game-icons/poison-bottle';
import spikes from '@iconify-icons/game-icons/spikes';
import totemHead from '@iconify-icons/game-icons/totem-head';
import type { Badge, Look } from '../../kit/index.ts';

export const IDOL: Look = { name: 'idol', icon: totemHead, gleam: 5 };
export const ARTEFACT: Look = { name: 'artefact', icon: jeweledChalice, gleam: 5 };

/** A line of colour on a wider one of ink. */
function inked(shape: string, colour: string, outer: number, inner: number): string {
  return `<${shape} fill="none" stroke="var(--ink)" stroke-width="${outer}"/><${shape} fill="none" stroke="${colour}" stroke-width="${inner}"/>`;
}

const BAR_EVERY = 0.27;
const IRON = '#c9d0d6';

export const BARS: Look = {
  name: 'cage',
  overhead: true,
  art(inside) {
    const radius = inside + 0.1;
    const count = Math.round((2 * radius) / BAR_EVERY);
    const bars = Array.from({ length: count - 1 }, (_, i) => {
      const x = radius * ((2 * (i + 1)) / count - 1);
      const y = Math.sqrt(radius * radius - x * x);
      return `M${x} ${-y}V${y}`;
    });
    const rim = inked(`circle r="${radius}"`, IRON, 0.17, 0.09);
    return inked(`path d="${bars.join('')}"`, IRON, 0.085, 0.04) + rim;
  },
};

const MESH =
  'M0 1.2 1.2 0M-.6 1 1-.6M-1 .6 .6-1M-1.2 0 0-1.2 1.2 0M-1.2 0 0 1.2M-1-.6 .6 1M-.6-1 1 .6';
const VENOM = '#a5e84f';

export const IN_THE_PIT: Badge = { icon: spikes };
export const CAGED: Badge = { icon: cage };
export const NETTED: Badge = {
  icon: fishingNet,
  over: inked(`path d="${MESH}"`, '#f0dca8', 0.11, 0.06),
};
export const POISONED: Badge = {
  icon: poisonBottle,
  colour: VENOM,
  over: `<g fill="${VENOM}" stroke="var(--ink)" stroke-width=".07"><circle cx=".53" cy=".96" r=".28"/><circle cx=".97" cy=".78" r=".17"/><circle cx="1.05" cy=".31" r=".23"/><circle cx="1.24" cy="-.13" r=".13"/></g>`,
};
