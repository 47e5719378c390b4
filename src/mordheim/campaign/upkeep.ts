import { definePart, defineRule } from '../../engine/rule.ts';
import { dismiss, removeModels } from '../roster/edits.ts';
import { customOf, nameOf, typeOf } from '../roster/entries.ts';
import { modelsIn, type Member, type Roster } from '../roster/roster.ts';
import {
  about,
  addGain,
  addGold,
  agrees,
  including,
  perkFor,
  pick,
  pickMember,
  removeGain,
  type Camp,
  type Step,
  type CampContext,
} from './camp.ts';

const upkeep = defineRule({
  id: 'HIRE-2',
  name: 'Upkeep',
  explanation:
    'A hired sword is paid after every battle that he fights and survives, or he leaves. So is a Troll, who will take two Goblins or Squigs if the gold is short.',
  ruling: 'It is paid after rare items are bought, and before recruiting.',
  outcomes: {
    pay: '{who} is paid {gold} gold crowns',
    feed: '{who} is fed',
    stint: '{who} makes do with less',
    leave: '{who} leaves',
  },
});

/** It is paid with the upkeep of the first hired sword who has a part in it. */
function feudMoneyOf(roster: Roster, member: Member): number {
  const { races = [], gold = 0 } = customOf(roster, 'feud')?.feud ?? {};
  const parties = races.map((race) =>
    roster.members.find((each) => typeOf(roster, each).race === race),
  );
  return parties.every(Boolean) && parties[0]?.id === member.id ? gold : 0;
}

/** For all the models of a member. */
export function upkeepOf(roster: Roster, member: Member): number {
  const { upkeep: usual = 0, grudge } = typeOf(roster, member);
  const resents =
    grudge && roster.members.some((other) => typeOf(roster, other).race === grudge.race);
  return member.count * (resents ? grudge.upkeep : usual) + feudMoneyOf(roster, member);
}

function keep(camp: Camp, ctx: CampContext, member: Member, gold: number): void {
  const { kinds = [], count = Infinity } = typeOf(camp.roster, member).eats ?? {};
  const { orElse } = typeOf(camp.roster, member);
  const larder = (): Member[] => camp.roster.members.filter(({ kind }) => kinds.includes(kind));
  const prompt = `${member.name} wants ${gold} gold crowns, and you have ${camp.roster.gold}.`;
  const { id: outcome } = pick(camp, ctx, upkeep, prompt, [
    ...(gold <= camp.roster.gold ? [{ id: 'pay', label: 'Pay', worth: 2 }] : []),
    ...(gold > camp.roster.gold && modelsIn(larder()) >= count
      ? [{ id: 'feed', label: `Feed it ${count} of the warband`, worth: 1 }]
      : []),
    ...(orElse && gold > camp.roster.gold && orElse.upkeep <= camp.roster.gold
      ? [
          {
            id: 'stint',
            label: `Pay ${orElse.upkeep}: ${nameOf(camp.roster, orElse.gains)}`,
            worth: 1,
          },
        ]
      : []),
    { id: 'leave', label: 'Let him go', worth: 0 },
  ]);
  ctx.note({ ...about(camp, upkeep, member, { gold }), outcome });
  if (outcome === 'pay') addGold(camp, -gold);
  if (orElse && outcome === 'pay') removeGain(camp, member, orElse.gains);
  if (orElse && outcome === 'stint') {
    addGold(camp, -orElse.upkeep);
    addGain(camp, member.id, orElse.gains);
  }
  if (outcome === 'leave') camp.roster = dismiss(camp.roster, member.id);
  for (let meals = 0; outcome === 'feed' && meals < count; meals++) {
    const meal = pickMember(camp, ctx, upkeep, 'Who is eaten?', { among: larder() })!;
    camp.roster = removeModels(camp.roster, meal.id, [meal.count - 1]);
  }
}

const payingShards = definePart(
  upkeep,
  'shards',
  '{who} is paid {shards|shard|shards} of wyrdstone',
);

function keepForShards(camp: Camp, ctx: CampContext, member: Member, shards: number): void {
  const { wyrdstone } = camp.roster;
  const spurned = perkFor(camp, member, 'spurned')?.spurned;
  const prompt = `${member.name} wants wyrdstone: ${shards} of your ${wyrdstone}.`;
  if (
    shards <= wyrdstone &&
    agrees(camp, ctx, upkeep, prompt, ['Pay', `Let him go${spurned ? ', for good' : ''}`])
  ) {
    camp.roster = { ...camp.roster, wyrdstone: wyrdstone - shards };
    return ctx.note(about(camp, payingShards, member, { shards }));
  }
  ctx.note({ ...about(camp, upkeep, member), outcome: 'leave' });
  camp.roster = dismiss(camp.roster, member.id);
  if (spurned) camp.fortunes = including(camp.fortunes, spurned);
}

/** Those who stay for one battle go, however it has left them. */
export const sayFarewells: Step = (camp, ctx) => {
  for (const member of camp.roster.members) {
    if (!perkFor(camp, member, 'departs')) continue;
    ctx.note({ ...about(camp, upkeep, member), outcome: 'leave' });
    camp.roster = dismiss(camp.roster, member.id);
  }
};

export const payUpkeep: Step = (camp, ctx) => {
  for (const member of camp.roster.members) {
    const gold = camp.unpaid.includes(member.id) ? 0 : upkeepOf(camp.roster, member);
    const { shards } = typeOf(camp.roster, member);
    if (!camp.report.fates.some((fate) => fate.member === member.id)) continue;
    if (shards) keepForShards(camp, ctx, member, shards);
    else if (gold > 0) keep(camp, ctx, member, gold);
  }
};
