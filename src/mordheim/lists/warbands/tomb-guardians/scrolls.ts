import { stepApart } from '../../../battle/approach.ts';
import { bar } from '../../../battle/actions.ts';
import { addEffect, removeEffect } from '../../../battle/effects.ts';
import { fleeFrom } from '../../../battle/fleeing.ts';
import { inflict } from '../../../battle/harm.ts';
import { chanceOfLeadership, passesLeadership } from '../../../battle/leadership.ts';
import { ignoresPsychology } from '../../../battle/psychology.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { affects, type Spell } from '../../../battle/spell.ts';
import { isEngaged, isStanding, opponentsOf } from '../../../battle/warriors.ts';
import { changeHit, isLiving } from '../../attacks.ts';
import { special, spell } from '../../define.ts';
import { defineLore } from '../../spells/lore.ts';
import { calling, raising, type Minions } from '../../spells/minions.ts';
import { enchant, inCastersTurn } from '../../spells/patterns.ts';
import { countingHits, smite, tell, whyNotEnemy, worthOfHits } from '../../spells/workings.ts';
import { changeSave } from '../../weapons.ts';

const SKELETONS: Minions = { kinds: ['skeleton-warrior'], title: 'Skeleton Warrior' };

const urgency: Spell = spell(
  'scroll-of-urgency',
  'Menkare’s Scroll of Urgency',
  6,
  'A Skeleton Warrior within 6" moves again, up to its Movement. Contact counts as a charge.',
  calling(() => urgency, SKELETONS),
);

const curse: Spell = spell(
  'curse-of-the-mummy',
  'Horrebe’s Curse of the Mummy',
  8,
  'An enemy within 18" who touches a Tomb Lord has -1 to hit, to wound and to save, until the caster’s next shooting phase.',
  {
    aim: 'model',
    range: 18,
    whyNot: (casting) =>
      whyNotEnemy(casting) ??
      (opponentsOf(casting.battle, casting.target).some((foe) => has(foe, 'tomb:mummy'))
        ? undefined
        : 'he touches no mummy'),
    worth: () => 0.4,
    cast: (casting, ctx) => enchant(ctx, curse, casting, casting.target),
    attacking(attack) {
      changeHit(attack, 'the mummy’s curse', -1);
      attack.woundModifiers.push({ name: 'the mummy’s curse', value: -1 });
    },
    defending: (attack) => changeSave(attack, 'the mummy’s curse', -1),
    shootingStarts: inCastersTurn(() => curse),
  },
);

const tombDust: Spell = spell(
  'scroll-of-tomb-dust',
  'Tawosret’s Scroll of Tomb Dust',
  7,
  'A living enemy within 12" is knocked down.',
  {
    aim: 'model',
    range: 12,
    whyNot: (casting) =>
      whyNotEnemy(casting) ??
      (isLiving(casting.target) && isStanding(casting.target)
        ? undefined
        : 'it chokes only the living, on their feet'),
    worth: ({ battle, target }) => (isEngaged(battle, target) ? 0.9 : 0.3),
    cast({ battle, caster, target }, ctx) {
      if (!affects(tombDust, target, ctx)) return;
      tell(ctx, tombDust, target, 'strikes', caster);
      inflict(battle, ctx, target, 'knockedDown', caster, 'spell');
    },
  },
);

const horror: Spell = spell(
  'scroll-of-quaking-horror',
  'Neferre’s Scroll of Quaking Horror',
  7,
  'An enemy within 12" tests Leadership or flees 2D6" directly away, and flees on until he rallies. It does nothing to the Undead, or to those immune to psychology.',
  {
    says: '{who} sees his own death',
    parts: true,
    aim: 'model',
    range: 12,
    whyNot(casting) {
      const { battle, target } = casting;
      const isBeyondIt =
        has(target, 'undead') || ignoresPsychology(battle, target) || !isStanding(target);
      return whyNotEnemy(casting) ?? (isBeyondIt ? 'he is beyond its horror' : undefined);
    },
    worth: ({ battle, target }) => 0.8 * (1 - chanceOfLeadership(battle, target, horror)),
    cast({ battle, caster, target }, ctx) {
      if (affects(horror, target, ctx) && !passesLeadership(battle, ctx, target, horror))
        fleeFrom(battle, ctx, target, [caster]);
    },
  },
);

const swarmed: SpecialRule = special(
  'scarab-song.swarmed',
  'Covered in scarabs',
  'Nobody shoots at him or fights him this turn. In his next he acts as if he had just stood up.',
  {
    says: '{whom} is lost to sight under the scarabs',
    forbids: (action, who, battle) =>
      action === 'attack' && who.side !== battle.side ? 'covered in scarabs' : undefined,
    wardsOff: () => 'covered in scarabs',
    avoids(threat, whom, ctx) {
      if (threat.kind === 'aim') ctx.note({ rule: swarmed, whom });
      return threat.kind === 'aim';
    },
    turnStarts(who, battle) {
      removeEffect(battle, who, swarmed);
      if (!isStanding(who)) return;
      who.turn.stoodUp = true;
      bar(who, 'shaking off the scarabs', 'run', 'charge');
    },
  },
);

const scarabSong: Spell = spell(
  'scroll-of-the-scarab-song',
  'Merneptah’s Scroll of the Scarab Song',
  7,
  'An enemy within 8" takes 2D6 Strength 1 hits, and staggers 1" out of any fight. Nobody shoots at him or fights him this turn, and in his next he acts as if he had just stood up.',
  {
    parts: true,
    aim: 'model',
    range: 8,
    whyNot: whyNotEnemy,
    worth: (casting) =>
      isStanding(casting.target) ? worthOfHits(casting, casting.target, 1, 7) * 0.6 : 0,
    cast(casting, ctx) {
      const { battle, target } = casting;
      const hits = (whom: typeof target): number => {
        addEffect(battle, whom, swarmed);
        return ctx.dice.total(2, { rule: countingHits, whom });
      };
      smite(ctx, scarabSong, casting, target, { strength: 1, hits });
      if (target.rules.includes(swarmed.id))
        stepApart(battle, ctx, target, opponentsOf(battle, target));
    },
  },
);

const summonation: Spell = spell(
  'summonation-of-the-vengeful-dead',
  'Djedre’s Summonation of the Vengeful Dead',
  5,
  'A Skeleton Warrior put out of action in the last turn returns within 6" of the caster, out of combat.',
  raising(() => summonation, SKELETONS),
);

export const scrolls = defineLore('mortuary-cult-scrolls', 'Mortuary Cult Scrolls', [
  urgency,
  curse,
  tombDust,
  horror,
  scarabSong,
  summonation,
]);
