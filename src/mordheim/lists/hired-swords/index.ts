// One line for each pack, in the order of the alphabet.

export { aenur } from './aenur.ts';
export { arabianMerchant } from './arabian-merchant/index.ts';
export { beastHunter } from './beast-hunter.ts';
export { bertha } from './bertha.ts';
export { dwarfTrollSlayer } from './dwarf-troll-slayer.ts';
export { elfRanger } from './elf-ranger.ts';
export { freelancer } from './freelancer.ts';
export { halflingScout } from './halfling-scout.ts';
export { highwayman } from './highwayman.ts';
export { imperialAssassin } from './imperial-assassin.ts';
export { johann } from './johann.ts';
export { marianna } from './marianna.ts';
export { nicodemus } from './nicodemus.ts';
export { ogreBodyguard } from './ogre-bodyguard.ts';
export { pitFighter } from './pit-fighter.ts';
export { roadwarden } from './roadwarden.ts';
export { tileanMarksman } from './tilean-marksman.ts';
export { marquand, ulli } from './ulli-and-marquand.ts';
export { veskit } from './veskit.ts';
export { warlock } from './warlock.ts';
