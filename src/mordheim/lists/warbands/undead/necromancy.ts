import { choose } from '../../../../engine/context.ts';
import { distance } from '../../../../table/geometry.ts';
import type { Leg } from '../../../../table/legs.ts';
import { routeTo } from '../../../../table/route.ts';
import { adjusted } from '../../../../warhammer/profile.ts';
import { freshTurn, setCounter, type Warrior } from '../../../battle/battle.ts';
import { strikeHome } from '../../../battle/charging.ts';
import { setDown } from '../../../battle/deployment.ts';
import { addEffect } from '../../../battle/effects.ts';
import { inflict, loseWounds, setPosture } from '../../../battle/harm.ts';
import { basisOf } from '../../../battle/reasons.ts';
import { affects, defineSpell, type Casting, type Spell } from '../../../battle/spell.ts';
import { rollInjury } from '../../../battle/stages.ts';
import { travel } from '../../../battle/travel.ts';
import {
  enemiesOf,
  imaginedAt,
  isBeyondSight,
  isEngaged,
  isFreeToAct,
  moverOf,
  nearest,
  opponentsAt,
} from '../../../battle/warriors.ts';
import { spell } from '../../define.ts';
import { defineLore } from '../../spells/lore.ts';
import { outsideBattle, spellAttack } from '../../spells/patterns.ts';
import {
  around,
  onSelf,
  tell,
  whyNotEnemy,
  whyNotLand,
  worthOfArriving,
} from '../../spells/workings.ts';
import { isLifeless } from '../../weapons.ts';

const lifestealer: Spell = defineSpell({
  id: 'lifestealer',
  name: 'Lifestealer',
  explanation:
    'A model within 6" takes a wound with no save, and the caster gains one for the battle. It does nothing to the Undead or to the Possessed themselves.',
  difficulty: 10,
  aim: 'model',
  range: 6,
  whyNot: ({ caster, target }) =>
    target === caster || isLifeless(target) ? 'there is no life there to steal' : undefined,
  worth: ({ caster, target }) => (target.side === caster.side ? -1 : 1.2),
  profile: (profile, { counters }) => adjusted(profile, { W: counters[lifestealer.id] ?? 0 }),
  cast({ battle, caster, target }, ctx) {
    if (!affects(lifestealer, target, ctx)) return;
    setCounter(caster, lifestealer.id, (caster.counters[lifestealer.id] ?? 0) + 1);
    addEffect(battle, caster, lifestealer);
    tell(ctx, lifestealer, target, 'strikes', caster);
    const attack = spellAttack(battle, ctx, lifestealer, caster, target);
    inflict(battle, ctx, target, loseWounds(battle, ctx, attack, 1), caster, 'spell');
  },
});

function freshCorpse({ battle, caster }: Casting): Warrior | undefined {
  return battle.warriors.find(
    ({ owner, card, place, fellOnTurn }) =>
      owner === caster.side &&
      card.kind === 'zombie' &&
      place === 'outOfAction' &&
      fellOnTurn! >= battle.turn - 1,
  );
}

const reAnimation: Spell = defineSpell({
  id: 're-animation',
  name: 'Re-Animation',
  explanation:
    'A Zombie put out of action in the last combat or shooting phase returns within 6" of the caster, out of combat.',
  aka: ['Re-animatiom'],
  says: '{who} rises again',
  difficulty: 5,
  aim: 'spot',
  range: 6,
  whyNot(casting) {
    const { battle, at } = casting;
    const zombie = freshCorpse(casting);
    if (!zombie) return 'no Zombie has just fallen';
    return opponentsAt(battle, zombie, at).length > 0
      ? 'it cannot rise in combat'
      : whyNotLand(battle, zombie, at);
  },
  worth: (casting) => 1 + ground(casting, casting.caster),
  cast(casting, ctx) {
    const zombie = freshCorpse(casting)!;
    setPosture(zombie, 'standing');
    Object.assign(zombie, {
      wounds: zombie.profile.W,
      locked: false,
      fellOnTurn: null,
      felledBy: null,
      turn: freshTurn(),
    });
    setDown(casting.battle, ctx, zombie, casting.at, reAnimation);
  },
});

