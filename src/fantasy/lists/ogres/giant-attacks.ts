import { definePart } from '../../../engine/rule.ts';
import { characteristicTest } from '../../../warhammer/tests.ts';
import type { Unit } from '../../battle/battle.ts';
import { aimed, inflict, land } from '../../battle/blows.ts';
import { rollToHit, stanceOf } from '../../battle/blows.ts';
import { attackOf, behindFoes, TIER, type Fight, type Fighter } from '../../battle/fight.ts';
import { within } from '../../battle/footprint.ts';
import { special } from '../../battle/special.ts';
import { pickTargets, kindsAmong, markOf, nameOfTarget } from '../../battle/targets.ts';
import {
  addEffect,
  endEffect,
  enemiesOf,
  hasEffect,
  isManSized,
  profileOf,
} from '../../battle/units.ts';
import { type Hit, hitOf, hitUnit, shareOut, woundsFrom } from '../../battle/wounds.ts';
import { fallen, jumping, keepsFeet } from './giant.ts';

const AGAINST_SMALL = [
  [1, 'yell'],
  [2, 'jump'],
  [3, 'pickUp'],
  [6, 'flail'],
] as const;
const AGAINST_BIG = [
  [1, 'yell'],
  [4, 'throttle'],
  [6, 'headbutt'],
] as const;
const FATES = [
  [1, 'bagged'],
  [2, 'thrownBack'],
  [3, 'hurled'],
  [5, 'slain'],
  [6, 'another'],
] as const;

const yelling = special({
  id: 'FB-GIANT-3',
  name: 'Yell and bawl',
  explanation:
    'Neither he nor those touching him strike again this round, and his side wins it by 2.',
  says: '{who} deafens the enemy, and wins the round by 2',
});

const flailing = special({
  id: 'FB-GIANT-4',
  name: 'Flail',
  explanation: 'D6 hits of Strength 6, shared out like shots.',
  says: '{who} rolls for his hits on {whom}',
});

const pickingUp = special({
  id: 'FB-GIANT-6',
  name: 'Pick up',
  explanation:
    'His victim has one attack with which to wound him and get free. Otherwise it is bagged, thrown or slain. The bagged are freed if he dies.',
  says: '{who} picks up one of {whom}',
  outcomes: {
    bagged: 'into the bag',
    thrownBack: 'thrown back at his friends',
    hurled: 'hurled away',
    slain: 'squashed',
    another: 'into the bag, and he reaches for another',
  },
});

const throttling = special({
  id: 'FB-GIANT-7',
  name: 'Throttle',
  explanation: 'One model passes a Toughness test or takes 2D6 wounds, with no armour save.',
  says: '{model} is throttled',
  outcomes: { passed: 'he breaks free', failed: 'the chain bites' },
});

const throttled = definePart(throttling, 'wounds', 'The chain wounds {model}');

const headbutting = special({
  id: 'FB-GIANT-7.headbutt',
  name: 'Headbutt',
  explanation: 'One wound with no armour save, and the victim loses its next attacks.',
  says: '{model} is headbutted, and loses his next attacks',
});

const BODY = { strength: 3, weapon: 'a flying body' };
const CHAIN = { strength: 6, weapon: 'the giant’s chain' };
const FEET = { strength: 6, weapon: 'the giant’s feet' };

/** Hits on a unit in the fight, shared out like shots. */
function pummel(
  fight: Fight,
  giant: Fighter,
  unit: Unit,
  hits: number,
  blow: Pick<Hit, 'strength' | 'weapon'>,
): void {
  const attack = { ...attackOf(giant.model.card.profile), ...blow };
  const members = [...giant.foes, ...fight.fighters].filter((other) => other.unit === unit);
  if (unit.place !== 'table') return;
  for (const [model, count] of shareOut(fight.ctx, unit, hits)) {
    const target = members.find((member) => markOf(member) === model);
    if (target) land(fight, giant, target, count, attack);
  }
}

/** The victim's one attack. True if it wounds. */
function struggles(fight: Fight, giant: Fighter, victim: Fighter): boolean {
  const attack = {
    ...aimed(victim, giant, stanceOf(victim, fight.ctx.dice.isWitnessed)),
    attacks: 1,
  };
  const hits = rollToHit(fight, [victim, giant], attack, nameOfTarget(victim));
  const held = { unit: giant.unit, model: giant.model, guard: 0, saved: 0 };
  const wounds = woundsFrom(fight.battle, fight.ctx, victim.unit, held, hits, attack);
  inflict(fight, victim, giant, wounds, attack);
  return wounds > 0;
}

