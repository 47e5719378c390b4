import type { Random } from '../../../src/engine/random.ts';
import { buildArmy } from '../../../src/fantasy/lists/army.ts';
import { LISTS } from '../../../src/fantasy/lists/lists.ts';

/** Some lists set no limit that a table could hold. */
const LARGEST_UNIT = 60;
const MOST_ENTRIES = 20;

function entryOf(random: Random, { id, size: [least, most], upgrades }) {
  const largest = Math.min(most, LARGEST_UNIT);
  const usual = random.int(least, Math.min(largest, 3 * least));
  const size = random.chance(0.7) ? usual : random.pick([least, least, largest]);
  const share = Math.min(0.6, 3 / upgrades.length);
  const taken = upgrades
    .filter(() => random.chance(share))
    .flatMap((upgrade) => Array(random.int(1, Math.min(upgrade.most, 3))).fill(upgrade.id));
  return { troops: id, size, upgrades: taken };
}

/** An army of any troops, upgrades and unit sizes, which need not be legal. A few are a General alone. */
export function generatedArmy(random: Random, list: string, points: number) {
  const { name, troops } = LISTS[list];
  const characters = troops.filter(({ card }) => card.role === 'character');
  const general = { ...entryOf(random, random.pick(characters)), general: true };
  let army = { id: list, name, description: '', list, points, entries: [general] };
  for (let tries = random.chance(0.03) ? 0 : MOST_ENTRIES; tries > 0; tries--) {
    const larger = { ...army, entries: [...army.entries, entryOf(random, random.pick(troops))] };
    if (buildArmy(larger).cost <= points) army = larger;
  }
  return army;
}
