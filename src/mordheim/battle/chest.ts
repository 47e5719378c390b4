import { definePart, type Rule } from '../../engine/rule.ts';
import type { Referee, Spoil } from './battle.ts';

type Find = Omit<Spoil, 'side'>;

export const CHEST_HOLDS =
  'It holds 3D6 gold crowns. Roll also for D3 wyrdstones on 5+, light armour on 4+, a sword on 3+, and gems worth D3 x 10 on 5+.';

/** The rulebook's treasure chest, as a function that opens it. Its rolls are `rule`'s and its parts'. */
export function defineChest(rule: Rule): (ctx: Referee, side: number) => Find[] {
  const searching = definePart(rule, 'search', '{side|searches|search} the chest for {thing}', {
    passed: 'found',
    failed: 'none',
  });
  const counting = definePart(rule, 'count', '{side|rolls|roll} for how many');
  return ({ dice }, side) => {
    const finds: Find[] = [{ kind: 'gold', name: 'coins', count: dice.total(3, { rule, side }) }];
    const holds = (thing: string, needed: number): boolean =>
      dice.atLeast(needed, { rule: searching, side, facts: { thing } });
    const d3 = (): number => dice.d3({ rule: counting, side });
    if (holds('wyrdstone', 5)) finds.push({ kind: 'wyrdstone', name: 'Wyrdstone', count: d3() });
    if (holds('light armour', 4)) finds.push({ kind: 'item', name: 'Light armour', count: 1 });
    if (holds('a sword', 3)) finds.push({ kind: 'item', name: 'Sword', count: 1 });
    if (holds('gems', 5)) finds.push({ kind: 'gold', name: 'gems', count: 10 * d3() });
    return finds;
  };
}
