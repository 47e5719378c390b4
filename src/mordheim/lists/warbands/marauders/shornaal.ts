import { sum } from '../../../../engine/collections.ts';
import { choose } from '../../../../engine/context.ts';
import { definePart } from '../../../../engine/rule.ts';
import { AUTOMATIC } from '../../../../warhammer/charts.ts';
import { setCounter, type Battle, type Referee, type Warrior } from '../../../battle/battle.ts';
import { addEffect, hasEffect, refresh, removeEffect } from '../../../battle/effects.ts';
import { inflict } from '../../../battle/harm.ts';
import type { Moment } from '../../../battle/hooks.ts';
import { chanceOfLeadership, passesLeadership } from '../../../battle/leadership.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { affects, type Casting, type Spell } from '../../../battle/spell.ts';
import { rollInjury } from '../../../battle/stages.ts';
import { isEngaged, isStanding, opponentsOf } from '../../../battle/warriors.ts';
import { changeHit, changeInjury } from '../../attacks.ts';
import { sourceOf } from '../../belongings.ts';
import { special, spell } from '../../define.ts';
import { changeSides } from '../../spells/chaos.ts';
import { defineLore } from '../../spells/lore.ts';
import { enchant, inCastersTurn, spellAttack } from '../../spells/patterns.ts';
import {
  around,
  endSpell,
  onSelf,
  tell,
  whyNotEnemy,
  worthInAFight,
} from '../../spells/workings.ts';

const RESISTS = '{who} tests Leadership to resist';

function victimsOf(battle: Battle, seer: Warrior, held: Spell): Warrior[] {
  return battle.warriors.filter((each) => sourceOf(battle, each, held) === seer);
}

function release(battle: Battle, ctx: Referee, held: Spell, victim: Warrior): void {
  endSpell(battle, ctx, held, victim);
  held.lapses?.(victim, battle, ctx);
}

/** For a spell that works on the mind of one enemy at a time. */
function whyNotBeguile(casting: Casting, held: Spell): string | undefined {
  if (has(casting.target, 'immuneToPsychology')) return 'he is immune to psychology';
  const [other] = victimsOf(casting.battle, casting.caster, held);
  return whyNotEnemy(casting) ?? (other && `it is upon ${other.card.name} already`);
}

/** A hook that ends a spell if its victim passes a Leadership test in his own turn. */
function shakenOff(held: () => Spell): Moment {
  return (who, battle, ctx) => {
    if (who.owner === battle.side && passesLeadership(battle, ctx, who, held()))
      release(battle, ctx, held(), who);
  };
}

function inThrall({ battle, caster }: Casting): Warrior[] {
  return around(battle, caster, suffering.range).filter(isStanding);
}

const suffering: Spell = spell(
  'delicious-suffering',
  'Delicious Suffering',
  8,
  'Everyone else within 3", friend or foe, tests Leadership or is knocked down.',
  {
    says: RESISTS,
    aim: 'self',
    range: 3,
    catches: inThrall,
    whyNot: (casting) =>
      inThrall(casting).length === 0 ? 'nobody is standing within 3"' : undefined,
    worth: (casting) =>
      sum(
        inThrall(casting),
        (who) =>
          (who.side === casting.caster.side ? -1 : 0.8) *
          (1 - chanceOfLeadership(casting.battle, who, suffering)),
      ),
    cast(casting, ctx) {
      const { battle, caster } = casting;
      for (const who of inThrall(casting))
        if (affects(suffering, who, ctx) && !passesLeadership(battle, ctx, who, suffering))
          inflict(battle, ctx, who, 'knockedDown', caster, 'spell');
    },
  },
);

const dance: Spell = spell(
  'dance-of-the-serpent',
  'Dance of the Serpent',
  8,
  'Until his next shooting phase, enemies who are not immune to psychology are -1 to hit him in combat.',
  {
    ...onSelf(
      () => dance,
      (casting) => worthInAFight(casting) / 2,
    ),
    shootingStarts: inCastersTurn(() => dance),
    defending(attack) {
      if (attack.kind === 'blow' && attack.attacker && !has(attack.attacker, 'immuneToPsychology'))
        changeHit(attack, dance.name, -1);
    },
  },
);

function stopTormenting(battle: Battle, ctx: Referee, seer: Warrior): void {
  removeEffect(battle, seer, rapt);
  for (const victim of victimsOf(battle, seer, torment)) endSpell(battle, ctx, torment, victim);
}

const rapt: SpecialRule = special(
  'endless-torment.rapt',
  'Rapt',
  'While the Torment lasts he does nothing, and blows hit him automatically.',
  {
    forbids: () => 'rapt in his Torment',
    defending(attack) {
      if (attack.kind === 'blow') attack.toHit = AUTOMATIC;
    },
    turnStarts(seer, battle, ctx) {
      if (seer.side !== battle.side) return;
      const [victim] = victimsOf(battle, seer, torment);
      const stop = { id: 'stop', label: 'End it', worth: 0 };
      const options = victim ? [{ id: 'hold', label: 'Keep it up', worth: 1 }, stop] : [stop];
      const prompt = `${seer.card.name} is tormenting ${victim?.card.name}.`;
      if (choose(ctx, { side: seer.side, rule: torment, prompt }, options).id === 'stop')
        stopTormenting(battle, ctx, seer);
    },
    turnEnds(seer, battle, ctx) {
      if (!isStanding(seer) || opponentsOf(battle, seer).some(isStanding))
        stopTormenting(battle, ctx, seer);
    },
  },
);

