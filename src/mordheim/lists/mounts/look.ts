import horseHead from '@iconify-icons/game-icons/horse-head';
import oldWagon from '@iconify-icons/game-icons/old-wagon';
import type { Badge } from '../../../engine/look.ts';

// Seen from above and facing east, round a base of radius 1.

function inked(fill: string, ...shapes: string[]): string {
  return `<g fill="${fill}" stroke="var(--ink)" stroke-width=".09">${shapes.map((d) => `<path d="${d}"/>`).join('')}</g>`;
}

const BODY = 'M.9-.5Q1.25-.3 1.3-.2V.2Q1.25 .3 .9 .5H-.9Q-1.4 .5-1.4 0T-.9-.5Z';
const HEAD = 'M1.2-.24L1.12-.46L1.4-.27L1.85-.14Q1.98 0 1.85 .14L1.4 .27L1.12 .46L1.2 .24Z';
const TAIL = 'M-1.35-.08Q-1.65-.26-1.9-.02Q-1.65 .22-1.35 .08Z';

function beast(coat: string): string {
  return inked('#2a211a', TAIL) + inked(coat, BODY, HEAD);
}

export function riderLook(coat: string): Badge {
  return { icon: horseHead, under: beast(coat), turns: true };
}

const WHEELS = [-1.05, 0.3].flatMap((x) => [-1.12, 0.92].map((y) => `M${x} ${y}h.65v.2h-.65Z`));

export function wagonLook(timber: string, coat: string): Badge {
  const team = [-0.3, 0.3].map(
    (y) => `<g transform="translate(1 ${y}) scale(.45)">${beast(coat)}</g>`,
  );
  const cart = inked('#2a211a', ...WHEELS) + inked(timber, 'M-1.25-.92H1V.92H-1.25Z');
  return { icon: oldWagon, under: team.join('') + cart, turns: true };
}
