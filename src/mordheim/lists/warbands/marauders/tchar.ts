import { choose } from '../../../../engine/context.ts';
import { definePart } from '../../../../engine/rule.ts';
import { CHARACTERISTICS } from '../../../../warhammer/profile.ts';
import type { Battle, Referee, Warrior } from '../../../battle/battle.ts';
import { addEffect, hasEffect } from '../../../battle/effects.ts';
import { award, isHero } from '../../../battle/experience.ts';
import { rollToCast, whyNotCast } from '../../../battle/magic.ts';
import { rulesOf, specialRule } from '../../../battle/special.ts';
import { isSpell, type Casting, type Spell } from '../../../battle/spell.ts';
import { onTable } from '../../../battle/warriors.ts';
import { spell } from '../../define.ts';
import { LISTS } from '../../known.ts';
import { defineLore, isLore } from '../../spells/lore.ts';
import { inCastersTurn, outsideBattle } from '../../spells/patterns.ts';
import {
  endSpell,
  onSelf,
  smite,
  tell,
  whyNotEnemy,
  worthInAFight,
  worthOfHits,
} from '../../spells/workings.ts';
import { clearBoons, grantBoon, withBoons } from './boons.ts';
import { claim, CLAIMED, HORROR } from './summoning.ts';

/** A card shows it only once it is no longer what his kind starts with. */
function experienceOf({ sides }: Battle, { card, owner }: Warrior): number {
  const entries = LISTS[sides[owner]?.list ?? '']?.entries;
  return card.experience ?? entries?.find(({ kind }) => kind === card.kind)?.experience ?? 0;
}

const BEFORE = outsideBattle('it is used before the battle');

const blessing: Spell = spell(
  'tchars-blessing',
  'Tchar’s Blessing',
  0,
  'Before the battle he may give up casting for all of it. Unless he is put out of action, he then earns D3 experience.',
  {
    ...BEFORE,
    says: '{who} has meditated on Tchar',
    forbids: (action) => (action === 'cast' ? 'meditating on Tchar' : undefined),
    afterBattle: (who, _, ctx) =>
      award(ctx, who, blessing.name, ctx.dice.d3({ rule: blessing, who })),
  },
);

/** The spells in force, but for those that only wait for their moment. */
function enchantmentsOf(battle: Battle): { on: Warrior; spell: Spell; by: string | null }[] {
  return onTable(battle).flatMap((on) =>
    on.effects.flatMap(({ rule: id, by }) => {
      const rule = specialRule(id);
      return isSpell(rule) && !rule.prayer && !rule.afterSetUp ? { on, spell: rule, by } : [];
    }),
  );
}

const dispel: Spell = spell('dispel-magic', 'Dispel Magic', 7, 'Every spell in force ends.', {
  ruling: 'Prayers and runes are not spells.',
  parts: true,
  aim: 'self',
  range: 0,
  whyNot: ({ battle }) =>
    enchantmentsOf(battle).length === 0 ? 'no spell is in force' : undefined,
  worth({ battle, caster }) {
    const isOurs = (by: string | null): boolean =>
      battle.warriors.some(({ id, side }) => id === by && side === caster.side);
    return enchantmentsOf(battle).reduce((sum, { by }) => sum + (isOurs(by) ? -0.3 : 0.3), 0);
  },
  cast({ battle }, ctx) {
    for (const { on, spell: ended } of enchantmentsOf(battle)) {
      endSpell(battle, ctx, ended, on);
      ended.lapses?.(on, battle, ctx);
    }
  },
});

const foresight: Spell = spell(
  'foresight',
  'Foresight',
  10,
  'It is tried once, before the battle. A random Hero of an enemy warband misses the battle, unless he casts spells or prayers.',
  {
    ...BEFORE,
    says: '{who} tries {spell}',
    outcomes: { passed: 'it works', failed: 'nothing happens' },
  },
);

const waylaid = definePart(foresight, 'victim', undefined, {
  misses: '{name} never reaches the battle',
  immune: '{name} sees it coming, and is not put off',
});

