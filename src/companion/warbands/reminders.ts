import type { Battle } from '../../mordheim/battle/battle.ts';
import { charging } from '../../mordheim/battle/charging.ts';
import { fighting } from '../../mordheim/battle/combat.ts';
import { creaturesTurn } from '../../mordheim/battle/creatures.ts';
import { PHASES } from '../../mordheim/battle/scene.ts';
import { picking } from '../../mordheim/battle/shooting.ts';
import { rulesOf, type SpecialRule } from '../../mordheim/battle/special.ts';
import { namesOf, warriorsOf } from '../../mordheim/battle/warriors.ts';
import { NOBODY } from '../../table/scene.ts';
import { dueAmong, type Reminder } from '../guide.ts';
import { isPlayed } from './space.ts';

function isPlayersTurn({ side }: Battle): boolean {
  return side !== NOBODY;
}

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
  if (rule.turnStarts ?? rule.recoveryStarts) return PHASES.recovery;
  if (rule.afterSetUp && round === 0) return PHASES.setUp;
  if (rule.compulsoryMoves ?? rule.traits?.includes('frenzied')) return PHASES.moves;
  if (rule.shootingStarts) return PHASES.shooting;
  return (rule.combatStarts ?? rule.turnEnds) ? PHASES.combat : undefined;
}

/** The referee plays the Recovery phase as the turn opens, so what is left of it comes with Movement. */
function phasesOf({ stage }: Battle): string[] {
  return PHASES[stage] === PHASES.moves ? [PHASES.recovery, PHASES.moves] : [PHASES[stage]];
}

export function dueOf(battle: Battle, reminders: readonly Reminder<Battle>[]): Reminder[] {
  const warriors = battle.round === 0 ? battle.warriors : warriorsOf(battle, battle.side);
  const unplayed = warriors.flatMap((who) =>
    rulesOf(who).all.filter((rule) => !isPlayed(battle, rule, who)),
  );
  return phasesOf(battle).flatMap((phase) => {
    const theirs = [...new Set(unplayed)]
      .filter((rule) => phaseOf(rule, battle) === phase)
      .map((rule) => {
        const names = namesOf(warriors.filter(({ rules }) => rules.includes(rule.id)));
        return { phase, rule, text: `${rule.name}: ${names}.` };
      });
    return [...dueAmong(reminders, phase, battle), ...theirs];
  });
}