function pickUp(fight: Fight, giant: Fighter): void {
  const { battle, ctx } = fight;
  const near = kindsAmong([...giant.foes, ...behindFoes(fight, giant)]);
  const [victim] = pickTargets(
    fight,
    giant,
    near.filter(({ model }) => isManSized(model)),
    false,
    pickingUp,
  );
  if (!victim || struggles(fight, giant, victim)) return;
  const about = { rule: pickingUp, who: giant.unit, whom: victim.unit };
  const fate = ctx.dice.table(FATES, about);
  const { home, wounds } = markOf(victim)!;
  const thrown = fate === 'thrownBack' || fate === 'hurled';
  if (fate === 'bagged' || fate === 'another')
    battle.captives = [...battle.captives, { home, captor: giant.unit.id, wounds }];
  inflict(fight, giant, victim, thrown ? 1 : wounds, attackOf(giant.model.card.profile));
  if (giant.unit.place !== 'table') return;
  if (fate === 'another') pickUp(fight, giant);
  if (!thrown) return;
  const others = enemiesOf(battle, giant.unit).filter(
    (enemy) => fate === 'hurled' && enemy !== victim.unit && within(enemy.at, giant.unit.at, 12),
  );
  const [mark = victim.unit] = ctx.dice.draw(others, 1, about);
  const hits = ctx.dice.total(1, { rule: thrownModel, who: giant.unit, whom: mark });
  if (fight.units.includes(mark)) pummel(fight, giant, mark, hits, BODY);
  else
    hitUnit(
      battle,
      ctx,
      giant.unit,
      mark,
      hits,
      hitOf(BODY.strength, { ...BODY, source: 'combat' }),
    );
}

const thrownModel = special({
  id: 'FB-GIANT-6.thrown',
  name: 'A thrown model',
  explanation: 'It takes a wound, and the unit that it lands on takes D6 hits of Strength 3.',
  says: 'A flying body hits {whom}',
});

function maul(fight: Fight, giant: Fighter, victim: Fighter, how: 'throttle' | 'headbutt'): void {
  const { ctx } = fight;
  const model = markOf(victim)!;
  const about = { who: victim.unit, facts: { model: model.card.name } };
  const attack = {
    ...attackOf(giant.model.card.profile),
    noSave: true,
    autoWound: true,
    weapon: how === 'headbutt' ? 'a headbutt' : CHAIN.weapon,
  };
  if (how === 'headbutt') {
    ctx.note({ rule: headbutting, ...about });
    victim.model.dazed = true;
    return land(fight, giant, victim, 1, attack);
  }
  if (characteristicTest(ctx.dice, profileOf(victim.unit, model).T, { rule: throttling, ...about }))
    return;
  const rolled = ctx.dice.total(2, { rule: throttled, ...about });
  const wounds = woundsFrom(
    fight.battle,
    ctx,
    giant.unit,
    { unit: victim.unit, model, guard: 0, saved: 0 },
    rolled,
    attack,
  );
  inflict(fight, giant, victim, Math.min(model.wounds, wounds), attack);
}

function rampage(fight: Fight, giant: Fighter): void {
  const { battle, ctx } = fight;
  const { unit } = giant;
  const targets = kindsAmong(giant.foes);
  const [victim] = hasEffect(unit, fallen) ? [] : pickTargets(fight, giant, targets, false);
  if (!victim) return;
  const about = { who: unit, whom: victim.unit };
  const table = victim.model.card.unitStrength > 2 ? AGAINST_BIG : AGAINST_SMALL;
  if (unit.rounds === 0) endEffect(unit, jumping);
  const keepsOn = hasEffect(unit, jumping);
  const deed = keepsOn ? 'jump' : ctx.dice.table<string>(table, { rule: giantAttacks, ...about });
  if (deed === 'yell') {
    for (const foe of giant.foes) foe.out = true;
    fight.verdict = { winner: unit.side, margin: 2 };
    ctx.note({ rule: yelling, ...about });
  } else if (deed === 'flail') {
    pummel(fight, giant, victim.unit, ctx.dice.total(1, { rule: flailing, ...about }), CHAIN);
  } else if (deed === 'pickUp') pickUp(fight, giant);
  else if (deed === 'throttle' || deed === 'headbutt') maul(fight, giant, victim, deed);
  else if (keepsFeet(unit, battle, ctx)) {
    addEffect(unit, jumping);
    pummel(fight, giant, victim.unit, ctx.dice.total(2, { rule: jumping, ...about }), FEET);
  }
}

export const giantAttacks = special({
  id: 'FB-GIANT-2',
  name: 'Giant attacks',
  explanation:
    'A die settles what he does: yell, jump, pick up or flail against small foes; yell, throttle or headbutt against big ones.',
  says: '{who} turns on {whom}',
  outcomes: {
    yell: 'he yells and bawls',
    jump: 'he jumps up and down',
    pickUp: 'he picks one up',
    flail: 'he flails with his chain',
    throttle: 'he throttles one',
    headbutt: 'he headbutts one',
  },
  alsoStrikes: (giant, fight) => ({
    unit: giant.unit,
    tier: giant.unit.impetus ? TIER.charging : TIER.usual,
    initiative: giant.model.card.profile.I,
    fall: () => rampage(fight, giant),
  }),
});
