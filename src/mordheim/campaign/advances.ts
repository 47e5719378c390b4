import type { DiceTable } from '../../engine/dice.ts';
import { definePart, defineRule } from '../../engine/rule.ts';
import { capitalised } from '../../engine/words.ts';
import {
  CHARACTERISTIC_NAMES,
  CHARACTERISTICS,
  type Characteristic,
} from '../../warhammer/profile.ts';
import type { Skill } from '../lists/index.ts';
import { holdersOf, loreOf, skillsFor } from '../roster/access.ts';
import { newest, removeModels } from '../roster/edits.ts';
import { listOf, maximumOf, ownRules, perksFrom, typeOf, wareOf } from '../roster/entries.ts';
import { heroesOf, memberOf, withMember, type Member, type Roster } from '../roster/roster.ts';
import { henchmanLimits, learningSkills } from '../roster/rules.ts';
import { MAX_HEROES } from '../roster/size.ts';
import { modelName } from '../roster/warband.ts';
import { discharge } from './belongings.ts';
import {
  about,
  addGain,
  agrees,
  change,
  changeProfile,
  findMember,
  perkFor,
  pick,
  type Aftermath,
  type Camp,
  type CampContext,
  type Step,
} from './camp.ts';
import { downtimeOf } from './deeds.ts';
import { takesUpMantle } from './leader.ts';
import { rollSpell } from './spells.ts';

const heroAdvance = defineRule({
  id: 'ADV-1',
  name: 'A Hero’s advance',
  explanation:
    'On 2D6: 2-5 or 10-12, a skill; 6, Strength or Attacks; 7, his choice of Weapon Skill or Ballistic Skill; 8, Initiative or Leadership; 9, Wounds or Toughness. Hired swords roll here too.',
  says: '{who} rolls for an advance',
  outcomes: {
    skill: 'a new skill',
    'S/A': 'Strength or Attacks',
    'WS/BS': 'Weapon Skill or Ballistic Skill',
    'I/Ld': 'Initiative or Leadership',
    'W/T': 'Wounds or Toughness',
  },
});

const whichOfPair = definePart(
  heroAdvance,
  'pair',
  '{who} rolls for {first} (1-3) or {second} (4-6)',
);
const raised = definePart(heroAdvance, 'raised', '{who} gains +1 {characteristic}');

const atTheLimit = defineRule({
  id: 'ADV-3',
  name: 'At the maximum',
  explanation:
    'If one of a pair is at its racial maximum he takes the other. If both are, he raises any characteristic that is not.',
  ruling: 'A Hero with no skill left to learn does the same.',
  says: '{who} can improve no further',
});

const learntAll = definePart(atTheLimit, 'skills', '{who} has no skill left to learn');

const henchmanAdvance = defineRule({
  id: 'ADV-4',
  name: 'Henchmen’s advance',
  explanation:
    'The whole group rolls 2D6 once: 2-4, Initiative; 5, Strength; 6-7, a choice of Ballistic Skill or Weapon Skill; 8, Attacks; 9, Leadership; 10-12, the lad’s got talent.',
  says: 'An advance for {who}',
  outcomes: {
    ...CHARACTERISTIC_NAMES,
    'WS/BS': 'Weapon Skill or Ballistic Skill',
    talent: 'the lad’s got talent',
  },
});

const talent = defineRule({
  id: 'ADV-6',
  name: 'The lad’s got talent',
  explanation:
    'One of the group becomes a Hero, if there is room or a Hero is dismissed to make it: he picks two of the skill lists of the warband’s Heroes and rolls an advance at once. The rest roll again, ignoring 10-12. A Goblin is killed for his cheek instead.',
  outcomes: {
    promoted: '{who} becomes a Hero',
    killed: '{who} is killed for getting above himself',
  },
});

const makingRoom = definePart(talent, 'room', '{who} is dismissed, to make room');

const HERO_TABLE: DiceTable<string> = [
  [5, 'skill'],
  [6, 'S/A'],
  [7, 'WS/BS'],
  [8, 'I/Ld'],
  [9, 'W/T'],
  [12, 'skill'],
];
const HENCHMAN_TABLE: DiceTable<string> = [
  [4, 'I'],
  [5, 'S'],
  [7, 'WS/BS'],
  [8, 'A'],
  [9, 'Ld'],
  [12, 'talent'],
];

/** For a type of the player's own. */
const HIGHEST = 10;

function keysOf(result: string): Characteristic[] {
  return CHARACTERISTICS.filter((key) => result.split('/').includes(key)).sort(
    (a, b) => result.indexOf(a) - result.indexOf(b),
  );
}

function canRaise(roster: Roster, member: Member, key: Characteristic): boolean {
  const once = member.rank === 'henchman' ? typeOf(roster, member).profile[key] + 1 : Infinity;
  return member.profile[key] < Math.min(once, maximumOf(roster, member)?.[key] ?? HIGHEST);
}

