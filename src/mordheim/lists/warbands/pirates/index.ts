import { noExperience } from '../../natures.ts';
import { defineWarband } from '../../pack.ts';
import { heroes, leader, prices, row } from '../../rows.ts';
import { rare, ware, type Trade } from '../../wares.ts';
import { MAN, VETERAN, YOUTH } from '../mercenaries.ts';
import {
  belayingPins,
  boatHook,
  catONineTails,
  compass,
  hardtack,
  hookHand,
  jollyRoger,
  parrot,
  pegLeg,
  spyGlass,
} from './items.ts';
import { crampedQuarters, CREW, expertRigger, pressGang, SWABBIE, unwillingHand } from './rules.ts';
import { pirateSkills } from './skills.ts';
import { SHOT, swivelGun } from './swivel-gun.ts';
import { treasureMap } from './treasure-map.ts';

const OWN: Trade = { only: ['list:pirates'] };
const GUNNERS: Trade = { only: ['kind:pirate-gunner'] };
const ANY_HAND = 'dagger club axe sword toughened-leathers';
const SAILOR = `${ANY_HAND} pistol duelling-pistol helmet light hardtack hook-hand peg-leg`;
const PIRATE = prices(`${SAILOR} boat-hook 2H belaying-pins crossbow buckler`);
const HERO = { ...PIRATE, 'cat-o-nine-tails': null };

export const pirates = defineWarband({
  id: 'pirates',
  name: 'Pirates',
  source: 'Town Cryer 9, by Tim Huckelbery',
  grade: '1b',
  aka: ['Pirate Crew'],
  peoples: ['Pirate'],
  tags: ['human', 'mercenary'],
  rules: [pressGang, crampedQuarters],
  skills: [pirateSkills],
  items: [
    ...[boatHook, catONineTails, belayingPins, hookHand, pegLeg].map((each) => ware(each, OWN)),
    ware(hardtack, { ...OWN, usedUp: 'whenUsed' }),
    ware(compass, { ...rare(9, 2), ...OWN }),
    ware(jollyRoger, { ...rare(9, 2), ...OWN }),
    ware(parrot, { ...rare(8), only: ['kind:pirate-captain', 'kind:ships-mate'] }),
    ware(spyGlass, { ...rare(8), ...OWN }),
    ware(treasureMap, { ...rare(10, 4), ...OWN }),
    ware(swivelGun, { ...rare(8), ...GUNNERS, category: 'missile', most: 1 }),
    ...SHOT.map((shot) =>
      ware(shot, { ...GUNNERS, category: 'miscellaneous', usedUp: 'whenUsed' }),
    ),
  ],
  entries: [
    row('pirate-captain', 'Pirate Captain', 60, '4 4 3 3 3 1 4 1 8', {
      emblem: 'pirate-captain',
      aka: ['Captain', 'Ship’s Captain'],
      ...leader('C Sh A St Sp pirates'),
      equipment: HERO,
    }),
    row('ships-mate', 'Ship’s Mate', 35, VETERAN, {
      emblem: 'pirate-hat',
      aka: ['Mate'],
      ...heroes(2, 8, 'C Sh St pirates'),
      equipment: HERO,
    }),
    row('cabin-boy', 'Cabin Boy', 15, YOUTH, {
      emblem: 'plain-dagger',
      ...heroes(2, 0, 'C Sh Sp pirates'),
      equipment: HERO,
    }),
    row(CREW, 'Crew', 25, MAN, { emblem: 'crossed-sabres', aka: ['Crewman'], equipment: PIRATE }),
    row('pirate-gunner', 'Gunner', 25, MAN, {
      emblem: 'cannon',
      max: 7,
      equipment: prices(`${SAILOR} blunderbuss handgun swivel-gun ball-shot chain-shot grape-shot`),
    }),
    row('boatswain', 'Boatswain', 32, MAN, {
      emblem: 'anchor',
      aka: ['Bosun'],
      max: 5,
      equipment: PIRATE,
      rules: [expertRigger],
    }),
    row(SWABBIE, 'Swabbie', 0, YOUTH, {
      emblem: 'crossed-chains',
      max: 5,
      limitedBy: { kinds: [CREW], each: 1 },
      pressed: { oneOff: 2 },
      equipment: prices(`${ANY_HAND} boat-hook 2H belaying-pins bow buckler`),
      rules: [noExperience, unwillingHand],
    }),
  ],
  readyMade: {
    name: 'Crew of the Drowned Rat',
    about: 'A landing party with cutlasses, cudgels and a swivel gun.',
    units: [
      ['pirate-captain', 'Captain Marlinspike', 'sword club dagger'],
      ['ships-mate', 'Salt Annie', 'club club dagger'],
      ['ships-mate', 'Mister Grebe', 'cat-o-nine-tails club dagger'],
      ['cabin-boy', 'Sprat', 'club dagger'],
      ['cabin-boy', 'Minnow', 'club dagger'],
      [CREW, 'Deckhands', 'club dagger', 'Barnacle, Tar, Wet Willem, Gull, Oakum'],
      [CREW, 'Lookout', 'club dagger', 'Squint, Limpet'],
      ['pirate-gunner', 'Master Gunner', 'dagger swivel-gun ball-shot grape-shot', 'Deaf Jan'],
    ],
  },
});
