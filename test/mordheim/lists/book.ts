// The figures of the printed lists, in a shorthand of their own.

/** Cost, any dice, and any rarity. */
export const PRICES =
  `dagger 2, club 3, mace 3, hammer 3, staff 3, axe 5, sword 10, spear 10, halberd 10,
  morning-star 15, flail 15, double-handed-weapon 15, lance 40 R8, sigmarite-warhammer 15, steel-whip 10,
  fighting-claws 35 R7, weeping-blades 50 R9, dwarf-axe 15 R8, squig-prodder 15, ball-and-chain 15,
  short-bow 5, bow 10, long-bow 15, elf-bow 35+3D6 R12, crossbow 25, repeater-crossbow 40 R8,
  crossbow-pistol 35 R9, sling 2, throwing-knives 15 R5, throwing-stars 15 R5, pistol 15 R8,
  duelling-pistol 30 R10, handgun 35 R8, hunting-rifle 200 R11, blunderbuss 30 R9, blowpipe 25 R7,
  warplock-pistol 35 R11, double-barrelled-pistol 30 R10, double-barrelled-rifle 300 R12,
  light-armour 20, heavy-armour 50, ithilmar-armour 90 R11, gromril-armour 150 R11, shield 5, buckler 5,
  helmet 10, barding 80 R8, horse 40 R8, warhorse 80 R11, plague-cart 120,
  wagon 180 R7, mule 30 R7, elven-steed 90 R10, chaos-steed 90 R11, nightmare 95 R11, war-boar 90 R11, giant-wolf 85 R10,
  giant-spider-mount 100 R11, cold-one 100 R11, rhinox 200+1D6x10 R15, temple-dog 250+1D6x10 R13,
  daemon-soul 20, great-claw 50, cloven-hoofs 40, tentacle 35, blackblood 30, spines 35, scorpion-tail 40,
  extra-arm 40, hideous 40, stream-of-corruption 25, nurgles-rot 50, cloud-of-flies 25, bloated-foulness 40,
  mark-of-nurgle 35, hideous-blessing 40,
  black-lotus 10+1D6 R9, dark-venom 30+2D6 R8, crimson-shade 35+1D6 R8, mad-cap-mushrooms 30+3D6 R9,
  mandrake-root 25+1D6 R8, blessed-water 10+3D6 R6, bugmans-ale 50+3D6 R9, cathayan-silk-clothes 50+2D6 R9,
  elven-cloak 100+1D6x10 R12, garlic 1, halfling-cookbook 30+3D6 R7, healing-herbs 20+2D6 R8, holy-relic 15+3D6 R8,
  holy-tome 100+1D6x10 R8, hunting-arrows 25+1D6 R8, lantern 10, net 5, rope-and-hook 5, lucky-charm 10 R6,
  mordheim-map 20+4D6 R9, superior-blackpowder 30 R11, tears-of-shallaya 10+2D6 R7, tome-of-magic 200+1D6x25 R12,
  toughened-leathers 5, wolfcloak 10, sword-breaker 30 R8, horsemans-hammer 12 R10, brazier-iron 35 R7, pavise 25 R8,
  banner 10 R5, caltrops 15+2D6 R6, fire-arrows 30+1D6 R9, fire-bomb 35+2D6 R9, flash-powder 25+2D6 R8,
  hammer-of-witches 100 R10, lock-picks 15 R8, opulent-coach 250 R10, rabbits-foot 10 R5, tarot-cards 50 R7,
  telescope 75+3D6 R10, torch 2, war-horn 30+2D6 R8, wyrdstone-pendulum 25+3D6 R9,
  wardog 25+2D6 R10, familiar 20+1D6 R8, bear-claw-necklace 75+3D6 R9, vodka 35+2D6 R8`.split(
    /,\s+/,
  );

const MERC =
  'dagger club axe sword morning-star 2H spear halberd crossbow pistol duelling-pistol=25 bow light heavy shield buckler helmet';
const MARKSMAN =
  'dagger club axe sword crossbow pistol bow long-bow blunderbuss handgun hunting-rifle light helmet';
const SISTERS =
  'dagger club sigmarite-warhammer flail steel-whip 2H sling light heavy shield buckler helmet';
const SCOUT = 'dagger club axe sword bow light buckler helmet';
const CARNIVAL =
  'dagger club axe sword morning-star 2H spear halberd short-bow=10 bow=15 pistol light heavy shield helmet';
