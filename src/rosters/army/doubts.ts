import type { Army, Unmatched } from '../../fantasy/lists/army.ts';
import type { Entry } from '../../fantasy/lists/list.ts';
import { LISTS } from '../../fantasy/lists/lists.ts';
import { likeliest, type Answer, type Doubt } from '../doubts.ts';
import { keyOf } from '../names.ts';

/** The most models, or pieces of one upgrade, that an answer gives. */
const MOST = 100;

function doubtOf(army: Army, thing: Unmatched): Doubt<Army> {
  const { name, cost, entry: at } = thing;
  const count = Math.min(thing.count, MOST);
  const { troops } = LISTS[army.list];
  const answer = (
    id: string,
    label: string,
    edit: (entries: readonly Entry[]) => readonly Entry[],
  ): Answer<Army> => ({
    id,
    label,
    apply: (to) => ({
      ...to,
      entries: edit(to.entries),
      unmatched: to.unmatched?.filter((each) => each !== thing),
    }),
  });
  const bearer = at === undefined ? undefined : army.entries[at];
  const upgrades = troops.find(({ id }) => id === bearer?.troops)?.upgrades ?? [];
  const matches = bearer
    ? likeliest(name, upgrades, (each) => [each.name]).map(({ id, name: label }) =>
        answer(`is ${id}`, label, (entries) =>
          entries.map((each, i) =>
            i === at
              ? { ...each, upgrades: [...(each.upgrades ?? []), ...Array<string>(count).fill(id)] }
              : each,
          ),
        ),
      )
    : likeliest(name, troops, (each) => [each.name]).map(({ id, name: label, size }) =>
        answer(`is ${id}`, label, (entries) => [
          ...entries,
          { troops: id, size: Math.max(size[0], count) },
        ]),
      );
  return {
    key: `army ${army.list} ${keyOf(name)}`,
    name: `${name} (${cost} points${bearer ? `, on ${bearer.name || troops.find(({ id }) => id === bearer.troops)?.name}` : ''})`,
    matches,
    others: [answer('drop', 'Drop it', (entries) => entries)],
  };
}

export function armyDoubts(army: Army): Doubt<Army>[] {
  return (army.unmatched ?? []).map((thing) => doubtOf(army, thing));
}
