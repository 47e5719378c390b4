import type { Warrior } from '../battle/battle.ts';
import { defineHatred } from '../battle/psychology.ts';
import { has } from '../battle/special.ts';
import { special } from './define.ts';

// What the Elves of several packs share.

export const excellentSight = special(
  'excellent-sight',
  'Excellent sight',
  'He finds the hidden at twice his Initiative in inches.',
  { traits: ['elf', 'keenEyed'] },
);

export const powerfulBuild = special(
  'powerful-build',
  'Powerful Build',
  'He may learn Strength skills. No wizard has it, and at most two in a warband.',
  { not: ['trait:wizard'], most: 2, between: { amends: { skillLists: ['strength'] } } },
);

export function isDarkElf(warrior: Warrior): boolean {
  return has(warrior, 'elf:dark');
}

/** It is also what makes a warrior a Dark Elf. */
export const kindredHatred = defineHatred(
  { id: 'kindred-hatred', name: 'Kindred hatred', whom: 'High Elves, hired or not' },
  (enemy) => has(enemy, 'elf') && !isDarkElf(enemy),
  { traits: ['elf:dark'], ruling: 'Every Elf who is no Dark Elf counts as one.' },
);