/** A little for each inch that the spot is nearer to the enemy than the warrior is. */
function ground({ battle, at }: Casting, warrior: Warrior): number {
  const enemy = nearest(imaginedAt(warrior, at), enemiesOf(battle, warrior));
  return enemy ? 0.02 * (distance(warrior, enemy) - distance(at, enemy)) : 0;
}

const deathVision: Spell = defineSpell({
  id: 'death-vision',
  name: 'Death Vision',
  explanation: 'The caster causes fear for the rest of the battle.',
  difficulty: 6,
  traits: ['causesFear'],
  ...onSelf(
    () => deathVision,
    () => 0.3,
  ),
});

const spellOfDoom: Spell = defineSpell({
  id: 'spell-of-doom',
  name: 'Spell of Doom',
  explanation: 'An enemy within 12" rolls a D6. If it is over his Strength, roll for his injury.',
  says: '{who} struggles with the grasping dead',
  outcomes: { passed: 'breaks free', failed: 'is dragged down' },
  difficulty: 9,
  aim: 'model',
  range: 12,
  whyNot: whyNotEnemy,
  worth: ({ target }) => (6 - target.profile.S) / 6,
  cast({ battle, caster, target }, ctx) {
    if (
      !affects(spellOfDoom, target, ctx) ||
      ctx.dice.atMost(target.profile.S, {
        rule: spellOfDoom,
        who: target,
        reasons: basisOf(target, 'S'),
      })
    )
      return;
    const attack = spellAttack(battle, ctx, spellOfDoom, caster, target);
    inflict(battle, ctx, target, rollInjury(ctx.dice, attack, 1), caster, 'spell');
  },
});

const CALLED_WITHIN = 6;

/** Those who could get to the spot, nearest first. */
function* answering({
  battle,
  caster,
  at,
}: Casting): Generator<{ minion: Warrior; legs: Leg[] }, undefined> {
  const minions = around(battle, caster, CALLED_WITHIN)
    .filter(
      ({ side, card }) =>
        side === caster.side && (card.kind === 'zombie' || card.kind === 'dire-wolf'),
    )
    .filter((minion) => distance(minion, at) <= minion.profile.M && isFreeToAct(battle, minion))
    .sort((a, b) => distance(a, at) - distance(b, at));
  for (const minion of minions) {
    if (isBeyondSight(battle, caster, minion) || whyNotLand(battle, minion, at)) continue;
    const legs = routeTo(moverOf(battle, minion), minion, at, { budget: minion.profile.M });
    if (legs) yield { minion, legs };
  }
}

const callOfVanhel: Spell = defineSpell({
  id: 'call-of-vanhel',
  name: 'Call of Vanhel',
  explanation:
    'A Zombie or Dire Wolf within 6" moves again, up to its Movement. Contact counts as a charge.',
  says: '{who} lurches on, {inches}"',
  difficulty: 6,
  aim: 'spot',
  range: 16,
  whyNot: (casting) =>
    !answering(casting).next().done ? undefined : 'no Zombie or Dire Wolf within 6" can get there',
  worth(casting) {
    const { minion } = answering(casting).next().value!;
    return 2 * worthOfArriving(casting.battle, minion, casting.at) + ground(casting, minion);
  },
  cast(casting, ctx) {
    const { battle, caster } = casting;
    const options = [...answering(casting)].map((answer, i) => {
      const { id, card } = answer.minion;
      return { ...answer, id, who: id, label: card.name, worth: -i };
    });
    const asking = { side: caster.side, rule: callOfVanhel, prompt: 'Who answers the call?' };
    const { minion, legs } = choose(ctx, asking, options);
    travel(battle, ctx, minion, legs, callOfVanhel);
    if (isEngaged(battle, minion)) strikeHome(battle, ctx, minion);
  },
});

const spellOfAwakening = spell(
  'spell-of-awakening',
  'Spell of Awakening',
  0,
  'After the battle, with no roll, an enemy Hero who dies of his injuries joins the warband as a Zombie. He keeps his profile, weapons and armour.',
  {
    between: { raisesHeroes: true },
    ...outsideBattle('it is cast after the battle'),
  },
);

export const necromancy = defineLore('necromancy', 'Necromancy', [
  lifestealer,
  reAnimation,
  deathVision,
  spellOfDoom,
  callOfVanhel,
  spellOfAwakening,
]);
