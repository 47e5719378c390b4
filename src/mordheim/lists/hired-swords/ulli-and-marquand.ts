import { bar } from '../../battle/actions.ts';
import type { Battle, Warrior } from '../../battle/battle.ts';
import { takeOffTable } from '../../battle/harm.ts';
import { isInCombat, spaceOf } from '../../battle/space.ts';
import type { SpecialRule } from '../../battle/special.ts';
import { isStanding, within } from '../../battle/warriors.ts';
import { comradesOf } from '../belongings.ts';
import { special } from '../define.ts';
import { ANNUAL, defineHiredSword, type HiredSwordSpec } from '../pack.ts';
import { commonSkills, row } from '../rows.ts';
import { wanderer } from './personae.ts';

const TOGETHER = 4;

function partnerOf(battle: Battle, who: Warrior): Warrior | undefined {
  return comradesOf(battle, who).find(
    (other) => other.id !== who.id && other.rules.includes(inseparable.id),
  );
}

const inseparable: SpecialRule = special(
  'inseparable',
  'Inseparable',
  `The two are hired together, and keep within ${TOGETHER}" of each other. If one is put out of action, the other drags him away.`,
  {
    ruling:
      'One who starts his turn farther off cannot charge or shoot, though he may charge if his partner is in combat. The survivor leaves the table at the start of the first turn in which he is standing and out of combat.',
    says: '{who} drags {whom} to safety',
    turnStarts(who, battle, ctx) {
      const whom = partnerOf(battle, who);
      if (who.side !== battle.side || !whom) return;
      if (whom.place === 'outOfAction') {
        if (!isStanding(who) || isInCombat(battle, ctx, who, inseparable)) return;
        ctx.note({ rule: inseparable, who, whom });
        takeOffTable(battle, ctx, who, 'fled');
      } else if (whom.place === 'table' && !spaceOf(ctx).isWithin(TOGETHER, who, whom)) {
        const reason = `too far from ${whom.card.name}`;
        bar(who, reason, 'shoot');
        if (!isInCombat(battle, ctx, whom, inseparable)) bar(who, reason, 'charge');
      }
    },
    objective(who, battle) {
      const goal = partnerOf(battle, who);
      return goal?.place === 'table' && !within(TOGETHER, who, goal)
        ? { goal, urgent: false }
        : undefined;
    },
  },
);

const bribery = special(
  'fistful-of-crowns',
  'A fistful of crowns',
  'Each player writes down a secret bid. At the start of a turn an enemy may show his: if it beats the hire fee and the employer’s bid together, the pair change sides. Whoever ends with them pays his bid, or they take its worth in equipment.',
  { playedAtTable: true },
);

const RULES = [inseparable, wanderer, bribery];

const TERMS = {
  ...ANNUAL,
  famous: true,
  serves: { not: ['tag:sigmarite', 'tag:orc'] },
  upkeep: 0,
  // The pair are 60.
  rating: 30,
} satisfies Partial<HiredSwordSpec>;

export const marquand = defineHiredSword({
  ...TERMS,
  warrior: row('marquand', 'Marquand', 30, '4 5 4 3 3 2 5 2 8', {
    emblem: 'two-coins',
    aka: ['Marquand Volker', 'Ulli & Marquand', 'Ulli and Marquand'],
    skills: commonSkills('step-aside knife-fighter lightning-reflexes'),
    rules: RULES,
  }),
  kits: ['sword throwing-knives light-armour'],
});

export const ulli = defineHiredSword({
  ...TERMS,
  warrior: row('ulli', 'Ulli', 0, '4 4 4 4 3 2 4 2 7', {
    emblem: 'thor-hammer',
    aka: ['Ulli Leitpold'],
    skills: commonSkills('strongman unstoppable-charge combat-master'),
    rules: RULES,
  }),
  follows: 'marquand',
  kits: ['double-handed-weapon light-armour'],
});
