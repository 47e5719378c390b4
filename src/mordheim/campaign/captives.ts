import { definePart, defineRule } from '../../engine/rule.ts';
import { isArms } from '../roster/access.ts';
import { addCustomType, dismiss, editMember, newest, recruit } from '../roster/edits.ts';
import { findType, listOf, typeOf, wareOf } from '../roster/entries.ts';
import type { Member } from '../roster/roster.ts';
import { MAX_GROUP } from '../roster/size.ts';
import {
  ableMembers,
  about,
  addGold,
  agrees,
  perkFor,
  pick,
  type Aftermath,
  type Camp,
  type Steward,
} from './camp.ts';
import { earn } from './experience.ts';
import { belongingsOf } from './belongings.ts';

const captured = defineRule({
  id: 'SI-5',
  name: 'Captured',
  explanation:
    'His captors may ransom or exchange him, with his equipment. Or they keep the equipment and sell him for D6 × 5 gold crowns; Undead may make a Zombie of him, and the Possessed may sacrifice him for 1 experience to their leader.',
  ruling:
    'Captors from outside the campaign ask his hire cost as a ransom, and sell him if it is not paid.',
  outcomes: {
    ransomed: '{who} is ransomed for {gold} gold crowns',
    released: '{who} is let go',
    sold: '{who} is sold to slavers',
    zombie: '{who} is killed, and rises as a Zombie',
    sacrificed: '{who} is sacrificed',
  },
});

const slavePrice = definePart(
  captured,
  'price',
  '{side|finds|find} a buyer, at five times the roll',
);

const awakening = defineRule({
  id: 'spell-of-awakening.raised',
  name: 'Raised from the dead',
  explanation:
    'An enemy Hero who is killed joins the caster’s warband as a Zombie, with his own profile, weapons and armour, but no holy weapon. His experience counts for the rating, and he gains no more.',
  says: '{who} rises to serve {side}',
});

const RANSOM_STEP = 5;
const MAX_RANSOM = 200;
const FAIR_RANSOM = 50;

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

/** A Hero has died of his wounds, and an enemy necromancer may know what to do with him. */
export function offerCorpse(
  camp: Camp,
  ctx: Steward,
  state: Aftermath,
  { name, profile, experience, equipment }: Member,
): void {
  for (const enemy of state.camps) {
    const zombie = findType(enemy.roster, 'zombie');
    const knows = ableMembers(enemy).some((member) => perkFor(enemy, member, 'raisesHeroes'));
    if (enemy === camp || !zombie || !knows) continue;
    const { id: answer } = pick(enemy, ctx, awakening, `${name} lies dead.`, [
      { id: 'yes', label: 'Raise him as a Zombie', worth: 1 },
      { id: 'no', label: 'Let him lie', worth: 0, idle: true },
    ]);
    if (answer === 'no') continue;
    const { cost, rules } = zombie;
    const typed = addCustomType(enemy.roster, {
      title: 'Awakened Zombie',
      rank: 'henchman',
      cost,
      profile,
      rules,
    });
    const grown = recruit(typed, typed.customTypes.at(-1)!.kind, name);
    enemy.roster = editMember(grown, newest(grown).id, {
      experience,
      equipment: equipment.filter((id) => isArms(wareOf(id)) && !wareOf(id)?.holy),
    });
    return ctx.note(about(enemy, awakening, newest(grown)));
  }
}

function paysRansom(camp: Camp, ctx: Steward, hero: Member, gold: number, ruled = false): boolean {
  const prompt = `The ransom for ${hero.name} is ${gold} gold crowns.`;
  if (gold > camp.roster.gold || !agrees(camp, ctx, captured, prompt, ['Pay it', 'Refuse']))
    return false;
  addGold(camp, -gold);
  ctx.note({ ...about(camp, captured, hero, { gold }), outcome: 'ransomed', ruled });
  return true;
}

function demandRansom(camp: Camp, ctx: Steward, hero: Member, captor: Camp): boolean {
  const steps = Math.floor(Math.min(MAX_RANSOM, camp.roster.gold) / RANSOM_STEP);
  const sums = Array.from({ length: steps }, (_, i) => (i + 1) * RANSOM_STEP).map((gold) => ({
    id: String(gold),
    label: `${gold} gold crowns`,
    worth: -Math.abs(gold - FAIR_RANSOM),
  }));
  const gold = Number(
    pick(captor, ctx, captured, `What ransom do you ask for ${hero.name}?`, sums).id,
  );
  if (!paysRansom(camp, ctx, hero, gold)) return false;
  addGold(captor, gold);
  return true;
}

function fateOfCaptive(camp: Camp, ctx: Steward, hero: Member, captor: Camp): string {
  const ways = listOf(captor.roster).exploresAs;
  const prompt = `You hold ${hero.name} of ${camp.roster.name} captive.`;
  const options = [
    { id: 'released', label: 'Let him go, in exchange for a captive or a favour', worth: 0 },
    { id: 'sold', label: 'Sell him for D6 × 5 gold crowns, and keep his equipment', worth: 1 },
    ...(ways === 'undead'
      ? [{ id: 'zombie', label: 'Make a Zombie of him, and keep his equipment', worth: 2 }]
      : []),
    ...(ways === 'possessed'
      ? [{ id: 'sacrificed', label: 'Sacrifice him, and keep his equipment', worth: 2 }]
      : []),
  ];
  if (camp.roster.gold >= RANSOM_STEP) {
    const ransom = {
      id: 'ransomed',
      label: 'Ask a ransom',
      worth: camp.roster.gold >= FAIR_RANSOM / 2 ? 3 : 0,
    };
    const { id } = pick(captor, ctx, captured, prompt, [ransom, ...options]);
    if (id !== ransom.id || demandRansom(camp, ctx, hero, captor)) return id;
  }
  return pick(captor, ctx, captured, prompt, options).id;
}

/** `captor` is undefined if the captors are not of the campaign. */
export function holdCaptive(
  camp: Camp,
  ctx: Steward,
  hero: Member,
  captor: Camp | undefined,
): void {
  if (!captor && paysRansom(camp, ctx, hero, typeOf(camp.roster, hero).cost, true)) return;
  const outcome = captor ? fateOfCaptive(camp, ctx, hero, captor) : 'sold';
  if (outcome === 'ransomed') return;
  ctx.note({ ...about(camp, captured, hero), outcome, ruled: !captor });
  if (outcome === 'released') return;
  // A custom item's id means nothing on another roster.
  const loot = belongingsOf(camp.roster, hero).filter((id) => wareOf(id));
  camp.roster = dismiss(camp.roster, hero.id);
  if (!captor) return;
  captor.roster = { ...captor.roster, stash: [...captor.roster.stash, ...loot] };
  if (outcome === 'sold') addGold(captor, 5 * ctx.dice.total(1, about(captor, slavePrice)));
  else if (outcome === 'zombie') raiseZombies(captor, 1);
  else earn(captor, ctx, captor.roster.leader, 1, 'A sacrifice');
}
