// Icons from game-icons.net, CC BY 3.0. One import each, so that only these are bundled.
import anchor from '@iconify-icons/game-icons/anchor';
import axeSwing from '@iconify-icons/game-icons/axe-swing';
import bandit from '@iconify-icons/game-icons/bandit';
import barbute from '@iconify-icons/game-icons/barbute';
import batteredAxe from '@iconify-icons/game-icons/battered-axe';
import battleAxe from '@iconify-icons/game-icons/battle-axe';
import bearHead from '@iconify-icons/game-icons/bear-head';
import beard from '@iconify-icons/game-icons/beard';
import beerStein from '@iconify-icons/game-icons/beer-stein';
import bestialFangs from '@iconify-icons/game-icons/bestial-fangs';
import blackKnightHelm from '@iconify-icons/game-icons/black-knight-helm';
import bleedingHeart from '@iconify-icons/game-icons/bleeding-heart';
import blindfold from '@iconify-icons/game-icons/blindfold';
import blunderbuss from '@iconify-icons/game-icons/blunderbuss';
import boar from '@iconify-icons/game-icons/boar';
import boneMace from '@iconify-icons/game-icons/bone-mace';
import bookCover from '@iconify-icons/game-icons/book-cover';
import bowArrow from '@iconify-icons/game-icons/bow-arrow';
import bowieKnife from '@iconify-icons/game-icons/bowie-knife';
import brute from '@iconify-icons/game-icons/brute';
import bullHorns from '@iconify-icons/game-icons/bull-horns';
import candleLight from '@iconify-icons/game-icons/candle-light';
import cannon from '@iconify-icons/game-icons/cannon';
import catapult from '@iconify-icons/game-icons/catapult';
import cauldron from '@iconify-icons/game-icons/cauldron';
import centaur from '@iconify-icons/game-icons/centaur';
import cloakDagger from '@iconify-icons/game-icons/cloak-dagger';
import cometSpark from '@iconify-icons/game-icons/comet-spark';
import cookingPot from '@iconify-icons/game-icons/cooking-pot';
import crestedHelmet from '@iconify-icons/game-icons/crested-helmet';
import crossbow from '@iconify-icons/game-icons/crossbow';
import crossedAxes from '@iconify-icons/game-icons/crossed-axes';
import crossedChains from '@iconify-icons/game-icons/crossed-chains';
import crossedPistols from '@iconify-icons/game-icons/crossed-pistols';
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
import eagleHead from '@iconify-icons/game-icons/eagle-head';
import egyptianProfile from '@iconify-icons/game-icons/egyptian-profile';
import elfEar from '@iconify-icons/game-icons/elf-ear';
import feather from '@iconify-icons/game-icons/feather';
import fire from '@iconify-icons/game-icons/fire';
import flail from '@iconify-icons/game-icons/flail';
import fly from '@iconify-icons/game-icons/fly';
import furShirt from '@iconify-icons/game-icons/fur-shirt';
import gearHammer from '@iconify-icons/game-icons/gear-hammer';
import ghost from '@iconify-icons/game-icons/ghost';
import giant from '@iconify-icons/game-icons/giant';
import gluttonousSmile from '@iconify-icons/game-icons/gluttonous-smile';
import goat from '@iconify-icons/game-icons/goat';
import goblinHead from '@iconify-icons/game-icons/goblin-head';
import halberd from '@iconify-icons/game-icons/halberd';
import harp from '@iconify-icons/game-icons/harp';
import harpoonChain from '@iconify-icons/game-icons/harpoon-chain';
import holyGrail from '@iconify-icons/game-icons/holy-grail';
import hood from '@iconify-icons/game-icons/hood';
import hoodedAssassin from '@iconify-icons/game-icons/hooded-assassin';
import hoodedFigure from '@iconify-icons/game-icons/hooded-figure';
import hornedHelm from '@iconify-icons/game-icons/horned-helm';
import hornedSkull from '@iconify-icons/game-icons/horned-skull';
import horseHead from '@iconify-icons/game-icons/horse-head';
import hound from '@iconify-icons/game-icons/hound';
import huntingHorn from '@iconify-icons/game-icons/hunting-horn';
import iceGolem from '@iconify-icons/game-icons/ice-golem';
import imp from '@iconify-icons/game-icons/imp';
import imperialCrown from '@iconify-icons/game-icons/imperial-crown';
import ironMask from '@iconify-icons/game-icons/iron-mask';
import jesterHat from '@iconify-icons/game-icons/jester-hat';
import katana from '@iconify-icons/game-icons/katana';
import lizardman from '@iconify-icons/game-icons/lizardman';
import magicAxe from '@iconify-icons/game-icons/magic-axe';
import maskedSpider from '@iconify-icons/game-icons/masked-spider';
import meatCleaver from '@iconify-icons/game-icons/meat-cleaver';
import mining from '@iconify-icons/game-icons/mining';
import minotaur from '@iconify-icons/game-icons/minotaur';
import mountains from '@iconify-icons/game-icons/mountains';
import mountedKnight from '@iconify-icons/game-icons/mounted-knight';
import mummyHead from '@iconify-icons/game-icons/mummy-head';
import mushroom from '@iconify-icons/game-icons/mushroom';
import musket from '@iconify-icons/game-icons/musket';
import nunFace from '@iconify-icons/game-icons/nun-face';
import ogre from '@iconify-icons/game-icons/ogre';
import oldWagon from '@iconify-icons/game-icons/old-wagon';
import orcHead from '@iconify-icons/game-icons/orc-head';
import pilgrimHat from '@iconify-icons/game-icons/pilgrim-hat';
import pirateCaptain from '@iconify-icons/game-icons/pirate-captain';
import pirateHat from '@iconify-icons/game-icons/pirate-hat';
import pitchfork from '@iconify-icons/game-icons/pitchfork';
import plagueDoctorProfile from '@iconify-icons/game-icons/plague-doctor-profile';
import plainDagger from '@iconify-icons/game-icons/plain-dagger';
import pointyHat from '@iconify-icons/game-icons/pointy-hat';
import prayer from '@iconify-icons/game-icons/prayer';
import raiseZombie from '@iconify-icons/game-icons/raise-zombie';
import ramProfile from '@iconify-icons/game-icons/ram-profile';
import rat from '@iconify-icons/game-icons/rat';
import reptileTail from '@iconify-icons/game-icons/reptile-tail';
import robberMask from '@iconify-icons/game-icons/robber-mask';
import saberToothedCatHead from '@iconify-icons/game-icons/saber-toothed-cat-head';
import scorpion from '@iconify-icons/game-icons/scorpion';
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
import spears from '@iconify-icons/game-icons/spears';
import spikedMace from '@iconify-icons/game-icons/spiked-mace';
import stagHead from '@iconify-icons/game-icons/stag-head';
import stoneSpear from '@iconify-icons/game-icons/stone-spear';
import strongMan from '@iconify-icons/game-icons/strong-man';
import swordman from '@iconify-icons/game-icons/swordman';
import thorHammer from '@iconify-icons/game-icons/thor-hammer';
import thrownKnife from '@iconify-icons/game-icons/thrown-knife';
import torch from '@iconify-icons/game-icons/torch';
import tribalMask from '@iconify-icons/game-icons/tribal-mask';
import trident from '@iconify-icons/game-icons/trident';
import tripleClaws from '@iconify-icons/game-icons/triple-claws';
import troll from '@iconify-icons/game-icons/troll';
import turban from '@iconify-icons/game-icons/turban';
import twoCoins from '@iconify-icons/game-icons/two-coins';
import vampireDracula from '@iconify-icons/game-icons/vampire-dracula';
import vikingHelmet from '@iconify-icons/game-icons/viking-helmet';
import visoredHelm from '@iconify-icons/game-icons/visored-helm';
import voodooDoll from '@iconify-icons/game-icons/voodoo-doll';
import warAxe from '@iconify-icons/game-icons/war-axe';
import warhammer from '@iconify-icons/game-icons/warhammer';
import warlockHood from '@iconify-icons/game-icons/warlock-hood';
import whip from '@iconify-icons/game-icons/whip';
import witchFace from '@iconify-icons/game-icons/witch-face';
import wizardFace from '@iconify-icons/game-icons/wizard-face';
import wolfHead from '@iconify-icons/game-icons/wolf-head';
import wolfHowl from '@iconify-icons/game-icons/wolf-howl';
import wolfTrap from '@iconify-icons/game-icons/wolf-trap';
import woodAxe from '@iconify-icons/game-icons/wood-axe';
import woodClub from '@iconify-icons/game-icons/wood-club';
import type { Icon } from './Glyph.tsx';

