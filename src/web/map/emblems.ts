import battleAxe from '@iconify-icons/game-icons/battle-axe';
import crestedHelmet from '@iconify-icons/game-icons/crested-helmet';
import crossbow from '@iconify-icons/game-icons/crossbow';
import crossedSwords from '@iconify-icons/game-icons/crossed-swords';
import curledTentacle from '@iconify-icons/game-icons/curled-tentacle';
import daemonSkull from '@iconify-icons/game-icons/daemon-skull';
import hood from '@iconify-icons/game-icons/hood';
import ironMask from '@iconify-icons/game-icons/iron-mask';
import plainDagger from '@iconify-icons/game-icons/plain-dagger';
import ramProfile from '@iconify-icons/game-icons/ram-profile';
import swordman from '@iconify-icons/game-icons/swordman';
import visoredHelm from '@iconify-icons/game-icons/visored-helm';
import warlockHood from '@iconify-icons/game-icons/warlock-hood';
import { emblemNameOf } from '../../mordheim/lists/known.ts';
import type { Icon } from './Glyph.tsx';

/** Creatures and troops, which belong to no warband's pack. */
const OTHERS: Readonly<Record<string, string>> = {
  wardog: 'sitting-dog',
  'plague-cart': 'old-wagon',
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

/** The starter warbands' icons. The rest are most of a page's weight, and come with the other lists. */
const icons = new Map<string, Icon>(
  Object.entries({
    'battle-axe': battleAxe,
    'crested-helmet': crestedHelmet,
    crossbow: crossbow,
    'crossed-swords': crossedSwords,
    'curled-tentacle': curledTentacle,
    'daemon-skull': daemonSkull,
    hood: hood,
    'iron-mask': ironMask,
    'plain-dagger': plainDagger,
    'ram-profile': ramProfile,
    'visored-helm': visoredHelm,
    'warlock-hood': warlockHood,
  }),
);

export function addIcons(more: ReadonlyMap<string, Icon>): void {
  for (const [name, icon] of more) icons.set(name, icon);
}

function iconOf(kind: string): Icon | undefined {
  return icons.get(emblemNameOf(kind) ?? OTHERS[kind] ?? '');
}

export function emblemOf(kind: string, otherwise = ''): Icon {
  return iconOf(kind) ?? iconOf(otherwise) ?? swordman;
}
