// `wyrdtable/kit/lists`: for a warband list or a hired sword of your own.
export { unbreakable } from '../mordheim/battle/leadership.ts';
export { fear, frenzy, immuneToPsychology } from '../mordheim/battle/psychology.ts';
export { stupidity } from '../mordheim/battle/stupidity.ts';
export { changeHit, changeInjury } from '../mordheim/lists/attacks.ts';
export { defineHiredSword, defineWarband } from '../mordheim/lists/club.ts';
export { item, skillList, special, spell } from '../mordheim/lists/define.ts';
export { hatredOf } from '../mordheim/lists/hatreds.ts';
export {
  animal,
  cannotRun,
  large,
  naturalWeapons,
  noExperience,
  small,
  unliving,
} from '../mordheim/lists/natures.ts';
export {
  DWARF,
  ELF,
  GOBLIN,
  HALFLING,
  HUMAN,
  OGRE,
  ORC,
  race,
  SKAVEN,
} from '../mordheim/lists/races.ts';
export { heroes, leader, prices, row, skillLists } from '../mordheim/lists/rows.ts';
export { lesserMagic } from '../mordheim/lists/spells/lesser.ts';
export { defineLore } from '../mordheim/lists/spells/lore.ts';
export { prayersOfSigmar } from '../mordheim/lists/spells/sigmar.ts';
export { rare, ware } from '../mordheim/lists/wares.ts';
