import { choose } from '../../engine/context.ts';
import { remembering } from '../../engine/memory.ts';
import type { Rule } from '../../engine/rule.ts';
import type { Attack } from '../battle/attack.ts';
import { setCounter, type Warrior } from '../battle/battle.ts';
import { itemOf, type Item, type Weapon } from '../battle/equipment.ts';
import { mainWeaponOf } from '../battle/hands.ts';
import { countOf, type Hooks } from '../battle/special.ts';

/** The second of a matched pair names the rules that only the first has. */
type Twin = Weapon & { readonly lacks?: readonly string[] };

/** The id under which he carries it. */
function carriedAs({ id, melee }: Rule & Partial<Item>): string {
  return melee?.firedFrom ?? id;
}

function keyOf({ id }: Rule, weapon: string): string {
  return `${id}.${weapon}`;
}

/** Puts a poison, a blessing or a rune on one of the weapons with this id. */
export function treat(who: Warrior, rule: Rule, weapon: string): void {
  for (const key of [rule.id, keyOf(rule, weapon)])
    setCounter(who, key, (who.counters[key] ?? 0) + 1);
}

export function isTreated(who: Warrior, rule: Rule, weapon: string): boolean {
  return keyOf(rule, weapon) in who.counters;
}

/**
 * The hooks of a poison or a blessing, which goes on one weapon for each time that he has it. The
 * rule's counter holds how many he has treated; until that is set, it is on the first that `suits`.
 */
export function onOneWeapon(
  rule: () => Rule,
  suits: (weapon: Item) => boolean,
  work: (attack: Attack) => void,
): Pick<Hooks, 'beforeSetUp' | 'swings' | 'attacking'> {
  const weaponsOf = ({ equipment }: Warrior): Item[] =>
    equipment.map(itemOf).filter((each) => (each.melee ?? each.missile) && suits(each));
  const treated = (who: Warrior, weapon: string): number =>
    who.counters[rule().id]
      ? (who.counters[keyOf(rule(), weapon)] ?? 0)
      : Number(weaponsOf(who)[0]?.id === weapon);
  const untreated = remembering((weapon: Twin): Twin => ({
    ...weapon,
    lacks: [...(weapon.lacks ?? []), rule().id],
  }));
  return {
    beforeSetUp(who, battle, ctx) {
      const { id, name } = rule();
      if (who.counters[id] || !battle.warriors.includes(who)) return;
      const left = weaponsOf(who);
      const prompt = `${name}: which of the weapons of ${who.card.name} has it?`;
      for (let done = 0; done < countOf(id, who.rules) && left.length > 0; done++) {
        const options = [...new Set(left)].map(({ id, name }, i) => ({
          id,
          label: name,
          worth: -i,
        }));
        if (done > 0) options.push({ id: 'keep', label: 'Keep the rest', worth: -options.length });
        const weapon = choose(ctx, { side: who.side, rule: rule(), prompt }, options).id;
        if (weapon === 'keep') return;
        left.splice(left.indexOf(itemOf(weapon)), 1);
        treat(who, rule(), weapon);
      }
    },
    swings(swings, who) {
      const main = mainWeaponOf(who);
      const held = main.melee.firedFrom ? [] : [main.id];
      for (const [i, swing] of swings.entries()) {
        if (!swing.offHand && !swing.weapon.melee.firedFrom) continue;
        const id = carriedAs(swing.weapon);
        const before = countOf(id, held);
        if (before > 0 && before === treated(who, id))
          swings[i] = { ...swing, weapon: untreated(swing.weapon) };
        else held.push(id);
      }
    },
    attacking(attack, who) {
      const { lacks } = attack.source as Twin;
      if (treated(who, carriedAs(attack.source)) > 0 && !lacks?.includes(rule().id)) work(attack);
    },
  };
}
