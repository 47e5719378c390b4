import crystalGrowth from '@iconify-icons/game-icons/crystal-growth';
import lockedChest from '@iconify-icons/game-icons/locked-chest';
import mantrap from '@iconify-icons/game-icons/mantrap';
import type { Look } from '../../engine/look.ts';
import { allRules, findRule, type Rule } from '../../engine/rule.ts';
import type { Marker, StockLook } from '../../table/scene.ts';

const STOCK: Readonly<Record<StockLook, Omit<Look, 'name'>>> = {
  chest: { icon: lockedChest, gleam: 5 },
  wyrdstone: { icon: crystalGrowth, colour: '#86f59a', gleam: 3 },
  trap: { icon: mantrap, colour: '#ff8a70' },
  door: { sign: 'Exit' },
  boulder: {},
  opening: { sign: '?' },
};

/** A stored marker has only its look's name. The look is its rule's, a stock one, or another rule's. */
export function lookOf({ rule, look: name }: Marker): Look {
  const broughtBy = (kind: (Rule & { look?: Look }) | undefined): Look | undefined =>
    kind?.look?.name === name ? kind.look : undefined;
  const stock = Object.hasOwn(STOCK, name) ? { name, ...STOCK[name as StockLook] } : undefined;
  return broughtBy(findRule(rule)) ?? stock ?? allRules().map(broughtBy).find(Boolean) ?? { name };
}
