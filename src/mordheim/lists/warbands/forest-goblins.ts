import { setCounter } from '../../battle/battle.ts';
import type { Item } from '../../battle/equipment.ts';
import { runOf } from '../../battle/movement.ts';
import { fear, FRENZIED, frenzy } from '../../battle/psychology.ts';
import { has } from '../../battle/special.ts';
import { isSpell } from '../../battle/spell.ts';
import { stupidity } from '../../battle/stupidity.ts';
import { enemiesNear } from '../../battle/warriors.ts';
import type { Attack } from '../../battle/attack.ts';
import { changeInjury } from '../attacks.ts';
import { item, skillList, special } from '../define.ts';
import { giantSpider } from '../mounts/bestiary.ts';
import { defineSteed, ridesComrades } from '../mounts/comrades.ts';
import { animal, large } from '../natures.ts';
import { onOneWeapon } from '../one-weapon.ts';
import { defineWarband } from '../pack.ts';
import { GOBLIN } from '../races.ts';
import { heroes, leader, prices, row, skillLists } from '../rows.ts';
import { goblinMagic } from '../spells/goblin.ts';
import type { Label } from '../types.ts';
import { rare, ware } from '../wares.ts';
import { changeSave, CONCUSSION } from '../weapons.ts';
import { woodlandDweller } from './beastmen/rules.ts';
import { animosity } from './orcs/animosity.ts';
import { BOSS_POLE } from './orcs/goblin-arms.ts';
import { goblin } from './orcs/rules.ts';
import { BLOWPIPE } from './skaven/index.ts';

const quarrelsome = special(
  'quarrelsome',
  'Quarrelsome',
  'Though a Hero, he tests for animosity.',
  { traits: ['orcs:quarrelsome'] },
);

const evenTempered = special(
  'even-tempered',
  'Even Tempered',
  'He no longer tests for animosity.',
  {
    only: ['kind:brave'],
    spares: (test) => test === animosity,
  },
);

const redToof = special(
  'red-toof',
  'Red Toof berserker',
  'He takes no animosity test with an enemy in charge range.',
  {
    aka: ['Berserkers'],
    spares: (test, who, battle, space) =>
      test === animosity &&
      space.whether(
        { rule: animosity, prompt: `Is any enemy within ${runOf(who)}" of ${who.card.name}?` },
        () => enemiesNear(battle, who, runOf(who)).length > 0,
      ),
  },
);

const slugga = special('slugga', 'Hail of stones', 'He throws three times in a turn.', {
  aka: ['Sluggas'],
  handles: (missile) => (missile.thrown ? { ...missile, shots: () => 3 } : missile),
});

function envenom(attack: Attack): void {
  if (!has(attack.victim, 'immuneToPoison')) attack.injuries = CONCUSSION;
}

const venomous = special(
  'gigantic-spider-venom',
  'Venomous',
  'Its bite stuns on an injury roll of 2-4. Though an animal, it can climb.',
  { aka: ['Poisonous'], traits: ['climber'], attacking: envenom },
);

const SPIDER = row('gigantic-spider', 'Gigantic Spider', 200, '6 3 0 5 5 3 4 2 4', {
  emblem: 'masked-spider',
  max: 1,
  rules: [animal, fear, large, stupidity, venomous, woodlandDweller],
});

const spiderRider = ridesComrades('ride-gigantic-spider', 'Spider rider', [
  defineSteed({
    beast: SPIDER,
    coat: '#4d4458',
    explanation:
      'He has +1 to his save, and the Spider is not stupid. In combat the enemy picks which of them he hits.',
    isPickedInCombat: true,
    adjust: envenom,
    ridden: {
      traits: ['large', 'causesFear'],
      profile: (profile) => ({ ...profile, M: SPIDER.profile.M }),
      defending: (attack) => changeSave(attack, 'Gigantic Spider', 1),
    },
  }),
]);

const gubbinz: Item = item(
  'magic-gubbinz',
  'Magic gubbinz',
  50,
  'On 4+ he may re-roll a failed roll to cast.',
  {
    ruling: 'That die is rolled first.',
    says: '{who} shakes his gubbinz',
    outcomes: { passed: 'he will have a second try', failed: 'they are no help' },
    befalls({ kind }, who, _, { dice }) {
      if (kind === 'hasCast') setCounter(who, gubbinz.id, 0);
      if (kind === 'casts')
        setCounter(who, gubbinz.id, Number(dice.atLeast(4, { rule: gubbinz, who })));
    },
    rerolls: (test, { counters }) => isSpell(test) && counters[gubbinz.id] === 1,
  },
);

