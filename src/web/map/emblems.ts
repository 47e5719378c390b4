import swordman from '@iconify-icons/game-icons/swordman';
import { emblemNameOf } from '../../mordheim/lists/known.ts';
import { EMBLEM_ICONS } from './emblem-icons.ts';
import type { Icon } from './Glyph.tsx';

/** Creatures and troops, which belong to no warband's pack. */
const OTHERS: Readonly<Record<string, string>> = {
  wardog: 'sitting-dog',
  'giant-spider': 'masked-spider',
  wyrm: 'sea-dragon',
  'daemon-slayer': 'dwarf-king',
  'dragon-slayer': 'dragon-head',
  'troll-slayer': 'sharp-axe',
  'brother-of-grimnir': 'magic-axe',
  'giant-slayer': 'dwarf-face',
  doomseeker: 'crossed-chains',
  'malakai-makaisson': 'dwarf-helmet',
  'goblin-hewer': 'crossed-axes',
  'slayer-pirate': 'crossed-pistols',
  'long-drong': 'pirate-captain',
  'garagrim-ironfist': 'war-axe',
  'ungrim-ironfist': 'imperial-crown',
  tyrant: 'crowned-skull',
  slaughtermaster: 'cauldron',
  bruiser: 'spiked-mace',
  butcher: 'meat-cleaver',
  hunter: 'harpoon-chain',
  sabretusk: 'saber-toothed-cat-head',
  bull: 'ogre',
  irongut: 'bone-mace',
  'gnoblar-fighter': 'goblin-head',
  'gnoblar-trapper': 'wolf-trap',
  leadbelcher: 'cannon',
  yhetee: 'ice-golem',
  scraplauncher: 'catapult',
  maneater: 'pirate-hat',
  gorger: 'bestial-fangs',
  slavegiant: 'giant',
};

function iconOf(kind: string): Icon | undefined {
  return EMBLEM_ICONS.get(emblemNameOf(kind) ?? OTHERS[kind] ?? '');
}

export function emblemOf(kind: string, otherwise = ''): Icon {
  return iconOf(kind) ?? iconOf(otherwise) ?? swordman;
}
