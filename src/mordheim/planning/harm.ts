import type { Warrior } from '../battle/battle.ts';
import type { ExactRing } from './exact.ts';

export const HARMS = ['unhurt', 'wounded', 'knockedDown', 'stunned', 'outOfAction'] as const;

/** The chance of each thing that some attacks can do to a warrior. He is `wounded` if he loses Wounds and nothing worse. */
export type Harm = Readonly<Record<(typeof HARMS)[number], number>>;

export const HARM_NAMES: Readonly<Record<keyof Harm, string>> = {
  unhurt: 'Unhurt',
  wounded: 'Wounded',
  knockedDown: 'Knocked down',
  stunned: 'Stunned',
  outOfAction: 'Out of action',
};

export function chanceOfHarm({ wounded, knockedDown, stunned, outOfAction }: Harm): number {
  return wounded + knockedDown + stunned + outOfAction;
}

function harmSince(before: Pick<Warrior, 'wounds' | 'posture'>, victim: Warrior): keyof Harm {
  const { place, posture, wounds } = victim;
  if (place === 'outOfAction') return place;
  if (posture !== before.posture && posture !== 'standing') return posture;
  return wounds < before.wounds ? 'wounded' : 'unhurt';
}

/** What `attack` does to the second warrior in a ring. */
export function harmIn({ ring, walk }: ExactRing, attack: () => void): Harm {
  const victim = ring.warriors[1]!;
  const before = { wounds: victim.wounds, posture: victim.posture };
  const { ways } = walk.survey(() => {
    attack();
    return harmSince(before, victim);
  });
  const harm = { unhurt: 0, wounded: 0, knockedDown: 0, stunned: 0, outOfAction: 0 };
  for (const { chance, value } of ways) harm[value] += chance;
  return harm;
}