const poisonedWeapon: Item = item(
  'poisoned-weapon',
  'Poisoned weapon',
  25,
  'One of his weapons adds 1 to the injury rolls that it causes, for good. It is never sold or handed on.',
  {
    ruling:
      'His player says which before each battle. It does nothing to those who are immune to poison.',
    ...onOneWeapon(
      () => poisonedWeapon,
      () => true,
      (attack) => {
        if (!has(attack.victim, 'immuneToPoison')) changeInjury(attack, 'spider poison', 1);
      },
    ),
  },
);

const jewellery = item(
  'red-toof-jewellery',
  'Red Toof tribal jewellery',
  40,
  'He is frenzied. It can never be taken off.',
  FRENZIED,
);

const OURS: readonly Label[] = ['list:forest-goblins'];
const RULES = [goblin, woodlandDweller];
const HERO = {
  race: GOBLIN,
  rules: RULES,
  equipment: prices('dagger axe sword 2H halberd boss-pole blowpipe short-bow light shield', {
    spear: 5,
  }),
};
const HENCHMAN = {
  race: GOBLIN,
  rules: [...RULES, animosity],
  equipment: prices('dagger sword blowpipe throwing-knives bow shield', { spear: 5 }),
  promotedSkillLists: skillLists('C Sh A Sp'),
};
const WARRIOR = '4 2 3 3 3 1 3 1 6';

export const forestGoblins = defineWarband({
  id: 'forest-goblins',
  name: 'Forest Goblins',
  source: 'Nemesis Crown, by the Nemesis Crown development team',
  grade: '1b',
  peoples: ['Forest Goblin', 'Goblin'],
  tags: ['orc', 'goblin', 'evil'],
  maxSize: 20,
  skills: [skillList('brave', 'Brave', [evenTempered])],
  items: [
    BOSS_POLE,
    BLOWPIPE,
    ware(gubbinz, { ...rare(9), only: ['has:goblin-magic'] }),
    ware(poisonedWeapon, { only: OURS, bound: true }),
    ware(jewellery, { ...rare(9), only: OURS, bound: true }),
  ],
  entries: [
    row('goblin-chieftain', 'Chieftain', 50, '4 3 4 3 3 1 4 1 7', {
      emblem: 'feather',
      ...leader('C Sh A Sp'),
      experience: 17,
      ...HERO,
      rules: [...RULES, spiderRider],
      skills: [giantSpider.ride],
    }),
    row('brave', 'Brave', 20, WARRIOR, {
      emblem: 'stone-spear',
      ...heroes(4, 6, 'C Sh Sp brave'),
      ...HERO,
      rules: [...RULES, animosity, quarrelsome],
    }),
    row('goblin-shaman', 'Shaman', 20, '4 2 3 3 3 1 4 1 6', {
      emblem: 'skull-staff',
      ...heroes(1, 6, 'A Sp'),
      ...HERO,
      rules: [...RULES, goblinMagic],
    }),
    row('forest-goblin', 'Forest Goblin', 15, WARRIOR, {
      emblem: 'goblin-head',
      aka: ['Warrior'],
      ...HENCHMAN,
    }),
    row('red-toof-goblin', 'Red Toof Goblin', 25, WARRIOR, {
      emblem: 'bestial-fangs',
      aka: ['Red Toof Boy', 'Red Toof Boyz'],
      max: 5,
      ...HENCHMAN,
      rules: [...HENCHMAN.rules, frenzy, redToof],
    }),
    row('goblin-slugga', 'Slugga', 20, WARRIOR, {
      emblem: 'thrown-knife',
      max: 5,
      ...HENCHMAN,
      rules: [...HENCHMAN.rules, slugga],
    }),
    SPIDER,
  ],
  readyMade: {
    name: 'Da Venom Feathers',
    about: 'A painted tribe of the deep woods, with frothing berserkers in front.',
    units: [
      ['goblin-chieftain', 'Chief Itchit', 'axe dagger short-bow'],
      ['goblin-shaman', 'Eight-Eyes', 'axe dagger'],
      ['brave', 'Redfeather', 'axe dagger'],
      ['brave', 'Twig', 'axe dagger'],
      ['brave', 'Nettle', 'axe dagger'],
      ['brave', 'Burr', 'axe dagger'],
      ['red-toof-goblin', 'Red Toofs', 'dagger dagger', 'Froth, Gnash, Spit, Rip, Howl'],
      ['forest-goblin', 'Hunters', 'dagger bow', 'Moss, Thorn, Grub'],
      ['forest-goblin', 'Stabbas', 'dagger dagger', 'Bark, Root, Sap, Knot, Gall'],
      ['forest-goblin', 'Sneak', 'dagger dagger', 'Midge'],
    ],
  },
});
