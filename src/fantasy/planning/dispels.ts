import { dispels } from '../battle/dispelling.ts';

/** Ways to roll so many dice, by total, number of 1s and number of 6s. Past two of a face, nothing changes. */
type Ways = Map<string, { total: number; ones: number; sixes: number; chance: number }>;

/** The chance that so many dice dispel a spell cast with this total. */
export function chanceToDispel(dice: number, value: number): number {
  let ways: Ways = new Map([['', { total: 0, ones: 0, sixes: 0, chance: 1 }]]);
  for (let die = 0; die < dice; die++) {
    const next: Ways = new Map();
    for (const way of ways.values()) {
      for (let face = 1; face <= 6; face++) {
        const total = Math.min(value, way.total + face);
        const ones = Math.min(2, way.ones + +(face === 1));
        const sixes = Math.min(2, way.sixes + +(face === 6));
        const key = `${total} ${ones} ${sixes}`;
        next.set(key, {
          total,
          ones,
          sixes,
          chance: (next.get(key)?.chance ?? 0) + way.chance / 6,
        });
      }
    }
    ways = next;
  }
  let chance = 0;
  for (const way of ways.values()) {
    if (dispels(way.total >= value, way.ones > 1, way.sixes > 1)) chance += way.chance;
  }
  return chance;
}
