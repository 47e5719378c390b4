// One line for each pack, in the order of the alphabet.

export { amazons, amazonsOfLustria } from './amazons/index.ts';
export { averlanders } from './averlanders/index.ts';
export { beastmen } from './beastmen/index.ts';
export { blackOrcs } from './black-orcs.ts';
export { carnival } from './carnival/index.ts';
export { darkElves } from './dark-elves/index.ts';
export { dwarfRangers } from './dwarf-rangers/index.ts';
export { dwarfs } from './dwarfs/index.ts';
export { forestGoblins } from './forest-goblins.ts';
export { hochlandBandits } from './hochland-bandits/index.ts';
export { kislevites } from './kislevites/index.ts';
export { lizardmen } from './lizardmen/index.ts';
export { hungMarauders, kurganMarauders, norseMarauders } from './marauders/index.ts';
export { marienburg, middenheim, reikland } from './mercenaries.ts';
export { nightGoblins, webNightGoblins } from './night-goblins/index.ts';
export { norse } from './norse.ts';
export { orcs } from './orcs/index.ts';
export { ostlanders } from './ostlanders/index.ts';
export { pirates } from './pirates/index.ts';
export { pitFighters } from './pit-fighters/index.ts';
export { possessed } from './possessed.ts';
export { shadowWarriors } from './shadow-warriors/index.ts';
export { sisters } from './sisters/index.ts';
export { skaven } from './skaven/index.ts';
export { miragliano, remas, trantio } from './tileans.ts';
export { undead } from './undead/index.ts';
export { witchHunters } from './witch-hunters.ts';
