import type { Battle } from '../../mordheim/battle/battle.ts';
import { charging } from '../../mordheim/battle/charging.ts';
import { fighting } from '../../mordheim/battle/combat.ts';
import { creaturesTurn } from '../../mordheim/battle/creatures.ts';
import { routing } from '../../mordheim/battle/rout.ts';
import { PHASES } from '../../mordheim/battle/scene.ts';
import { picking } from '../../mordheim/battle/shooting.ts';
import { rulesOf, type SpecialRule } from '../../mordheim/battle/special.ts';
import { warriorsOf } from '../../mordheim/battle/warriors.ts';
import { namesOf } from '../../mordheim/real-table/telling.ts';
import { NOBODY } from '../../table/scene.ts';
import { dueAmong, type Reminder } from '../guide.ts';
import type { Turn } from './turn.ts';

export function isPlayersTurn({ side }: Battle): boolean {
  return side !== NOBODY;
}

export const ROUT_REMINDER: Reminder<Battle> = {
  phase: PHASES.recovery,
  rule: routing,
  text: 'A warband with heavy losses takes a Rout test first.',
  isPlayed: true,
};

export const COMMON_REMINDERS: readonly Reminder<Battle>[] = [
  {
    phase: PHASES.charges,
    rule: charging,
    text: 'Declare charges before any other move.',
    when: isPlayersTurn,
  },
  {
    phase: PHASES.moves,
    rule: creaturesTurn,
    text: 'In the creatures’ own turn, each charges or closes on the nearest warrior.',
    when: (battle) => !isPlayersTurn(battle),
  },
  { phase: PHASES.shooting, rule: picking, text: 'Shoot and cast spells.' },
  {
    phase: PHASES.combat,
    rule: fighting,
    text: 'Both sides fight. Tap a warrior who goes down, to mark it.',
  },
];

/** The phase in which a warrior's own rule is due, by the hooks that it has. */
function phaseOf(rule: SpecialRule, { round }: Battle): string | undefined {
  if (rule.turnStarts ?? rule.recoveryStarts ?? rule.traits?.includes('stupid'))
    return PHASES.recovery;
  if (rule.afterSetUp && round === 0) return PHASES.setUp;
  if (rule.compulsoryMoves ?? rule.traits?.includes('frenzied')) return PHASES.moves;
  if (rule.shootingStarts) return PHASES.shooting;
  return (rule.combatStarts ?? rule.turnEnds) ? PHASES.combat : undefined;
}

export function dueOf(battle: Battle, { conditions, reminders }: Turn): Reminder[] {
  const phase = PHASES[battle.stage];
  const warriors = battle.round === 0 ? battle.warriors : warriorsOf(battle, battle.side);
  const theirs = [...new Set(warriors.flatMap((who) => rulesOf(who).all))]
    .filter((rule) => !conditions.includes(rule) && !battle.rules.includes(rule.id))
    .filter((rule) => phaseOf(rule, battle) === phase)
    .map((rule) => {
      const names = namesOf(warriors.filter(({ rules }) => rules.includes(rule.id)));
      return { phase, rule, text: `${rule.name}: ${names}.` };
    });
  return [...dueAmong(reminders, phase, battle), ...theirs];
}
