import { Refusal } from '../../engine/decision.ts';
import { definePart, defineRule } from '../../engine/rule.ts';
import { dismiss, editMember, newest, recruit } from '../roster/edits.ts';
import { customOf, listOf, typeOf } from '../roster/entries.ts';
import type { Member } from '../roster/roster.ts';
import { about, agrees, type Aftermath, type Camp, type CampContext } from './camp.ts';
import type { Fate } from './outcome.ts';
import { allowed } from './recruits.ts';
import { howMany, leaderPasses, type Find } from './search.ts';

export const pressing = defineRule({
  id: 'press-gang.roll',
  name: 'Press him into the crew',
  explanation:
    'Each side rolls 2D6 and adds Leadership, its leader’s or the captive’s, and 1 if it won the battle. If his captors are higher he joins them willingly, as a new recruit. Otherwise he serves against his will, with his own profile and skills, and they keep his equipment.',
  ruling:
    'Their leader counts the Leadership that his list gives him. A recruit starts a group of his own, with a dagger. One for whom there is no room is let go.',
  says: '{side|rolls|roll} for the loyalty of {name}',
});

const dragging = definePart(pressing, 'fallen', '{side|tries|try} to carry off {name}', {
  passed: 'he lives, in their hands',
  failed: 'he is past saving',
});

const joining = definePart(pressing, 'joins', undefined, {
  willing: '{who} signs on gladly',
  unwilling: '{who} is put to work against his will',
  noRoom: '{side|has|have} no room for {name}, who is let go',
});

export function mayPress(
  captor: { readonly list: string },
  { roster }: Camp,
  member: Member,
): boolean {
  const isHuman = member.rank !== 'hiredSword' && typeOf(roster, member).race === 'human';
  return isHuman && customOf(captor, 'presses') !== undefined;
}

/** True if he comes over willingly to the seat `captor`. */
export function testWill(
  ctx: CampContext,
  { camp, outcome }: Aftermath,
  captive: Member,
  captor: number,
): boolean {
  const score = (side: number, leadership: number): number =>
    ctx.dice.total(2, {
      ...about({ side }, pressing, undefined, { name: captive.name }),
      modifiers: [
        { name: 'Leadership', value: leadership },
        ...(outcome.reports[side]!.won ? [{ name: 'won the battle', value: 1 }] : []),
      ],
    });
  const [leader] = listOf(outcome.reports[captor]!).entries;
  return score(captor, leader!.profile.Ld) > score(camp.side, captive.profile.Ld);
}

/** A Henchman has been struck off, and a press gang that won the battle may have him. */
export function dragAway(ctx: CampContext, state: Aftermath, model: Member, fate: Fate): void {
  const { camp, insiders, outcome } = state;
  const to = outcome.reports.findIndex(
    (report, seat) =>
      seat !== camp.side && insiders.includes(seat) && report.won && mayPress(report, camp, model),
  );
  const { name } = model;
  if (to < 0 || !ctx.dice.atLeast(4, about({ side: to }, dragging, undefined, { name }))) return;
  const willingly = testWill(ctx, state, model, to);
  const transfer = {
    reason: `The captive ${name}`,
    pressed: { ...model, count: 1, names: [] },
    willingly,
  };
  state.sent = [
    ...state.sent,
    { key: `${model.id}/${fate.place}/${to}/pressed/${willingly}`, to, transfer },
  ];
}

/** `was` is what he has been until now, if he is anyone's warrior. */
export function impress(camp: Camp, ctx: CampContext, isWilling: boolean, was?: Member): void {
  const kinds = customOf(camp.roster, 'presses')?.presses;
  if (!kinds) return;
  const outcome = isWilling ? 'willing' : 'unwilling';
  let grown = recruit(camp.roster, kinds[outcome], was?.name);
  if (was && !isWilling)
    grown = editMember(grown, newest(grown).id, { profile: was.profile, skills: was.skills });
  const after = allowed(camp, grown);
  if (after instanceof Refusal)
    return ctx.note({
      ...about(camp, joining, undefined, { name: newest(grown).name }),
      outcome: 'noRoom',
    });
  camp.roster = after;
  ctx.note({ ...about(camp, joining, newest(after)), outcome });
}

export function setFree(camp: Camp, name: string): void {
  const kinds = Object.values(customOf(camp.roster, 'presses')?.presses ?? {});
  const pressed = camp.roster.members.findLast(
    (each) => each.name === name && kinds.includes(each.kind),
  );
  if (pressed) camp.roster = dismiss(camp.roster, pressed.id);
}

export const pressStraggler: Find = (search) => {
  if (leaderPasses(search)) impress(search.camp, search.ctx, false);
};

export const pressPrisoners: Find = (search) => {
  for (let left = howMany(search, 'D3'); left > 0; left--)
    impress(search.camp, search.ctx, leaderPasses(search));
};

/** Those who press men may do so in place of the `usual`. */
export function orPress(press: Find, usual: Find): Find {
  return (search) => {
    const { camp, ctx, rule } = search;
    const presses =
      customOf(camp.roster, 'presses') &&
      agrees(camp, ctx, rule, 'Do you press whoever is here into the crew?', [
        'Press them',
        'Do as others do',
      ]);
    (presses ? press : usual)(search);
  };
}
