import type { Battle, Warrior } from '../../../battle/battle.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import type { Roster } from '../../../roster/roster.ts';
import { special } from '../../define.ts';
import { ITEMS } from '../../known.ts';
import { isWrecked, type Vehicle } from '../../mounts/vehicle.ts';
import { defineWagon, WAGON } from '../../mounts/wagons.ts';
import { ware } from '../../wares.ts';

/** One that was left out of the battle is safe. */
function isAbandoned(driver: Warrior, { sides }: Battle): boolean {
  const isLeft =
    driver.place === 'outOfAction' || (driver.place === 'table' && !has(driver, 'mounted'));
  return isLeft && sides[driver.owner]!.beaten && driver.equipment.includes(tradeWagon.id);
}

const tradeWagon: Vehicle = defineWagon({
  id: 'trade-wagon',
  name: 'Trade wagon',
  aka: ['Trade Cart'],
  cost: 180,
  explanation:
    'With its two horses. It is lost if it is wrecked, or if the warband routs while nobody drives it.',
  ruling:
    'Whoever has it among his equipment drives it. The enemy gains nothing by one that is abandoned.',
  timber: '#c9973f',
  isLost: (driver, battle) => isWrecked(driver) || isAbandoned(driver, battle),
  objective: (who) => (has(who, 'mounted') ? { goal: who, urgent: false } : undefined),
});

export const TRADE_WAGON = ware(tradeWagon, { category: 'mount', only: ['tag:merchant'], most: 1 });

function isWagon(id: string): boolean {
  return id === tradeWagon.id || id === WAGON.id;
}

function isDriven({ members }: Roster): boolean {
  return members.some(({ equipment }) => equipment.some(isWagon));
}

export const storage: SpecialRule = special(
  'caravan-storage',
  'Storage',
  'A new caravan has a trade wagon, and someone to drive it. Its stash and its wyrdstone are in the wagon: after any battle at whose end it has none, they are lost.',
  {
    says: '{side|has|have} no wagon, and all that was stored is lost',
    between: {
      savesMounts: true,
      fault: (_, roster, isNew) =>
        !isDriven(roster) && (isNew || roster.stash.some(isWagon))
          ? 'needs a trade wagon, in the hands of whoever is to drive it'
          : undefined,
      deed(downtime) {
        const { roster } = downtime;
        if (isDriven(roster) || roster.stash.some(isWagon)) return;
        if (roster.stash.length + roster.wyrdstone > 0) downtime.note(downtime.about(storage));
        for (const id of roster.stash) downtime.takeFromStash(id);
        if (roster.wyrdstone > 0) downtime.lose('wyrdstone', roster.wyrdstone);
      },
    },
  },
);

export function raritiesIn(stash: readonly string[]): string[] {
  return [...new Set(stash)].filter((id) => (ITEMS[id]?.rarity ?? null) !== null);
}

const FOR_A_POINT = 5;

export const reputation = special(
  'caravan-reputation',
  'Reputation',
  `For every ${FOR_A_POINT} different rare items in the stash, the leader has +1 to find rare items. One that he would then find on a 2 is common.`,
  {
    ruling: 'An item with a roll in its price must still be looked for.',
    between: { reputation: (stash) => Math.floor(raritiesIn(stash).length / FOR_A_POINT) },
  },
);
