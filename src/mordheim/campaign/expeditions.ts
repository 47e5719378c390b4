import { findRule, type Rule } from '../../engine/rule.ts';
import { takeFromStash, unequip } from '../roster/edits.ts';
import { perksFrom } from '../roster/entries.ts';
import {
  ableHeroes,
  agrees,
  findMember,
  pick,
  type Aftermath,
  type Camp,
  type CampContext,
} from './camp.ts';
import { downtimeOf } from './deeds.ts';
import { findWyrdstone } from './loot.ts';
import { commonPrice, priceText, stockFor } from './prices.ts';
import { offer } from './rare-items.ts';

// What a warband may do instead of exploring.

function buyRareItem(camp: Camp, ctx: CampContext, rule: Rule): void {
  const options = stockFor(camp.roster)
    .filter(({ id, only }) => !only && commonPrice(camp, id) === undefined)
    .map((ware) => ({
      id: ware.id,
      label: `${ware.name} (${priceText(camp, ware)} gold crowns)`,
      ware,
    }));
  const nothing = { id: 'nothing', label: 'Nothing', worth: 1, ware: undefined };
  const { ware } = pick(camp, ctx, rule, 'One rare item is to be had with no roll.', [
    nothing,
    ...options,
  ]);
  if (ware) offer(camp, ctx, ware);
}

export function goesOnExpedition(ctx: CampContext, state: Aftermath): boolean {
  const { camp } = state;
  for (const holder of [...ableHeroes(camp), undefined]) {
    const means = perksFrom(holder?.equipment ?? camp.roster.stash).find(
      ({ expedition }) => expedition,
    );
    const member = holder ?? findMember(camp, camp.roster.leader);
    if (!means?.expedition || !member) continue;
    const rule = findRule(means.id)!;
    if (
      !agrees(camp, ctx, rule, `${rule.name}: do you use it, instead of exploring?`, [
        'Use it',
        'Explore',
      ])
    )
      return false;
    camp.roster = holder
      ? unequip(camp.roster, holder.id, means.id)
      : takeFromStash(camp.roster, means.id);
    means.expedition({
      ...downtimeOf(ctx, state, member),
      findWyrdstone: (count) => findWyrdstone(camp, ctx, count),
      buyRareItem: (asking) => buyRareItem(camp, ctx, asking),
    });
    return true;
  }
  return false;
}