const TAAL = 'dagger club axe sword spear 2H bow pistol light shield helmet';
const GROMRIL =
  'gromril-dagger=6 gromril-club=9 gromril-mace=9 gromril-hammer=9 gromril-axe=15 gromril-sword=30';
const MORE_GROMRIL =
  'gromril-dwarf-axe=45 gromril-double-handed-weapon=45 gromril-spear=30 gromril-halberd=30 gromril-armour=75';

/** `item=price` where a list has a price of its own. */
export const EQUIPMENT = {
  none: '',
  Merc: MERC,
  Marksman: `${MARKSMAN} shield`,
  Cult: 'dagger club axe sword 2H spear bow=15 short-bow=10 light heavy shield helmet',
  Darksoul: 'dagger club axe sword 2H flail light heavy shield helmet',
  Hunter:
    'dagger club axe sword 2H crossbow pistol crossbow-pistol light heavy shield buckler helmet',
  Zealot: 'dagger club axe sword 2H spear bow short-bow light shield helmet',
  Flagellant: 'flail morning-star 2H',
  Sisters: SISTERS,
  Heroine: `${SISTERS} holy-tome=120 blessed-water=10 holy-relic=15`,
  Undead: 'dagger club axe sword 2H spear halberd bow short-bow light heavy shield helmet',
  Hero: 'dagger sword flail spear halberd weeping-blades fighting-claws sling throwing-stars blowpipe warplock-pistol light buckler helmet',
  Henchman: 'dagger club sword spear sling light shield helmet',
  Warrior: `dagger club axe sword dwarf-axe 2H spear halberd pistol light heavy shield helmet ${GROMRIL} ${MORE_GROMRIL}`,
  Thunderer: `dagger club axe sword pistol crossbow handgun light heavy shield helmet ${GROMRIL}`,
  Orc: 'dagger club axe sword spear halberd 2H morning-star bow crossbow light shield helmet',
  Goblin:
    'dagger club sword spear ball-and-chain short-bow shield helmet squig-prodder mad-cap-mushrooms=25',
  Averland: `${MARKSMAN} buckler`,
  Scout: SCOUT,
  Bergjaeger: `${SCOUT} long-bow hunting-arrows=35`,
  Beast: 'dagger club axe sword halberd 2H light heavy shield helmet',
  Ungor: 'dagger club axe spear shield',
  Carnival: CARNIVAL,
  Master: `${CARNIVAL} plague-cart`,
  Brute: '2H flail=10',
  Kislev: `${MERC} throwing-knives short-bow`,
  Streltsi:
    'dagger club axe sword morning-star 2H spear halberd bow crossbow pistol duelling-pistol=25 handgun light shield helmet',
  Ostland: `${TAAL} heavy`,
  Taal: TAAL,
  Jaeger:
    'dagger axe sword spear pistol double-barrelled-pistol bow blunderbuss handgun hunting-rifle double-barrelled-rifle light shield helmet',
  Ruffian: 'dagger club axe sword 2H light',
  Ogre: 'club axe sword 2H light',
};

const ANYONE = 'pit ogre halfling warlock freelancer elf dwarf';

function city(gold, champion, youngblood, { S = 3, BS = 3, captain = '' } = {}) {
  return `${gold} 15 ${ANYONE}
    Captain | 1! | 60 | 20 | 4 4 4 ${S} 3 1 4 1 8 | Merc | C Sh A St Sp | ${captain}
    Champion | 2 | 35 | 8 | 4 4 3 ${S} 3 1 3 1 7 | Merc | ${champion} |
    Youngblood | 2 | 15 | 0 | 4 2 2 3 3 1 3 1 6 | Merc | ${youngblood} |
    Warrior | - | 25 | 0 | 4 3 3 3 3 1 3 1 7 | Merc |  |
    Marksman | 7 | 25 | 0 | 4 3 ${BS} 3 3 1 3 1 7 | Marksman |  |
    Swordsman | 5 | 35 | 0 | 4 4 3 3 3 1 3 1 7 | Merc |  | expert-swordsman`;
}

/**
 * Starting gold, greatest size and hired swords; then, for each entry,
 * title | limit | cost | experience | profile | equipment | skill lists | rules.
 * A Squig's 2D6 Movement stands as 7.
 */