function shoots({ equipment }: Member): boolean {
  return equipment.some((id) => wareOf(id)?.category === 'missile');
}

function raiseOneOf(
  state: Aftermath,
  ctx: CampContext,
  member: Member,
  keys: readonly Characteristic[],
): void {
  const { camp } = state;
  if (keys.length === 0) return ctx.note(about(camp, atTheLimit, member));
  const worth: Partial<Record<Characteristic, number>> = {
    W: 4,
    A: 4,
    T: 4,
    S: 3,
    WS: 1,
    BS: shoots(member) ? 2 : 0,
  };
  const options = keys.map((id) => ({
    id,
    label: `+1 ${CHARACTERISTIC_NAMES[id]}`,
    worth: worth[id] ?? 0,
  }));
  const rule = member.rank === 'henchman' ? henchmanAdvance : heroAdvance;
  const { id } = pick(camp, ctx, rule, `What does ${member.name} improve?`, options);
  if (perkFor(camp, member, 'advances')?.advances?.(downtimeOf(ctx, state, member), id)) return;
  changeProfile(camp, member.id, { [id]: 1 });
  ctx.note(about(camp, raised, member, { characteristic: CHARACTERISTIC_NAMES[id] }));
}

function worthOfSkill(member: Member, { list, between }: Skill): number {
  if (list === 'shooting') return shoots(member) && !between ? 2 : 0;
  return between || list === 'academic' || list === 'speed' ? 1 : 2;
}

/** False if there is nothing left for him to learn. */
export function learn(
  camp: Camp,
  ctx: CampContext,
  member: Member,
  lists?: readonly string[],
): boolean {
  const known = ownRules(camp.roster, member);
  const lore = loreOf(camp.roster, member);
  const options = skillsFor(camp.roster, member)
    .filter(({ list }) => lists?.includes(list) ?? true)
    .filter(({ id, most = Infinity }) => !known.includes(id) && holdersOf(camp.roster, id) < most)
    .map((skill) => ({ id: skill.id, label: skill.name, worth: worthOfSkill(member, skill) }));
  if (lore) options.push({ id: lore.id, label: `Roll on ${lore.name}`, worth: 2 });
  if (options.length === 0) return false;
  const { id } = pick(camp, ctx, learningSkills, `What does ${member.name} learn?`, options);
  if (id === lore?.id) rollSpell(camp, ctx, member.id, lore);
  else {
    change(camp, member.id, ({ skills }) => ({ skills: [...skills, id] }));
    ctx.note(about(camp, learningSkills, member, { skill: id }));
    const bonus = perksFrom([id])[0]?.bonusSkill;
    if (bonus) learn(camp, ctx, memberOf(camp.roster, member.id), bonus);
  }
  return true;
}

function advanceHero(state: Aftermath, ctx: CampContext, hero: Member): void {
  const { camp } = state;
  if (takesUpMantle(camp, ctx, hero)) return;
  const result = ctx.dice.table(HERO_TABLE, about(camp, heroAdvance, hero), 2);
  if (result === 'skill' && learn(camp, ctx, hero)) return;
  if (result === 'skill') ctx.note({ ...about(camp, learntAll, hero), ruled: true });
  const open = (key: Characteristic): boolean => canRaise(camp.roster, hero, key);
  let keys = keysOf(result).filter(open);
  if (keys.length === 0) keys = CHARACTERISTICS.filter(open);
  else if (keys.length === 2 && result !== 'WS/BS') {
    const [first, second] = keys.map((key) => CHARACTERISTIC_NAMES[key]);
    const face = ctx.dice.total(1, about(camp, whichOfPair, hero, { first, second }));
    keys = [keys[face <= 3 ? 0 : 1]!];
  }
  const prompt = `${hero.name} may learn a skill instead of gaining a Wound.`;
  const swaps =
    keys.join() === 'W' &&
    perkFor(camp, hero, 'skillForWound') &&
    agrees(camp, ctx, heroAdvance, prompt, ['Learn a skill', '+1 Wound']);
  if (!swaps || !learn(camp, ctx, hero)) raiseOneOf(state, ctx, hero, keys);
}

/** The last of a group leaves it, as a member of his own who comes last on the roster. */
export function setApart(camp: Camp, group: Member): Member {
  if (group.count === 1) return group;
  const place = group.count - 1;
  const rest = removeModels(camp.roster, group.id, [place]);
  camp.roster = withMember(rest, { ...group, name: modelName(group, place), count: 1, names: [] });
  return newest(camp.roster);
}

