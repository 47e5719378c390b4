import { immuneToPsychology } from '../../../battle/psychology.ts';
import { special } from '../../define.ts';
import { defineWarband } from '../../pack.ts';
import { REROLLS_LEADERSHIP } from '../../resolve.ts';
import { heroes, leader, row } from '../../rows.ts';
import { CLANSMAN, DWARF_AXES, DWARF_RULES, miners, outfitted, WARRIOR } from '../dwarfs/index.ts';
import { dwarfSkills, slayerSkills } from '../dwarfs/skills.ts';
import { extraHands, inscribing, minorRunes } from './runes.ts';

const stubborn = special(
  'longbeard-stubborn',
  'Stubborn',
  'He re-rolls his failed Leadership tests.',
  { ...REROLLS_LEADERSHIP, ruling: 'A Rout test is the warband’s, and is not re-rolled.' },
);

const BEARDLING = '3 3 2 3 4 1 2 1 8';

export const dwarfRangers = defineWarband({
  id: 'dwarf-rangers',
  name: 'Dwarf Rangers',
  source: 'Nemesis Crown, by the Nemesis Crown development team',
  grade: '1b',
  aka: ['Runic Rangers'],
  peoples: ['Dwarf'],
  tags: ['dwarf'],
  maxSize: 12,
  rules: [miners],
  skills: [dwarfSkills, slayerSkills],
  items: DWARF_AXES,
  entries: [
    row('runesmith', 'Runesmith', 85, '3 5 4 3 4 1 2 1 10', {
      emblem: 'magic-axe',
      ...leader('C Sh A St dwarfs'),
      ...WARRIOR,
      rules: [...DWARF_RULES, minorRunes, inscribing],
    }),
    row('apprentice-runesmith', 'Apprentice Runesmith', 40, BEARDLING, {
      emblem: 'warhammer',
      aka: ['Apprentice'],
      ...heroes(1, 0, 'C A St dwarfs'),
      ...WARRIOR,
      rules: [...DWARF_RULES, extraHands],
    }),
    row('troll-slayer', 'Troll Slayer', 50, CLANSMAN, {
      emblem: 'sharp-axe',
      aka: ['Slayer'],
      ...heroes(2, 8, 'C St dwarfs slayer'),
      ...WARRIOR,
      never: ['missile', 'armour'],
      rules: [...DWARF_RULES, immuneToPsychology],
    }),
    row('longbeard', 'Longbeard', 50, '3 5 3 3 4 1 3 1 9', {
      emblem: 'beard',
      max: 5,
      ...WARRIOR,
      rules: [...DWARF_RULES, stubborn],
    }),
    row('clansman', 'Clansman', 40, CLANSMAN, { emblem: 'dwarf-helmet', ...WARRIOR }),
    row('dwarf-crossbowman', 'Crossbowman', 40, CLANSMAN, {
      emblem: 'crossbow',
      max: 5,
      ...outfitted('dagger club axe sword crossbow light heavy shield helmet'),
    }),
    row('beardling', 'Beardling', 25, BEARDLING, { emblem: 'dwarf-face', ...WARRIOR }),
  ],
  readyMade: {
    name: 'Rangers of the Old Ways',
    about: 'A Runesmith and his hardy followers, who trust runes and crossbows.',
    units: [
      ['runesmith', 'Thorek Emberbrow', 'dwarf-axe hammer dagger'],
      ['apprentice-runesmith', 'Young Oddi', 'hammer dagger'],
      ['troll-slayer', 'Skalf', 'axe hammer dagger'],
      ['troll-slayer', 'Ketil Redcrest', 'axe hammer dagger'],
      ['dwarf-crossbowman', 'Quarrellers', 'dagger crossbow', 'Brokk, Dunri'],
      ['beardling', 'Beardlings', 'hammer dagger', 'Hami, Lofar, Vigg'],
    ],
  },
});
