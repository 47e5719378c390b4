import { adjusted } from '../../../../warhammer/profile.ts';
import { setCounter } from '../../../battle/battle.ts';
import { addEffect } from '../../../battle/effects.ts';
import { inflict, loseWounds } from '../../../battle/harm.ts';
import { basisOf } from '../../../battle/reasons.ts';
import { affects, defineSpell, type Spell } from '../../../battle/spell.ts';
import { rollInjury } from '../../../battle/stages.ts';
import { has } from '../../../battle/special.ts';
import { spell } from '../../define.ts';
import { defineLore } from '../../spells/lore.ts';
import { calling, raising } from '../../spells/minions.ts';
import { outsideBattle, spellAttack } from '../../spells/patterns.ts';
import { onSelf, tell, whyNotEnemy } from '../../spells/workings.ts';
import { isLifeless } from '../../weapons.ts';

export const lifestealer: Spell = defineSpell({
  id: 'lifestealer',
  name: 'Lifestealer',
  explanation:
    'A model within 6" takes a wound with no save, and the caster gains one for the battle, or if undead only regains one. It does nothing to the Undead or to the Possessed themselves.',
  difficulty: 10,
  aim: 'model',
  range: 6,
  whyNot: ({ caster, target }) =>
    target === caster || isLifeless(target) ? 'there is no life there to steal' : undefined,
  worth: ({ caster, target }) => (target.side === caster.side ? -1 : 1.2),
  profile: (profile, { counters }) => adjusted(profile, { W: counters[lifestealer.id] ?? 0 }),
  cast({ battle, caster, target }, ctx) {
    if (!affects(lifestealer, target, ctx)) return;
    if (has(caster, 'undead')) caster.wounds = Math.min(caster.profile.W, caster.wounds + 1);
    else {
      setCounter(caster, lifestealer.id, (caster.counters[lifestealer.id] ?? 0) + 1);
      addEffect(battle, caster, lifestealer);
    }
    tell(ctx, lifestealer, target, 'strikes', caster);
    const attack = spellAttack(battle, ctx, lifestealer, caster, target);
    inflict(battle, ctx, target, loseWounds(battle, ctx, attack, 1), caster, 'spell');
  },
});

const reAnimation: Spell = spell(
  're-animation',
  'Re-Animation',
  5,
  'A Zombie put out of action in the last combat or shooting phase returns within 6" of the caster, out of combat.',
  { aka: ['Re-animatiom'], ...raising(() => reAnimation, { kinds: ['zombie'], title: 'Zombie' }) },
);

export const deathVision: Spell = defineSpell({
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

export const spellOfDoom: Spell = defineSpell({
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

const callOfVanhel: Spell = spell(
  'call-of-vanhel',
  'Call of Vanhel',
  6,
  'A Zombie or Dire Wolf within 6" moves again, up to its Movement. Contact counts as a charge.',
  calling(() => callOfVanhel, { kinds: ['zombie', 'dire-wolf'], title: 'Zombie or Dire Wolf' }),
);

export const spellOfAwakening = spell(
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
