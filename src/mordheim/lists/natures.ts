import { defineSpecialRule } from '../battle/special.ts';

// Rules that several warbands' creatures share.

export const animal = defineSpecialRule({
  id: 'animal',
  name: 'Animal',
  explanation:
    'Carries nothing, cannot climb, fights unarmed with no penalty and gains no experience.',
  traits: ['animal', 'naturalWeapons', 'noExperience'],
});

export const naturalWeapons = defineSpecialRule({
  id: 'natural-weapons',
  name: 'Natural weapons',
  explanation: 'Uses no weapons or armour, and fights unarmed with no penalty.',
  traits: ['naturalWeapons'],
});

export const noExperience = defineSpecialRule({
  id: 'no-experience',
  name: 'Never learns',
  explanation: 'Gains no experience.',
  traits: ['noExperience'],
});

export const large = defineSpecialRule({
  id: 'LARGE-1',
  name: 'Large target',
  explanation:
    'Anyone who can see him may shoot at him, even if he is not the closest, with +1 to hit.',
  traits: ['large'],
});

export const small = defineSpecialRule({
  id: 'small',
  name: 'Small',
  explanation: 'Light enough on its feet to spring fewer traps.',
  traits: ['small'],
});

export const unliving = defineSpecialRule({
  id: 'undead',
  name: 'Undead',
  explanation:
    'Causes fear, is immune to psychology and poison, and feels no pain: a stunned result only knocks him down.',
  traits: ['undead', 'causesFear', 'immuneToPsychology', 'immuneToPoison'],
  avoids: ({ kind }) => kind === 'stun',
});

export const cannotRun = defineSpecialRule({
  id: 'cannot-run',
  name: 'Cannot run',
  explanation: 'Never runs, but charges as normal.',
  forbids: (action) => (action === 'run' ? 'never runs' : undefined),
});
