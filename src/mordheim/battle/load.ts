import { defineRule } from '../../engine/rule.ts';
import { bar, whyNot } from './actions.ts';
import { legsTowards } from './approach.ts';
import { setCounter, type Battle, type Warrior } from './battle.ts';
import { refresh } from './effects.ts';
import { canCarry, type MarkerKind } from './markers.ts';
import { running, runOf, walking, walkOf } from './movement.ts';
import { travel } from './travel.ts';
import { touching } from './warriors.ts';

const heavyLoad = defineRule({
  id: 'heavy-load',
  name: 'A heavy load',
  explanation: 'One warrior carries a chest or a keg at half speed; two carry it at full speed.',
  ruling:
    'A friend in contact gives up his own move to take the other end, and follows the bearer, at a run only if the bearer runs.',
  says: '{who} helps {whom} with the load',
});

/** The counter holds the helper's place among the warriors, from 1. */
function helperOf(battle: Battle, bearer: Warrior): Warrior | undefined {
  return battle.warriors[(bearer.counters[heavyLoad.id] ?? 0) - 1];
}

function setHelper(battle: Battle, bearer: Warrior, helper: Warrior | undefined): void {
  setCounter(bearer, heavyLoad.id, helper ? battle.warriors.indexOf(helper) + 1 : 0);
  refresh(battle, bearer);
}

/** The hooks of a marker that takes two to carry. */
export const HEAVY: Partial<MarkerKind> = {
  needs: [heavyLoad],
  // Its `turnEnds` only keeps the books.
  due: [],
  // He may have had a helper when he last put a load down.
  taken: (_, bearer, battle) => setHelper(battle, bearer, undefined),
  profile: (profile, { counters }) =>
    counters[heavyLoad.id] ? profile : { ...profile, M: profile.M / 2 },
  feats(stage, bearer, battle) {
    if (stage !== 'moves' || helperOf(battle, bearer) || whyNot(battle, bearer, 'move')) return [];
    return touching(battle, bearer)
      .filter(
        (friend) =>
          friend.side === bearer.side && canCarry(friend) && friend.posture === 'standing',
      )
      .filter((friend) => !whyNot(battle, friend, 'move'))
      .map((friend) => ({
        id: `share-${friend.id}`,
        rule: heavyLoad,
        label: `Share the load with ${friend.card.name}`,
        worth: 0.5,
        perform(ctx) {
          bar(friend, 'sharing a load', 'move', 'shoot');
          setHelper(battle, bearer, friend);
          ctx.note({ rule: heavyLoad, who: friend, whom: bearer, ruled: true });
        },
      }));
  },
  moved(_, bearer, battle, ctx) {
    const helper = helperOf(battle, bearer);
    if (!helper) return;
    setHelper(battle, bearer, undefined);
    if (helper.place !== 'table' || helper.posture !== 'standing' || helper.fleeing || helper.z < 0)
      return;
    const { ran } = bearer.turn;
    const legs = legsTowards(battle, helper, bearer, ran ? runOf(helper) : walkOf(helper));
    travel(battle, ctx, helper, legs, ran ? running : walking);
  },
  turnEnds(bearer, battle) {
    if (helperOf(battle, bearer)) setHelper(battle, bearer, undefined);
  },
};