/** What a list picks its emblems from. Lists share them, so that a new list adds no weight. */
export const EMBLEM_ICONS: ReadonlyMap<string, Icon> = new Map(
  Object.entries({
    anchor,
    'axe-swing': axeSwing,
    bandit,
    barbute,
    'battered-axe': batteredAxe,
    'battle-axe': battleAxe,
    'bear-head': bearHead,
    beard,
    'beer-stein': beerStein,
    'bestial-fangs': bestialFangs,
    'black-knight-helm': blackKnightHelm,
    'bleeding-heart': bleedingHeart,
    blindfold,
    blunderbuss,
    boar,
    'bone-mace': boneMace,
    'book-cover': bookCover,
    'bow-arrow': bowArrow,
    'bowie-knife': bowieKnife,
    brute,
    'bull-horns': bullHorns,
    'candle-light': candleLight,
    cannon,
    catapult,
    cauldron,
    centaur,
    'cloak-dagger': cloakDagger,
    'comet-spark': cometSpark,
    'cooking-pot': cookingPot,
    'crested-helmet': crestedHelmet,
    crossbow,
    'crossed-axes': crossedAxes,
    'crossed-chains': crossedChains,
    'crossed-pistols': crossedPistols,
    'crossed-sabres': crossedSabres,
    'crossed-swords': crossedSwords,
    'crowned-skull': crownedSkull,
    'crystal-wand': crystalWand,
    'curled-tentacle': curledTentacle,
    cyclops,
    'daemon-skull': daemonSkull,
    'dragon-head': dragonHead,
    'dwarf-face': dwarfFace,
    'dwarf-helmet': dwarfHelmet,
    'dwarf-king': dwarfKing,
    'eagle-head': eagleHead,
    'egyptian-profile': egyptianProfile,
    'elf-ear': elfEar,
    feather,
    fire,
    flail,
    fly,
    'fur-shirt': furShirt,
    'gear-hammer': gearHammer,
    ghost,
    giant,
    'gluttonous-smile': gluttonousSmile,
    goat,
    'goblin-head': goblinHead,
    halberd,
    harp,
    'harpoon-chain': harpoonChain,
    'holy-grail': holyGrail,
    hood,
    'hooded-assassin': hoodedAssassin,
    'hooded-figure': hoodedFigure,
    'horned-helm': hornedHelm,
    'horned-skull': hornedSkull,
    'horse-head': horseHead,
    hound,
    'hunting-horn': huntingHorn,
    'ice-golem': iceGolem,
    imp,
    'imperial-crown': imperialCrown,
    'iron-mask': ironMask,
    'jester-hat': jesterHat,
    katana,
    lizardman,
    'magic-axe': magicAxe,
    'masked-spider': maskedSpider,
    'meat-cleaver': meatCleaver,
    mining,
    minotaur,
    mountains,
    'mounted-knight': mountedKnight,
    'mummy-head': mummyHead,
    mushroom,
    musket,
    'nun-face': nunFace,
    ogre,
    'old-wagon': oldWagon,
    'orc-head': orcHead,
    'pilgrim-hat': pilgrimHat,
    'pirate-captain': pirateCaptain,
    'pirate-hat': pirateHat,
    pitchfork,
    'plague-doctor-profile': plagueDoctorProfile,
    'plain-dagger': plainDagger,
    'pointy-hat': pointyHat,
    prayer,
    'raise-zombie': raiseZombie,
    'ram-profile': ramProfile,
    rat,
    'reptile-tail': reptileTail,
    'robber-mask': robberMask,
    'saber-toothed-cat-head': saberToothedCatHead,
    scorpion,
    'sea-dragon': seaDragon,
    'seated-mouse': seatedMouse,
    'sharp-axe': sharpAxe,
    'shiny-apple': shinyApple,
    shuriken,
    'sitting-dog': sittingDog,
    'skull-staff': skullStaff,
    spade,
    'sparkling-sabre': sparklingSabre,
    'spartan-helmet': spartanHelmet,
    spears,
    'spiked-mace': spikedMace,
    'stag-head': stagHead,
    'stone-spear': stoneSpear,
    'strong-man': strongMan,
    swordman,
    'thor-hammer': thorHammer,
    'thrown-knife': thrownKnife,
    torch,
    'tribal-mask': tribalMask,
    trident,
    'triple-claws': tripleClaws,
    troll,
    turban,
    'two-coins': twoCoins,
    'vampire-dracula': vampireDracula,
    'viking-helmet': vikingHelmet,
    'visored-helm': visoredHelm,
    'voodoo-doll': voodooDoll,
    'war-axe': warAxe,
    warhammer,
    'warlock-hood': warlockHood,
    whip,
    'witch-face': witchFace,
    'wizard-face': wizardFace,
    'wolf-head': wolfHead,
    'wolf-howl': wolfHowl,
    'wolf-trap': wolfTrap,
    'wood-axe': woodAxe,
    'wood-club': woodClub,
  }),
);