const torment: Spell = spell(
  'endless-torment',
  'Endless Torment',
  9,
  'An enemy within 8" rolls for injury, at -1, after each of his recovery phases. Meanwhile the caster does nothing, and blows hit him automatically. He may end it as his turn begins, and a round of combat ends it.',
  {
    ruling: 'It ends too if the caster is floored.',
    aim: 'model',
    range: 8,
    whyNot: whyNotEnemy,
    worth: ({ battle, caster }) => (isEngaged(battle, caster) ? -1 : 0.9),
    cast(casting, ctx) {
      enchant(ctx, torment, casting, casting.target);
      if (hasEffect(casting.target, torment)) addEffect(casting.battle, casting.caster, rapt);
    },
    befalls({ kind }, who, battle, ctx) {
      if (kind !== 'recovered') return;
      const seer = sourceOf(battle, who, torment);
      const attack = spellAttack(battle, ctx, torment, seer, who);
      changeInjury(attack, torment.name, -1);
      inflict(battle, ctx, who, rollInjury(ctx.dice, attack, 1), seer, 'spell', 'in the mind');
    },
  },
);

const mystify: Spell = spell(
  'mystify',
  'Mystify',
  8,
  'An enemy within 8" has Initiative 1 and always strikes last, until he passes a Leadership test in his recovery phase.',
  {
    says: RESISTS,
    aim: 'model',
    range: 8,
    whyNot: whyNotEnemy,
    worth: ({ battle, target }) =>
      hasEffect(target, mystify) ? 0 : isEngaged(battle, target) ? 0.3 : 0.1,
    cast: (casting, ctx) => enchant(ctx, mystify, casting, casting.target),
    profile: (profile) => ({ ...profile, I: 1 }),
    priority: () => 'last',
    recoveryStarts: shakenOff(() => mystify),
  },
);

const speaking: SpecialRule = special(
  'thousand-voices.seer',
  'Speaking in a thousand voices',
  'The spell ends if he is wounded.',
  {
    befalls({ kind }, seer, battle, ctx) {
      if (kind !== 'wounded') return;
      removeEffect(battle, seer, speaking);
      for (const victim of victimsOf(battle, seer, voices)) release(battle, ctx, voices, victim);
    },
  },
);

const voices: Spell = spell(
  'thousand-voices',
  'A Thousand Voices',
  8,
  'One enemy within 12" loses D3+1 Leadership, down to 2, until he passes a Leadership test as his turn begins or the caster is wounded. It does nothing to those who are immune to psychology.',
  {
    says: RESISTS,
    aim: 'model',
    range: 12,
    whyNot: (casting) => whyNotBeguile(casting, voices),
    worth: ({ target }) => (target.card.rank === 'leader' ? 0.4 : 0.05),
    cast(casting, ctx) {
      const { battle, caster, target: who } = casting;
      enchant(ctx, voices, casting, who);
      if (!hasEffect(who, voices)) return;
      setCounter(who, voices.id, ctx.dice.d3({ rule: clamour, who }) + 1);
      refresh(battle, who);
      addEffect(battle, caster, speaking);
    },
    profile: (profile, { counters }) => ({
      ...profile,
      Ld: Math.max(2, profile.Ld - (counters[voices.id] ?? 0)),
    }),
    recoveryStarts: shakenOff(() => voices),
  },
);

const clamour = definePart(voices, 'loss', 'The voices mock {who}');

const tempting: SpecialRule = special(
  'shornaals-temptation.seer',
  'Tempting',
  'In a turn in which he is hit, he tests Leadership or the spell ends.',
  {
    says: '{who} tests Leadership to keep his hold',
    avoids({ kind }, seer) {
      if (kind === 'hit') setCounter(seer, tempting.id, 1);
      return false;
    },
    turnEnds(seer, battle, ctx) {
      const [thrall] = victimsOf(battle, seer, temptation);
      const slips =
        thrall && seer.counters[tempting.id] && !passesLeadership(battle, ctx, seer, tempting);
      setCounter(seer, tempting.id, 0);
      if (slips) release(battle, ctx, temptation, thrall);
      if (slips || !thrall) removeEffect(battle, seer, tempting);
    },
  },
);

const temptation: Spell = spell(
  'shornaals-temptation',
  'Shornaal’s Temptation',
  7,
  'One enemy within 8" tests Leadership, or the caster commands him until he passes one as his own turn begins. If the caster is hit, he tests Leadership or the spell ends. It does nothing to those who are immune to psychology.',
  {
    ruling:
      'The caster tests once, as that turn ends. The victim steps 1" from any fight as he changes sides.',
    says: RESISTS,
    parts: true,
    aim: 'model',
    range: 8,
    whyNot: (casting) => whyNotBeguile(casting, temptation),
    worth: ({ battle, target }) => 1 - chanceOfLeadership(battle, target, temptation),
    cast({ battle, caster, target }, ctx) {
      if (!affects(temptation, target, ctx) || passesLeadership(battle, ctx, target, temptation))
        return;
      addEffect(battle, target, temptation, caster);
      addEffect(battle, caster, tempting);
      changeSides(battle, ctx, target, caster.side);
      tell(ctx, temptation, target, 'holds', caster);
    },
    recoveryStarts: shakenOff(() => temptation),
    lapses: (thrall, battle, ctx) => changeSides(battle, ctx, thrall, thrall.owner),
  },
);

export const shornaalRituals = defineLore('shornaal-rituals', 'Shornaal Rituals', [
  suffering,
  dance,
  torment,
  mystify,
  voices,
  temptation,
]);