export const WARBANDS = {
  reikland: city(500, 'C Sh St', 'C Sh Sp', { BS: 4, captain: 'reikland-discipline' }),
  middenheim: city(500, 'C St Sp', 'C St Sp', { S: 4 }),
  marienburg: city(600, 'C Sh Sp', 'C Sh Sp'),
  possessed: `500 15 pit ogre warlock
    Magister | 1! | 70 | 20 | 4 4 4 3 3 1 3 1 8 | Cult | C A Sp | chaos-rituals touched-by-chaos
    Possessed | 2 | 90 | 8 | 5 4 0 4 4 2 4 2 7 | none | C St Sp | daemon-host natural-weapons mutations:0 no:melee no:missile no:armour
    Mutant | 2 | 25 | 0 | 4 3 3 3 3 1 3 1 7 | Cult | C Sp | touched-by-chaos mutations:1
    Brethren | - | 25 | 0 | 4 3 3 3 3 1 3 1 7 | Cult |  |
    Darksoul | 5 | 35 | 0 | 4 2 2 4 3 1 3 1 6 | Darksoul |  | unbreakable touched-by-chaos
    Beastman | 3 | 45 | 0 | 4 4 3 3 4 2 3 1 7 | Darksoul |  |`,
  'witch-hunters': `500 12 pit ogre halfling freelancer elf dwarf
    Witch Hunter Captain | 1! | 60 | 20 | 4 4 4 3 3 1 4 1 8 | Hunter | C Sh A St Sp | burn-the-witch
    Witch Hunter | 3 | 25 | 8 | 4 3 3 3 3 1 3 1 7 | Hunter | C Sh A Sp | burn-the-witch
    Warrior-Priest | 1 | 40 | 12 | 4 3 3 3 3 1 3 1 8 | Hunter | C A St | prayers-of-sigmar
    Zealot | - | 20 | 0 | 4 2 2 3 3 1 3 1 7 | Zealot |  |
    Flagellant | 5 | 40 | 0 | 4 3 3 4 4 1 3 1 10 | Flagellant |  | unbreakable neverLeader no:missile
    Warhound | 5 | 15 | 0 | 6 4 0 4 3 1 4 1 5 | none |  | animal`,
  sisters: `500 15 pit ogre halfling
    Matriarch | 1! | 70 | 20 | 4 4 4 3 3 1 4 1 8 | Heroine | C A St Sp X | prayers-of-sigmar
    Sister Superior | 3 | 35 | 8 | 4 4 3 3 3 1 3 1 7 | Heroine | C A St Sp X |
    Augur | 1 | 25 | 0 | 4 2 2 3 3 1 3 1 7 | Heroine | A Sp X | blessed-sight no:armour
    Sister | - | 25 | 0 | 4 3 3 3 3 1 3 1 7 | Sisters |  |
    Novice | 10 | 15 | 0 | 4 2 2 3 3 1 3 1 6 | Sisters |  |`,
  undead: `500 15 ogre warlock
    Vampire | 1! | 110 | 20 | 6 4 4 4 4 2 5 2 8 | Undead | C A St Sp | undead
    Necromancer | 1 | 35 | 8 | 4 3 3 3 3 1 3 1 7 | Undead | A Sp | necromancy
    Dreg | 3 | 20 | 0 | 4 2 2 3 3 1 3 1 7 | Undead | C St |
    Zombie | - | 15 | 0 | 4 2 0 3 3 1 1 1 5 | none |  | undead cannot-run natural-weapons no-experience
    Ghoul | - | 40 | 0 | 4 2 2 3 4 1 3 2 5 | none |  | fear natural-weapons no:melee no:missile no:armour no:miscellaneous no:mount no:artefact
    Dire Wolf | 5 | 50 | 0 | 9 3 0 4 3 1 2 1 4 | none |  | undead cannot-run pounce animal`,
  skaven: `500 20 warlock
    Assassin Adept | 1! | 60 | 20 | 6 4 4 4 3 1 5 1 7 | Hero | C Sh A St Sp X | perfect-killer
    Eshin Sorcerer | 1 | 45 | 8 | 5 3 3 3 3 1 4 1 6 | Hero | A Sp X | magic-of-the-horned-rat
    Black Skaven | 2 | 40 | 8 | 6 4 3 4 3 1 5 1 6 | Hero | C Sh St Sp X |
    Night Runner | 2 | 20 | 0 | 6 2 3 3 3 1 4 1 4 | Henchman | C Sh X |
    Verminkin | - | 20 | 0 | 5 3 3 3 3 1 4 1 5 | Henchman |  |
    Giant Rat | - | 15 | 0 | 6 2 0 3 3 1 4 1 4 | none |  | animal small anyGroupSize
    Rat Ogre | 1 | 210 | 0 | 6 3 3 5 5 3 4 3 4 | none |  | fear large stupid needs-a-handler natural-weapons no-experience`,
  dwarfs: `500 12 pit ogre halfling warlock
    Noble | 1! | 85 | 20 | 3 5 4 3 4 1 2 1 9 | Warrior | C Sh St X | dwarf hates-greenskins
    Engineer | 1 | 50 | 10 | 3 4 3 3 4 1 2 1 9 | Thunderer | C Sh X | dwarf hates-greenskins expert-weaponsmith
    Troll Slayer | 2 | 50 | 8 | 3 4 3 3 4 1 2 1 9 | Warrior | C St X slayer | dwarf hates-greenskins no-psychology no:missile no:armour
    Clansman | - | 40 | 0 | 3 4 3 3 4 1 2 1 9 | Warrior |  | dwarf hates-greenskins
    Thunderer | 5 | 40 | 0 | 3 4 3 3 4 1 2 1 9 | Thunderer |  | dwarf hates-greenskins
    Beardling | - | 25 | 0 | 3 3 2 3 4 1 2 1 8 | Warrior |  | dwarf hates-greenskins`,
  orcs: `500 20 pit ogre warlock
    Orc Boss | 1! | 80 | 20 | 4 4 4 4 4 1 3 1 8 | Orc | C Sh St Sp X | orc
    Orc Shaman | 1 | 40 | 10 | 4 3 3 3 4 1 3 1 7 | Orc | St X | orc waaagh-magic no:armour
    Big ’Un | 2 | 40 | 15 | 4 4 3 3 4 1 3 1 7 | Orc | C Sh St X | orc
    Orc Boy | - | 25 | 0 | 4 3 3 3 4 1 2 1 7 | Orc |  | orc animosity
    Goblin | - | 15 | 0 | 4 2 3 3 3 1 3 1 5 | Goblin |  | animosity not-orcs per:2 talent:dies
    Cave Squig | 5 | 15 | 0 | 7 4 0 4 3 1 4 1 5 | none |  | animal bounding not-orcs per:1
    Troll | 1 | 200 | 0 | 6 3 1 5 4 3 1 3 4 | none |  | fear stupid large no-experience natural-weapons regeneration vomit upkeep:15`,
  averlanders: `500 15 ${ANYONE}
    Captain | 1! | 60 | 20 | 4 4 4 3 3 1 4 1 8 | Merc | C Sh A St Sp |
    Sergeant | 1 | 35 | 8 | 4 4 3 3 3 1 3 1 7 | Merc | C St Sp |
    Bergjaeger | 2 | 35 | 4 | 4 2 4 3 3 1 3 1 7 | Bergjaeger | Sh Sp | set-traps
    Youngblood | 1 | 15 | 0 | 4 2 2 3 3 1 3 1 6 | Merc | C Sh Sp |
    Mountainguard | - | 30 | 0 | 4 4 3 3 3 1 3 1 7 | Merc |  |
    Marksman | - | 25 | 0 | 4 3 3 3 3 1 3 1 7 | Averland |  |
    Halfling Scout | 3 | 20 | 0 | 4 2 4 2 2 1 4 1 8 | Scout |  | small promoted:C,Sh,A,Sp`,
  beastmen: `500 15
    Chieftain | 1! | 65 | 20 | 5 4 3 4 4 1 4 1 7 | Beast | C St Sp X |
    Beastman Shaman | 1 | 45 | 11 | 5 4 3 3 4 1 3 1 6 | Beast | C Sp X | chaos-rituals no:armour
    Bestigor | 2 | 45 | 8 | 5 4 3 4 4 1 3 1 7 | Beast | C St X |
    Centigor | 1 | 80 | 8 | 8 4 3 4 4 1 2 1 7 | Beast | C St X | trample woodland-dweller drunken
    Ungor | - | 25 | 0 | 5 3 3 3 3 1 3 1 6 | Ungor |  | talent:reroll
    Gor | 5 | 35 | 0 | 5 4 3 3 4 1 3 1 6 | Beast |  |
    Chaos Warhound | 5 | 15 | 0 | 7 4 0 4 3 1 3 1 5 | none |  | animal
    Minotaur | 1 | 200 | 0 | 6 4 3 4 4 3 4 3 8 | Beast |  | fear large bloodgreed talent:reroll`,
  carnival: `500 15
    Carnival Master | 1! | 70 | 20 | 4 4 4 3 3 1 3 1 8 | Master | C Sh A St Sp | nurgle-rituals
    Brute | 2 | 60 | 8 | 4 4 0 4 4 1 2 2 7 | Brute | C St Sp | strongman
    Tainted One | 2 | 25 | 0 | 4 3 3 3 3 1 3 1 7 | Carnival | C Sp | blessings:1
    Brethren | - | 25 | 0 | 4 3 3 3 3 1 3 1 7 | Carnival |  |
    Plague Bearer | 2 | 50 | 0 | 4 4 3 4 4 1 4 2 10 | none |  | daemon unbreakable cloud-of-flies fear stream-of-corruption
    Nurgling | - | 15 | 0 | 4 3 0 3 2 1 3 1 10 | none |  | daemon unbreakable cloud-of-flies small anyGroupSize`,
  kislevites: `500 15 ${ANYONE}
    Druzhina Captain | 1! | 60 | 20 | 4 4 4 3 3 1 4 1 8 | Kislev | C Sh A St Sp | inheritance
    Esaul | 1 | 35 | 8 | 4 4 3 3 3 1 3 1 7 | Kislev | C Sh Sp |
    Bear Tamer | 1 | 35 | 8 | 4 3 3 4 3 1 3 1 7 | Kislev | C St Sp | bear-handler
    Youth | 2 | 15 | 0 | 4 2 2 3 3 1 3 1 6 | Kislev | C St Sp |
    Warrior | - | 25 | 0 | 4 3 3 3 3 1 3 1 7 | Kislev |  |
    Cossack | - | 30 | 0 | 4 3 3 3 3 1 3 1 7 | Kislev |  | hates-chaos
    Streltsi | 3 | 25 | 0 | 4 3 3 3 3 1 3 1 7 | Streltsi |  | gun-rest
    Trained Bear | 1 | 125 | 0 | 6 3 0 5 5 2 2 2 6 | none |  | animal fear large stupid trained bear-hug per:1`,
  ostlanders: `500 15 ogre
    Elder | 1! | 60 | 20 | 4 4 4 3 3 1 4 1 8 | Ostland | C Sh St Sp X |
    Blood-Brother | 2 | 35 | 12 | 4 4 3 3 3 1 3 1 7 | Ostland | C St X |
    Priest of Taal | 1 | 45 | 12 | 4 2 3 3 3 1 3 1 7 | Taal | C A St Sp X | prayers-of-taal
    Kin | - | 25 | 0 | 4 3 3 3 3 1 3 1 7 | Ostland |  |
    Jaeger | 7 | 25 | 0 | 4 3 3 3 3 1 3 1 7 | Jaeger |  |
    Ruffian | 5 | 25 | 0 | 4 2 2 3 3 1 2 1 10 | Ruffian |  | unbreakable neverLeader no:missile
    Ogre | 1 | 160 | 0 | 6 3 2 4 4 3 3 2 7 | Ogre |  | fear large slowLearner promoted:C,St`,
};

/** Title | hire, upkeep and rating | profile | first kit | skill lists | rules. */
export const HIRED = `Pit Fighter | 30 15 22 | 4 4 3 4 4 1 4 2 7 | morning-star helmet spiked-gauntlet | C St Sp |
  Ogre Bodyguard | 80 30 25 | 6 3 2 4 4 3 3 2 7 | light-armour sword axe | C St | fear large
  Halfling Scout | 15 5 5 | 4 2 4 2 2 1 4 1 8 | bow dagger helmet | Sh Sp | cook small
  Warlock | 30 15 16 | 4 2 2 3 3 1 4 1 8 | staff | A | lesser-magic second-spell
  Freelancer | 50 20 21 | 4 4 3 4 3 1 4 1 7 | heavy-armour shield lance sword warhorse | C St | ride-warhorse
  Elf Ranger | 40 20 12 | 5 4 5 3 3 1 6 1 8 | elf-bow sword elven-cloak | Sh Sp elf | excellent-sight seeker grudge:dwarf,40
  Dwarf Troll Slayer | 25 10 12 | 3 4 3 3 4 1 2 1 9 | axe axe | C St slayer | dwarf no-psychology grudge:elf,20`;
