import { z } from 'zod';
import { sum } from '../../engine/collections.ts';
import { HIRED_SWORDS, LISTS, type ListEntry } from '../../mordheim/lists/index.ts';
import { ROSTER_LIMITS } from '../../mordheim/roster/index.ts';
import { CHARACTERISTICS } from '../../warhammer/profile.ts';
import { shaped, type Fault } from '../fault.ts';
import { FILE_LIMITS } from '../limits.ts';
import { keyOf } from '../names.ts';
import type { Counted } from '../phrases.ts';
import type { Tree } from '../syntax/yaml.ts';
import type { DraftWarband, DraftWarrior } from './draft.ts';
import { entryNamed, listNamed, titlesOf } from './kinds.ts';
import { inEnglish, INJURY_CODES, LIST_KEYS } from './roster-builder-names.ts';

// The tool file of hmVBfv's Roster Builder. It has no profiles, only advances and injuries.

const name = z.string().max(FILE_LIMITS.field);
const amount = z.coerce.number().int().catch(0);
const changes = z.record(name, z.int()).nullish();
const listOf = <T>(each: z.ZodType<T>): z.ZodType<T[]> =>
  z.array(each).max(FILE_LIMITS.things).default([]);

const warriorShape = z.object({
  uid: z.union([name, z.number()]).optional(),
  uid_def: name.optional(),
  key: name.optional(),
  name: name.default(''),
  exp: z.coerce.number().int().optional(),
  qty: z.coerce.number().int().default(1),
  promoted: z.boolean().optional(),
  promoCats: listOf(name),
  miss: amount,
  eq: z.record(name, amount).default({}),
  rare: z.record(name, z.object({ q: amount, on: name.nullish() })).default({}),
  mut: listOf(name),
  adv: changes,
  skills: listOf(name),
  spells: listOf(z.object({ name })),
  inj: listOf(z.object({ code: name, mod: changes })),
});

type Saved = z.infer<typeof warriorShape>;

const warriors = z.array(warriorShape).max(ROSTER_LIMITS.members).default([]);

const fileShape = z.object({
  wb: name,
  subtype: name.nullish(),
  name: name.default(''),
  goldNow: amount,
  leaderUid: z.number().nullish(),
  stash: z.object({ wyrd: amount, items: listOf(z.object({ name, qty: amount })) }).optional(),
  models: warriors,
  hired: warriors,
  dp: warriors,
});

/** The one thing that has the key in a name: "capt" is the Captain. Undefined if several have. */
function abbreviated<T>(
  key: string,
  things: readonly T[],
  namesOf: (thing: T) => string[],
): T | undefined {
  const fitting = things.filter((each) =>
    namesOf(each).some((title) => keyOf(title).includes(keyOf(key))),
  );
  return fitting.length === 1 ? fitting[0] : undefined;
}

function listKeyed(key: string): string | undefined {
  const named = listNamed(LIST_KEYS.find(key) ?? key);
  return (named ?? abbreviated(key, Object.values(LISTS), ({ id, name }) => [id, name]))?.id;
}

/** "Gromril-Waffe" names the weapon that it is `on`. */
function equipmentOf({ eq, rare }: Saved): Counted[] {
  const metals = new Map(
    Object.entries(rare).flatMap(([key, { on }]) =>
      on && key.endsWith('-Waffe') ? [[on, key.replace('-Waffe', '')]] : [],
    ),
  );
  const bought = Object.entries(eq).flatMap(([key, count]) => {
    const metal = metals.get(key);
    const plain = { name: inEnglish(key), count: metal ? count - 1 : count };
    return metal ? [{ name: `${metal} ${plain.name}`, count: 1 }, plain] : [plain];
  });
  const found = Object.entries(rare)
    .filter(([key, { on }]) => !(on && on in eq && key.endsWith('-Waffe')))
    .map(([key, { q }]) => ({ name: inEnglish(key), count: q || 1 }));
  return [...bought, ...found].filter(({ count }) => count > 0);
}

function warriorOf(
  saved: Saved,
  entry: ListEntry | undefined,
  leads: boolean,
  fault: Fault,
): DraftWarrior {
  const { adv, inj, miss } = saved;
  const changed = [adv, ...inj.map(({ mod }) => mod)];
  const names = [
    ...saved.mut.map(inEnglish),
    ...saved.skills,
    ...saved.spells.map((spell) => spell.name),
    ...inj.flatMap(({ code }) => (Object.hasOwn(INJURY_CODES, code) ? INJURY_CODES[code]! : [])),
    ...(miss > 0 ? [`Misses ${miss} games`] : []),
    ...(leads ? ['Leader'] : []),
  ];
  return {
    name: saved.name,
    type: entry?.kind ?? saved.uid_def ?? saved.key ?? '',
    rank: saved.key ? 'hiredSword' : saved.promoted ? 'hero' : undefined,
    count: saved.qty,
    experience: saved.exp,
    stats: undefined,
    changes: Object.fromEntries(
      CHARACTERISTICS.map((key) => [key, sum(changed, (each) => each?.[key] ?? 0)]),
    ),
    things: [...equipmentOf(saved), ...names.map((each) => ({ name: each, count: 1 }))],
    skillLists: saved.promoCats,
    notes: [],
    fault,
  };
}

export function readRosterBuilder(tree: Tree): DraftWarband {
  const file = shaped(fileShape, tree.data, tree.faultOf);
  // A subtype is a list of its own here, or else a choice within one.
  const id =
    (['merc', 'tileans'].includes(file.wb) && listKeyed(file.subtype ?? '')) || listKeyed(file.wb);
  const list = LISTS[id ?? ''];
  const entryOf = ({ uid_def, key = uid_def ?? '', name: title }: Saved): ListEntry | undefined => {
    const hired = uid_def === undefined;
    const among: readonly ListEntry[] = hired ? HIRED_SWORDS : (list?.entries ?? []);
    const exact = [key, title].map((each) => entryNamed(each, list, hired));
    const [byKey, byName] = exact.map((entry) =>
      entry && among.includes(entry) ? entry : undefined,
    );
    return byKey ?? abbreviated(key, among, titlesOf) ?? byName;
  };
  return {
    name: file.name,
    list: id ?? file.wb,
    gold: file.goldNow,
    wyrdstone: file.stash?.wyrd ?? 0,
    stash:
      file.stash?.items.map((item) => ({ name: inEnglish(item.name), count: item.qty || 1 })) ?? [],
    warriors: (['models', 'hired', 'dp'] as const).flatMap((part) =>
      file[part].map((saved, i) =>
        warriorOf(
          saved,
          entryOf(saved),
          saved.uid === file.leaderUid && saved.uid !== undefined,
          tree.faultOf([part, i]),
        ),
      ),
    ),
    unknown: [],
    notes: [],
    fault: tree.faultOf([]),
  };
}
