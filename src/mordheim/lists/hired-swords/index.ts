// One line for each pack, in the order of the alphabet.

export { dwarfTrollSlayer } from './dwarf-troll-slayer.ts';
export { elfRanger } from './elf-ranger.ts';
export { freelancer } from './freelancer.ts';
export { halflingScout } from './halfling-scout.ts';
export { ogreBodyguard } from './ogre-bodyguard.ts';
export { pitFighter } from './pit-fighter.ts';
export { warlock } from './warlock.ts';
