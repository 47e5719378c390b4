import { fear, immuneToPsychology } from '../../../battle/psychology.ts';
import { SPIKED_GAUNTLET } from '../../hired-swords/pit-fighter.ts';
import { JAVELINS } from '../../items/hunting.ts';
import { large } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { DWARF, OGRE } from '../../races.ts';
import { idsIn } from '../../ready-made.ts';
import { heroes, leader, prices, row, skillLists, type Row } from '../../rows.ts';
import { pitFighter } from '../../skills/fighting.ts';
import { rare, ware } from '../../wares.ts';
import { dwarfs } from '../dwarfs/index.ts';
import { dwarf, dwarfAxe, hatesGreenskins } from '../dwarfs/rules.ts';
import { slayerSkills } from '../dwarfs/skills.ts';
import { MAN, VETERAN } from '../mercenaries.ts';
import { evade, grudgeAgainstElves, inThePit, trident } from './rules.ts';
import { pitSkills } from './skills.ts';

/** The list prices whole styles. `parts` are the prices that make the usual ones add up to those. */
function styled(kits: Readonly<Record<string, string>>, parts = {}): Partial<Row> {
  return {
    styles: Object.fromEntries(
      Object.entries(kits).map(([name, kit]) => [name, idsIn(`helmet ${kit}`)]),
    ),
    equipment: prices(`dagger helmet ${Object.values(kits).join(' ')}`, parts),
    skills: [pitFighter],
  };
}

const FIGHTER = styled({
  Orc: 'axe shield',
  Undead: 'spiked-gauntlet sword',
  Empire: 'double-handed-weapon light-armour',
  Chaos: 'flail shield light-armour',
});

const PURSUER = styled(
  {
    'Skink netter': 'trident net',
    'Skink guard': 'trident buckler',
    'Skink hunter': 'javelins net',
    'Skink skirmisher': 'javelins buckler',
    'Witch Elf': 'sword sword',
    'Witch Elf netter': 'spear net',
  },
  { trident: 10, javelins: 10, spear: 15 },
);

const BRUTE = 'dagger club axe sword flail spiked-gauntlet';
const GROMRIL = {
  'gromril-dagger': 6,
  'gromril-mace': 9,
  'gromril-hammer': 9,
  'gromril-axe': 15,
  'gromril-sword': 30,
  'gromril-flail': 45,
  'gromril-dwarf-axe': 45,
};

export const pitFighters = defineWarband({
  id: 'pit-fighters',
  name: 'Pit Fighters',
  source: 'Town Cryer 21, by Gert Joris and Stephanus Harburgh',
  grade: '1b',
  aka: ['Pitfighters'],
  tags: ['human'],
  hiresAs: ['mercenary'],
  hires: { never: ['elf-ranger'] },
  rules: [inThePit],
  skills: [pitSkills, slayerSkills],
  items: [
    ware(trident, { ...rare(7), only: ['list:pit-fighters'] }),
    JAVELINS,
    SPIKED_GAUNTLET,
    ...dwarfs.wares.filter(({ id }) => id.endsWith(dwarfAxe.id)),
  ],
  entries: [
    row('pit-king', 'Pit King', 80, '4 4 3 4 4 1 4 2 8', {
      emblem: 'imperial-crown',
      ...leader('C St Sp pit-fighters'),
      ...FIGHTER,
    }),
    row('pit-slayer', 'Troll Slayer', 50, '3 4 3 3 4 1 2 1 9', {
      emblem: 'battered-axe',
      aka: ['Dwarf Troll Slayer', 'Pit Fighter Troll Slayer'],
      ...heroes(1, 8, 'C St pit-fighters slayer'),
      race: DWARF,
      equipment: prices(`${BRUTE} dwarf-axe`, GROMRIL),
      atCreationOnly: Object.keys(GROMRIL),
      never: ['missile', 'armour'],
      rules: [dwarf, hatesGreenskins, immuneToPsychology, grudgeAgainstElves],
      skills: [pitFighter],
    }),
    row('pit-veteran', 'Pit Veteran', 35, '4 4 3 4 3 1 4 1 7', {
      emblem: 'barbute',
      aka: ['Veteran', 'Pit Fighter Veteran'],
      ...heroes(2, 8, 'C St Sp pit-fighters'),
      ...FIGHTER,
    }),
    row('pit-warrior', 'Pit Fighter', 35, VETERAN, { emblem: 'spiked-mace', ...FIGHTER }),
    row('pursuer', 'Pursuer', 25, MAN, { emblem: 'trident', max: 7, ...PURSUER, rules: [evade] }),
    row('pit-ogre', 'Ogre Pit Fighter', 165, '6 3 2 4 4 3 3 2 7', {
      emblem: 'brute',
      aka: ['Ogre'],
      max: 1,
      race: OGRE,
      equipment: prices(`${BRUTE} light helmet`),
      rules: [fear, large],
      skills: [pitFighter],
      slowLearner: true,
      promotedSkillLists: skillLists('C St pit-fighters'),
    }),
  ],
  readyMade: {
    name: 'Freed Gladiators',
    about: 'Few, armoured and deadly among the ruins.',
    units: [
      ['pit-king', 'King Varro', 'sword spiked-gauntlet helmet dagger'],
      ['pit-slayer', 'Snorri Ninelives', 'hammer hammer dagger'],
      ['pit-veteran', 'Scarred Ottla', 'sword spiked-gauntlet helmet dagger'],
      ['pit-veteran', 'The Anvil', 'sword spiked-gauntlet helmet dagger'],
      ['pit-ogre', 'Ogre', 'mace mace dagger', 'Grubgut'],
    ],
  },
});