function foresee(battle: Battle, ctx: Referee, seer: Warrior): void {
  const heroesOf = (side: number): Warrior[] =>
    battle.warriors.filter((each) => each.owner === side && isHero(each));
  const options = battle.sides.flatMap(({ name }, side) =>
    side !== seer.owner && heroesOf(side).length > 0 ? { id: String(side), label: name, side } : [],
  );
  if (options.length === 0 || !rollToCast(ctx, seer, foresight, foresight)) return;
  const { side } = choose(
    ctx,
    { side: seer.side, rule: foresight, prompt: 'Which warband?' },
    options,
  );
  const victim = ctx.dice.draw(heroesOf(side), 1, { rule: waylaid, side })[0]!;
  const isImmune = rulesOf(victim).all.some(isLore);
  ctx.note({
    rule: waylaid,
    side,
    outcome: isImmune ? 'immune' : 'misses',
    facts: { name: victim.card.name },
  });
  if (!isImmune) battle.warriors = battle.warriors.filter((other) => other !== victim);
}

/** The two rituals that come before a battle. */
export function readPortents(seer: Warrior, battle: Battle, ctx: Referee): void {
  if (!battle.warriors.includes(seer)) return;
  if (
    seer.spells.includes(foresight.id) &&
    whyNotCast(battle, { ...seer, place: 'table' }, foresight) === undefined
  )
    foresee(battle, ctx, seer);
  if (!seer.spells.includes(blessing.id)) return;
  const hasBetter = seer.spells.some((id) => id === wrath.id || id === slave.id);
  const prompt = `${seer.card.name} may cast nothing in this battle, for D3 experience.`;
  const { id } = choose(ctx, { side: seer.side, rule: blessing, prompt }, [
    { id: 'pray', label: blessing.name, worth: hasBetter ? 0 : 1 },
    { id: 'cast', label: 'Cast as usual', worth: 0.5 },
  ]);
  if (id === 'pray') addEffect(battle, seer, blessing);
}

function judged({ battle, caster, target }: Casting): { victim: Warrior; strength: number } {
  const lead = experienceOf(battle, caster) - experienceOf(battle, target);
  return { victim: lead < 0 ? caster : target, strength: Math.min(10, Math.abs(lead)) };
}

const wrath: Spell = spell(
  'wrath-of-the-great-eagle',
  'Wrath of the Great Eagle',
  9,
  'Of the caster and an enemy within 12", the less experienced takes a hit at a Strength of the difference, up to 10.',
  {
    aim: 'model',
    range: 12,
    whyNot: (casting) =>
      whyNotEnemy(casting) ??
      (judged(casting).strength === 0 ? 'they have the same experience' : undefined),
    worth: (casting) => worthOfHits(casting, judged(casting).victim, judged(casting).strength),
    cast(casting, ctx) {
      const { victim, strength } = judged(casting);
      smite(ctx, wrath, casting, victim, { strength });
    },
  },
);

function rewardsOf({ battle, caster }: Casting): number {
  return Math.floor(experienceOf(battle, caster) / 10);
}

const reward: Spell = spell(
  'tchars-reward',
  'Tchar’s Reward',
  8,
  'Until his next shooting phase he has +1 to a different characteristic for every 10 of his experience.',
  {
    ...onSelf(() => reward, worthInAFight),
    whyNot(casting) {
      if (hasEffect(casting.caster, reward)) return 'it is already in force';
      return rewardsOf(casting) === 0 ? 'he has under 10 experience' : undefined;
    },
    cast(casting, ctx) {
      const { battle, caster } = casting;
      clearBoons(caster, reward);
      addEffect(battle, caster, reward, caster);
      for (let left = rewardsOf(casting); left > 0; left--)
        grantBoon(battle, ctx, caster, reward, CHARACTERISTICS);
      tell(ctx, reward, caster, 'holds');
    },
    profile: (profile, who) => withBoons(profile, who, reward),
    shootingStarts: inCastersTurn(() => reward),
  },
);

const slave: Spell = spell(
  'slave-to-chaos',
  'Slave to Chaos',
  9,
  `An enemy within 12" takes a Strength 2 hit, with no armour save. If it puts him out of action, a Horror may take his place. ${CLAIMED}`,
  {
    aim: 'model',
    range: 12,
    whyNot: whyNotEnemy,
    worth: (casting) => 1.2 * worthOfHits(casting, casting.target, 2),
    cast(casting, ctx) {
      const { battle, caster, target } = casting;
      smite(ctx, slave, casting, target, { strength: 2, ignoresArmour: true });
      if (target.place === 'outOfAction') claim(battle, ctx, caster, target, HORROR);
    },
  },
);

export const tcharRituals = defineLore('tchar-rituals', 'Tchar Rituals', [
  blessing,
  dispel,
  foresight,
  wrath,
  reward,
  slave,
]);
