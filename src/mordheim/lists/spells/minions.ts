import { choose } from '../../../engine/context.ts';
import { distance } from '../../../table/geometry.ts';
import type { Leg } from '../../../table/legs.ts';
import { routeTo } from '../../../table/route.ts';
import { freshTurn, type Warrior } from '../../battle/battle.ts';
import { strikeHome } from '../../battle/charging.ts';
import { setDown } from '../../battle/deployment.ts';
import { setPosture } from '../../battle/harm.ts';
import type { Casting, Spell } from '../../battle/spell.ts';
import { travel } from '../../battle/travel.ts';
import {
  enemiesOf,
  imaginedAt,
  isBeyondSight,
  isEngaged,
  isFreeToAct,
  moverOf,
  nearest,
  opponentsAt,
} from '../../battle/warriors.ts';
import type { Workings } from './patterns.ts';
import { around, whyNotLand, worthOfArriving } from './workings.ts';

// The spells that command the walking dead.

export interface Minions {
  readonly kinds: readonly string[];
  readonly title: string;
}

function freshCorpse({ battle, caster }: Casting, { kinds }: Minions): Warrior | undefined {
  return battle.warriors.find(
    ({ owner, card, place, fellOnTurn }) =>
      owner === caster.side &&
      kinds.includes(card.kind) &&
      place === 'outOfAction' &&
      fellOnTurn! >= battle.turn - 1,
  );
}

/** The parts of a spell that brings back one who has just fallen. */
export function raising(spell: () => Spell, minions: Minions): Workings {
  return {
    says: '{who} rises again',
    aim: 'spot',
    range: 6,
    whyNot(casting) {
      const { battle, at } = casting;
      const corpse = freshCorpse(casting, minions);
      if (!corpse) return `no ${minions.title} has just fallen`;
      return opponentsAt(battle, corpse, at).length > 0
        ? 'it cannot rise in combat'
        : whyNotLand(battle, corpse, at);
    },
    worth: (casting) => 1 + ground(casting, casting.caster),
    cast(casting, ctx) {
      const corpse = freshCorpse(casting, minions)!;
      setPosture(corpse, 'standing');
      Object.assign(corpse, {
        wounds: corpse.profile.W,
        locked: false,
        fellOnTurn: null,
        felledBy: null,
        turn: freshTurn(),
      });
      setDown(casting.battle, ctx, corpse, casting.at, spell());
    },
  };
}

/** A little for each inch that the spot is nearer to the enemy than the warrior is. */
function ground({ battle, at }: Casting, warrior: Warrior): number {
  const enemy = nearest(imaginedAt(warrior, at), enemiesOf(battle, warrior));
  return enemy ? 0.02 * (distance(warrior, enemy) - distance(at, enemy)) : 0;
}

const CALLED_WITHIN = 6;

/** Those who could get to the spot, nearest first. */
function* answering(
  { battle, caster, at }: Casting,
  { kinds }: Minions,
): Generator<{ minion: Warrior; legs: Leg[] }, undefined> {
  const minions = around(battle, caster, CALLED_WITHIN)
    .filter(({ side, card }) => side === caster.side && kinds.includes(card.kind))
    .filter((minion) => distance(minion, at) <= minion.profile.M && isFreeToAct(battle, minion))
    .sort((a, b) => distance(a, at) - distance(b, at));
  for (const minion of minions) {
    if (isBeyondSight(battle, caster, minion) || whyNotLand(battle, minion, at)) continue;
    const legs = routeTo(moverOf(battle, minion), minion, at, { budget: minion.profile.M });
    if (legs) yield { minion, legs };
  }
}

/** The parts of a spell that moves one of them again. */
export function calling(spell: () => Spell, minions: Minions): Workings {
  return {
    says: '{who} lurches on, {inches}"',
    aim: 'spot',
    range: 16,
    whyNot: (casting) =>
      !answering(casting, minions).next().done
        ? undefined
        : `no ${minions.title} within 6" can get there`,
    worth(casting) {
      const { minion } = answering(casting, minions).next().value!;
      return 2 * worthOfArriving(casting.battle, minion, casting.at) + ground(casting, minion);
    },
    cast(casting, ctx) {
      const { battle, caster } = casting;
      const options = [...answering(casting, minions)].map((answer, i) => {
        const { id, card } = answer.minion;
        return { ...answer, id, who: id, label: card.name, worth: -i };
      });
      const asking = { side: caster.side, rule: spell(), prompt: 'Who answers the call?' };
      const { minion, legs } = choose(ctx, asking, options);
      travel(battle, ctx, minion, legs, spell());
      if (isEngaged(battle, minion)) strikeHome(battle, ctx, minion);
    },
  };
}