function pickSkillLists(camp: Camp, ctx: CampContext, hero: Member): string[] {
  const ofHeroes = listOf(camp.roster).entries.flatMap(({ skillLists }) => skillLists);
  // A Slayer's skills come with his oath, not with being a Hero.
  const open =
    typeOf(camp.roster, hero).promotedSkillLists ?? ofHeroes.filter((id) => id !== 'slayer');
  const chosen: string[] = [];
  while (chosen.length < 2 && open.some((id) => !chosen.includes(id))) {
    const options = [...new Set(open)]
      .filter((id) => !chosen.includes(id))
      .map((id) => ({
        id,
        label: `${capitalised(id)} skills`,
        worth: id === 'combat' || id === (shoots(hero) ? 'shooting' : 'strength') ? 1 : 0,
      }));
    chosen.push(pick(camp, ctx, talent, `Pick a skill list for ${hero.name}.`, options).id);
  }
  return chosen;
}

function promote(state: Aftermath, ctx: CampContext, group: Member): void {
  const { camp } = state;
  const name = modelName(group, group.count - 1);
  const dies = typeOf(camp.roster, group).talent === 'dies';
  ctx.note({ ...about(camp, talent, { ...group, name }), outcome: dies ? 'killed' : 'promoted' });
  if (dies) {
    camp.roster = removeModels(camp.roster, group.id, [group.count - 1]);
    return;
  }
  const { id } = setApart(camp, group);
  change(camp, id, () => ({ rank: 'hero', name, names: [] }));
  const skillLists = pickSkillLists(camp, ctx, memberOf(camp.roster, id));
  change(camp, id, () => ({ skillLists }));
  if (id !== group.id) {
    if (camp.active.includes(group.id)) camp.active = [...camp.active, id];
    // He earned the group's other advances too.
    camp.advances = [
      ...camp.advances,
      ...camp.advances.filter((each) => each === group.id).fill(id),
    ];
  }
  const hero = memberOf(camp.roster, id);
  const rank = perkFor(camp, hero, 'promotedTo')?.promotedTo;
  const prompt = `${name} may become a ${rank?.name}, in place of an advance.`;
  if (rank && agrees(camp, ctx, rank, prompt, [rank.name, 'An advance'], false))
    addGain(camp, id, rank.id);
  else advanceHero(state, ctx, hero);
}

/** True if there is a place for one more Hero, or the player dismisses one to make it. */
function makesRoom(camp: Camp, ctx: CampContext, group: Member): boolean {
  const heroes = heroesOf(camp.roster);
  if (heroes.length < MAX_HEROES) return true;
  if (heroes.length > MAX_HEROES || typeOf(camp.roster, group).talent === 'dies') return false;
  const options = heroes
    .filter(({ id }) => id !== camp.roster.leader)
    .map((hero) => ({ id: hero.id, label: `Dismiss ${hero.name}`, worth: 0, hero }));
  const again = { id: 'again', label: 'Roll again', worth: 1, hero: undefined, idle: true };
  const prompt = `One of ${group.name} has talent, but the warband has ${MAX_HEROES} Heroes.`;
  const { hero } = pick(camp, ctx, makingRoom, prompt, [again, ...options]);
  if (!hero) return false;
  camp.roster = discharge(camp.roster, hero);
  ctx.note(about(camp, makingRoom, hero));
  return true;
}

function advanceGroup(state: Aftermath, ctx: CampContext, group: Member, promoted = false): void {
  const { camp } = state;
  const open = (result: string): Characteristic[] =>
    keysOf(result).filter((key) => canRaise(camp.roster, group, key));
  const mayRise = !promoted && typeOf(camp.roster, group).talent !== 'reroll';
  const knack = perkFor(camp, group, 'talents')?.talents?.find(
    ({ id }) => !group.gains?.includes(id),
  );
  const hasRoom = heroesOf(camp.roster).length < MAX_HEROES;
  if (!(mayRise && hasRoom) && HENCHMAN_TABLE.every(([, result]) => open(result).length === 0))
    return ctx.note(about(camp, atTheLimit, group));
  for (;;) {
    const result = ctx.dice.table(HENCHMAN_TABLE, about(camp, henchmanAdvance, group), 2);
    if (open(result).length > 0) return raiseOneOf(state, ctx, group, open(result));
    if (result === 'talent' && knack) {
      addGain(camp, group.id, knack.id);
      return ctx.note(about(camp, learningSkills, group, { skill: knack.id }));
    }
    if (result === 'talent' && mayRise && makesRoom(camp, ctx, group)) break;
    ctx.note(about(camp, henchmanLimits, group));
  }
  promote(state, ctx, group);
  const rest = findMember(camp, group.id);
  if (rest?.rank === 'henchman') advanceGroup(state, ctx, rest, true);
}

export const rollAdvances: Step = (camp, ctx, state) => {
  while (camp.advances.length > 0) {
    const member = findMember(camp, camp.advances[0]!);
    camp.advances = camp.advances.slice(1);
    if (member?.rank === 'henchman') advanceGroup(state, ctx, member);
    else if (member) advanceHero(state, ctx, member);
  }
};
