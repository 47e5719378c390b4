import { choose } from '../../../../engine/context.ts';
import { chanceOfAtLeast } from '../../../../engine/dice.ts';
import { bar } from '../../../battle/actions.ts';
import type { Warrior } from '../../../battle/battle.ts';
import { addEffect, removeEffect } from '../../../battle/effects.ts';
import { takeWound } from '../../../battle/harm.ts';
import { passesLeadership } from '../../../battle/leadership.ts';
import { has, type SpecialRule } from '../../../battle/special.ts';
import { affects, spellOf, type Casting, type Spell } from '../../../battle/spell.ts';
import { imaginedAt, nearest, within } from '../../../battle/warriors.ts';
import { comradesOf } from '../../belongings.ts';
import { special, spell } from '../../define.ts';
import { defineLore } from '../../spells/lore.ts';
import { calling, raising } from '../../spells/minions.ts';
import { spellAttack, woundsLost } from '../../spells/patterns.ts';
import { around, tell, whyNotEnemy } from '../../spells/workings.ts';
import { isLifeless } from '../../weapons.ts';
import { deathVision, lifestealer, spellOfAwakening, spellOfDoom } from '../undead/necromancy.ts';

const ZOMBIES = { kinds: ['zombie'], title: 'Zombie' };
const BARROW_DEAD = ['grave-guard', 'wight'];

function mendable({ battle, caster }: Casting): Warrior[] {
  return around(battle, caster, 6).filter(
    (who) =>
      who.side === caster.side &&
      BARROW_DEAD.includes(who.card.kind) &&
      woundsLost(who) > 0 &&
      who.profile.W > 1,
  );
}

/** The wounded guard whom the spot is beside. */
function mended(casting: Casting): Warrior | undefined {
  const there = imaginedAt(casting.caster, casting.at);
  return nearest(
    there,
    mendable(casting).filter((who) => within(0.5, there, who)),
  );
}

const rising = raising(() => reanimation, ZOMBIES);

const reanimation: Spell = spell(
  'restless-reanimation',
  'Reanimation',
  5,
  'A Zombie who has just been put out of action returns within 6" of the caster, out of combat. Or, aimed at a Grave Guard or a Wight within 6", it gives back one lost Wound.',
  {
    ...rising,
    whyNot: (casting) => (mended(casting) ? undefined : rising.whyNot?.(casting)),
    worth: (casting) => (mended(casting) ? 0.4 : rising.worth(casting)),
    cast(casting, ctx) {
      const guard = mended(casting);
      if (!guard) return rising.cast(casting, ctx);
      guard.wounds++;
      tell(ctx, reanimation, guard, 'holds', casting.caster);
    },
  },
);

const call: Spell = spell(
  'restless-call-of-vanhel',
  'Call of Vanhel',
  6,
  'A Zombie, Skeleton, Wight or Grave Guard within 6" moves again, up to its Movement. Contact counts as a charge.',
  calling(() => call, {
    kinds: ['zombie', 'skeleton', ...BARROW_DEAD],
    title: 'Zombie, Skeleton, Wight or Grave Guard',
  }),
);

const petrified: SpecialRule = special(
  'living-horror.petrified',
  'Petrified',
  'In his next turn he passes a Leadership test, or cannot move, shoot or cast.',
  {
    says: '{who} tests Leadership to shake off the horror',
    turnStarts(who, battle, ctx) {
      if (who.side !== battle.side) return;
      removeEffect(battle, who, petrified);
      if (!passesLeadership(battle, ctx, who, petrified))
        bar(who, 'petrified', 'move', 'shoot', 'cast');
    },
  },
);

const livingHorror: Spell = spell(
  'living-horror',
  'Living Horror',
  8,
  'If D6 + 3 reaches the Leadership of an enemy within 8", he takes a wound with no armour save. If he has any left, he must pass a Leadership test to move, shoot or cast in his next turn. The Undead, the Possessed and those immune to fear are safe.',
  {
    ruling: 'Whoever causes fear, or is immune to psychology, is immune to fear.',
    says: '{who} shows {whom} the grave',
    needs: [petrified],
    aim: 'model',
    range: 8,
    whyNot(casting) {
      const { target } = casting;
      const isFearless =
        has(target, 'immuneToFear') ||
        has(target, 'causesFear') ||
        has(target, 'immuneToPsychology');
      return (
        whyNotEnemy(casting) ??
        (isFearless || isLifeless(target) ? 'it holds no horror for him' : undefined)
      );
    },
    worth: ({ target }) => chanceOfAtLeast(target.profile.Ld - 3),
    cast({ battle, caster: who, target: whom }, ctx) {
      if (!affects(livingHorror, whom, ctx)) return;
      const modifiers = [{ name: livingHorror.name, value: 3 }];
      if (!ctx.dice.atLeast(whom.profile.Ld, { rule: livingHorror, who, whom, modifiers })) return;
      const before = whom.wounds;
      takeWound(battle, ctx, spellAttack(battle, ctx, livingHorror, who, whom));
      if (whom.wounds > 0 && whom.wounds < before) addEffect(battle, whom, petrified);
    },
  },
);

const FIRST_FIVE = [spellOfAwakening, lifestealer, reanimation, spellOfDoom, call];

export const licheLore = defineLore('liche-necromancy', 'Necromancy of the Liche', [
  ...FIRST_FIVE,
  livingHorror,
]);
export const apprenticeLore = defineLore('apprentice-necromancy', 'Necromancy of the apprentice', [
  ...FIRST_FIVE,
  deathVision,
]);

function taughtBy(spells: readonly string[]): string[] {
  return spells.map((id) => (id === livingHorror.id ? deathVision.id : id));
}

/** It comes before his lore among his rules, so that he has a spell before that would roll for one. */
export const apprentice: SpecialRule = special(
  'liches-apprentice',
  'Apprentice',
  'While the warband has its Liche he learns only spells that it knows, and starts with one of them. Its Living Horror teaches him Death Vision.',
  {
    ruling: 'He picks his first. For later ones he rolls until he gets one that it knows.',
    between: {
      spellsOpen: ({ members }) =>
        taughtBy(members.find(({ kind }) => kind === 'liche')?.spells ?? []),
    },
    beforeSetUp(who, battle, ctx) {
      const master = comradesOf(battle, who).find(({ card }) => card.kind === 'liche');
      const options = taughtBy(master?.spells ?? [])
        .filter((id) => apprenticeLore.spells.includes(spellOf(id)))
        .map((id) => ({ id, label: spellOf(id).name, worth: Number(id !== spellOfAwakening.id) }));
      if (who.spells.length > 0 || options.length === 0) return;
      const prompt = `Which of his master’s spells does ${who.card.name} know?`;
      who.spells = [choose(ctx, { side: who.side, rule: apprentice, prompt }, options).id];
    },
  },
);
