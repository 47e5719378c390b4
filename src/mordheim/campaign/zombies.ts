import { defineRule } from '../../engine/rule.ts';
import { isArms } from '../roster/access.ts';
import {
  addCustomType,
  dismiss,
  editMember,
  newest,
  recruit,
  removeModels,
} from '../roster/edits.ts';
import { findType, wareOf } from '../roster/entries.ts';
import type { Member } from '../roster/roster.ts';
import { MAX_GROUP } from '../roster/size.ts';
import { ableMembers, about, perkFor, type Camp, type CampContext } from './camp.ts';

export const awakening = defineRule({
  id: 'spell-of-awakening.raised',
  name: 'Raised from the dead',
  explanation:
    'An enemy Hero who is killed joins the caster’s warband as a Zombie, with his own profile, weapons and armour, but no holy weapon. His experience counts for the rating, and he gains no more.',
  says: '{who} rises to serve {side}',
});

const AWAKENED = 'Awakened Zombie';

/** They fill up a group of plain Zombies before they start another. */
export function raiseZombies(camp: Camp, count: number): void {
  for (let i = 0; i < count; i++) {
    const group = camp.roster.members.find(
      (each) => each.kind === 'zombie' && each.count < MAX_GROUP,
    );
    camp.roster = group
      ? editMember(camp.roster, group.id, { count: group.count + 1 })
      : recruit(camp.roster, 'zombie');
  }
}

export function loseZombies(camp: Camp, count: number): void {
  for (let i = 0; i < count; i++) {
    const group = camp.roster.members.findLast(({ kind }) => kind === 'zombie');
    if (group) camp.roster = removeModels(camp.roster, group.id, [group.count - 1]);
  }
}

export function canRaiseHeroes(camp: Camp): boolean {
  const knows = ableMembers(camp).some((member) => perkFor(camp, member, 'raisesHeroes'));
  return knows && findType(camp.roster, 'zombie') !== undefined;
}

export function raiseHero(camp: Camp, ctx: CampContext, hero: Member): void {
  const { name, profile, experience, equipment } = hero;
  const zombie = findType(camp.roster, 'zombie');
  if (!zombie) return;
  const { cost, rules } = zombie;
  const typed = addCustomType(camp.roster, {
    title: AWAKENED,
    rank: 'henchman',
    cost,
    profile,
    rules,
  });
  const grown = recruit(typed, typed.customTypes.at(-1)!.kind, name);
  camp.roster = editMember(grown, newest(grown).id, {
    experience,
    equipment: equipment.filter((id) => isArms(wareOf(id)) && !wareOf(id)?.holy),
  });
  ctx.note(about(camp, awakening, newest(grown)));
}

export function layToRest(camp: Camp, name: string): void {
  const risen = camp.roster.members.findLast(
    (member) => member.name === name && findType(camp.roster, member.kind)?.title === AWAKENED,
  );
  if (risen) camp.roster = dismiss(camp.roster, risen.id);
}
