import { InputError } from '../../engine/errors.ts';
import { itemOf } from '../battle/equipment.ts';
import type { SpecialRule } from '../battle/special.ts';
import { idsOf } from './list.ts';
import { PRICE_LIST } from './price-list.ts';
import { HUMAN } from './races.ts';
import { idsIn, raise, type ReadyMade } from './ready-made.ts';
import type { Row } from './rows.ts';
import { COMMON_SKILLS } from './skills/index.ts';
import { isLore } from './spells/lore.ts';
import type { HiredSword, ListEntry, Origin, Pack, SkillList, WarbandList, Ware } from './types.ts';

/** What a pack has besides the price list and the common skills. It may list another pack's. */
interface Holdings {
  readonly items?: readonly Ware[];
  readonly skills?: readonly SkillList[];
}

type Usual = 'gold' | 'minSize' | 'maxSize';

export interface WarbandSpec
  extends
    Omit<WarbandList, Usual | 'rules' | 'entries'>,
    Partial<Pick<WarbandList, Usual>>,
    Holdings {
  /** The rules of the whole warband, which work between battles. */
  readonly rules?: readonly SpecialRule[];
  /** The leader first. */
  readonly entries: readonly Row[];
  readonly readyMade: ReadyMade;
}

export interface HiredSwordSpec extends Omit<HiredSword, keyof ListEntry | 'kits'>, Holdings {
  readonly warrior: Row;
  readonly upkeep: number;
  /** Item ids, with spaces between them. He comes with one of these, the first by default. */
  readonly kits: readonly string[];
}

export type WarbandPack = Pack & Required<Pick<Pack, 'list' | 'readyMade'>>;

export const USUAL_LIMITS = { gold: 500, minSize: 3, maxSize: 15 } as const;

const COMMON_WARES = new Map(PRICE_LIST.map((each) => [each.id, each]));

/** Finds an item for a pack, or says which is missing. */
function waresOf(pack: string, { items = [] }: Holdings): (id: string) => Ware {
  return (id) => {
    const found = items.find((each) => each.id === id) ?? COMMON_WARES.get(id);
    if (!found)
      throw new InputError(`${pack}: "${id}" is neither on the price list nor among its items.`);
    return found;
  };
}

function entryOf(pack: string, given: Row, holdings: Holdings): ListEntry {
  const { race = HUMAN, rules = [], skills = [], equipment = {}, never = [] } = given;
  const open = idsOf([...Object.values(COMMON_SKILLS), ...(holdings.skills ?? [])]);
  const stray = [...(given.skillLists ?? []), ...(given.promotedSkillLists ?? [])].find(
    (id) => !open.includes(id),
  );
  if (stray !== undefined)
    throw new InputError(`${pack}: "${stray}" is not one of its skill lists.`);
  const learns = !rules.some(({ traits }) => traits?.includes('noExperience'));
  const sold = Object.keys(equipment).map(waresOf(pack, holdings));
  return {
    max: null,
    experience: 0,
    skillLists: [],
    ...given,
    rules: idsOf([...rules, ...skills]),
    skills: idsOf(skills),
    race: learns ? race.id : null,
    maximum: learns ? race.maximum : null,
    spellList: rules.find(isLore)?.id ?? null,
    equipment: Object.fromEntries(
      sold
        .filter(({ category }) => !never.includes(category))
        .map(({ id, cost }) => [id, equipment[id] ?? cost]),
    ),
  };
}

function packOf(
  id: string,
  { items = [], skills = [] }: Holdings,
  rows: readonly Partial<Row>[],
): Pack {
  const named = [
    ...rows.flatMap((each) => [...(each.rules ?? []), ...(each.skills ?? [])]),
    ...skills.flatMap((list) => list.skills),
    ...idsOf(items).map(itemOf),
  ];
  const spells = named.filter(isLore).flatMap((lore) => lore.spells);
  return { id, rules: [...new Set([...named, ...spells])], wares: items, skillLists: skills };
}

export function defineWarband(spec: WarbandSpec): WarbandPack {
  const { rules = [], items = [], skills = [], readyMade, ...about } = spec;
  if (spec.entries[0]?.rank !== 'leader')
    throw new InputError(`${spec.id}: its first entry must be its leader.`);
  const entries = spec.entries.map((each) => entryOf(spec.id, each, spec));
  const list = { ...USUAL_LIMITS, ...about, rules: idsOf(rules), entries };
  return {
    ...packOf(spec.id, { items, skills }, [{ rules }, ...spec.entries]),
    list,
    readyMade: raise(list, readyMade, (id) => waresOf(spec.id, spec)(id).cost),
  };
}

export function defineHiredSword(spec: HiredSwordSpec): Pack {
  const { warrior, items = [], skills = [], ...terms } = spec;
  const { kind } = warrior;
  const kits = spec.kits.map((kit) => idsOf(idsIn(kit).map(waresOf(kind, spec))));
  const hiredSword: HiredSword = {
    ...entryOf(kind, warrior, spec),
    ...terms,
    rank: 'hiredSword',
    max: 1,
    kits,
  };
  return { ...packOf(kind, { items, skills }, [warrior]), hiredSword };
}

export const ANNUAL: Origin = { source: 'Mordheim Annual 2002', grade: '1a' };
export const EMPIRE_IN_FLAMES: Origin = { source: 'Empire in Flames', grade: '1a' };
export const RULEBOOK: Origin = { source: 'Mordheim rulebook', grade: 'core' };
