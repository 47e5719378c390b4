import type { Warrior } from '../../battle/battle.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { isSpell } from '../../battle/spell.ts';
import { leaderOf } from '../../battle/warriors.ts';
import { special } from '../define.ts';
import { defineHiredSword, RULEBOOK } from '../pack.ts';
import { commonSkills, row } from '../rows.ts';
import { prayersOfSigmar } from '../spells/sigmar.ts';
import { WARHAMMERS } from '../warbands/sisters/index.ts';
import { righteousFury } from '../warbands/sisters/skills.ts';
import { knowingAll } from './personae.ts';

const NEVER = 7;

/** The roll that brings her, for each 50 points by which the warband is outmatched. */
const CALLS = [NEVER, 6, 5, 4, 3].map((needed) => ({
  needed,
  rule: special(
    `high-matriarch.${needed}`,
    'A plea for aid',
    needed === NEVER
      ? 'The enemy is too weak for her to come.'
      : `She comes to this battle on ${needed}+.`,
  ),
}));

function giveRank(who: Warrior, rank: 'leader' | 'hero'): void {
  Object.assign(who, { card: { ...who.card, rank } });
}

const highMatriarch: SpecialRule = special(
  'high-matriarch',
  'High Matriarch',
  'She asks no fee, leads the warband, and must be sought for each battle. She comes only against a higher rating: on a 6 for a difference of 50, 5+ for 100, 4+ for 150 and 3+ for 200.',
  {
    ruling:
      'The difference is from the strongest enemy, and leaves her out. For the underdog’s experience she counts, come or not. To a battle outside a campaign she always comes.',
    says: '{name} hears the plea for aid',
    outcomes: { passed: 'she comes', failed: 'she stays at the Rock' },
    beforeSetUp(who, battle, ctx) {
      if (!battle.warriors.includes(who)) return;
      const needed = CALLS.find(({ rule }) => who.rules.includes(rule.id))?.needed;
      const about = { rule: highMatriarch, side: who.side, facts: { name: who.card.name } };
      if (needed === NEVER) ctx.note({ ...about, outcome: 'failed' });
      if (needed === NEVER || (needed !== undefined && !ctx.dice.atLeast(needed, about))) {
        battle.warriors = battle.warriors.filter((other) => other !== who);
        return;
      }
      const leader = leaderOf(battle, who.owner);
      if (leader) giveRank(leader, 'hero');
      giveRank(who, 'leader');
    },
    between: {
      departs: 'returns',
      outmatched: (by) =>
        CALLS[Math.max(0, Math.min(CALLS.length - 1, Math.floor(by / 50)))]!.rule.id,
    },
  },
);

const handmaiden = special(
  'sigmars-handmaiden',
  'Sigmar’s handmaiden',
  '+2 to her rolls for prayers.',
  {
    modifies: (test) => (isSpell(test) && test.prayer ? 2 : 0),
  },
);

export const bertha = defineHiredSword({
  ...RULEBOOK,
  famous: true,
  warrior: row('bertha', 'Bertha Bestraufrung', 0, '4 5 3 4 4 2 4 3 10', {
    emblem: 'imperial-crown',
    aka: ['Bertha', 'Bertha Bestraufrung, High Matriarch'],
    skills: [...commonSkills('mighty-blow unstoppable-charge'), righteousFury],
    rules: [
      highMatriarch,
      handmaiden,
      prayersOfSigmar,
      knowingAll('every-prayer', 'Every prayer', prayersOfSigmar),
    ],
  }),
  serves: { only: ['list:sisters'] },
  upkeep: 0,
  rating: 105,
  kits: ['sigmarite-warhammer sigmarite-warhammer gromril-armour blessed-water holy-relic'],
  items: WARHAMMERS,
});
