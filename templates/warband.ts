// A club's own warband list, with a hired sword. In the package, docs/scenario-kit.md is the guide.
import { has } from 'wyrdtable/kit';
import {
  animal,
  changeHit,
  defineHiredSword,
  defineWarband,
  heroes,
  item,
  leader,
  prices,
  rare,
  row,
  skillList,
  skillLists,
  special,
  ware,
} from 'wyrdtable/kit/lists';

// The prefix keeps these ids apart from Wyrdtable's own.

const ratter = special('catchers-ratter', 'Ratter', 'He has +1 to hit animals in combat.', {
  attacking(attack) {
    if (attack.kind === 'blow' && has(attack.victim, 'animal')) changeHit(attack, 'Ratter', 1);
  },
});

const ironGut = special('catchers-iron-gut', 'Iron gut', 'He is immune to poison.', {
  traits: ['immuneToPoison'],
});

const sewerLore = special(
  'catchers-sewer-lore',
  'Sewer lore',
  'The warband finds one more shard of wyrdstone when it explores.',
  { between: { wyrdstone: 1 } },
);

const pole = item('catchers-pole', 'Catching pole', 8, 'It gives +2 Initiative in combat.', {
  melee: { grip: 'oneHand', initiative: 2 },
});

const KIT = prices('dagger club axe sword sling crossbow light helmet catchers-pole');

defineWarband({
  id: 'rat-catchers',
  name: 'Rat Catchers',
  source: 'An example that comes with Wyrdtable',
  tags: ['human', 'mercenary'],
  rules: [sewerLore],
  items: [ware(pole, { ...rare(7), only: ['list:rat-catchers'] })],
  skills: [skillList('catchers', 'Rat Catcher', [ironGut])],
  entries: [
    // The profile is M, WS, BS, S, T, W, I, A and Ld.
    row('master-catcher', 'Master Catcher', 60, '4 4 4 3 3 1 4 1 8', {
      ...leader('C Sh Sp catchers'),
      emblem: 'torch',
      equipment: KIT,
      rules: [ratter],
    }),
    row('catcher', 'Catcher', 35, '4 4 3 3 3 1 3 1 7', {
      // Up to four, with 8 experience.
      ...heroes(4, 8, 'C Sp catchers'),
      emblem: 'wolf-trap',
      equipment: KIT,
      rules: [ratter],
    }),
    row('mudlark', 'Mudlark', 25, '4 3 3 3 3 1 3 1 7', { emblem: 'spade', equipment: KIT }),
    row('terrier', 'Terrier', 10, '6 3 0 3 2 1 4 1 5', {
      max: 5,
      emblem: 'hound',
      rules: [animal],
    }),
  ],
  readyMade: {
    name: 'The Drain Gang',
    about: 'Poles, slings and small, vicious dogs.',
    units: [
      ['master-catcher', 'Old Gnaw', 'sword dagger crossbow'],
      ['catcher', 'Tilda', 'catchers-pole dagger sling'],
      ['catcher', 'Moritz', 'catchers-pole dagger sling'],
      ['catcher', 'Wenzel', 'catchers-pole dagger sling'],
      ['catcher', 'Pia', 'catchers-pole dagger sling'],
      ['mudlark', 'Mudlarks', 'club dagger sling', 'Smut, Dreck, Eel, Bodo, Kit'],
      ['terrier', 'Terriers', '', 'Nip, Tuck, Snap, Fitch'],
    ],
  },
});

defineHiredSword({
  source: 'An example that comes with Wyrdtable',
  warrior: row('sewerjack', 'Sewerjack', 25, '4 4 3 3 3 1 3 1 7', {
    emblem: 'hooded-figure',
    skillLists: skillLists('C Sp'),
    rules: [ratter, ironGut],
  }),
  serves: { only: ['tag:human'] },
  upkeep: 10,
  rating: 10,
  kits: ['sword dagger lantern'],
});
