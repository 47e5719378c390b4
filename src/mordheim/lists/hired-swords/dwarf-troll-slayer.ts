import { immuneToPsychology } from '../../battle/psychology.ts';
import { defineHiredSword, RULEBOOK } from '../pack.ts';
import { DWARF } from '../races.ts';
import { row, skillLists } from '../rows.ts';
import { dwarf } from '../warbands/dwarfs/rules.ts';
import { slayerSkills } from '../warbands/dwarfs/skills.ts';

export const dwarfTrollSlayer = defineHiredSword({
  ...RULEBOOK,
  place: 7,
  warrior: row('dwarf-troll-slayer', 'Dwarf Troll Slayer', 25, '3 4 3 3 4 1 2 1 9', {
    emblem: 'battered-axe',
    aka: ['Troll Slayer', 'Dwarf Slayer'],
    skillLists: skillLists('C St slayer'),
    race: DWARF,
    rules: [dwarf, immuneToPsychology],
  }),
  serves: { only: ['tag:mercenary', 'tag:witch-hunter'] },
  upkeep: 10,
  rating: 12,
  kits: ['axe axe', 'double-handed-weapon'],
  grudge: { race: 'elf', upkeep: 20 },
  skills: [slayerSkills],
});
