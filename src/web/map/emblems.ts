// Icons from game-icons.net, CC BY 3.0. One import each, so that only these are bundled.
import battleAxe from '@iconify-icons/game-icons/battle-axe';
import bestialFangs from '@iconify-icons/game-icons/bestial-fangs';
import blindfold from '@iconify-icons/game-icons/blindfold';
import boneMace from '@iconify-icons/game-icons/bone-mace';
import candleLight from '@iconify-icons/game-icons/candle-light';
import cannon from '@iconify-icons/game-icons/cannon';
import catapult from '@iconify-icons/game-icons/catapult';
import cauldron from '@iconify-icons/game-icons/cauldron';
import cometSpark from '@iconify-icons/game-icons/comet-spark';
import crestedHelmet from '@iconify-icons/game-icons/crested-helmet';
import crossbow from '@iconify-icons/game-icons/crossbow';
import crossedAxes from '@iconify-icons/game-icons/crossed-axes';
import crossedChains from '@iconify-icons/game-icons/crossed-chains';
import crossedSwords from '@iconify-icons/game-icons/crossed-swords';
import crownedSkull from '@iconify-icons/game-icons/crowned-skull';
import crystalWand from '@iconify-icons/game-icons/crystal-wand';
import curledTentacle from '@iconify-icons/game-icons/curled-tentacle';
import daemonSkull from '@iconify-icons/game-icons/daemon-skull';
import dragonHead from '@iconify-icons/game-icons/dragon-head';
import dwarfFace from '@iconify-icons/game-icons/dwarf-face';
import dwarfHelmet from '@iconify-icons/game-icons/dwarf-helmet';
import dwarfKing from '@iconify-icons/game-icons/dwarf-king';
import flail from '@iconify-icons/game-icons/flail';
import giant from '@iconify-icons/game-icons/giant';
import goblinHead from '@iconify-icons/game-icons/goblin-head';
import harpoonChain from '@iconify-icons/game-icons/harpoon-chain';
import hood from '@iconify-icons/game-icons/hood';
import hoodedAssassin from '@iconify-icons/game-icons/hooded-assassin';
import hound from '@iconify-icons/game-icons/hound';
import iceGolem from '@iconify-icons/game-icons/ice-golem';
import ironMask from '@iconify-icons/game-icons/iron-mask';
import magicAxe from '@iconify-icons/game-icons/magic-axe';
import maskedSpider from '@iconify-icons/game-icons/masked-spider';
import meatCleaver from '@iconify-icons/game-icons/meat-cleaver';
import minotaur from '@iconify-icons/game-icons/minotaur';
import nunFace from '@iconify-icons/game-icons/nun-face';
import ogre from '@iconify-icons/game-icons/ogre';
import pilgrimHat from '@iconify-icons/game-icons/pilgrim-hat';
import pirateHat from '@iconify-icons/game-icons/pirate-hat';
import pitchfork from '@iconify-icons/game-icons/pitchfork';
import plainDagger from '@iconify-icons/game-icons/plain-dagger';
import raiseZombie from '@iconify-icons/game-icons/raise-zombie';
import rat from '@iconify-icons/game-icons/rat';
import saberToothedCatHead from '@iconify-icons/game-icons/saber-toothed-cat-head';
import seaDragon from '@iconify-icons/game-icons/sea-dragon';
import seatedMouse from '@iconify-icons/game-icons/seated-mouse';
import shuriken from '@iconify-icons/game-icons/shuriken';
import skullStaff from '@iconify-icons/game-icons/skull-staff';
import spade from '@iconify-icons/game-icons/spade';
import spikedMace from '@iconify-icons/game-icons/spiked-mace';
import swordman from '@iconify-icons/game-icons/swordman';
import thorHammer from '@iconify-icons/game-icons/thor-hammer';
import torch from '@iconify-icons/game-icons/torch';
import tripleClaws from '@iconify-icons/game-icons/triple-claws';
import vampireDracula from '@iconify-icons/game-icons/vampire-dracula';
import visoredHelm from '@iconify-icons/game-icons/visored-helm';
import warhammer from '@iconify-icons/game-icons/warhammer';
import warlockHood from '@iconify-icons/game-icons/warlock-hood';
import wolfHead from '@iconify-icons/game-icons/wolf-head';
import wolfTrap from '@iconify-icons/game-icons/wolf-trap';
import type { Icon } from './Glyph.tsx';

const EMBLEMS: Readonly<Record<string, Icon>> = {
  captain: crestedHelmet,
  champion: visoredHelm,
  youngblood: plainDagger,
  warrior: battleAxe,
  marksman: crossbow,
  swordsman: crossedSwords,
  magister: warlockHood,
  possessed: daemonSkull,
  mutant: curledTentacle,
  brethren: hood,
  darksoul: ironMask,
  beastman: minotaur,
  'witch-hunter-captain': pilgrimHat,
  'witch-hunter': torch,
  'warrior-priest': warhammer,
  zealot: pitchfork,
  flagellant: flail,
  warhound: hound,
  matriarch: cometSpark,
  'sister-superior': thorHammer,
  augur: blindfold,
  sister: nunFace,
  novice: candleLight,
  vampire: vampireDracula,
  necromancer: skullStaff,
  dreg: spade,
  zombie: raiseZombie,
  ghoul: bestialFangs,
  'dire-wolf': wolfHead,
  'assassin-adept': hoodedAssassin,
  'eshin-sorcerer': crystalWand,
  'black-skaven': tripleClaws,
  'night-runner': shuriken,
  verminkin: rat,
  'giant-rat': seatedMouse,
  'rat-ogre': ogre,
  'giant-spider': maskedSpider,
  wyrm: seaDragon,
  'daemon-slayer': dwarfKing,
  'dragon-slayer': dragonHead,
  'troll-slayer': battleAxe,
  'brother-of-grimnir': magicAxe,
  'giant-slayer': dwarfFace,
  doomseeker: crossedChains,
  'malakai-makaisson': dwarfHelmet,
  'goblin-hewer': crossedAxes,
  tyrant: crownedSkull,
  slaughtermaster: cauldron,
  bruiser: spikedMace,
  butcher: meatCleaver,
  hunter: harpoonChain,
  sabretusk: saberToothedCatHead,
  bull: ogre,
  irongut: boneMace,
  'gnoblar-fighter': goblinHead,
  'gnoblar-trapper': wolfTrap,
  leadbelcher: cannon,
  yhetee: iceGolem,
  scraplauncher: catapult,
  maneater: pirateHat,
  gorger: bestialFangs,
  slavegiant: giant,
};

export function emblemOf(kind: string, otherwise = ''): Icon {
  return EMBLEMS[kind] ?? EMBLEMS[otherwise] ?? swordman;
}
