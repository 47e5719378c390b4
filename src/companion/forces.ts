import { InputError } from '../engine/errors.ts';
import { traitOf } from '../fantasy/battle/special.ts';
import type { Army } from '../fantasy/lists/army.ts';
import { buildArmy } from '../fantasy/lists/army.ts';
import type { Entry } from '../fantasy/lists/list.ts';
import { LISTS as ARMY_LISTS, type ListId } from '../fantasy/lists/lists.ts';
import type { Card, Warband } from '../mordheim/battle/warband.ts';
import { cardOf } from '../mordheim/lists/list.ts';
import { marienburg } from '../mordheim/lists/warbands/index.ts';
import { ROSTER_LIMITS, rosterOf, warbandOf } from '../mordheim/roster/index.ts';

/** These mercenaries have no special rule in battle. */
const PLAIN_LIST = marienburg.list;
const GROUP_SIZE = 5;

/** The same warband with each model tied to a line of a roster, as the post-battle sequence needs. */
export function withRoster(warband: Warband): Warband {
  return warbandOf(rosterOf(warband), warband.id);
}

export interface HeadCount {
  readonly name: string;
  readonly models: number;
  /** The leader is one of them. */
  readonly heroes: number;
  /** For as many of the models as have one, between commas, leader first. */
  readonly names: string;
}

/** A warband of ordinary men, from no more than a count. Its seat's letter tells them from the enemy's. */
export function plainWarband({ name, models, heroes, names }: HeadCount, seat: number): Warband {
  const given = names.split(/[,;\n]/).map((each) => each.trim().slice(0, ROSTER_LIMITS.name));
  const called = given.filter(Boolean);
  const letter = 'ABCDEF'[seat]!;
  const title = name.trim() || `Warband ${letter}`;
  if (Math.max(heroes, called.length) > models) {
    const excess = heroes > models ? `${heroes} Heroes` : `${called.length} names`;
    throw new InputError(`${title} has ${excess}, but only ${models} models.`);
  }
  const cards = Array.from({ length: models }, (_, i): Card => {
    const [kind, word] =
      i === 0 ? ['captain', 'Leader'] : i < heroes ? ['champion', 'Hero'] : ['warrior', 'Warrior'];
    const entry = PLAIN_LIST.entries.find((each) => each.kind === kind)!;
    return {
      ...cardOf(entry, called[i] ?? `${word} ${letter}${i + 1}`),
      equipment: ['dagger'],
      ...(kind === 'warrior' && { group: `Group ${1 + Math.floor((i - heroes) / GROUP_SIZE)}` }),
    };
  });
  return withRoster({
    id: `plain-${seat}`,
    name: title,
    description: '',
    list: PLAIN_LIST.id,
    cards,
  });
}

export function isCounted({ id }: Warband): boolean {
  return id.startsWith('plain-');
}

/** The character with the best Leadership, of those who may lead (FB-GEN-1). */
function generalOf(list: ListId, entries: readonly Entry[]): Entry | undefined {
  const candidates = entries.flatMap((entry) => {
    const card = ARMY_LISTS[list].troops.find(({ id }) => id === entry.troops)?.card;
    const mayLead = card?.role === 'character' && !traitOf(card.rules, 'neverGeneral');
    return mayLead ? { entry, leadership: card.profile.Ld } : [];
  });
  return candidates.sort((a, b) => b.leadership - a.leadership)[0]?.entry;
}

/** An army of bare troops, chosen to just what they cost. */
export function plainArmy(list: ListId, name: string, units: readonly Entry[]): Army {
  const general = generalOf(list, units);
  const entries = units.map((entry) => (entry === general ? { ...entry, general: true } : entry));
  const army = { id: `plain-${list}`, name, description: '', list, points: 1, entries };
  return { ...army, points: Math.max(1, buildArmy(army).cost) };
}
