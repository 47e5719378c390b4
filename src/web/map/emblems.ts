// Icons from game-icons.net, CC BY 3.0. One import each, so that only these are bundled.
import axeSwing from '@iconify-icons/game-icons/axe-swing';
import batteredAxe from '@iconify-icons/game-icons/battered-axe';
import battleAxe from '@iconify-icons/game-icons/battle-axe';
import bearHead from '@iconify-icons/game-icons/bear-head';
import beard from '@iconify-icons/game-icons/beard';
import beerStein from '@iconify-icons/game-icons/beer-stein';
import bestialFangs from '@iconify-icons/game-icons/bestial-fangs';
import bleedingHeart from '@iconify-icons/game-icons/bleeding-heart';
import blindfold from '@iconify-icons/game-icons/blindfold';
import blunderbuss from '@iconify-icons/game-icons/blunderbuss';
import boneMace from '@iconify-icons/game-icons/bone-mace';
import bowArrow from '@iconify-icons/game-icons/bow-arrow';
import bowieKnife from '@iconify-icons/game-icons/bowie-knife';
import brute from '@iconify-icons/game-icons/brute';
import bullHorns from '@iconify-icons/game-icons/bull-horns';
import candleLight from '@iconify-icons/game-icons/candle-light';
import cannon from '@iconify-icons/game-icons/cannon';
import catapult from '@iconify-icons/game-icons/catapult';
import cauldron from '@iconify-icons/game-icons/cauldron';
import centaur from '@iconify-icons/game-icons/centaur';
import cometSpark from '@iconify-icons/game-icons/comet-spark';
import cookingPot from '@iconify-icons/game-icons/cooking-pot';
import crestedHelmet from '@iconify-icons/game-icons/crested-helmet';
import crossbow from '@iconify-icons/game-icons/crossbow';
import crossedAxes from '@iconify-icons/game-icons/crossed-axes';
import crossedChains from '@iconify-icons/game-icons/crossed-chains';
import crossedSabres from '@iconify-icons/game-icons/crossed-sabres';
import crossedSwords from '@iconify-icons/game-icons/crossed-swords';
import crownedSkull from '@iconify-icons/game-icons/crowned-skull';
import crystalWand from '@iconify-icons/game-icons/crystal-wand';
import curledTentacle from '@iconify-icons/game-icons/curled-tentacle';
import cyclops from '@iconify-icons/game-icons/cyclops';
import daemonSkull from '@iconify-icons/game-icons/daemon-skull';
import dragonHead from '@iconify-icons/game-icons/dragon-head';
import dwarfFace from '@iconify-icons/game-icons/dwarf-face';
import dwarfHelmet from '@iconify-icons/game-icons/dwarf-helmet';
import dwarfKing from '@iconify-icons/game-icons/dwarf-king';
import elfEar from '@iconify-icons/game-icons/elf-ear';
import flail from '@iconify-icons/game-icons/flail';
import fly from '@iconify-icons/game-icons/fly';
import furShirt from '@iconify-icons/game-icons/fur-shirt';
import gearHammer from '@iconify-icons/game-icons/gear-hammer';
import giant from '@iconify-icons/game-icons/giant';
import gluttonousSmile from '@iconify-icons/game-icons/gluttonous-smile';
import goat from '@iconify-icons/game-icons/goat';
import goblinHead from '@iconify-icons/game-icons/goblin-head';
import halberd from '@iconify-icons/game-icons/halberd';
import harpoonChain from '@iconify-icons/game-icons/harpoon-chain';
import hood from '@iconify-icons/game-icons/hood';
import hoodedAssassin from '@iconify-icons/game-icons/hooded-assassin';
import hornedHelm from '@iconify-icons/game-icons/horned-helm';
import hornedSkull from '@iconify-icons/game-icons/horned-skull';
import hound from '@iconify-icons/game-icons/hound';
import huntingHorn from '@iconify-icons/game-icons/hunting-horn';
import iceGolem from '@iconify-icons/game-icons/ice-golem';
import imp from '@iconify-icons/game-icons/imp';
import ironMask from '@iconify-icons/game-icons/iron-mask';
import jesterHat from '@iconify-icons/game-icons/jester-hat';
import magicAxe from '@iconify-icons/game-icons/magic-axe';
import maskedSpider from '@iconify-icons/game-icons/masked-spider';
import meatCleaver from '@iconify-icons/game-icons/meat-cleaver';
import minotaur from '@iconify-icons/game-icons/minotaur';
import mountains from '@iconify-icons/game-icons/mountains';
import mountedKnight from '@iconify-icons/game-icons/mounted-knight';
import musket from '@iconify-icons/game-icons/musket';
import nunFace from '@iconify-icons/game-icons/nun-face';
import ogre from '@iconify-icons/game-icons/ogre';
import orcHead from '@iconify-icons/game-icons/orc-head';
import pilgrimHat from '@iconify-icons/game-icons/pilgrim-hat';
import pirateHat from '@iconify-icons/game-icons/pirate-hat';
import pitchfork from '@iconify-icons/game-icons/pitchfork';
import plainDagger from '@iconify-icons/game-icons/plain-dagger';
import pointyHat from '@iconify-icons/game-icons/pointy-hat';
import raiseZombie from '@iconify-icons/game-icons/raise-zombie';
import ramProfile from '@iconify-icons/game-icons/ram-profile';
import rat from '@iconify-icons/game-icons/rat';
import saberToothedCatHead from '@iconify-icons/game-icons/saber-toothed-cat-head';
import seaDragon from '@iconify-icons/game-icons/sea-dragon';
import seatedMouse from '@iconify-icons/game-icons/seated-mouse';
import sharpAxe from '@iconify-icons/game-icons/sharp-axe';
import shinyApple from '@iconify-icons/game-icons/shiny-apple';
import shuriken from '@iconify-icons/game-icons/shuriken';
import sittingDog from '@iconify-icons/game-icons/sitting-dog';
import skullStaff from '@iconify-icons/game-icons/skull-staff';
import spade from '@iconify-icons/game-icons/spade';
import sparklingSabre from '@iconify-icons/game-icons/sparkling-sabre';
import spartanHelmet from '@iconify-icons/game-icons/spartan-helmet';
import spikedMace from '@iconify-icons/game-icons/spiked-mace';
import stagHead from '@iconify-icons/game-icons/stag-head';
import stoneSpear from '@iconify-icons/game-icons/stone-spear';
import strongMan from '@iconify-icons/game-icons/strong-man';
import swordman from '@iconify-icons/game-icons/swordman';
import thorHammer from '@iconify-icons/game-icons/thor-hammer';
import torch from '@iconify-icons/game-icons/torch';
import tribalMask from '@iconify-icons/game-icons/tribal-mask';
import tripleClaws from '@iconify-icons/game-icons/triple-claws';
import troll from '@iconify-icons/game-icons/troll';
import vampireDracula from '@iconify-icons/game-icons/vampire-dracula';
import visoredHelm from '@iconify-icons/game-icons/visored-helm';
import voodooDoll from '@iconify-icons/game-icons/voodoo-doll';
import warhammer from '@iconify-icons/game-icons/warhammer';
import warlockHood from '@iconify-icons/game-icons/warlock-hood';
import whip from '@iconify-icons/game-icons/whip';
import wolfHead from '@iconify-icons/game-icons/wolf-head';
import wolfHowl from '@iconify-icons/game-icons/wolf-howl';
import wolfTrap from '@iconify-icons/game-icons/wolf-trap';
import woodAxe from '@iconify-icons/game-icons/wood-axe';
import woodClub from '@iconify-icons/game-icons/wood-club';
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
  beastman: ramProfile,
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
  noble: dwarfKing,
  engineer: gearHammer,
  clansman: dwarfHelmet,
  thunderer: blunderbuss,
  beardling: dwarfFace,
  'orc-boss': hornedHelm,
  'orc-shaman': tribalMask,
  'big-un': axeSwing,
  'orc-boy': orcHead,
  goblin: goblinHead,
  'cave-squig': gluttonousSmile,
  troll: troll,
  sergeant: halberd,
  bergjaeger: huntingHorn,
  mountainguard: mountains,
  'averland-halfling': shinyApple,
  chieftain: hornedSkull,
  'beastman-shaman': voodooDoll,
  bestigor: bullHorns,
  centigor: centaur,
  ungor: stoneSpear,
  gor: goat,
  'chaos-warhound': wolfHowl,
  minotaur: minotaur,
  'carnival-master': jesterHat,
  brute: strongMan,
  'tainted-one': fly,
  'plague-bearer': cyclops,
  nurgling: imp,
  'druzhina-captain': crossedSabres,
  esaul: sparklingSabre,
  'bear-tamer': whip,
  youth: bowieKnife,
  cossack: furShirt,
  streltsi: musket,
  'trained-bear': bearHead,
  elder: beard,
  'blood-brother': bleedingHeart,
  'priest-of-taal': stagHead,
  kin: woodAxe,
  jaeger: bowArrow,
  ruffian: beerStein,
  ogre: woodClub,
  'pit-fighter': spartanHelmet,
  'ogre-bodyguard': brute,
  'halfling-scout': cookingPot,
  warlock: pointyHat,
  freelancer: mountedKnight,
  'elf-ranger': elfEar,
  'dwarf-troll-slayer': batteredAxe,
  wardog: sittingDog,
  'giant-spider': maskedSpider,
  wyrm: seaDragon,
  'daemon-slayer': dwarfKing,
  'dragon-slayer': dragonHead,
  'troll-slayer': sharpAxe,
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
