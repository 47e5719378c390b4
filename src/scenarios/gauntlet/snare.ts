import {
  defineSpecialRule,
  friendsOf,
  hasEffect,
  isEngaged,
  removeEffect,
  warriorsOf,
  type Battle,
  type Referee,
  type SpecialRule,
  type Warrior,
} from '../../kit/index.ts';
import { bar, touching } from '../../kit/warriors.ts';
import { holding } from './holding.ts';
import { NETTED } from './looks.ts';
import { survive } from './survival.ts';

export const snare: SpecialRule = defineSpecialRule({
  id: 'GAUNT-10',
  name: 'Snare',
  badge: NETTED,
  explanation: 'A net holds him until a friend spends a whole Movement phase freeing him.',
  ruling:
    'The friend must start that phase in contact, standing, unengaged and not snared. It is not a move, and the freed warrior moves from his next turn.',
  due: [
    {
      phase: 'Movement',
      text: 'A friend may cut the snared free.',
      when: (battle: Battle): boolean =>
        warriorsOf(battle, battle.side).some((who) => hasEffect(who, snare)),
    },
  ],
  says: 'A net snares {who}',
  ...holding('snared'),
});

function cutFree(battle: Battle, ctx: Referee, who: Warrior, whom: Warrior): void {
  bar(who, 'freeing a friend', 'move');
  bar(whom, 'being cut free', 'move');
  removeEffect(battle, whom, snare);
  ctx.note({ rule: freeing, who, whom });
  survive(battle, ctx, whom);
}

/** Whether he has the whole of his Movement phase to give, were he touching a snared friend. */
function mayCutFree(who: Warrior): boolean {
  return !(who.turn.moved || who.turn.stoodUp || who.turn.barred.move || hasEffect(who, snare));
}

/** It covers the whole table, since it is the friend who acts. */
export const freeing: SpecialRule = defineSpecialRule({
  id: 'GAUNT-10.freeing',
  name: 'Cutting a friend free',
  explanation:
    'A warrior who starts his Movement phase touching a snared friend may spend it freeing him.',
  says: '{who} cuts {whom} free',
  feats(stage, who, battle, space) {
    if (stage !== 'moves' || !mayCutFree(who)) return [];
    const isSnared = (warrior: Warrior): boolean => hasEffect(warrior, snare);
    if (!battle.warriors.some(isSnared) || isEngaged(battle, who)) return [];
    return friendsOf(battle, who)
      .filter((whom) => isSnared(whom) && !whom.turn.moved)
      .filter((whom) => space.allows(() => touching(battle, who).includes(whom)))
      .map((whom) => ({
        id: `free-${whom.id}`,
        rule: snare,
        label: `Cut ${whom.card.name} free`,
        at: { x: whom.x, y: whom.y, z: whom.z },
        worth: 1,
        perform: (ctx) => cutFree(battle, ctx, who, whom),
      }));
  },
});
